//! What is wrong with a pupil's program, in words.

use super::{Lang, say};
use crate::lab::{Assessment, Cause, Fault, Flaw, Language, Mistake, Part, Pitfall, SourceLine, SyntaxError};
use crate::puzzle::{Index, Puzzle};

impl Lang {
    pub(crate) fn part(self, part: Part) -> String {
        match part {
            Part::Init => say::box_init(self),
            Part::Cycle => say::box_cycle(self),
            Part::Try => say::box_try(self),
        }
    }

    /// Where a line is. Only JavaScript has boxes to tell apart.
    pub(super) fn place(self, SourceLine { part, line }: SourceLine, language: Language) -> String {
        if language.is_js() {
            say::place_in_box(self, self.part(part), line.to_string())
        } else {
            say::place_in_text(self, line.to_string())
        }
    }

    /// An error that has stopped the program.
    pub(crate) fn error(self, assessment: &Assessment, fault: &Fault) -> String {
        let cause = self.cause(&assessment.judge.puzzle, fault, assessment.language);
        match fault.source_line {
            Some(line) => say::fault_at(self, self.place(line, assessment.language), cause),
            None => say::fault_anywhere(self, cause),
        }
    }

    /// Why the solutions are wrong.
    pub(crate) fn likely_cause(self, assessment: &Assessment, fault: &Fault) -> String {
        let cause = self.cause(&assessment.judge.puzzle, fault, assessment.language);
        match fault.source_line.map(|line| self.place(line, assessment.language)) {
            Some(place) if fault.cause.only_shows_at_line() => say::cause_shows_at(self, place, cause),
            Some(place) => say::cause_at(self, place, cause),
            None => say::cause_anywhere(self, cause),
        }
    }

    /// The cause alone. It begins in lower case, to follow a colon.
    fn cause(self, puzzle: &Puzzle, fault: &Fault, language: Language) -> String {
        let line = fault.source_line.map_or(0, |source_line| source_line.line);
        match &fault.cause {
            Cause::Syntax(error) => self.syntax_error(error, language),
            Cause::OtherLanguage(other) => say::fault_language(self, other.title(), language.title()),
            Cause::Java => say::fault_java(self),
            Cause::Pseudocode => say::fault_pseudocode(self, language.title()),
            Cause::TypeName => say::fault_type_name(self),
            Cause::RoundMove => say::fault_round_move(self),
            Cause::MissingComma { lines_below: 0 } => say::fault_comma(self),
            Cause::MissingComma { lines_below } => say::fault_comma_between(self, line, line + lines_below),
            Cause::UnreadableMove(text) => say::fault_moves(self, text),
            Cause::BadMoves(error) => say::fault_bad_moves(self, self.spec_error(error)),
            Cause::HiddenWord(name) => say::fault_hidden_word(self, name),
            Cause::BareWord(name) => say::fault_bare_word(self, name, usage(name)),
            Cause::Brackets(name) => say::fault_brackets(self, name, usage(name)),
            Cause::Assignment => say::fault_assignment(self),
            Cause::Level(call) => say::fault_level(self, call, puzzle.size()),
            Cause::Cell(call) => say::fault_cell(self, call, puzzle.width(), puzzle.height()),
            Cause::Hole(call) => say::fault_hole(self, call),
            Cause::Value(call) => say::fault_value(self, call),
            Cause::IndexFromZero(call) => say::fault_index_from_zero(self, call),
            Cause::SharedVariable { name, is_declared: false } => say::fault_undeclared(self, name),
            Cause::SharedVariable { name, is_declared: true } => say::fault_shared(self, name),
            Cause::SharedRow(name) if language == Language::Python => say::python_shared_row(self, name),
            Cause::SharedRow(name) => say::fault_shared_row(self, name),
            Cause::Conduct(mistake) => self.conduct(puzzle, mistake),
            Cause::NeverCalled(name) => say::fault_never_called(self, name),
            Cause::NeverReached => say::fault_never_reached(self),
            Cause::OffBoard(element) => say::fault_off_board(self, element),
            Cause::PrintsNoSolution { number, flaw } => say::fault_prints_flaw(self, number, self.flaw(puzzle, flaw)),
            Cause::NeverPrints => say::fault_never_prints(self),
            Cause::PrintsTooFew { printed, total } => say::fault_prints_few(self, *printed, total),
            Cause::PrintsWrongTotal { stated, total } => say::fault_prints_total(self, stated, total),
            Cause::Pitfall(Pitfall::EmptyIf) => say::fault_empty_if(self),
            Cause::Pitfall(Pitfall::MisspeltLength) => say::fault_misspelt_length(self),
            Cause::Pitfall(Pitfall::AssignsInTest) => say::fault_assigns_in_test(self),
            Cause::Pitfall(Pitfall::InForOf) => say::fault_in_for_of(self),
            Cause::Pitfall(Pitfall::IncrementsInCall) => say::fault_increments_in_call(self),
            Cause::NoEnd => say::fault_no_end(self),
            Cause::SearchIsOver => say::fault_search_is_over(self),
            Cause::EndlessLoop => say::fault_endless_loop(self),
            Cause::EndlessCycle(lines) => say::fault_endless_cycle(self, self.lines(lines)),
            Cause::Stuck { seconds } => say::fault_stuck(self, seconds),
            Cause::TooSlow(seconds) => say::fault_too_slow(self, seconds),
            Cause::TooManyPrints(count) => say::fault_too_many_prints(self, count),
            Cause::TooLarge(name) if name.is_empty() => say::fault_out_of_memory(self),
            Cause::TooLarge(name) => say::fault_too_large(self, name),
            Cause::GivenUp => say::fault_given_up(self),
            Cause::Recursion if language.is_js() => say::fault_recursion(self),
            Cause::Recursion => say::fault_deep_recursion(self),
            Cause::Async => say::fault_async(self),
            Cause::UnknownName(name) => match intended_name(name) {
                Some(intended) => say::fault_mistaken_name(self, name, intended),
                None => say::fault_unknown_name(self, name),
            },
            Cause::TooEarly(name) => say::fault_too_early(self, name),
            Cause::NotAFunction(name) => say::fault_not_a_function(self, name),
            Cause::CallsArray(name) => say::fault_calls_array(self, name),
            Cause::OutOfRange { name, length: 0, .. } => say::fault_empty_array(self, name),
            Cause::OutOfRange { name, index, first, length } => {
                say::fault_out_of_range(self, name, index, first.to_string(), (length - 1).to_string())
            }
            Cause::NegativeIndex { name, index } => say::fault_negative_index(self, name, index.to_string()),
            Cause::Unset(name) if name.is_empty() => say::fault_unset_element(self),
            Cause::Unset(name) => say::fault_unset(self, name),
            Cause::NeedsInput => say::fault_needs_input(self),
            Cause::Cpp(error) => self.cpp_error(error),
            Cause::Python(error) => {
                let detail = error.detail.clone().map(|detail| Fault::new(*detail, fault.source_line));
                self.python_error(error, detail.map(|detail| self.cause(puzzle, &detail, language)))
            }
            Cause::Interpreter => say::fault_interpreter(self),
            Cause::TooManyItems(count) => say::fault_too_many_items(self, count),
            Cause::Undefined => say::fault_undefined(self),
            Cause::Constant => say::fault_constant(self),
            Cause::Thrown(text) => say::fault_thrown(self, text),
            Cause::Other(name) => say::fault_other(self, name),
            Cause::Worker => say::fault_worker(self),
        }
    }

