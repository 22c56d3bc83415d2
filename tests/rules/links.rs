//! Reading and writing links.

use percorsi::Puzzle;

use crate::support::{check, games_with_any_strategy, texts};

fn read(text: &str) -> Result<String, String> {
    text.parse::<Puzzle>().map(|puzzle| puzzle.to_string()).map_err(|error| error.to_string())
}

#[test]
fn a_link_survives_writing_and_reading() {
    check(2000, games_with_any_strategy(), |(_, link)| {
        let puzzle: Puzzle = link.parse().unwrap();
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    });
}

#[test]
fn a_pasted_link_is_forgiven() {
    for text in [
        "w=4&h=3&start=2,1&moves=knight",
        "  #W=4 & H = 3&Start=2, 1&moves=KNIGHT&\n",
        "file:///C:/Lezioni%20%231/percorsi.html#w=4&h=3&start=2%2C1&moves=knight",
        "<https://example.org/p.html?x=1#w=4&amp;h=3&amp;start=2,1&amp;moves=knight>",
        "percorsi.html%23w%3D4%26h%3D3%26start%3D2%2C1%26moves%3Dknight",
        "w=4&colour=red&h=3&start=2,1&holes=&moves=1,−2;2,-1;2,1;1,2;-1,2;-2,1;-2,-1;-1,-2;",
        "w=4&h=3&start=2,1&cycle=768.725&moves=knight.",
        "w=4&note=why?&h=3&start=2,1&moves=knight&tag=%231",
    ] {
        assert_eq!(read(text).as_deref(), Ok("w=4&h=3&start=2,1&moves=knight"), "{text}");
    }
    assert_eq!("file:///percorsi.html".parse(), Ok(Puzzle::default()));
}

#[test]
fn a_bad_link_names_its_cause() {
    let long = format!("x={}", "a".repeat(8192));
    for (text, cause) in [
        ("w=0", "(w)"),
        ("h=33", "(h)"),
        ("w=21&h=20", "420"),
        ("w=4294967301", "w=4294967301"),
        ("w=1 0", "w=1 0"),
        ("w=2.5", "w=2.5"),
        ("w=3&W=3", "w"),
        ("start=6,1", "(6,\u{a0}1)"),
        ("start=1,2,3", "start=1,2,3"),
        ("holes=1,1", "(1,\u{a0}1)"),
        ("end=2,2&holes=2,2", "(2,\u{a0}2)"),
        ("moves=queen", "moves=queen"),
        ("moves=1,0;0,0", "[0,0]"),
        ("moves=1,0;1,0", "[1,0]"),
        ("moves=-2147483648,0", "31"),
        ("cycle=1.5", "cycle=1.5"),
        ("strategy=best", "plain, prune or warnsdorff"),
        ("path=2,1;3,2;9,9", "move no. 2 is not legal: no move leads from (2,\u{a0}1) to (3,\u{a0}2)"),
        ("path=2,1;1,1", "move no. 2 is not legal: cell (1,\u{a0}1) is taken"),
        ("path=2,1&holes=2,1", "move no. 1 is not legal: cell (2,\u{a0}1) is a hole"),
        ("path=-2147483648,1", "move no. 1"),
        (&long, "8 KB"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}: {:?}", read(text));
    }
    assert!(read("moves=").is_err());
}

#[test]
fn any_text_is_refused_or_read_as_a_puzzle_that_can_be_written() {
    let pieces = [
        "w=",
        "h=",
        "start=",
        "end=",
        "holes=",
        "moves=",
        "path=",
        "cycle=",
        "&",
        "&",
        "#",
        "%",
        "%ff",
        "%2",
        ",",
        ";",
        "-",
        "1",
        "2",
        "32",
        "2147483647",
        "é",
        " ",
        "king",
        "?",
    ];
    check(50_000, texts(&pieces), |text| match read(&text) {
        Ok(link) => assert_eq!(read(&link), Ok(link)),
        Err(cause) => assert!(cause.ends_with('.'), "{cause}"),
    });
}
