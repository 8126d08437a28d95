//! No files import each other in a circle.
//!
//! A file imports another if it names an item that the other defines, through however many re-exports. `mod` and
//! `pub use` lines do not count, and neither do method calls or `#[cfg(test)]` code.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// The segments of a path. A module is known by its path from the crate's root.
type Path = Vec<String>;
type Graph<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

#[derive(Default)]
struct Module {
    file: String,
    items: BTreeSet<String>,
    uses: Vec<(String, Path)>,
    globs: Vec<Path>,
    mentions: BTreeSet<Path>,
}

fn joined(path: &[String], name: impl ToString) -> Path {
    [path, &[name.to_string()]].concat()
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    let condition = attribute.meta.require_list().map(|list| list.tokens.to_string()).unwrap_or_default();
    attribute.path().is_ident("cfg") && (condition == "test" || condition.starts_with("all (test"))
}

/// Walks the crate from `lib.rs`, and notes what each module defines and names.
struct Collector<'a> {
    read: &'a dyn Fn(&str) -> Option<String>,
    modules: BTreeMap<Path, Module>,
    current: Path,
    /// A node's attributes are visited first, and set this until the node ends.
    is_test_code: bool,
}

impl Collector<'_> {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.current.clone()).or_default()
    }

    fn add_file(&mut self, stem: &str) {
        let candidates = [format!("src/{stem}.rs"), format!("src/{stem}/mod.rs")];
        let (text, file) = candidates.into_iter().find_map(|file| Some(((self.read)(&file)?, file))).expect(stem);
        self.module().file = file;
        self.visit_file(&syn::parse_file(&text).expect(stem));
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree, is_private: bool) {
        let (name, alias) = match tree {
            UseTree::Path(it) => return self.add_use(&joined(prefix, &it.ident), &it.tree, is_private),
            UseTree::Group(it) => {
                for tree in &it.items {
                    self.add_use(prefix, tree, is_private);
                }
                return;
            }
            UseTree::Glob(_) => return self.module().globs.push(prefix.to_vec()),
            UseTree::Name(it) if it.ident == "self" => (&it.ident, prefix.last().unwrap().clone()),
            UseTree::Name(it) => (&it.ident, it.ident.to_string()),
            UseTree::Rename(it) => (&it.ident, it.rename.to_string()),
        };
        self.module().uses.push((alias, joined(prefix, name)));
        if is_private {
            self.mention(joined(prefix, name));
        }
    }

    /// A macro's arguments have no grammar, so anything in them that looks like a path is taken for one.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path = Path::new();
        let mut marks = String::new();
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    marks.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(name) if marks == "::" => path.push(name.to_string()),
                TokenTree::Ident(name) if marks != "." => self.mention(std::mem::replace(&mut path, joined(&[], name))),
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => {}
            }
            marks.clear();
        }
        self.mention(path);
    }

    fn mention(&mut self, path: Path) {
        if !self.is_test_code {
            self.module().mentions.insert(path);
        }
    }

    fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let was_test_code = self.is_test_code;
        visit(self);
        self.is_test_code = was_test_code;
    }
}

/// Visits nodes that may have a `#[cfg(test)]` of their own.
macro_rules! scoped_visits {
    ($($method:ident: $node:ident),*) => {
        $(fn $method(&mut self, node: &syn::$node) {
            self.scoped(|this| visit::$method(this, node));
        })*
    };
}

impl Visit<'_> for Collector<'_> {
    scoped_visits!(visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt, visit_arm: Arm);
    scoped_visits!(visit_variant: Variant, visit_field: Field, visit_field_value: FieldValue);

    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Const(it) => Some(&it.ident),
            Item::Enum(it) => Some(&it.ident),
            Item::Fn(it) => Some(&it.sig.ident),
            Item::Macro(it) => it.ident.as_ref(),
            Item::Static(it) => Some(&it.ident),
            Item::Struct(it) => Some(&it.ident),
            Item::Trait(it) => Some(&it.ident),
            Item::Type(it) => Some(&it.ident),
            Item::Union(it) => Some(&it.ident),
            _ => None,
        };
        self.module().items.extend(name.map(ToString::to_string));
        self.scoped(|this| visit::visit_item(this, item));
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.attrs.iter().any(is_cfg_test) {
            return;
        }
        let file = self.module().file.clone();
        self.current.push(item.ident.to_string());
        if item.content.is_some() {
            self.module().file = file;
            visit::visit_item_mod(self, item);
        } else {
            self.add_file(&self.current.join("/"));
        }
        self.current.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if !self.is_test_code && !item.attrs.iter().any(is_cfg_test) {
            self.add_use(&[], &item.tree, matches!(item.vis, Visibility::Inherited));
        }
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.is_test_code |= is_cfg_test(attribute);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

