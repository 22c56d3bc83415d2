use super::ListProblem::{Permutations, Queens, Subsets};
use super::{BrokenRule, ListProblem, ListResult, ListVerdict};
use crate::support::check;

const QUEENS: &str = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2\n";
const SUBSETS: &str = "5 10\n7 8\n2 3 10\n2 5 8\n3 5 7\n";

fn result(problem: ListProblem, prints: &str) -> ListResult {
    ListVerdict::of(problem, prints).result
}

fn each_line(prints: &str, write: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(prints.lines()).map(|(number, line)| write(number, line) + "\n").collect()
}

/// Six queens have 4 solutions (OEIS A000170), and four things 24 orders.
#[test]
fn the_solutions_are_the_known_ones() {
    assert_eq!([Queens, Permutations].map(|problem| problem.solutions().len()), [4, 24]);
    assert_eq!(result(Queens, QUEENS), ListResult::Right);
    let numbers = Subsets.choices();
    let sum_of = |mask: u32| (0..numbers.len()).filter(|at| mask >> at & 1 == 1).map(|at| numbers[at]).sum::<i32>();
    let count = (0..1 << numbers.len()).filter(|&mask| sum_of(mask) == ListProblem::SUBSET_SUM).count();
    assert_eq!(Subsets.solutions().len(), count);
}

#[test]
fn the_usual_ways_to_print_a_list_are_read() {
    let styles: [fn(usize, &str) -> String; 15] = [
        |_, line| format!("[{}]", line.replace(' ', ", ")),
        |_, line| format!("({})\r", line.replace(' ', ",")),
        |_, line| format!("{{ {line} }}\n"),
        |_, line| line.replace(' ', "-"),
        |number, line| format!("Soluzione {number}: {line}"),
        |number, line| format!("Soluzione {number}\n{line}\n------"),
        |number, line| format!("{number}) {line}"),
        |number, line| format!("{number}: {line} "),
        |number, line| format!("Soluzione {number} {line}"),
        |number, line| format!("{line} (soluzione {number} )"),
        |number, line| format!("{number} - {line}"),
        |number, line| format!("{number} [{line}]"),
        |number, line| format!("{number}\n{line}"),
        |number, line| format!("{} soluzione: {line}", ["Prima", "Seconda", "Terza", "Quarta", "Quinta"][number - 1]),
        |_, line| format!("provo 2 3\nprovo {line}\nprovo 3 5 1\nTrovata: {line}\n0 1 0 0 0 0"),
    ];
    for (problem, prints) in [(Queens, QUEENS), (Subsets, SUBSETS)] {
        for (before, after) in [("", ""), ("Numeri: 2 3 5 7 8 10\n", "Soluzioni: 5"), ("6\n", "4"), ("N = 6\n", "Fine")]
        {
            for style in styles {
                let text = format!("{before}{}{after}", each_line(prints, style));
                assert_eq!(result(problem, &text), ListResult::Right, "{text}");
            }
        }
    }
    assert_eq!(result(Queens, &QUEENS.replace(' ', "")), ListResult::Right);
    assert_eq!(result(Subsets, &each_line(SUBSETS, |_, line| line.replace(' ', " + ") + " = 15")), ListResult::Right);
    assert_eq!(result(Subsets, &each_line(SUBSETS, |_, line| format!("15 = {line}"))), ListResult::Right);
}

#[test]
fn the_sum_the_data_and_a_list_of_lists_are_told_from_the_solutions() {
    for after in [" 15", " -> 15", " somma 15", " } ha somma 15"] {
        assert_eq!(result(Subsets, &each_line(SUBSETS, |_, line| format!("{line}{after}"))), ListResult::Right);
    }
    assert_eq!(result(Subsets, &format!("[2, 3, 5, 7, 8, 10]\n{SUBSETS}")), ListResult::Right);
    assert_eq!(result(Subsets, &format!("{:?}", Subsets.solutions())), ListResult::Right);
    assert_eq!(result(Queens, &each_line(QUEENS, |_, line| format!("1 2 3 4 5 6\n{line}"))), ListResult::Right);
    let orders: String = Permutations.solutions().iter().map(|list| format!("{list:?}\n")).collect();
    assert_eq!(result(Permutations, &format!("[1, 2, 3, 4]\n{orders}")), ListResult::Right);
}

