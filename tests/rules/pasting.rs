//! Links as mail and chat deliver them.

use percorsi::Puzzle;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{check, games_with_any_strategy};

/// One thing that happens to a link on its way.
#[derive(Clone, Debug)]
enum Mishap {
    Redirect(&'static str, &'static str),
    Around(&'static str, &'static str),
    Inserted(Index, &'static str),
    /// Lines are broken at this width, and each is given a mark.
    Wrapped(usize, &'static str),
    Html,
}

const REDIRECTS: &[(&str, &str)] = &[
    ("https://eur01.safelinks.example/?url=", "&data=05%7C02&sdata=Ab%3D&reserved=0"),
    ("https://www.search.example/url?sa=t&q=", "&source=gmail&usg=AOv"),
    ("https://l.social.example/l.php?h=12&u=", "&h=7&w=3"),
    ("https://short.example/?to=", ""),
];

const SENTENCES: &[(&str, &str)] = &[
    ("Ecco il link: ", ""),
    ("Problema #3: ", "."),
    ("(", "),"),
    ("«", "»"),
    ("<", ">"),
    ("[apri](", ")"),
    ("*", "*"),
    ("Ciao a tutti,\n\nprovate ", " e ditemi quante sono!\n\nLa prof"),
    ("Se x=3, allora ", "\nGrazie"),
    ("Aprite ", "\n2 volte"),
    ("", " 3 volte, poi h e w"),
    ("", ", 12 minuti"),
    ("<a href=\"", "\">qui</a>"),
];

fn mishaps() -> impl Strategy<Value = Mishap> {
    prop_oneof![
        select(SENTENCES).prop_map(|(before, after)| Mishap::Around(before, after)),
        (any::<Index>(), select(&["\u{200b}", "\u{ad}", "\u{feff}", "\u{202c}", "\n", "\r\n", "\n> "]))
            .prop_map(|(at, text)| Mishap::Inserted(at, text)),
        (20..80_usize, select(&["", "> ", ">> ", "  "])).prop_map(|(width, mark)| Mishap::Wrapped(width, mark)),
    ]
}

impl Mishap {
    fn apply(&self, text: &str) -> String {
        let signs: Vec<char> = text.chars().collect();
        match self {
            Self::Redirect(before, after) => {
                let encode = |byte: u8| match byte {
                    b'-' | b'.' | b'_' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
                    _ => format!("%{byte:02X}"),
                };
                format!("{before}{}{after}", text.bytes().map(encode).collect::<String>())
            }
            Self::Around(before, after) => format!("{before}{text}{after}"),
            Self::Inserted(at, inserted) => {
                let (head, tail) = signs.split_at(at.index(signs.len()));
                head.iter().copied().chain(inserted.chars()).chain(tail.iter().copied()).collect()
            }
            Self::Wrapped(width, mark) => {
                let lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
                let pieces =
                    lines.iter().flat_map(|line| line.chunks(*width).chain(line.is_empty().then_some(&[][..])));
                pieces.map(|piece| format!("{mark}{}\n", String::from_iter(piece))).collect()
            }
            Self::Html => text.replace('&', "&amp;"),
        }
    }
}

#[test]
fn a_link_in_any_wrapping_gives_its_puzzle_or_a_refusal_and_never_another() {
    let address = select(&["", "#", "percorsi.html#", "https://scuola.example/3b/percorsi.html?h=1#"]);
    let redirect = select(REDIRECTS).prop_map(|(before, after)| Mishap::Redirect(before, after));
    let on_the_way = (vec(redirect, 0..3), proptest::option::of(Just(Mishap::Html)), vec(mishaps(), 0..4));
    let cases = 6000;
    let mut opened = 0;
    let inputs = (games_with_any_strategy(), any::<bool>(), address, on_the_way);
    check(cases, inputs, |((_, link), as_shared, address, (redirects, html, mishaps))| {
        let puzzle: Puzzle = link.parse().unwrap();
        let sent = format!("{address}{}", if as_shared { puzzle.to_string() } else { link });
        let text = redirects.iter().chain(&html).chain(&mishaps).fold(sent, |text, mishap| mishap.apply(&text));
        if let Ok(read) = text.parse::<Puzzle>() {
            assert_eq!(read.to_string(), puzzle.to_string(), "{text:?}");
            opened += 1;
        }
    });
    println!("{opened} of {cases} opened");
    assert!(opened > cases * 9 / 10, "{opened}");
}

#[test]
fn each_kind_of_wrapping_opens() {
    for text in [
        "https://l.social.example/l.php?u=https%3A%2F%2Fs.example%2Fp.html%23w%3D12%26h%3D6%26start%3D2%2C1&h=AT0x",
        "https://r.example/?q=https://s.example/p.html%23w=12%26h=6%26start=2,1&sa=D",
        "https://urldefense.example/v3/__https://s.example/p.html*w=12&h=6&start=2,1__;Iw!!Ab$",
        "p.html#w=12&h=6&start=2,1<https://s.example/p.html#w=12&h=6&start=2,1>",
        "[p.html#w=12&h=6&start=2,1](p.html#w=12&h=6&start=2,1)",
        "Il 3/2 la prof ha scritto:\n> > p.html#w=1\n> > 2&h=6&sta\n> > rt=2,\n> > 1\n>\n> 3 domande",
        "p.html#w=12&h=6& > start=2,1",
        "Con w=3 è facile, prova p.html#w=12&h=6&start=2,1 🙂",
        "w=12&h=6&start=(2,\u{a0}1)&cycle=1,000,000!",
        "Aprite start=2,1&h=6&w=12; poi contate",
        "https://l.social.example/l.php?h=12&u=p.html%23w%3D12%2 6h%3D6%26start%3D2%2C1& h=7&w=3",
        "w=12&h=6&start=2,1&moves=[0,-1], [1,0], [0,1], [-1,0]",
        "p.html#w&#61;12&#038;h=6&amp;#038;<wbr>start=2,1",
        "p.html#w=12\\&h=6\\&\n| start=2,1?fbclid=abc",
        "p.html#w=3D12&h=3D6&sta=\nrt=3D2,1",
        "https://a.example/p.html?next=h%3D2&y=2#w=12&h=6&start=2,1",
        "p.html#ref=https%3A%2F%2Fa.example%2F%3Fw%3D3%26h%3D3&w=12&h=6&start=2,1",
        "a.w=3&w=12&note=h%3D3&h=6&nota=boh…&start=2,1&ref=https://a.example/?h=3 w=3",
        "x=3 apri w=12&h=6&start=2,1",
        "Prova w=12&h=6&start=2,1&moves=[0, -1], [1, 0], [0, 1], [-1, 0].",
        "_w=12&h=6&start=2,1_",
        "#w=12%E2%80%8B&h=6%20&start=2,1",
        "nota=ciao a tutti&w=12&x y&h=6&?!&start=2,1 & poi",
    ] {
        assert_eq!(
            text.parse::<Puzzle>().map(|puzzle| puzzle.to_string()).as_deref(),
            Ok("w=12&h=6&start=2,1"),
            "{text}"
        );
    }
}

#[test]
fn a_link_takes_no_digits_from_the_text_after_it() {
    for text in [
        "Apri p.html#w=6&h=3\n2) Premi Conta",
        "1) Apri p.html#w=6&h=3 2) Premi Conta",
        "p.html#w=6&h=3&cycle=60\n29 dicembre",
        "p.html#w=6&h=3\n2 & 3 sono esercizi",
        "p.html#w=6&h=3&cycle=60, 100 punti",
        "p.html#w=6&h=6&holes=2,2; 3,5 punti",
        "p.html#scene=1\n2) Premi Risposta",
    ] {
        let error = text.parse::<Puzzle>().expect_err(text);
        assert!(error.to_string().contains("not clear"), "{text}: {error}");
    }
    for text in [
        "p.html#w=6&h=3\n\n2) Premi Conta",
        "(p.html#w=6&h=3)\n2) Premi Conta",
        "1) Apri p.html#w=6&h=3\n2) Premi Conta",
        "> 1. Accendi\n> 2. Apri p.html#w=6&h=3\n> 3. Premi Conta",
        "p.html#w=6&h=3\n29/12/2026",
        "p.html#w=6&h=3\r\n2026-12-29 10:30",
        "p.html#w=6&h=3\n29.12.26, aula 3",
        "p.html#w=6&h=3\n10:30 Ciao",
    ] {
        assert_eq!(text.parse::<Puzzle>().unwrap().to_string(), "w=6&h=3", "{text}");
    }
}

#[test]
fn a_line_of_only_digits_is_the_rest_of_the_last_number() {
    for text in ["p.html#w=6&h=1\n2", "p.html#w=6&h=1\r\n2\r\nGrazie", "> p.html#w=6&h=1\n> 2\n>\n> Grazie"] {
        assert_eq!(text.parse::<Puzzle>().unwrap().to_string(), "w=6&h=12", "{text}");
    }
}

#[test]
fn what_can_be_read_two_ways_is_refused() {
    for (text, cause) in [
        ("w=3&h=3 oppure w=4&h=4", "more than one"),
        ("p.html#w=6&h=6\n\nmoves=knight", "more than one"),
        ("https://r.example/?q=p.html%23w%3D6%26h%3D6&sa=D oppure w=4&h=4", "more than one"),
        ("p.html#cycle=4\n\n1655", "not clear"),
        ("w=6 h=7", "more than one"),
        ("p.html#w=6&h=1…", "cut short"),
        ("p.html#w=6&h=6&mov…", "cut short"),
        ("w=6&h=1\n2 volte", "h=1 2 volte"),
        ("holes=2,2; 3 buchi", "holes=2,2; 3"),
        ("holes=2,2;\n>\n> 3,3", "not clear"),
        ("holes=2,2\n\n;3,3", "not clear"),
        ("moves=1,0;-\n\n1,0", "moves=1,0;-"),
        ("p.html#w=6 e https://video.example/?v=1&h=7", "more than one"),
        ("cycle=1,5", "cycle=1,5"),
    ] {
        assert!(text.parse::<Puzzle>().unwrap_err().to_string().contains(cause), "{text}");
    }
}