/// Finds the module that defines what `path` names in the module `at`. `seen` ends a search that goes round through globs.
fn resolve(
    modules: &BTreeMap<Path, Module>,
    at: &[String],
    path: &[String],
    seen: &mut BTreeSet<[Path; 2]>,
) -> Option<Path> {
    let (name, rest) = path.split_first()?;
    // Needing more segments than this means that a `use` expands to itself, as `use log::log` does.
    if path.len() > 12 || !seen.insert([at.to_vec(), path.to_vec()]) {
        return None;
    }
    let module = &modules[at];
    let child = joined(at, name);
    match name.as_str() {
        "crate" => resolve(modules, &[], rest, seen),
        "self" => resolve(modules, at, rest, seen),
        "super" => resolve(modules, at.split_last()?.1, rest, seen),
        _ if !rest.is_empty() && modules.contains_key(&child) => resolve(modules, &child, rest, seen),
        _ if module.items.contains(name) => Some(at.to_vec()),
        _ => {
            let uses = module.uses.iter().filter(|(alias, _)| alias == name);
            let mut candidates: Vec<_> = uses.map(|(_, target)| [target, rest].concat()).collect();
            if candidates.is_empty() && !module.globs.iter().any(|glob| glob[0] == *name) {
                candidates = module.globs.iter().map(|glob| [glob, path].concat()).collect();
            }
            candidates.iter().find_map(|candidate| resolve(modules, at, candidate, seen))
        }
    }
}

/// Finds the shortest way from a file back to itself, starting at the least of its files.
fn cycle_through<'a>(graph: &Graph<'a>, start: &'a str) -> Option<Vec<&'a str>> {
    let mut ways = VecDeque::from([vec![start]]);
    let mut reached = BTreeSet::new();
    while let Some(mut way) = ways.pop_front() {
        let next = &graph[way.last()?];
        if next.contains(start) {
            let least = (0..way.len()).min_by_key(|&index| way[index])?;
            way.rotate_left(least);
            return Some(way);
        }
        ways.extend(next.iter().filter(|&&file| reached.insert(file)).map(|&file| [&way[..], &[file]].concat()));
    }
    None
}

/// Lists enough circles that every file which is in any circle appears.
fn cycles(read: &dyn Fn(&str) -> Option<String>) -> Vec<String> {
    let mut collector = Collector { read, modules: BTreeMap::new(), current: Path::new(), is_test_code: false };
    collector.add_file("lib");
    let modules = collector.modules;
    let mut graph = Graph::new();
    for (at, module) in &modules {
        let targets = module.mentions.iter().filter_map(|path| resolve(&modules, at, path, &mut BTreeSet::new()));
        let files = targets.map(|target| modules[&target].file.as_str()).filter(|&file| file != module.file);
        graph.entry(&module.file).or_default().extend(files);
    }
    let found: BTreeSet<_> = graph.keys().filter_map(|file| cycle_through(&graph, file)).collect();
    found.iter().map(|files| files.join(" -> ")).collect()
}

#[test]
fn a_circle_is_found_through_re_exports_globs_and_macros() {
    let cycles_with = |inner: &str| {
        let inner = format!("pub struct A; {inner}");
        let files = BTreeMap::from([
            ("src/lib.rs", "mod a; mod b; mod c; use b::B;"),
            ("src/a/mod.rs", "mod inner; pub use inner::A;"),
            ("src/a/inner.rs", &inner),
            ("src/b.rs", "pub struct B(crate::a::A);"),
            ("src/c.rs", "macro_rules! m { () => { $crate::b::B } } pub(crate) use m;"),
        ]);
        cycles(&|file| files.get(file).map(|text| text.to_string()))
    };
    for inner in [
        "use crate::b::B;",
        "use super::super::{b::{self}}; fn f(_: Vec<b::B>) {}",
        "use crate::*; fn f(_: B) {}",
        "fn f() { assert!(1 == size_of::<crate::B>()); }",
        "#[cfg(test)] fn f() {} mod m { const C: crate::B = todo!(); }",
    ] {
        assert_eq!(cycles_with(inner), ["src/a/inner.rs -> src/b.rs"], "{inner}");
    }
    assert_eq!(cycles_with("fn f() { crate::c::m!(); }"), ["src/a/inner.rs -> src/c.rs -> src/b.rs"]);
    for inner in [
        "use crate::*;",
        "pub use crate::b::B;",
        "#[cfg(test)] use crate::B; #[cfg(test)] mod tests;",
        "impl A { #[cfg(test)] fn f(_: crate::B) {} }",
    ] {
        assert_eq!(cycles_with(inner), [""; 0], "{inner}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for root in crate::crate_roots() {
        let found = cycles(&|file| fs::read_to_string(root.join(file)).ok()).join("\n");
        assert!(found.is_empty(), "in {root:?}, each file imports the next, and the last the first:\n{found}");
    }
}