#[test]
fn a_wrong_list_is_not_hidden_by_its_label_or_its_counter() {
    assert_eq!(result(Queens, &format!("{QUEENS}Soluzione: 1 2 3 4 5 6")), ListResult::Unreadable { line: 5 });
    let counted = each_line(&format!("{SUBSETS}5 5 5"), |number, line| format!("Soluzione {number} {line}"));
    assert!(matches!(result(Subsets, &counted), ListResult::NoSolution { line: 6, .. }));
    assert!(matches!(result(Queens, "2 4 1 3\n3 1 4 2"), ListResult::NoSolution { rule: BrokenRule::Length(6), .. }));
}

#[test]
fn a_wrong_list_is_shown_with_the_rule_that_it_breaks() {
    for (problem, list, rule) in [
        (Queens, "1 3 5 2 4 1", BrokenRule::SameColumn { rows: (1, 6) }),
        (Queens, "1 2 4 6 3 5", BrokenRule::SameDiagonal { rows: (1, 2) }),
        (Queens, "1 3 5 0 2 4", BrokenRule::NotAChoice(0)),
        (Queens, "1 3 5", BrokenRule::Length(6)),
        (Permutations, "1 2 2 4", BrokenRule::UsedTwice(2)),
        (Subsets, "5 5 5", BrokenRule::UsedTwice(5)),
        (Subsets, "7 10", BrokenRule::Sum(17)),
        (Subsets, "6 9", BrokenRule::NotAChoice(6)),
    ] {
        let right = problem.solutions()[0].iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
        let verdict = ListVerdict::of(problem, &format!("{right}\n{list}\n"));
        assert!(
            matches!(verdict.result, ListResult::NoSolution { line: 2, rule: found, .. } if found == rule),
            "{list}"
        );
        assert_eq!(verdict.found, 1);
    }
    let repeated = ListResult::Repeated { line: 6, list: vec![8, 7], first_line: 2 };
    assert_eq!(result(Subsets, &format!("{SUBSETS}8 7")), repeated);
}

#[test]
fn prints_in_another_form_are_not_called_wrong() {
    for prints in [
        ". Q . . . .\n. . . Q . .\n",
        "0 1 0 0 0 0\n0 0 0 1 0 0\n",
        "(1,2) (2,4) (3,6) (4,1) (5,3) (6,5)\n",
        "2\n4\n6\n1\n3\n5\n",
        "2 4 6 1 3 5 3 6 2 5 1 4",
        "riga 1 colonna 2\nriga 2 colonna 4\nriga 3 colonna 6\n",
        "0 2 4 6 1 3 5\n0 3 6 2 5 1 4\n",
    ] {
        assert!(matches!(result(Queens, prints), ListResult::Unreadable { .. }), "{prints}");
    }
    for prints in ["", "0", "Le regine\nSoluzioni: 0"] {
        assert_eq!(result(Queens, prints), ListResult::Incomplete, "{prints}");
    }
}

#[test]
fn any_part_of_the_solutions_in_any_order_lacks_just_the_rest() {
    let all = Permutations.solutions();
    let parts = proptest::strategy::Strategy::prop_shuffle(proptest::sample::subsequence(all.clone(), 0..=24));
    check(300, parts, |part| {
        let verdict = ListVerdict::of(Permutations, &part.iter().map(|list| format!("{list:?}\n")).collect::<String>());
        assert_eq!(verdict.missing, all.iter().filter(|list| !part.contains(list)).cloned().collect::<Vec<_>>());
        assert_eq!(verdict.result == ListResult::Right, part.len() == 24);
    });
}

#[test]
fn no_text_panics_or_passes() {
    check(2000, "([0-9 =:).,\\-\\[Sè]{0,14}\n){0,6}", |text| {
        assert_ne!(result(Permutations, &text), ListResult::Right);
    });
}
