//! Cuts a line of a listing into pieces to colour.

use super::notation::Notation;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Token {
    Keyword,
    /// A number or a string.
    Literal,
    /// The name of a function, where it is called or defined.
    Call,
    Comment,
}

/// The pieces, in order. Those of no kind are left plain.
pub(crate) fn tokens(notation: Notation, mut line: &str) -> impl Iterator<Item = (Option<Token>, &str)> {
    let folder = notation.folder();
    let is_keyword = |word: &str| folder.keywords.iter().any(|&(italian, english)| word == italian || word == english);
    std::iter::from_fn(move || {
        let first = line.chars().next()?;
        let word = line.find(|sign: char| !sign.is_alphanumeric() && sign != '_').unwrap_or(line.len());
        let (kind, length) = match first {
            _ if line.starts_with(folder.comment) => (Some(Token::Comment), line.len()),
            '"' => (Some(Token::Literal), line[1..].find('"').map_or(line.len(), |end| end + 2)),
            '0'..='9' => (Some(Token::Literal), word),
            _ if word == 0 => (None, first.len_utf8()),
            _ if is_keyword(&line[..word]) => (Some(Token::Keyword), word),
            _ => (line[word..].starts_with('(').then_some(Token::Call), word),
        };
        let (piece, rest) = line.split_at(length);
        line = rest;
        Some((kind, piece))
    })
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    #[test]
    fn a_line_is_cut_whole_and_each_kind_is_told_apart() {
        let line = "if (l(n1) === \"1,2\") n = 10; // l’ultima (1)";
        assert_eq!(tokens(Notation::Js, line).map(|(_, piece)| piece).collect::<String>(), line);
        assert_eq!(
            tokens(Notation::Js, line).filter_map(|(kind, piece)| Some((kind?, piece))).collect::<Vec<_>>(),
            [(Keyword, "if"), (Call, "l"), (Literal, "\"1,2\""), (Literal, "10"), (Comment, "// l’ultima (1)")]
        );
    }

    #[test]
    fn each_notation_has_its_own_keywords_and_comments() {
        let kinds = |notation, line| {
            tokens(notation, line).filter_map(|(kind, piece)| Some((kind?, piece))).collect::<Vec<_>>()
        };
        assert_eq!(
            kinds(Notation::Python, "def senza_uscita(let):  # if"),
            [(Keyword, "def"), (Call, "senza_uscita"), (Comment, "# if")]
        );
        assert_eq!(kinds(Notation::Cpp, "int def; // a"), [(Keyword, "int"), (Comment, "// a")]);
        assert_eq!(kinds(Notation::Pseudo, "SE a ← b THEN"), [(Keyword, "SE"), (Keyword, "THEN")]);
    }
}
