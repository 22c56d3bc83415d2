//! A pupil's name, as it is compared.

/// The letters of European names that have an accent, after the letter that they are filed under.
const ACCENTED: [&str; 9] = ["aàáâãäåă", "cçćč", "eèéêë", "iìíîï", "nñń", "oòóôõöø", "sšşș", "uùúûü", "zžźż"];

/// In lower case, with no accents and no signs. Names are put in order by this.
pub(crate) fn plain_name(name: &str) -> String {
    let without_accent = |letter: char| {
        ACCENTED
            .iter()
            .find(|letters| letters.contains(letter))
            .and_then(|letters| letters.chars().next())
            .unwrap_or(letter)
    };
    let lower: String = name.to_lowercase().chars().filter(|sign| !"'’`".contains(*sign)).map(without_accent).collect();
    let words: Vec<&str> = lower.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { lower.trim().into() } else { words.join(" ") }
}

/// It is the same however a pupil types their name, with the surname first or last.
pub(crate) fn pupil_key(name: &str) -> String {
    let plain = plain_name(name);
    let mut words: Vec<&str> = plain.split(' ').collect();
    words.sort_unstable();
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_pupil_may_type_their_name_in_several_ways() {
        assert_eq!(pupil_key("Niccolò  D’Alfa"), pupil_key("d'alfa niccolo'"));
        assert_ne!(pupil_key("Alfa Beta"), pupil_key("Alfa Beta 2"));
        assert_ne!(pupil_key("☆"), pupil_key("☾"));
    }
}
