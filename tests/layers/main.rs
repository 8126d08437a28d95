//! The compiler holds the layers between crates. These tests hold them within a crate, and keep the code plain.

mod cycles;
mod plain_code;
#[path = "../translations/sources.rs"]
mod sources;

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use proc_macro2::{TokenStream, TokenTree};

fn crate_roots() -> Vec<PathBuf> {
    let inner = fs::read_dir("crates").unwrap().map(|child| child.unwrap().path());
    inner.chain([PathBuf::from(".")]).collect()
}

struct Layer {
    /// The module's file without its extension, or its folder.
    path: PathBuf,
    may_import: BTreeSet<String>,
}

/// The names in backticks in a cell of a Markdown table.
fn quoted_names(cell: &str) -> Vec<&str> {
    cell.split('`').skip(1).step_by(2).collect()
}

/// Reads the table of modules in `docs/architecture.md`, which is the rule.
fn layers() -> Vec<Layer> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| Folder")).take_while(|line| line.starts_with('|'));
    let mut layers = Vec::new();
    let mut folder = "";
    for row in table {
        let cells: Vec<_> = row.split('|').collect();
        // A row that names no folder continues the one above.
        if let Some(named) = quoted_names(cells[1]).first() {
            folder = named;
        }
        for module in quoted_names(cells[2]) {
            let mut may_import: BTreeSet<_> = quoted_names(cells[4]).into_iter().map(str::to_owned).collect();
            may_import.insert(module.to_owned());
            layers.push(Layer { path: PathBuf::from(folder).join(module), may_import });
        }
    }
    layers
}

/// Finds the first name of every path from the crate's root, and the window's libraries.
/// `depth` is how many times `super` leads to that root.
fn imports(stream: TokenStream, depth: usize) -> BTreeSet<String> {
    let tokens: Vec<_> = stream.into_iter().collect();
    let root = "super::".repeat(depth);
    let mut found = BTreeSet::new();
    let mut path = String::new();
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
            TokenTree::Ident(name) if is_at_root => {
                found.insert(name.to_string());
            }
            _ if ["gtk::", "glib::", "cairo::"].contains(&path.as_str()) => {
                found.insert(path.replace("::", ""));
            }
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
    let layers = layers();
    let folders: BTreeSet<_> = layers.iter().map(|layer| layer.path.parent().unwrap()).collect();
    assert!(!folders.is_empty(), "the table of modules is missing");
    for folder in folders {
        for file in sources::files_below(folder) {
            let module_path = file.with_extension("");
            let is_entry_point = module_path.ends_with("lib") || module_path.starts_with("src/bin");
            if is_entry_point || file.extension().is_none_or(|extension| extension != "rs") {
                continue;
            }
            let layer = layers.iter().find(|layer| module_path.starts_with(&layer.path));
            let layer = layer.unwrap_or_else(|| panic!("the table of modules lacks {}", file.display()));
            let depth = module_path.strip_prefix(folder).unwrap().iter().filter(|step| *step != "mod").count();
            let wrong = &imports(sources::tokens(&file), depth) - &layer.may_import;
            assert!(wrong.is_empty(), "{} imports {wrong:?}", file.display());
        }
    }
}
