//! No module imports against the layers. The table in `docs/architecture.md` is the rule.

mod cycles;
#[path = "../translations/sources.rs"]
mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proc_macro2::{TokenStream, TokenTree};

/// Each module with those that it may import. "Any of the above" means all in earlier rows, and its own row.
fn allowed() -> BTreeMap<String, BTreeSet<String>> {
    let names = |cell: &str| cell.split('`').skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>();
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let mut allowed = BTreeMap::<String, BTreeSet<String>>::new();
    for row in page.lines().skip_while(|line| !line.starts_with("| Module")).take_while(|line| line.starts_with('|')) {
        let cells: Vec<_> = row.split('|').collect();
        let mut imports: BTreeSet<_> = [names(cells[1]), names(cells[3])].concat().into_iter().collect();
        imports.extend(allowed.keys().filter(|_| cells[3].contains("any of the above")).cloned());
        allowed.extend(names(cells[1]).into_iter().map(|module| (module, imports.clone())));
    }
    allowed
}

/// The first name of every path from the crate's root, and `gtk` for any path into the window's libraries.
/// `depth` is how many times `super` leads to that root.
fn imports(stream: TokenStream, depth: usize) -> BTreeSet<String> {
    let tokens: Vec<_> = stream.into_iter().collect();
    let root = "super::".repeat(depth);
    let (mut found, mut path) = (BTreeSet::new(), String::new());
    for (index, token) in tokens.iter().enumerate() {
        let is_at_root = path == "crate::" || path == root;
        match token {
            TokenTree::Group(group) if is_at_root => {
                let items = group.stream().into_iter().collect::<Vec<_>>();
                found.extend(items.split(|it| it.to_string() == ",").filter_map(<[_]>::first).map(ToString::to_string));
            }
            TokenTree::Group(group) => {
                let is_module = index > 1 && tokens[index - 2].to_string() == "mod";
                found.extend(imports(group.stream(), depth + usize::from(is_module)));
            }
            TokenTree::Ident(name) if is_at_root => drop(found.insert(name.to_string())),
            _ if ["gtk::", "glib::", "cairo::"].contains(&path.as_str()) => drop(found.insert("gtk".into())),
            _ => {}
        }
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => path.push(':'),
            TokenTree::Ident(name) if path.ends_with("::") => path += &name.to_string(),
            other => path = other.to_string(),
        }
    }
    found
}

#[test]
fn every_way_to_write_an_import_is_seen() {
    let code = "use crate::a::X; use crate::{b::{Y, Z}, c}; fn f(x: super::super::d::T) { gtk::init(); } mod m { use super::super::e; }";
    assert_eq!(Vec::from_iter(imports(code.parse().unwrap(), 2)), ["a", "b", "c", "d", "gtk"]);
}

#[test]
fn no_module_imports_against_the_layers() {
    let allowed = allowed();
    for path in sources::files_below("src").into_iter().filter(|path| path.extension().is_some_and(|it| it == "rs")) {
        let steps: Vec<_> =
            path.with_extension("").iter().skip(1).map(|step| step.to_str().unwrap().to_owned()).collect();
        let (module, depth) = (steps[0].as_str(), steps.iter().filter(|step| *step != "mod").count());
        if !["lib", "bin"].contains(&module) {
            let mut wrong = &imports(sources::tokens(&path), depth) - allowed.get(module).expect(module);
            wrong.retain(|name| name != "gtk" || !["paint", "design", "manual", "ui", "cli"].contains(&module));
            assert!(wrong.is_empty(), "{} imports {wrong:?}", path.display());
        }
    }
}
