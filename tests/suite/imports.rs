//! Reads the crate's imports, and holds its folders to their order.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::{UseTree, visit::Visit};

use crate::sources::{self, SourceFile};

/// Each may use only those before it.
const CRATE_ORDER: [&str; 13] = [
    "catalogue",
    "rules",
    "reading",
    "solver",
    "players",
    "coach",
    "engine",
    "store",
    "net",
    "words",
    "terminal",
    "cli",
    "app",
];
const APP_ORDER: [&str; 14] = [
    "base",
    "third_party",
    "storage",
    "engine",
    "scene",
    "ui",
    "input",
    "sound",
    "play",
    "learn",
    "games",
    "screens",
    "platform",
    "tests",
];
/// They return facts, and leave the sentences to `words`.
const WORDLESS: [&str; 5] = ["solver", "coach", "engine", "store", "net"];
/// Within these folders no two modules may use each other, however indirectly.
const WITHOUT_CIRCLES: [&str; 3] = ["solver/four", "solver/four/instructions", "engine"];

/// A module, or an item in one, from the crate's root.
type Path = Vec<String>;

/// Every path that a file names by `crate`, `super` or `self`.
struct Imports {
    module: Path,
    found: Vec<Path>,
}

impl Imports {
    fn of(file: &SourceFile) -> Vec<Path> {
        let mut imports = Self { module: file.module(), found: Vec::new() };
        imports.visit_file(&syn::parse_file(&file.text).expect(&file.path));
        imports.found
    }

    fn add(&mut self, written: &[String]) {
        let (mut path, mut rest) = match written.first().map(String::as_str) {
            Some("crate") => (Path::new(), &written[1..]),
            Some("self") => (self.module.clone(), &written[1..]),
            Some("super") => (self.module.clone(), written),
            _ => return,
        };
        while rest.first().is_some_and(|segment| segment == "super") {
            path.pop();
            rest = &rest[1..];
        }
        path.extend_from_slice(rest);
        self.found.push(path);
    }

    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let longer = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&longer(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(&longer(&name.ident)),
            UseTree::Rename(rename) => self.add(&longer(&rename.ident)),
            UseTree::Glob(_) => self.add(prefix),
            UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.add_tree(prefix, tree))
            }
        }
    }

    /// The inside of a macro is not parsed, so its paths are read from its tokens.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path = Path::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(punct) if punct.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
                other => {
                    self.add_if_long(&std::mem::take(&mut path));
                    match other {
                        TokenTree::Ident(name) => path.push(name.to_string()),
                        TokenTree::Group(group) => self.add_tokens(group.stream()),
                        _ => {}
                    }
                }
            }
            colons = 0;
        }
        self.add_if_long(&path);
    }

    /// A lone `self` is a value, not a module.
    fn add_if_long(&mut self, written: &[String]) {
        if written.len() > 1 {
            self.add(written);
        }
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let written: Path = path.segments.iter().map(|part| part.ident.to_string()).collect();
        self.add_if_long(&written);
        syn::visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.module.push(item.ident.to_string());
        syn::visit::visit_item_mod(self, item);
        self.module.pop();
    }

    /// `pub(in path)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn rank(order: &[&str], name: &str) -> usize {
    order.iter().position(|&other| other == name).unwrap_or_else(|| panic!("{name} has no place"))
}

/// Why `module` may not use `used`, if it may not.
fn objection(module: &[String], used: &[String]) -> Option<&'static str> {
    let module: Vec<&str> = module.iter().map(String::as_str).collect();
    let used: Vec<&str> = used.iter().map(String::as_str).collect();
    let is_test = module.contains(&"tests");
    match (&module[..], &used[..]) {
        // A test of the store may read what a player is told.
        (["store", ..], ["words", ..]) if is_test => None,
        ([own, ..], [other, ..]) if rank(&CRATE_ORDER, own) < rank(&CRATE_ORDER, other) => {
            Some("that folder comes later")
        }
        ([own, ..], ["catalogue", ..]) if WORDLESS.contains(own) => Some("it returns facts"),
        (["app", ..], ["terminal" | "cli", ..]) => Some("the window is no command"),
        (["app", "games", own, ..], ["app", "games", other, ..]) if own != other => {
            Some("no game uses another")
        }
        (["app", _, ..], ["app", other, ..]) if !APP_ORDER.contains(other) && !is_test => {
            Some("app/mod.rs uses every folder")
        }
        (["app", own, ..], ["app", other, ..])
            if !is_test && rank(&APP_ORDER, own) < rank(&APP_ORDER, other) =>
        {
            Some("that folder comes later")
        }
        _ => None,
    }
}

