//! The values that can stand in a sentence.

use super::Lang;
use crate::puzzle::Cell;

pub(crate) trait Word {
    fn word(&self, lang: Lang) -> String;
}

/// A value that other words agree with: "1 ciclo", but "2 cicli".
pub(crate) trait Amount: Word {
    fn is_one(&self) -> bool;
}

/// A whole number of any length, or its decimal text.
pub(crate) struct Digits<T>(pub T);

impl<T: ToString> Word for Digits<T> {
    fn word(&self, lang: Lang) -> String {
        lang.grouped(&self.0.to_string())
    }
}

impl<T: ToString> Amount for Digits<T> {
    fn is_one(&self) -> bool {
        self.0.to_string() == "1"
    }
}

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl Word for $number {
            fn word(&self, lang: Lang) -> String {
                Digits(self).word(lang)
            }
        }

        impl Amount for $number {
            fn is_one(&self) -> bool {
                *self == 1
            }
        }
    )*};
}
whole_numbers!(i32, u32, u64, usize);

impl<T: Word + ?Sized> Word for &T {
    fn word(&self, lang: Lang) -> String {
        (**self).word(lang)
    }
}

impl Word for str {
    fn word(&self, _: Lang) -> String {
        self.to_owned()
    }
}

impl Word for String {
    fn word(&self, _: Lang) -> String {
        self.clone()
    }
}

impl Word for Cell {
    fn word(&self, _: Lang) -> String {
        format!("({},\u{a0}{})", self.x, self.y)
    }
}
