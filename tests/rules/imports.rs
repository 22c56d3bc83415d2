//! Imports run one way: down the list of modules, and with no circle among the files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Each may import only those before it.
const LAYERS: [&str; 13] = [
    "puzzle", "deduce", "estimate", "count", "search", "play", "lab", "practice", "wording", "listing", "lessons",
    "app", "web",
];

/// A path in Rust, such as `["super", "walk", "Walk"]`.
type Names = Vec<String>;

/// For each file, the other files that it uses.
type Graph = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    /// What each name that comes from a `use` stands for.
    imported: BTreeMap<String, Names>,
    /// Every path in the module's code and imports. To re-export a part of a child module is not to use it.
    used: Vec<Names>,
}

/// A crate without its tests.
struct Crate<'a> {
    read: &'a dyn Fn(&Path) -> Option<String>,
    modules: BTreeMap<Names, Module>,
}

fn group(token: &TokenTree, delimiter: Delimiter) -> Option<Vec<TokenTree>> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group.stream().into_iter().collect()),
        _ => None,
    }
}

/// Whether the tokens begin with these words and signs.
fn begins(tokens: &[TokenTree], words: &[&str]) -> bool {
    let is = |(token, word): (&TokenTree, &&str)| match token {
        TokenTree::Ident(name) => name == word,
        TokenTree::Punct(sign) => word.starts_with(sign.as_char()),
        TokenTree::Group(_) | TokenTree::Literal(_) => false,
    };
    tokens.len() >= words.len() && tokens.iter().zip(words).all(is)
}

fn begins_with_test_attribute(tokens: &[TokenTree]) -> bool {
    begins(tokens, &["#"]) && tokens.get(1).is_some_and(|token| token.to_string().replace(' ', "") == "[cfg(test)]")
}

/// The tokens after the first item, field or statement.
fn after_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let ends = |at: &usize| begins(&tokens[*at..], &[";"]) || group(&tokens[*at], Delimiter::Brace).is_some();
    (0..tokens.len()).find(ends).map_or(&[], |at| &tokens[at + 1..])
}

/// Splits off the path that the tokens begin with.
fn split_path(mut tokens: &[TokenTree]) -> (Names, &[TokenTree]) {
    let mut path = Names::new();
    while let [TokenTree::Ident(name), rest @ ..] = tokens {
        path.push(name.to_string());
        if !begins(rest, &[":", ":"]) {
            return (path, rest);
        }
        tokens = &rest[2..];
    }
    (path, tokens)
}

/// The names that a `use` brings in, each with its path. A glob has the name `*`, and the path of its module.
fn use_tree(stem: &[String], tokens: &[TokenTree]) -> Vec<(String, Names)> {
    let (more, rest) = split_path(tokens);
    let mut path = [stem, &more].concat();
    if let Some(branches) = rest.first().and_then(|token| group(token, Delimiter::Brace)) {
        let branches = branches.split(|token| token.to_string() == ",").filter(|branch| !branch.is_empty());
        return branches.flat_map(|branch| use_tree(&path, branch)).collect();
    }
    if more == ["self"] && !stem.is_empty() {
        path.pop();
    }
    match rest.last() {
        Some(new_name_or_glob) => vec![(new_name_or_glob.to_string(), path)],
        None => vec![(path.last().unwrap().clone(), path)],
    }
}