    fn conduct(self, puzzle: &Puzzle, mistake: &Mistake) -> String {
        let cell = |index: &Index| puzzle.cell(*index);
        let start = puzzle.spec().start;
        match mistake {
            Mistake::NothingFilled => say::fault_nothing_filled(self),
            Mistake::NumbersFromZero => say::fault_numbers_from_zero(self),
            Mistake::WrongStart(first) => say::fault_wrong_start(self, cell(first), start),
            Mistake::StartUnmarked(first) => say::fault_start_unmarked(self, cell(first), start),
            Mistake::Overwrites(taken) => say::fault_overwrites(self, cell(taken)),
            Mistake::Jump { from, to } => say::fault_jump(self, cell(from), cell(to)),
            Mistake::WrongNumber { written, expected } => {
                say::fault_wrong_number(self, written.to_string(), expected.to_string())
            }
            Mistake::NotFreed { cell: left, call: Some(call) } => say::fault_not_freed_by(self, call, cell(left)),
            Mistake::NotFreed { cell: left, call: None } => say::fault_not_freed(self, cell(left)),
            Mistake::FreesOther { cell: freed, head } => say::fault_frees_other(self, cell(freed), cell(head)),
            Mistake::FreedEarly(freed) => say::fault_freed_early(self, cell(freed)),
            Mistake::SkippedMove { from, to } => say::fault_skipped_move(self, cell(from), cell(to)),
            Mistake::TriesTwice { from, to } => say::fault_tries_twice(self, cell(from), cell(to)),
            Mistake::ReportsTooEarly { unfilled } => say::fault_reports_early(self, *unfilled),
            Mistake::ReportsTwice => say::fault_reports_twice(self),
            Mistake::NotReported => say::fault_not_reported(self),
            Mistake::StoppedEarly { is_full: true, .. } => say::fault_stopped_full(self),
            Mistake::StoppedEarly { filled, .. } => say::fault_stopped_midway(self, *filled),
            Mistake::NothingAfterFirst => say::fault_nothing_after_first(self),
            Mistake::StartsAgain => say::fault_starts_again(self),
        }
    }

