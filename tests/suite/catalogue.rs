//! Holds the code and the Fluent catalogue to each other.

use std::collections::{BTreeMap, BTreeSet};

use dropjump::{players::Level, rules::pegs::Board};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

use crate::sources;

/// What a message needs.
#[derive(Default)]
struct Message {
    arguments: BTreeSet<String>,
    /// The messages that it shows as part of itself.
    references: BTreeSet<String>,
    /// The words by which it chooses a variant, such as `red`.
    choices: BTreeSet<String>,
}

impl Message {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.read_inline(inline);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.read_inline(selector);
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key {
                            self.choices.insert(name.to_owned());
                        }
                        self.read_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.to_owned());
            }
            _ => {}
        }
    }
}

pub struct Catalogue(BTreeMap<String, Message>);

impl Catalogue {
    fn english() -> Self {
        Self::of("en", |_| true)
    }

    /// The messages in those of a language's files that are `wanted`.
    pub fn of(code: &str, wanted: impl Fn(&str) -> bool) -> Self {
        let mut messages = BTreeMap::new();
        let files = sources::read(&format!("assets/words/{code}"), "ftl");
        for file in files.iter().filter(|file| wanted(&file.path)) {
            let parsed = fluent_syntax::parser::parse(file.text.as_str());
            let resource =
                parsed.unwrap_or_else(|(_, errors)| panic!("{code}/{}: {errors:?}", file.path));
            for entry in resource.body {
                let Entry::Message(written) = entry else { continue };
                let mut message = Message::default();
                message.read_pattern(written.value.as_ref().expect(written.id.name));
                let is_new = messages.insert(written.id.name.to_owned(), message).is_none();
                assert!(is_new, "{} is there twice", written.id.name);
            }
        }
        Self(messages)
    }

    pub fn ids(&self) -> BTreeSet<&str> {
        self.0.keys().map(String::as_str).collect()
    }

    pub fn choices(&self) -> impl Iterator<Item = &str> {
        let choices = self.0.values().flat_map(|message| &message.choices);
        choices.map(String::as_str).collect::<BTreeSet<_>>().into_iter()
    }

    /// The arguments of the message `id` and of those that it shows.
    pub fn arguments(&self, id: &str) -> BTreeSet<String> {
        let message = self.0.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
        let inherited = message.references.iter().flat_map(|other| self.arguments(other));
        inherited.chain(message.arguments.iter().cloned()).collect()
    }
}

/// What the code asks of the catalogue.
#[derive(Default)]
struct Uses {
    /// Each `say!` or `button!` with a literal id, and the names of its arguments.
    calls: Vec<(String, BTreeSet<String>)>,
    /// Every string literal, since an id may be chosen first and said later.
    literals: BTreeSet<String>,
}

impl Uses {
    fn in_the_library() -> Self {
        let mut uses = Self::default();
        for file in sources::library().iter().filter(|file| !file.path.contains("tests")) {
            uses.read(file.text.parse().expect(&file.path));
        }
        uses
    }

    fn read(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            self.literals.extend(string_literal(token));
            let TokenTree::Group(group) = token else { continue };
            if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index]
                && (name == "say" || name == "button")
                && bang.as_char() == '!'
            {
                self.read_call(&group.stream().into_iter().collect::<Vec<_>>());
            }
            self.read(group.stream());
        }
    }

    fn read_call(&mut self, tokens: &[TokenTree]) {
        let Some(id) = tokens.first().and_then(string_literal) else { return };
        let names = tokens.windows(3).filter_map(|window| match window {
            [TokenTree::Punct(comma), TokenTree::Ident(name), TokenTree::Punct(equals)]
                if comma.as_char() == ',' && equals.as_char() == '=' =>
            {
                Some(name.to_string())
            }
            _ => None,
        });
        self.calls.push((id, names.collect()));
    }
}

fn string_literal(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

/// The ids that the code puts together from a thing's own id.
fn composed_ids() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for level in Level::ALL {
        ids.extend([
            format!("level-{level}"),
            format!("level-description-{level}"),
            format!("character-{level}"),
        ]);
    }
    ids.extend(Board::ALL.iter().map(|board| format!("board-{board}")));
    ids.extend(["board-custom", "board-custom-triangular"].map(String::from));
    let figures = ["cross", "plus", "fireplace", "pyramid", "arrow", "diamond"];
    ids.extend(figures.map(|figure| format!("figure-{figure}")));
    ids.extend((1..=5).map(|number| format!("difficulty-{number}")));
    for row in include_str!("../../assets/journey.txt").lines() {
        if let Some(id) = row.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            ids.extend([format!("chapter-{id}"), format!("chapter-{id}-idea")]);
        }
    }
    for row in include_str!("../../assets/openings/families.txt").lines() {
        if let ["red" | "yellow", id, ..] = row.split_whitespace().collect::<Vec<_>>()[..] {
            ids.extend([format!("opening-{id}"), format!("opening-{id}-plan")]);
        }
    }
    for file in sources::read("assets/lessons", "json") {
        for lesson in serde_json::from_str::<Vec<serde_json::Value>>(&file.text).unwrap() {
            let id = format!("lesson-{}", lesson["id"].as_str().unwrap());
            for step in 1..=lesson["steps"].as_array().unwrap().len() {
                ids.extend(
                    ["headline", "prompt", "praise"].map(|part| format!("{id}-{step}-{part}")),
                );
            }
            ids.insert(id);
        }
    }
    ids
}

#[test]
fn every_message_that_the_code_asks_for_is_there_and_gets_its_arguments() {
    let catalogue = Catalogue::english();
    let calls = Uses::in_the_library().calls;
    assert!(calls.len() > 300, "only {} calls were found", calls.len());
    let composed = composed_ids().into_iter().map(|id| (id, BTreeSet::new()));
    for (id, given) in calls.into_iter().chain(composed) {
        let needed = catalogue.arguments(&id);
        assert!(needed.is_subset(&given), "{id} needs {needed:?}, but gets {given:?}");
    }
}

#[test]
fn every_message_is_used() {
    let Catalogue(messages) = Catalogue::of("en", |path| path != "page.ftl");
    let mut used = Uses::in_the_library().literals;
    used.extend(composed_ids());
    used.extend(messages.values().flat_map(|message| message.references.clone()));
    let unused: Vec<&String> = messages.keys().filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}
