//! Reads the crate's imports, and checks the order of its folders and that no files form a circle.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::{UseTree, visit::Visit};

use crate::sources::{self, SourceFile};

/// Each may use only those before it.
const CRATE_ORDER: [&str; 15] = [
    "catalogue",
    "clock",
    "rules",
    "reading",
    "solver",
    "players",
    "coach",
    "engine",
    "progress",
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
const WORDLESS: [&str; 8] =
    ["progress", "rules", "solver", "players", "coach", "engine", "store", "net"];
/// A `mod.rs` usually uses its children while they use its items. In these folders even that counts
/// as a circle.
const STRICT_FOLDERS: [&str; 3] = ["solver/four", "solver/four/instructions", "engine"];
/// The only groups of files that may use each other.
const ALLOWED_CIRCLES: [&[&str]; 3] = [
    // A trait, and the types that are generic over it and appear in its methods.
    &["app/play/game_plugin", "app/play/round"],
    // A board lists its columns and cells, which are limited by the largest board.
    &["rules/four/board", "rules/four/cell", "rules/four/column"],
    // Value types that convert into each other, and appear in each other's errors.
    &[
        "rules/pegs/board",
        "rules/pegs/cache",
        "rules/pegs/error",
        "rules/pegs/hole",
        "rules/pegs/jump",
        "rules/pegs/lattice",
        "rules/pegs/layout",
        "rules/pegs/position",
        "rules/pegs/shape",
        "rules/pegs/shape_name",
    ],
];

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
        path.extend(rest.iter().filter(|segment| *segment != "self").cloned());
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

    /// A `use` item, whose first name may also be a child module among the `known` ones.
    fn add_use(&mut self, tree: &UseTree, known: &BTreeSet<Path>) {
        let starts_with_a_child = matches!(tree, UseTree::Path(path)
            if known.contains(&[&self.module[..], &[path.ident.to_string()]].concat()));
        let prefix = starts_with_a_child.then(|| "self".to_owned());
        self.add_tree(prefix.as_slice(), tree);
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

/// The files of the crate apart from its tests, and what they import.
struct Modules {
    /// Every path that each file names.
    uses: BTreeMap<Path, Vec<Path>>,
    /// For each name that a file imports or re-exports, the path that it stands for.
    aliases: BTreeMap<Path, Path>,
}

impl Modules {
    fn of(files: &[SourceFile]) -> Self {
        let known: BTreeSet<Path> = files.iter().map(SourceFile::module).collect();
        let mut modules = Self { uses: BTreeMap::new(), aliases: BTreeMap::new() };
        for file in files.iter().filter(|file| !file.module().iter().any(|name| name == "tests")) {
            let mut imports = Imports { module: file.module(), found: Vec::new() };
            for item in syn::parse_file(&file.text).expect(&file.path).items {
                match &item {
                    syn::Item::Mod(inline) if inline.ident == "tests" => {}
                    syn::Item::Use(item) => {
                        let first_new = imports.found.len();
                        imports.add_use(&item.tree, &known);
                        modules.add_aliases(&imports.module, &imports.found[first_new..]);
                    }
                    other => imports.visit_item(other),
                }
            }
            modules.uses.insert(imports.module, imports.found);
        }
        modules
    }

    fn add_aliases(&mut self, module: &[String], imported: &[Path]) {
        for path in imported {
            let alias = [module, &path[path.len().saturating_sub(1)..]].concat();
            if !path.starts_with(&alias) {
                self.aliases.insert(alias, path.clone());
            }
        }
    }

    /// The file that defines `path`, following re-exports.
    fn owner<'a>(&'a self, path: &'a [String]) -> &'a [String] {
        let length = (0..=path.len()).rfind(|&length| self.uses.contains_key(&path[..length]));
        let length = length.unwrap_or(0);
        match path.get(..=length).and_then(|name| self.aliases.get(name)) {
            Some(target) => self.owner(target),
            None => &path[..length],
        }
    }

    /// Every file that `start` uses, directly or not.
    fn reachable_from<'a>(&'a self, start: &'a [String]) -> BTreeSet<&'a [String]> {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![start];
        while let Some(user) = waiting.pop() {
            let is_strict = STRICT_FOLDERS.contains(&user.join("/").as_str());
            for used in self.uses.get(user).into_iter().flatten().map(|path| self.owner(path)) {
                let counts = used != user && (is_strict || !used.starts_with(user));
                if counts && reached.insert(used) {
                    waiting.push(used);
                }
            }
        }
        reached
    }

    /// Each group of files that all use each other, however indirectly, in alphabetical order.
    fn circles(&self) -> Vec<Vec<String>> {
        let reachable: BTreeMap<&[String], _> =
            self.uses.keys().map(|file| (&file[..], self.reachable_from(file))).collect();
        let mut circles = BTreeSet::new();
        for (file, reached) in reachable.iter().filter(|(file, reached)| reached.contains(*file)) {
            let leads_back =
                |other: &&&[String]| reachable.get(*other).is_some_and(|it| it.contains(file));
            circles.insert(reached.iter().filter(leads_back).map(|it| it.join("/")).collect());
        }
        circles.into_iter().collect()
    }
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
fn no_files_form_a_circle() {
    assert_eq!(Modules::of(&sources::library()).circles(), ALLOWED_CIRCLES);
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
fn a_planted_circle_is_found_however_it_is_written() {
    let circles = |third| {
        let files = [
            planted("coach/mod.rs", "pub use first::One; pub struct Own;"),
            planted("coach/first.rs", "use super::second::Two;"),
            planted("coach/second.rs", "fn f() { crate::coach::third::g(); }"),
            planted("coach/third.rs", third),
        ];
        Modules::of(&files).circles()
    };
    for harmless in ["", "use super::Own;", "mod tests { use super::super::One; }"] {
        assert!(circles(harmless).is_empty(), "{harmless}");
    }
    for closing in ["use super::first::One;", "use super::One;", "use super::{first::{self}};"] {
        assert_eq!(circles(closing), [["coach/first", "coach/second", "coach/third"]], "{closing}");
    }
}

#[test]
fn in_a_strict_folder_a_circle_through_its_mod_file_is_found() {
    let files = [
        planted("engine/mod.rs", "pub use self::first::One; pub struct Own;"),
        planted("engine/first.rs", "use super::Own;"),
    ];
    assert_eq!(Modules::of(&files).circles(), [["engine", "engine/first"]]);
}
