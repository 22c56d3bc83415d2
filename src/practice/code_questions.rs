//! The questions of a written test that hold a program. Each kind has one for every version, with an answer of its own.
//!
//! A template has the program in JavaScript, C++ and Python, with `---` between them. A part that may change is between
//! `«` and `»`: one to leave blank, or the right text and a wrong one with `|` between them.

use fastrand::Rng;

use super::moment::shuffle;
use super::paper::MOST_ROWS;
use crate::lab::Language;

const BLANK: &str = "______________________________";

/// For each version, the function's name and the list's.
const NAMES: [(&str, &str); MOST_ROWS] = [
    ("cerca", "presi"),
    ("prova", "scelti"),
    ("scegli", "gruppo"),
    ("esplora", "parte"),
    ("continua", "tenuti"),
    ("estendi", "lista"),
    ("avanza", "elenco"),
    ("componi", "addendi"),
];

/// For each version, the names in the program with a mistake. A neighbour's sheet then does not have its right line.
const MISTAKE_NAMES: [[&str; 5]; MOST_ROWS] = [
    ["valori", "fila", "usato", "posto", "i"],
    ["numeri", "coppia", "preso", "pos", "k"],
    ["cifre", "scelta", "visto", "livello", "j"],
    ["dati", "riga", "occupato", "passo", "c"],
    ["pezzi", "serie", "scelto", "punto", "t"],
    ["voti", "esito", "segnato", "quanti", "h"],
    ["carte", "mano", "giocata", "turno", "m"],
    ["gettoni", "estratti", "uscito", "giro", "g"],
];

/// The two lengths of a step. They have no common factor, so that every path to 0 takes two of each.
const STEPS: [(u32, u32); MOST_ROWS] = [(3, 2), (5, 2), (4, 3), (5, 3), (7, 2), (5, 4), (7, 3), (7, 4)];

/// Complete the function that prints the subsets with a given sum.
pub(crate) struct Completion {
    pub sum: u32,
    pub with_blanks: String,
    pub whole: String,
    pub blanks: Vec<String>,
}

/// Find the one wrong line of a program that prints pairs.
pub(crate) struct WrongLine {
    pub wrong: String,
    pub right: String,
}

/// Write the calls that are open when the program prints.
pub(crate) struct CallStack {
    pub program: String,
    /// Which print is asked about, from 1.
    pub print: usize,
}

fn template(all: &str, language: Language, values: &[(&str, String)]) -> String {
    let section = match language {
        Language::Js => 0,
        Language::Cpp => 1,
        Language::Python => 2,
    };
    let text = all.split("---\n").nth(section).unwrap_or_default().to_owned();
    values.iter().fold(text, |text, (name, value)| text.replace(name, value))
}

/// The parts that may change.
fn marked_parts(template: &str) -> impl Iterator<Item = &str> {
    template.split(['«', '»']).skip(1).step_by(2)
}

/// `choose` is given the index of each part that may change, and that part.
fn fill<'a>(template: &'a str, choose: impl Fn(usize, &'a str) -> &'a str) -> String {
    let pieces = template.split(['«', '»']).enumerate();
    pieces.map(|(at, piece)| if at % 2 == 1 { choose(at / 2, piece) } else { piece }).collect()
}

/// Different numbers from 1 to 9, in order.
fn digits(count: usize, random: &mut Rng) -> Vec<u32> {
    let mut digits: Vec<u32> = (1..=9).collect();
    shuffle(random, &mut digits);
    digits.truncate(count);
    digits.sort_unstable();
    digits
}

fn listed(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")
}

fn subsets_with_sum(numbers: &[u32], sum: u32) -> usize {
    match numbers {
        [] => usize::from(sum == 0),
        [first, rest @ ..] => {
            subsets_with_sum(rest, sum) + sum.checked_sub(*first).map_or(0, |left| subsets_with_sum(rest, left))
        }
    }
}

impl Completion {
    /// Each has a sum of its own, and as many subsets as the others.
    pub fn draw(language: Language, is_short: bool, random: &mut Rng) -> Vec<Self> {
        let (count, subsets) = if is_short { (4, 2) } else { (5, 3) };
        let mut sums: Vec<u32> = (10..).take(MOST_ROWS).collect();
        shuffle(random, &mut sums);
        let question = |(sum, (function, list)): (u32, (&str, &str))| {
            let mut numbers = digits(count, random);
            while subsets_with_sum(&numbers, sum) != subsets {
                numbers = digits(count, random);
            }
            let values = [
                ("$NUMBERS", listed(&numbers)),
                ("$SUM", sum.to_string()),
                ("$FUNCTION", function.into()),
                ("$LIST", list.into()),
            ];
            let text = template(include_str!("templates/complete.txt"), language, &values);
            Self {
                sum,
                with_blanks: fill(&text, |_, _| BLANK),
                whole: fill(&text, |_, part| part),
                blanks: marked_parts(&text).map(String::from).collect(),
            }
        };
        sums.into_iter().zip(NAMES).map(question).collect()
    }
}

impl WrongLine {
    /// Each has its mistake on a line of its own.
    pub fn draw(language: Language, random: &mut Rng) -> Vec<Self> {
        let mut mistakes: Vec<usize> = (0..MOST_ROWS).collect();
        shuffle(random, &mut mistakes);
        let question = |(mistake, names): (usize, [&str; 5])| {
            let places = ["$VALUES", "$PAIR", "$USED", "$PLACE", "$INDEX"];
            let mut values: Vec<(&str, String)> = places.into_iter().zip(names.map(String::from)).collect();
            values.push(("$NUMBERS", listed(&digits(3, random))));
            let text = template(include_str!("templates/mistake.txt"), language, &values);
            let with_mistake = |mistake: Option<usize>| {
                fill(&text, |at, part| part.split('|').nth(usize::from(mistake == Some(at))).unwrap_or(part))
            };
            Self { wrong: with_mistake(Some(mistake)), right: with_mistake(None) }
        };
        mistakes.into_iter().zip(MISTAKE_NAMES).map(question).collect()
    }

    /// Its number, from 1, and its right text.
    pub fn correction(&self) -> (usize, &str) {
        let mut pairs = (1..).zip(self.right.lines()).zip(self.wrong.lines());
        pairs
            .find(|((_, right), wrong)| right != wrong)
            .map(|((number, right), _)| (number, right.trim()))
            .unwrap_or_default()
    }
}

impl CallStack {
    pub fn draw(language: Language, is_short: bool, random: &mut Rng) -> Vec<Self> {
        let mut steps = STEPS;
        shuffle(random, &mut steps);
        let question = |(first, (long, short)): (u32, (u32, u32))| {
            let values = [("$LONG", long), ("$SHORT", short), ("$START", 2 * long + 2 * short), ("$FIRST", first)];
            let values = values.map(|(name, value)| (name, value.to_string()));
            let program = template(include_str!("templates/stack.txt"), language, &values);
            Self { program, print: if is_short { 1 } else { 2 } }
        };
        (0..).zip(steps).map(question).collect()
    }
}
