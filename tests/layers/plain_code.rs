//! Finds the tightly packed forms that clippy has no lint for, and type names with two meanings.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Expr, Item, Pat};

use crate::sources::files_below;

const SEVERAL_FACTS: &str = "one statement sets several variables; write one for each";
const HIDDEN_CONDITION: &str = "a closure ignores its argument to hide a condition; write an `if`";
const DROP_FOR_TYPE: &str = "a match arm drops a call's result to fix its type; write a block";

#[derive(Default)]
struct Findings {
    /// What is wrong, and in which function.
    faults: Vec<(&'static str, String)>,
    function: String,
}

impl Findings {
    fn add(&mut self, fault: &'static str) {
        self.faults.push((fault, self.function.clone()));
    }
}

impl Visit<'_> for Findings {
    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.function = signature.ident.to_string();
    }

    fn visit_local(&mut self, local: &syn::Local) {
        // With an `else`, the tuple is one condition on several values.
        if let Some(init) = local.init.as_ref().filter(|init| init.diverge.is_none())
            && matches!(local.pat, Pat::Tuple(_) | Pat::Slice(_))
            && (matches!(*init.expr, Expr::Tuple(_) | Expr::Array(_)) || as_call_of("default", &init.expr).is_some())
        {
            self.add(SEVERAL_FACTS);
        }
        visit::visit_local(self, local);
    }

    fn visit_expr_assign(&mut self, assignment: &syn::ExprAssign) {
        if matches!((&*assignment.left, &*assignment.right), (Expr::Tuple(_), Expr::Tuple(_))) {
            self.add(SEVERAL_FACTS);
        }
        visit::visit_expr_assign(self, assignment);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if (call.method == "filter" || call.method == "take_if")
            && let Some(Expr::Closure(closure)) = call.args.first()
            && matches!(closure.inputs.first(), Some(Pat::Wild(_)))
        {
            self.add(HIDDEN_CONDITION);
        }
        visit::visit_expr_method_call(self, call);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        if let Some(call) = as_call_of("drop", &arm.body)
            && matches!(call.args.first(), Some(Expr::Call(_) | Expr::MethodCall(_)))
        {
            self.add(DROP_FOR_TYPE);
        }
        visit::visit_arm(self, arm);
    }
}

/// Gives the call, if the expression calls a function of this name.
fn as_call_of<'a>(name: &str, expression: &'a Expr) -> Option<&'a syn::ExprCall> {
    let Expr::Call(call) = expression else { return None };
    let Expr::Path(function) = &*call.func else { return None };
    (function.path.segments.last()?.ident == name).then_some(call)
}

fn faults_in(code: &str) -> Vec<(&'static str, String)> {
    let mut findings = Findings::default();
    findings.visit_file(&syn::parse_file(code).unwrap());
    findings.faults
}

fn rust_files(folders: &[&str]) -> Vec<PathBuf> {
    let files = folders.iter().flat_map(files_below);
    files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn type_names(file: &Path) -> Vec<String> {
    let items = syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items;
    let name = |item: &Item| match item {
        Item::Enum(item) => Some(item.ident.to_string()),
        Item::Struct(item) => Some(item.ident.to_string()),
        Item::Trait(item) => Some(item.ident.to_string()),
        Item::Type(item) => Some(item.ident.to_string()),
        _ => None,
    };
    items.iter().filter_map(name).collect()
}

#[test]
fn each_packed_form_is_seen_and_its_plain_relatives_are_not() {
    let faults =
        |body: &str| faults_in(&format!("fn f() {{ {body} }}")).into_iter().map(|(fault, _)| fault).collect::<Vec<_>>();
    for body in ["let (a, b) = (1, 2);", "let (a, b) = Default::default();", "let [a, b] = [1, 2];", "(a, b) = (1, 2);"]
    {
        assert_eq!(faults(body), [SEVERAL_FACTS], "{body}");
    }
    assert_eq!(faults("a.filter(|_| b); a.take_if(|_| b);"), [HIDDEN_CONDITION; 2]);
    assert_eq!(faults("match a { B => drop(c.remove(1)) }"), [DROP_FOR_TYPE]);
    let plain = "let (a, b) = pair(); let (Some(a), Some(b)) = (c, d) else { return }; a.filter(|b| b.c); drop(lock);";
    assert_eq!(faults(plain), [""; 0]);
}

#[test]
fn no_code_is_tightly_packed() {
    let mut report = String::new();
    for file in rust_files(&["src", "crates", "tests", "benches"]) {
        for (fault, function) in faults_in(&fs::read_to_string(&file).unwrap()) {
            report += &format!("{}, in `{function}`: {fault}\n", file.display());
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn no_two_types_share_a_name() {
    let mut files_by_name = BTreeMap::<String, Vec<PathBuf>>::new();
    for file in rust_files(&["src", "crates"]) {
        for name in type_names(&file) {
            files_by_name.entry(name).or_default().push(file.clone());
        }
    }
    files_by_name.retain(|_, files| files.len() > 1);
    assert!(files_by_name.is_empty(), "{files_by_name:#?}");
}