    /// What is wrong with a matrix, to follow "La soluzione n. 3".
    pub(super) fn flaw(self, puzzle: &Puzzle, flaw: &Flaw) -> String {
        match *flaw {
            Flaw::Unfilled(ref cells) => say::flaw_unfilled(self, cells.len()),
            Flaw::Misnumbered(_) => say::flaw_misnumbered(self, puzzle.size()),
            Flaw::WrongOpening { number: 1, cell } => say::flaw_start(self, puzzle.cell(cell), puzzle.spec().start),
            Flaw::WrongOpening { number, cell } => {
                say::flaw_fixed(self, puzzle.cell(cell), puzzle.cell(puzzle.opening()[number - 1]))
            }
            Flaw::WrongEnd(cell) => say::flaw_end(self, puzzle.cell(cell)),
            Flaw::Jump { number, from, to } => {
                say::flaw_jump(self, number, puzzle.cell(from), number + 1, puzzle.cell(to))
            }
            Flaw::Duplicate(number) => say::flaw_duplicate(self, number),
        }
    }

    fn syntax_error(self, error: &SyntaxError, language: Language) -> String {
        match error {
            SyntaxError::Character(sign) if sign == "#" => say::syntax_hash(self),
            SyntaxError::Character(sign) => say::syntax_character(self, sign),
            SyntaxError::CurlyQuote(sign) => say::syntax_curly_quote(self, sign),
            SyntaxError::Extra(sign) => say::syntax_extra(self, sign),
            SyntaxError::Unclosed(sign) => say::syntax_unclosed(self, sign),
            SyntaxError::Unexpected(word) => match in_javascript(word).filter(|_| language.is_js()) {
                Some(translation) => say::syntax_foreign_word(self, word, translation),
                None => say::syntax_unexpected(self, word),
            },
            SyntaxError::Redeclared(name) => say::syntax_redeclared(self, name),
            SyntaxError::InTwoBoxes(name) => say::syntax_in_two_boxes(self, name),
            SyntaxError::CommasInFor => say::syntax_commas_in_for(self),
            SyntaxError::OpenString => say::syntax_open_string(self),
            SyntaxError::OpenComment => say::syntax_open_comment(self),
            SyntaxError::CutShort => say::syntax_cut_short(self),
            SyntaxError::Missing(token) if token == ";" => say::syntax_missing_semicolon(self),
            SyntaxError::Missing(token) => say::syntax_missing(self, token),
            SyntaxError::Unclear => say::syntax_unclear(self),
        }
    }

    /// Lists lines by box, as in "1, 2, 3 di «Ciclo di valutazione»; 2 di «prova»".
    fn lines(self, source_lines: &[SourceLine]) -> String {
        let mut source_lines = source_lines.to_vec();
        source_lines.sort();
        let in_box = |source_lines: &[SourceLine]| {
            let numbers: Vec<String> = source_lines.iter().map(|source_line| source_line.line.to_string()).collect();
            say::lines_of_box(self, numbers.join(", "), self.part(source_lines[0].part))
        };
        source_lines.chunk_by(|one, other| one.part == other.part).map(in_box).collect::<Vec<_>>().join("; ")
    }
}

/// What JavaScript has for a word of another language.
fn in_javascript(word: &str) -> Option<&'static str> {
    Some(match word {
        "and" => "&&",
        "or" => "||",
        "not" => "!",
        "elif" => "else if",
        "True" => "true",
        "False" => "false",
        "print" | "printf" | "println" | "cout" | "alert" | "document" => "console.log",
        _ => return None,
    })
}

/// What an unknown name was likely meant to be.
fn intended_name(name: &str) -> Option<&'static str> {
    let words = ["matrice", "dentro", "soluzione", "fine", "larghezza", "altezza", "caselle", "l", "x", "y"];
    let is_near = |word: &&str| {
        let typos_allowed = if word.len() > 7 { 1 } else { 0 };
        strsim::osa_distance(word, &name.to_lowercase()) <= typos_allowed
    };
    in_javascript(name).or_else(|| words.into_iter().filter(|word| *word != name).find(is_near))
}

/// An example of a call of one of the vocabulary's functions.
fn usage(word: &str) -> String {
    match word {
        "matrice" | "dentro" => format!("{word}(a, b)"),
        "soluzione" | "fine" => format!("{word}()"),
        _ => format!("{word}(n)"),
    }
}
