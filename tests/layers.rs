//! Holds the modules of `src` to their layers, which `docs/architecture.md` describes. Test code may use anything.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

const DATA: &[&str] = &["budget", "document", "model", "printable", "step"];

/// A module may use those of its own layer and of the layers before it.
const LAYERS: &[&[&str]] = &[
    DATA,
    &["cages"],
    &["wording", "verify"],
    &["search", "board", "techniques", "rulebook", "options", "solver"],
    &["report", "solve", "explain", "grade", "hint", "moves", "worked", "diagnose", "generate", "combos"],
    &["formats", "read", "picture", "text", "render", "book"],
    &["api"],
];

const SEE_DATA_ALONE: &[&str] = &["verify", "wording"];

/// A target that no digits reach is a fault in the text, so the readers need the arithmetic. They use no engine.
const SEE_DATA_AND_CAGES: &[&str] = &["formats"];

/// They are modules of the binary, so the compiler keeps them to the library's public API.
const DOORS: &[&str] = &["cli", "server"];

/// A path, in one top-level module, to an item of another.
#[derive(Debug)]
struct Import {
    place: String,
    from: String,
    to: String,
}

/// What a crate's root file leads to.
#[derive(Default)]
struct Source {
    modules: BTreeSet<String>,
    imports: Vec<Import>,
    /// The module of each name that the root re-exports.
    exports: BTreeMap<String, String>,
}

fn is(token: Option<&TokenTree>, text: &str) -> bool {
    token.is_some_and(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
}

fn group(token: Option<&TokenTree>, delimiter: Delimiter) -> Option<Vec<TokenTree>> {
    match token? {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group.stream().into_iter().collect()),
        _ => None,
    }
}

/// What follows the `::` after the first token.
fn tail(path: &[TokenTree]) -> Option<&[TokenTree]> {
    (is(path.get(1), ":") && is(path.get(2), ":")).then(|| &path[3..])
}

fn names(tokens: &[TokenTree]) -> Vec<String> {
    let names = |token: &TokenTree| match token {
        TokenTree::Group(group) => names(&group.stream().into_iter().collect_vec()),
        TokenTree::Ident(name) => vec![name.to_string()],
        _ => Vec::new(),
    };
    tokens.iter().flat_map(names).collect()
}

impl Source {
    fn of(root: &Path) -> Self {
        let mut source = Self::default();
        source.read(root, root.parent().unwrap(), &[]);
        for import in &mut source.imports {
            // `crate::grade::Grade` names a module, and `crate::grade(…)` a function that the root re-exports.
            import.to = match import.to.strip_suffix("::") {
                Some(name) if source.modules.contains(name) => name.into(),
                name => source.exports.get(name.unwrap_or(&import.to)).unwrap_or(&import.to).clone(),
            };
        }
        source.imports.retain(|import| import.from != import.to);
        source
    }

    fn read(&mut self, file: &Path, root: &Path, module: &[String]) {
        let tokens: TokenStream = fs::read_to_string(file).unwrap().parse().unwrap();
        self.scan(&tokens.into_iter().collect_vec(), file, root, module);
    }

    fn scan(&mut self, mut tokens: &[TokenTree], file: &Path, root: &Path, module: &[String]) {
        while let Some(token) = tokens.first() {
            let attribute = group(tokens.get(1), Delimiter::Bracket).filter(|_| is(Some(token), "#"));
            let mut length = 1;
            if attribute.is_some_and(|attribute| names(&attribute) == ["cfg", "test"]) {
                let ends = |token| is(Some(token), ";") || group(Some(token), Delimiter::Brace).is_some();
                length = tokens.iter().position(ends).map_or(tokens.len(), |end| end + 1);
            } else if is(Some(token), "mod") {
                let inner = [module, &[tokens[1].to_string()]].concat();
                self.modules.insert(inner[0].clone());
                let folder: PathBuf = root.join(inner.join("/"));
                match group(tokens.get(2), Delimiter::Brace) {
                    Some(body) => self.scan(&body, file, root, &inner),
                    None if folder.join("mod.rs").exists() => self.read(&folder.join("mod.rs"), root, &inner),
                    None => self.read(&folder.with_extension("rs"), root, &inner),
                }
                length = 3;
            } else if module.is_empty() && is(Some(token), "use") {
                length = tokens.iter().position(|token| is(Some(token), ";")).unwrap();
                let names = names(&tokens[1..length]);
                self.exports.extend(names[1..].iter().map(|name| (name.clone(), names[0].clone())));
            } else if let TokenTree::Group(group) = token {
                self.scan(&group.stream().into_iter().collect_vec(), file, root, module);
            } else if let Some(path) = tail(tokens).filter(|_| !module.is_empty()) {
                match token.to_string().as_str() {
                    "crate" => self.follow(path, 0, file, module),
                    "super" => self.follow(path, module.len() - 1, file, module),
                    _ => {}
                }
                length = 3 + 3 * path.chunks(3).take_while(|segment| is(segment.first(), "super")).count();
            }
            tokens = &tokens[length.min(tokens.len())..];
        }
    }

