//! The three problems, with their rules.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListProblem {
    /// A solution is the column of each row's queen, from 1.
    Queens,
    Permutations,
    /// The subsets that have a given sum. A solution may list its numbers in any order.
    Subsets,
}

/// Why a list is no solution. Rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BrokenRule {
    /// It should have this many numbers.
    Length(usize),
    /// This number is not one of those to choose from.
    NotAChoice(i32),
    UsedTwice(i32),
    SameColumn {
        rows: (usize, usize),
    },
    SameDiagonal {
        rows: (usize, usize),
    },
    /// It has this sum.
    Sum(i32),
}

impl ListProblem {
    pub const SUBSET_SUM: i32 = 15;

    /// The numbers that a solution chooses from.
    pub fn choices(self) -> &'static [i32] {
        match self {
            Self::Queens => &[1, 2, 3, 4, 5, 6],
            Self::Permutations => &[1, 2, 3, 4],
            Self::Subsets => &[2, 3, 5, 7, 8, 10],
        }
    }

    /// How many numbers every solution has, if they all have the same.
    pub fn length(self) -> Option<usize> {
        match self {
            Self::Queens | Self::Permutations => Some(self.choices().len()),
            Self::Subsets => None,
        }
    }

    /// Two lists are the same solution if this makes them equal.
    pub fn in_usual_order(self, list: &[i32]) -> Vec<i32> {
        let mut list = list.to_vec();
        if self == Self::Subsets {
            list.sort_unstable();
        }
        list
    }

    pub fn check(self, list: &[i32]) -> Result<(), BrokenRule> {
        if let Some(length) = self.length().filter(|&length| length != list.len()) {
            return Err(BrokenRule::Length(length));
        }
        if let Some(&number) = list.iter().find(|number| !self.choices().contains(number)) {
            return Err(BrokenRule::NotAChoice(number));
        }
        for second in 0..list.len() {
            for first in 0..second {
                self.check_pair(list, first, second)?;
            }
        }
        let sum = list.iter().sum();
        if self == Self::Subsets && sum != Self::SUBSET_SUM { Err(BrokenRule::Sum(sum)) } else { Ok(()) }
    }

    fn check_pair(self, list: &[i32], first: usize, second: usize) -> Result<(), BrokenRule> {
        let rows = (first + 1, second + 1);
        let difference = list[first].abs_diff(list[second]) as usize;
        match self {
            Self::Queens if difference == 0 => Err(BrokenRule::SameColumn { rows }),
            Self::Queens if difference == second - first => Err(BrokenRule::SameDiagonal { rows }),
            Self::Permutations | Self::Subsets if difference == 0 => Err(BrokenRule::UsedTwice(list[first])),
            Self::Queens | Self::Permutations | Self::Subsets => Ok(()),
        }
    }

    /// Each in its usual order.
    pub fn solutions(self) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        self.extend(&mut Vec::new(), &mut found);
        found
    }

    /// Adds the solutions that begin with `list`. No solution has a number twice.
    fn extend(self, list: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        if self.check(list).is_ok() && self.in_usual_order(list) == *list {
            found.push(list.clone());
        }
        for &number in self.choices() {
            if !list.contains(&number) {
                list.push(number);
                self.extend(list, found);
                list.pop();
            }
        }
    }
}
