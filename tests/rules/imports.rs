//! Imports run one way: down the list of modules, and with no circle among the files of a folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only those before it.
const LAYERS: [&str; 13] = [
    "puzzle", "deduce", "estimate", "count", "search", "play", "practice", "lab", "wording", "listing", "lessons",
    "app", "web",
];

/// A file without its tests.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.file_stem().unwrap() != "tests");
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Every path that a text imports or re-exports, such as `["super", "walk", "Walk"]`.
fn imports(text: &str) -> Vec<Vec<String>> {
    let statements = text.split(';').filter_map(|statement| Some(statement.rsplit_once("use ")?.1));
    let trees = statements.map(|tree| tree.split_whitespace().collect::<String>());
    let paths = trees.flat_map(|tree| {
        let (stem, leaves) = tree.split_once('{').unwrap_or(("", &tree));
        leaves.trim_end_matches('}').split(',').map(|leaf| format!("{stem}{leaf}")).collect::<Vec<_>>()
    });
    paths.map(|path| path.split("::").map(String::from).collect()).collect()
}

/// The file that defines what a path names, through any re-export.
fn resolve(folder: &Path, path: &[String]) -> Option<PathBuf> {
    let (first, rest) = path.split_first()?;
    let (file, inner, index) = (folder.join(format!("{first}.rs")), folder.join(first), folder.join("mod.rs"));
    if file.exists() {
        Some(file)
    } else if inner.is_dir() {
        resolve(&inner, rest)
    } else {
        let exported = imports(&code(&index)).into_iter().find(|path| path.last() == Some(first) && path[0] != "super");
        exported.map_or(Some(index), |path| resolve(folder, &path))
    }
}

fn graph() -> BTreeMap<PathBuf, BTreeSet<PathBuf>> {
    let sources = files(Path::new("src")).into_iter().filter(|file| file.extension().unwrap() == "rs");
    let edges = |file: PathBuf| {
        let targets = imports(&code(&file)).into_iter().filter_map(|path| match path[0].as_str() {
            "crate" => resolve(Path::new("src"), &path[1..]),
            "super" if !file.ends_with("mod.rs") => resolve(file.parent().unwrap(), &path[1..]),
            _ => None,
        });
        (file.clone(), targets.collect())
    };
    sources.map(edges).collect()
}

#[test]
fn each_module_imports_only_those_before_it() {
    let layer = |file: &Path| {
        let module = Path::new(file.iter().nth(1).unwrap()).file_stem().unwrap();
        LAYERS.iter().position(|layer| module == *layer).unwrap_or_else(|| panic!("{file:?} is in no layer"))
    };
    let graph = graph();
    assert!(graph[Path::new("src/web/api.rs")].contains(Path::new("src/app/session.rs")));
    for (file, target) in graph.iter().flat_map(|(file, targets)| targets.iter().map(move |target| (file, target))) {
        assert!(layer(target) <= layer(file), "{file:?} imports {target:?}");
        // Each of these two checks the other.
        assert!(!(file.starts_with("src/search") && target.starts_with("src/count")), "{file:?} imports the counter");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut graph = graph();
    loop {
        let imports_none = |file: &PathBuf| graph[file].iter().all(|target| !graph.contains_key(target));
        let is_unused = |file: &PathBuf| graph.values().all(|targets| !targets.contains(file));
        let Some(loose) = graph.keys().find(|file| imports_none(file) || is_unused(file)) else { break };
        graph.remove(&loose.clone());
    }
    assert_eq!(graph.keys().collect::<Vec<_>>(), Vec::<&PathBuf>::new(), "these are in a circle");
}