impl Crate<'_> {
    fn read_file(&mut self, module: &[String], file: PathBuf) {
        let text = (self.read)(&file).unwrap_or_else(|| panic!("{file:?} cannot be read"));
        let tokens: Vec<TokenTree> = text.parse::<TokenStream>().unwrap().into_iter().collect();
        self.modules.insert(module.to_vec(), Module { file, ..Module::default() });
        self.read_tokens(module, &tokens);
    }

    /// Reads `mod name;` or `mod name { .. }`.
    fn read_child(&mut self, parent: &[String], name: &TokenTree, body: &TokenTree) {
        let child = [parent, &[name.to_string()]].concat();
        if let Some(tokens) = group(body, Delimiter::Brace) {
            let file = self.modules[parent].file.clone();
            self.modules.insert(child.clone(), Module { file, ..Module::default() });
            self.read_tokens(&child, &tokens);
        } else {
            let folder = Path::new("src").join(child.join("/"));
            let has_folder = (self.read)(&folder.join("mod.rs")).is_some();
            self.read_file(&child, if has_folder { folder.join("mod.rs") } else { folder.with_extension("rs") });
        }
    }

    fn read_use(&mut self, module: &[String], tree: &[TokenTree], is_public: bool) {
        let module = self.modules.get_mut(module).unwrap();
        for (name, path) in use_tree(&[], tree) {
            let is_reexport = is_public && name != "*" && path[0] != "crate" && path[0] != "super";
            if !is_reexport {
                module.used.push(path.clone());
            }
            module.imported.insert(name, path);
        }
    }

    fn read_tokens(&mut self, module: &[String], mut tokens: &[TokenTree]) {
        while !tokens.is_empty() {
            let is_public = begins(tokens, &["pub"]);
            if is_public {
                // The path in `pub(super)` imports nothing.
                let inside = group(&tokens[1], Delimiter::Parenthesis).unwrap_or_default();
                let has_limit = ["crate", "super", "in"].iter().any(|word| begins(&inside, &[word]));
                tokens = &tokens[1 + usize::from(has_limit)..];
            }
            tokens = if begins_with_test_attribute(tokens) {
                after_item(tokens)
            } else if begins(tokens, &["mod"]) {
                self.read_child(module, &tokens[1], &tokens[2]);
                &tokens[3..]
            } else if begins(tokens, &["use"]) && !begins(tokens, &["use", "<"]) {
                let end = tokens.iter().position(|token| token.to_string() == ";").unwrap();
                self.read_use(module, &tokens[1..end], is_public);
                &tokens[end..]
            } else {
                self.read_code(module, tokens)
            };
        }
    }

    /// Reads one path, group or sign, and gives the tokens after it.
    fn read_code<'t>(&mut self, module: &[String], tokens: &'t [TokenTree]) -> &'t [TokenTree] {
        match &tokens[0] {
            TokenTree::Ident(_) => {
                let (path, rest) = split_path(tokens);
                // A lone name in lower case may be a variable, unless it is called.
                let is_called = rest.first().is_some_and(|token| group(token, Delimiter::Parenthesis).is_some());
                if path.len() > 1 || is_called || path[0].starts_with(char::is_uppercase) {
                    self.modules.get_mut(module).unwrap().used.push(path);
                }
                rest
            }
            TokenTree::Group(group) => {
                self.read_tokens(module, &group.stream().into_iter().collect::<Vec<_>>());
                &tokens[1..]
            }
            TokenTree::Punct(_) | TokenTree::Literal(_) => &tokens[1..],
        }
    }

    /// The module that defines what a path names, through any re-export. What belongs to another crate is taken for
    /// a part of the module that imports it.
    fn resolve(&self, module: &[String], path: &[String]) -> Names {
        let Some((first, rest)) = path.split_first() else { return module.to_vec() };
        let child = [module, &path[..1]].concat();
        let has_child = self.modules.contains_key(&child);
        match first.as_str() {
            "crate" => self.resolve(&[], rest),
            "self" => self.resolve(module, rest),
            "super" => self.resolve(&module[..module.len() - 1], rest),
            _ if has_child => self.resolve(&child, rest),
            _ => match self.modules[module].imported.get(first) {
                Some(origin) if origin[0] != *first => self.resolve(module, &[origin, rest].concat()),
                _ => module.to_vec(),
            },
        }
    }
}

fn graph(read: &dyn Fn(&Path) -> Option<String>) -> Graph {
    let mut code = Crate { read, modules: BTreeMap::new() };
    code.read_file(&[], "src/lib.rs".into());
    let mut graph = Graph::new();
    for (name, module) in &code.modules {
        let files = module.used.iter().map(|path| code.modules[&code.resolve(name, path)].file.clone());
        graph.entry(module.file.clone()).or_default().extend(files.filter(|file| *file != module.file));
    }
    graph
}

fn our_graph() -> Graph {
    graph(&|file| fs::read_to_string(file).ok())
}

