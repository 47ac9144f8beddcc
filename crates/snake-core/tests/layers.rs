//! The core's modules are layers, and each uses only those below it. Tests may use any.

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The layers, the highest first.
const LAYERS: [&str; 12] = [
    "app", "store", "net", "seats", "frontend", "view", "replay", "pilot", "game", "text", "order",
    "language",
];

/// A module, by its path from the root of the crate.
struct Module(Vec<String>);

impl Module {
    fn child(&self, name: &TokenTree) -> Self {
        Self([&self.0[..], &[name.to_string()]].concat())
    }

    fn source(&self) -> TokenStream {
        let stem = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(self.0.join("/"));
        let files = [stem.with_extension("rs"), stem.join("mod.rs"), stem.join("lib.rs")];
        let text = files.iter().find_map(|file| fs::read_to_string(file).ok());
        text.unwrap_or_else(|| panic!("{} has no file", stem.display())).parse().unwrap()
    }

    /// What is wrong in this code of the module, and in the modules that it declares.
    fn faults(&self, code: TokenStream) -> Vec<String> {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let (mut rest, mut faults) = (&tokens[..], Vec::new());
        while let [first, after @ ..] = rest {
            if let Some(after) = after_test_module(rest) {
                rest = after;
            } else if let (true, [name, body, after @ ..]) = (is(first, "mod"), after) {
                faults.extend(self.faults_of_child(name, body));
                rest = after;
            } else if let Some(named) = self.named_from_the_root(rest) {
                faults.extend(first_names(named).iter().filter_map(|name| self.may_not_use(name)));
                rest = after;
            } else {
                if let TokenTree::Group(group) = first {
                    faults.extend(self.faults(group.stream()));
                }
                rest = after;
            }
        }
        faults
    }

    fn faults_of_child(&self, name: &TokenTree, body: &TokenTree) -> Vec<String> {
        let child = self.child(name);
        match body {
            _ if !LAYERS.contains(&child.0[0].as_str()) => vec![format!("{name} is no layer")],
            TokenTree::Group(inline) => child.faults(inline.stream()),
            _ => child.faults(child.source()),
        }
    }

    /// What follows `crate::`, or as many `super::` as lead to the root, at the start of `tokens`.
    fn named_from_the_root<'a>(&self, tokens: &'a [TokenTree]) -> Option<&'a TokenTree> {
        let after = |word: &str, times: usize| {
            let mut steps = tokens.get(..3 * times)?.chunks(3);
            let is_path = steps.all(|step| is(&step[0], word) && is(&step[1], ":"));
            tokens.get(3 * times).filter(|_| is_path && times > 0)
        };
        after("crate", 1).or_else(|| after("super", self.0.len()))
    }

    fn may_not_use(&self, name: &str) -> Option<String> {
        let height = |name: &str| LAYERS.iter().rev().position(|layer| *layer == name);
        let (own, path) = (height(self.0.first()?), self.0.join("::"));
        match height(name) {
            None => Some(format!("{path} takes {name} from the root: name its layer")),
            used => (used > own).then(|| format!("{path} uses {name}, which is above it")),
        }
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

/// `a` for `a`, and `a` and `c` for `{a::b, c}`.
fn first_names(named: &TokenTree) -> Vec<String> {
    let TokenTree::Group(list) = named else { return vec![named.to_string()] };
    let tokens: Vec<TokenTree> = list.stream().into_iter().collect();
    tokens.split(|it| is(it, ",")).filter_map(<[_]>::first).flat_map(first_names).collect()
}

/// What follows a `#[cfg(test)] mod`, if `tokens` begin with one.
fn after_test_module(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let [hash, TokenTree::Group(attribute), rest @ ..] = tokens else { return None };
    if !is(hash, "#") || attribute.stream().to_string().replace(' ', "") != "cfg(test)" {
        return None;
    }
    let is_visibility = |token: &&TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Parenthesis,
        _ => is(token, "pub"),
    };
    match &rest[rest.iter().take_while(is_visibility).count()..] {
        [keyword, _name, _body, after @ ..] if is(keyword, "mod") => Some(after),
        _ => None,
    }
}

#[test]
fn imports_point_down() {
    let root = Module(Vec::new());
    let faults = root.faults(root.source());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_way_up_is_found() {
    let faults = |code: &str| Module(Vec::new()).faults(code.parse().unwrap());
    for (code, fault) in [
        ("mod game { use crate::view::Frame; }", "game uses view"),
        ("mod view { use crate::{game::{Cell, Seat}, net}; }", "view uses net"),
        ("mod net { fn f() { g(crate::store::X) } }", "net uses store"),
        ("mod net { mod a { use super::super::app::*; } }", "net::a uses app"),
        ("mod app { use crate::Settings; }", "app takes Settings from the root"),
        ("mod app { use super::*; }", "app takes * from the root"),
        ("mod game { #[cfg(test)] pub(crate) mod t; use crate::app; }", "game uses app"),
        ("mod util {}", "util is no layer"),
    ] {
        assert!(matches!(&faults(code)[..], [found] if found.starts_with(fault)), "{code}");
    }
    let allowed = "mod view {
        /// See [`crate::app`].
        pub(crate) use crate::{game, view::Frame};
        mod a { use super::Frame; }
        #[cfg(test)] mod tests { use crate::app; }
    }";
    assert_eq!(faults(allowed), [""; 0]);
}
