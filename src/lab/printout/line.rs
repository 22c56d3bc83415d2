//! One line of a printout: its label, and the numbers after it.

/// A line with its colour codes taken out.
pub(in crate::lab) fn without_colours(line: &str) -> String {
    let mut parts = line.split('\u{1b}');
    let first = parts.next().unwrap_or_default();
    let after_codes = parts.map(|part| part.split_once(char::is_alphabetic).map_or("", |(_, text)| text));
    std::iter::once(first).chain(after_codes).collect()
}

/// Splits a line into its label, such as "Soluzione 3:", and the data that follows.
pub(super) fn split_label(line: &str, has_holes: bool) -> (&str, &str) {
    let last_of_label = line.char_indices().rfind(|&(at, sign)| belongs_to_label(line, at, sign, has_holes));
    let Some((last, sign)) = last_of_label else {
        // A solution's number may stand alone before its matrix.
        let follows_number = |at: &usize| line[..*at].trim().trim_end_matches(['.', ')']).parse::<u64>().is_ok();
        return line.split_at(line.find("[[").filter(follows_number).unwrap_or(0));
    };
    let rest = &line[last..];
    let is_row_letter = sign.is_ascii_alphabetic() && line[..last].trim().is_empty();
    // With no colon, the number in "Soluzione 3" is still part of the label.
    let end = if sign == ':' || is_row_letter { 1 } else { rest.find(['[', '(', '{', '=']).unwrap_or(rest.len()) };
    line.split_at(last + end)
}

/// Whether a label may be the name of a row, as in "riga 2: 4 5 6" and "B 4 5 6".
pub(super) fn names_row(label: &str) -> bool {
    label.ends_with(':') || label.trim().len() == 1
}

/// Whether the character at an offset is a letter, a colon or the point of a fraction. An X for a hole is not a letter.
fn belongs_to_label(line: &str, at: usize, sign: char, has_holes: bool) -> bool {
    let before = line[..at].chars().next_back();
    let after = &line[at + sign.len_utf8()..];
    match sign {
        ':' => true,
        '.' => {
            let has_fraction = after.trim_start_matches('0').starts_with(|next: char| next.is_ascii_digit());
            has_fraction && before.is_some_and(|before| before.is_ascii_digit())
        }
        'x' | 'X' if has_holes => before.into_iter().chain(after.chars().next()).any(char::is_alphanumeric),
        _ => sign.is_alphabetic(),
    }
}

/// The numbers in a line's data. A hole may be printed as a number or as a sign, and a sign is read as 0.
pub(in crate::lab) fn numbers_in(data: &str, has_holes: bool) -> Vec<i32> {
    let is_separator = |sign: char| !sign.is_ascii_digit() && !"-.#*xX".contains(sign);
    let mut numbers = Vec::new();
    let mut has_number = false;
    for word in data.split(is_separator).flat_map(split_at_dashes) {
        if let Some(number) = read_number(word) {
            numbers.push(number);
            has_number = true;
        } else if has_holes && (1..=2).contains(&word.len()) {
            numbers.push(0);
        }
    }
    // A ruled line has signs and no numbers.
    if has_number { numbers } else { Vec::new() }
}

/// In "1-2-3" the dashes separate. In "-1" the dash is a sign.
fn split_at_dashes(word: &str) -> impl Iterator<Item = &str> {
    let has_separators = word.starts_with(|sign: char| sign.is_ascii_digit());
    word.split(move |sign| has_separators && sign == '-')
}

/// "2.0" is 2. A number that is too large is read as the largest there is, so that it is never taken for a cell's.
fn read_number(word: &str) -> Option<i32> {
    let whole = word.split_once('.').map_or(word, |(whole, _)| whole);
    match whole.parse() {
        Ok(number) => Some(number),
        Err(_) if !whole.is_empty() && whole.bytes().all(|byte| byte.is_ascii_digit()) => Some(i32::MAX),
        Err(_) => None,
    }
}
