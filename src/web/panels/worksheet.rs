//! The sheet to print: a moment, empty grids for the next cycles, and the answers on a page of their own.

use std::ops::RangeInclusive;

use crate::puzzle::Strategy;
use crate::search::Search;
use crate::web::dom;
use crate::wording::Lang;

const CYCLES: usize = 6;

pub fn draw(now: &Search, lang: Lang) {
    let mut search = now.clone();
    let mut moments = Vec::new();
    while moments.len() < CYCLES && !search.is_done() {
        search.advance(1);
        moments.push(Moment::of(&search, lang));
    }
    // The columns are the same in every grid and reach both ways, so that they give no answer away.
    let (given, puzzle) = (Moment::of(now, lang), now.puzzle());
    let level = given.stack.len();
    let depths = || moments.iter().map(|moment| moment.stack.len());
    let first = depths().chain([level.saturating_sub(3)]).min().unwrap_or(1).max(1);
    let levels = first..=depths().chain([level + 3]).max().unwrap_or(1).min(puzzle.size());

    let moves = puzzle.moves().iter().enumerate().map(|(number, &step)| format!("{number} ({})", lang.move_name(step)));
    let cards = |filled: bool| moments.iter().map(|moment| moment.card(now, &levels, filled, lang)).collect::<String>();
    let mut task = say!(lang, "sheet.task", moments.len(), puzzle.moves().len());
    if puzzle.strategy() != Strategy::Plain {
        task = say!(lang, "sheet.prune", task);
    }
    if puzzle.strategy() == Strategy::Warnsdorff {
        task = say!(lang, "sheet.warnsdorff", task);
    }
    let sheet = format!(
        r#"<section><h2>{}</h2><p>{}</p><div class="given">{}<div><p>{}</p><p>{}</p><p><code>#{}</code></p></div></div><div class="moments">{}</div></section><section><h2>{}</h2><div class="moments">{}</div></section>"#,
        say!(lang, "sheet.title"),
        say!(lang, "sheet.name"),
        given.card(now, &levels, true, lang),
        task,
        say!(lang, "sheet.moves", moves.collect::<Vec<_>>().join(", ")),
        dom::escape(&format!("{puzzle}&cycle={}", now.cycle())),
        cards(false),
        say!(lang, "sheet.answers"),
        cards(true),
    );
    dom::attribute("worksheet", "style", &format!("--w:{}", puzzle.width()));
    dom::html("worksheet", sheet);
}

struct Moment {
    cycle: u64,
    matrix: Vec<Vec<usize>>,
    /// L, X and Y for each level.
    stack: Vec<[usize; 3]>,
    narration: String,
}

impl Moment {
    fn of(search: &Search, lang: Lang) -> Self {
        let levels = search.next_moves().into_iter().zip(search.path());
        let stack = levels.map(|(next, cell)| [next, cell.x as usize, cell.y as usize]).collect();
        Self { cycle: search.cycle(), matrix: search.matrix(), stack, narration: lang.narrate(search) }
    }

    fn card(&self, search: &Search, levels: &RangeInclusive<usize>, filled: bool, lang: Lang) -> String {
        let cell = |value: Option<usize>| {
            format!("<td>{}</td>", value.filter(|_| filled).map(|value| value.to_string()).unwrap_or_default())
        };
        let mut squares =
            (0..).zip(self.matrix.iter().flatten()).map(|(index, &number)| match search.puzzle().is_open(index) {
                true => cell(Some(number).filter(|&number| number != 0)),
                false => "<td>■</td>".to_owned(),
            });
        let matrix: String = self
            .matrix
            .iter()
            .map(|row| format!("<tr>{}</tr>", squares.by_ref().take(row.len()).collect::<String>()))
            .collect();
        let mut stack = format!(
            "<tr><th>n</th>{}</tr>",
            levels.clone().map(|level| format!("<th>{level}</th>")).collect::<String>()
        );
        for (row, name) in ["L", "X", "Y"].into_iter().enumerate() {
            let values = levels.clone().map(|level| cell(self.stack.get(level - 1).map(|values| values[row])));
            stack += &format!("<tr><th>{name}</th>{}</tr>", values.collect::<String>());
        }
        let narration = if filled && self.cycle > 0 { &self.narration } else { "" };
        format!(
            r#"<div class="moment"><h3>{}</h3><table class="squares">{matrix}</table><table>{stack}</table><p>{narration}</p></div>"#,
            say!(lang, "sheet.cycle", self.cycle),
        )
    }
}
