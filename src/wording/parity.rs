//! Tests that neither language lacks a sentence.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::{Catalogue, ENGLISH, ITALIAN};

/// Each piece of `text` that follows `opening`, up to the next quote.
fn quoted_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).filter_map(|rest| rest.split('"').next())
}

/// Each key, with the arguments that its sentence uses.
fn shapes(catalogue: &Catalogue) -> BTreeSet<(&str, BTreeSet<&str>)> {
    let sentences = catalogue.iter().filter(|(key, _)| !key.starts_with("page."));
    sentences.map(|(key, text)| (*key, text.split('{').skip(1).map(|slot| &slot[..1]).collect())).collect()
}

fn source(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        None => source(path),
        Some(extension) if extension == "rs" || extension == "js" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn both_languages_have_the_same_sentences_with_the_same_arguments() {
    let (italian, english) = (shapes(&ITALIAN), shapes(&ENGLISH));
    assert_eq!(italian.symmetric_difference(&english).collect::<Vec<_>>(), Vec::<&(_, _)>::new());
}

#[test]
fn the_markup_and_its_english_have_the_same_keys() {
    let page = fs::read_to_string("www/index.html").unwrap();
    let marked: BTreeSet<&str> =
        quoted_after(&page, "data-t=\"").chain(quoted_after(&page, "data-t-label=\"")).collect();
    assert_eq!(marked, ENGLISH.keys().filter_map(|key| key.strip_prefix("page.")).collect());
}

#[test]
fn every_key_that_the_code_names_has_a_sentence() {
    let code = source(Path::new("src")) + &source(Path::new("www/js"));
    let families: BTreeSet<String> =
        ITALIAN.keys().filter_map(|key| Some(format!("\"{}.", key.split_once('.')?.0))).collect();
    for family in &families {
        for rest in quoted_after(&code, family).filter(|rest| !rest.contains('{')) {
            let key = format!("{}{rest}", &family[1..]);
            assert!(ITALIAN.contains_key(&key[..]), "{key}");
        }
    }
}