fn objections(file: &SourceFile) -> Vec<String> {
    let object = |used: Path| {
        let why = objection(&file.module(), &used)?;
        Some(format!("{} uses {}, but {why}", file.path, used.join("::")))
    };
    Imports::of(file).into_iter().filter_map(object).collect()
}

/// The modules of `folder` that are part of a circle, or use one. Its `mod.rs` counts as a module,
/// but a name that it only passes on counts for the module that defines it.
fn in_circles(folder: &str, files: &[SourceFile]) -> Vec<String> {
    let root: Path = folder.split('/').map(str::to_owned).collect();
    let child = |path: &[String]| Some(path.strip_prefix(&root[..])?.first().cloned());
    let files: Vec<&SourceFile> =
        files.iter().filter(|file| file.module().starts_with(&root)).collect();
    let children: BTreeSet<String> =
        files.iter().filter_map(|file| child(&file.module())?).collect();
    let passed_on = passed_on(files.iter().find(|file| file.module() == root).expect(folder));
    let owner = |path: &[String]| {
        Some(match child(path)? {
            Some(name) if children.contains(&name) => name,
            Some(name) if passed_on.contains_key(&name) => passed_on[&name].clone(),
            _ => "mod".to_owned(),
        })
    };
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for file in &files {
        let user = owner(&file.module()).expect("it is in the folder");
        let used = Imports::of(file).into_iter().filter_map(|path| owner(&path));
        uses.entry(user.clone()).or_default().extend(used.filter(|used| *used != user));
    }
    while let Some(free) =
        uses.iter().find(|(_, used)| used.is_empty()).map(|(name, _)| name.clone())
    {
        uses.remove(&free);
        uses.values_mut().for_each(|used| _ = used.remove(&free));
    }
    uses.into_keys().collect()
}

/// For each name that a `mod.rs` exports with `pub use`, the child that it comes from.
fn passed_on(file: &SourceFile) -> BTreeMap<String, String> {
    let mut imports = Imports { module: Path::new(), found: Vec::new() };
    for item in syn::parse_file(&file.text).expect(&file.path).items {
        if let syn::Item::Use(export) = item
            && !matches!(export.vis, syn::Visibility::Inherited)
        {
            imports.add_tree(&["crate".to_owned()], &export.tree);
        }
    }
    let entry = |mut path: Path| {
        path.retain(|segment| segment != "self");
        Some((path.last()?.clone(), path.first()?.clone()))
    };
    imports.found.into_iter().filter_map(entry).collect()
}

#[test]
fn every_folder_uses_only_those_before_it() {
    let objections: Vec<String> = sources::library().iter().flat_map(objections).collect();
    assert!(objections.is_empty(), "{objections:#?}");
}

#[test]
fn the_window_has_no_loose_file() {
    let mut loose = sources::library();
    loose.retain(|file| file.path.starts_with("app/") && file.path.matches('/').count() == 1);
    assert_eq!(loose.iter().map(|file| &file.path).collect::<Vec<_>>(), ["app/mod.rs"]);
}

#[test]
fn the_connect_four_solver_and_the_engine_have_no_circle() {
    let files = sources::library();
    for folder in WITHOUT_CIRCLES {
        assert_eq!(in_circles(folder, &files), [""; 0], "in {folder}");
    }
}

fn planted(path: &str, text: &str) -> SourceFile {
    SourceFile { path: path.to_owned(), text: text.to_owned() }
}

#[test]
fn a_planted_import_is_found_however_it_is_written() {
    for (path, text) in [
        ("rules/game.rs", "use crate::{rules::text, solver::{Cancel as Stop}};"),
        ("app/ui/text.rs", "use super::super::play::*;"),
        ("app/ui/mod.rs", "fn draw(table: &super::play::Table) {}"),
        ("app/scene/clock.rs", "fn f() { assert!(crate::app::screens::is_open()); }"),
        ("app/games/four/art.rs", "use crate::app::games::pegs::art;"),
        ("app/base/job.rs", "use crate::app::add_games;"),
        ("coach/task.rs", "use crate::catalogue::say;"),
    ] {
        assert_eq!(objections(&planted(path, text)).len(), 1, "{path}: {text}");
    }
    assert_eq!(objections(&planted("app/play/mod.rs", "use super::ui::Canvas;")), [""; 0]);
}

#[test]
fn a_planted_circle_is_found_through_a_name_that_is_passed_on() {
    let files = |second| {
        [
            planted("engine/mod.rs", "pub use self::first::One;"),
            planted("engine/first.rs", "use super::second::Two;"),
            planted("engine/second.rs", second),
        ]
    };
    assert_eq!(in_circles("engine", &files("")), [""; 0]);
    assert_eq!(in_circles("engine", &files("use super::One;")), ["first", "mod", "second"]);
}