/// The part of the graph that is left when every file outside a circle has been taken away.
fn circles(mut graph: Graph) -> Graph {
    loop {
        let is_unused = |file: &PathBuf| graph.values().all(|targets| !targets.contains(file));
        let Some(loose) = graph.keys().find(|file| graph[*file].is_empty() || is_unused(file)).cloned() else {
            return graph;
        };
        graph.remove(&loose);
        for targets in graph.values_mut() {
            targets.remove(&loose);
        }
    }
}

#[test]
fn each_module_imports_only_those_before_it() {
    let layer = |file: &Path| {
        let module = Path::new(file.iter().nth(1).unwrap()).file_stem().unwrap();
        LAYERS.iter().position(|layer| module == *layer).unwrap_or_else(|| panic!("{file:?} is in no layer"))
    };
    let graph = our_graph();
    assert!(graph[Path::new("src/web/host.rs")].contains(Path::new("src/app/session.rs")));
    for (file, targets) in &graph {
        for target in targets {
            assert!(layer(target) <= layer(file), "{file:?} imports {target:?}");
            // Each of these two checks the other.
            let is_counter_in_search = file.starts_with("src/search") && target.starts_with("src/count");
            assert!(!is_counter_in_search, "{file:?} imports the counter");
        }
    }
}

#[test]
fn a_feature_imports_neither_another_feature_nor_the_session() {
    /// Each may import only those before it.
    const SHARED: [&str; 3] = ["drawing", "files", "common"];
    let folder_in_app = |file: &Path| {
        let inside = file.strip_prefix("src/app").ok()?;
        Some(inside.iter().next()?.to_str()?.to_owned())
    };
    let rank = |folder: &str| SHARED.iter().position(|shared| *shared == folder).unwrap_or(SHARED.len());
    let graph = our_graph();
    assert!(graph[Path::new("src/app/play/commands.rs")].contains(Path::new("src/app/common/context.rs")));
    for (file, targets) in &graph {
        // The files directly in `src/app` own the features.
        let Some(own) = folder_in_app(file).filter(|name| !name.ends_with(".rs")) else { continue };
        for other in targets.iter().filter_map(|target| folder_in_app(target)) {
            assert!(other == own || rank(&other) < rank(&own), "{file:?} imports from {other}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(our_graph());
    assert!(circles.is_empty(), "these files are in a circle: {circles:#?}");
}

/// The files that are in a circle, in a small crate where `b.rs` uses both files of `a/`, and those have more code.
fn circle_with(in_mod: &str, in_inner: &str) -> Vec<String> {
    let files = BTreeMap::from([
        ("src/lib.rs", "mod a; mod b; pub use b::B;".to_owned()),
        ("src/b.rs", "use crate::a::{A, Inner}; pub struct B;".to_owned()),
        ("src/a/mod.rs", format!("mod inner; pub use inner::Inner; pub struct A; {in_mod}")),
        ("src/a/inner.rs", format!("pub(super) struct Inner; {in_inner}")),
    ]);
    let graph = graph(&|file| files.get(file.to_str()?).cloned());
    circles(graph).keys().map(|file| file.display().to_string()).collect()
}

#[test]
fn a_circle_is_found_however_its_paths_are_written() {
    for code in ["use self::inner::f;", "use inner::f;", "fn g() { inner::f() }", "struct C(Inner);"] {
        assert_eq!(circle_with(code, "use super::A;"), ["src/a/inner.rs", "src/a/mod.rs"], "{code}");
    }
    assert_eq!(circle_with("use super::b::B;", ""), ["src/a/mod.rs", "src/b.rs"]);
    for code in [
        "use super::super::b::B;",
        "use crate::{b::{self as other, {B}},};",
        "use crate::b::*;",
        "pub use crate::B;",
        "fn f() -> Vec<crate::b::B> {}",
        "fn f() { html! { (crate::B::new()) } }",
        "mod nested { use super::super::super::B; }",
    ] {
        assert_eq!(circle_with("", code), ["src/a/inner.rs", "src/b.rs"], "{code}");
    }
}

#[test]
fn reexports_comments_strings_and_tests_make_no_circle() {
    for code in [
        "use super::A;",
        "// use crate::B;",
        "const TEXT: &str = \"use crate::B;\";",
        "#[cfg(test)] mod tests { use crate::B; }",
    ] {
        assert_eq!(circle_with("", code), [""; 0], "{code}");
    }
}