    /// Notes where a path leads that starts `depth` modules below the root.
    fn follow(&mut self, path: &[TokenTree], depth: usize, file: &Path, module: &[String]) {
        if let Some(list) = group(path.first(), Delimiter::Brace) {
            list.split(|token| is(Some(token), ",")).for_each(|path| self.follow(path, depth, file, module));
        } else if let Some(rest) = tail(path).filter(|_| is(path.first(), "super")) {
            self.follow(rest, depth - 1, file, module);
        } else if let Some(name) = path.first().filter(|_| depth == 0) {
            let to = format!("{name}{}", if tail(path).is_some() { "::" } else { "" });
            let place = format!("{}: crate::{to}{}", file.display(), tail(path).map_or(String::new(), first));
            self.imports.push(Import { place, from: module[0].clone(), to });
        }
    }

    fn reaches(&self, from: &str, goal: &str) -> bool {
        let (mut seen, mut open) = (BTreeSet::new(), vec![from]);
        while let Some(module) = open.pop() {
            let next = self.imports.iter().filter(|import| import.from == module).map(|import| import.to.as_str());
            open.extend(next.filter(|&next| seen.insert(next)));
        }
        seen.contains(goal)
    }

    /// One line for each module with no layer, and for each import that breaks a rule.
    fn faults(mut self) -> Vec<String> {
        let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
        let strays = self.modules.iter().filter(|module| layer(module).is_none());
        let mut faults = strays.map(|module| format!("`{module}` is in no layer")).collect_vec();
        // Imports that cross are left out of the search for cycles, so that the sound ones around them get no blame.
        self.imports.retain(|Import { place, from, to }| {
            let fault = if SEE_DATA_ALONE.contains(&from.as_str()) && !DATA.contains(&to.as_str()) {
                format!("`{from}` sees Data alone")
            } else if SEE_DATA_AND_CAGES.contains(&from.as_str()) && !DATA.contains(&to.as_str()) && to != "cages" {
                format!("`{from}` sees Data and `cages` alone")
            } else if layer(from).is_some() && layer(to) > layer(from) {
                format!("`{to}` is in a later layer than `{from}`")
            } else {
                return true;
            };
            faults.push(format!("{place}: {fault}"));
            false
        });
        let cyclic = self.imports.iter().filter(|import| self.reaches(&import.to, &import.from));
        faults
            .extend(cyclic.map(|Import { place, from, to }| format!("{place}: a cycle, as `{to}` leads to `{from}`")));
        faults.into_iter().unique().collect()
    }
}

fn first(path: &[TokenTree]) -> String {
    path.first().map(ToString::to_string).unwrap_or_default()
}

#[test]
fn layers_do_not_cross_and_there_is_no_cycle() {
    let faults = Source::of(Path::new("src/lib.rs")).faults();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn the_binary_holds_the_doors_and_nothing_else() {
    assert_eq!(Vec::from_iter(Source::of(Path::new("src/main.rs")).modules), DOORS);
    assert!(DOORS.iter().all(|door| !Source::of(Path::new("src/lib.rs")).modules.contains(*door)));
}

#[test]
fn each_kind_of_fault_is_found_however_its_path_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let code = r#"
        pub use solve::{Answer, solve};
        mod model {
            // crate::api
            const TEXT: &str = "crate::api";
            #[cfg(test)]
            use crate::api::call;
            mod cell { use super::{TEXT, super::cages::Area}; }
        }
        mod cages { use crate::model::Cell; }
        mod verify { use crate::{cages::Area, model::Cell}; }
        mod solve { use super::hint::Hint; }
        mod hint { fn hint() { crate::solve(); } }
        mod stray {}
    "#;
    let root = folder.path().join("lib.rs");
    fs::write(&root, code).unwrap();
    let faults = Source::of(&root).faults();
    let faults = faults.iter().map(|fault| fault.rsplit("lib.rs: ").next().unwrap()).collect_vec();
    let expected = [
        "`stray` is in no layer",
        "crate::cages::Area: `cages` is in a later layer than `model`",
        "crate::cages::Area: `verify` sees Data alone",
        "crate::hint::Hint: a cycle, as `hint` leads to `solve`",
        "crate::solve: a cycle, as `solve` leads to `hint`",
    ];
    assert_eq!(faults, expected);
}
