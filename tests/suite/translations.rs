//! Holds every translation to the English catalogue.

use std::collections::BTreeSet;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::{catalogue::Catalogue, sources};

/// Between them they reach every plural form of every language that we have.
const NUMBERS: [u32; 8] = [0, 1, 2, 3, 5, 11, 21, 22];

fn translations() -> BTreeSet<String> {
    let files = sources::read("assets/words", "ftl");
    let codes = files.iter().filter_map(|file| file.path.split('/').next());
    let codes: BTreeSet<String> = codes.filter(|&code| code != "en").map(str::to_owned).collect();
    assert!(["de", "es", "fr", "ru"].iter().all(|code| codes.contains(*code)));
    codes
}

/// The English catalogue without what only a terminal says.
fn english_for_the_window() -> Catalogue {
    Catalogue::of("en", |path| path != "terminal.ftl")
}

#[test]
fn every_translation_has_the_english_ids_and_arguments() {
    let english = english_for_the_window();
    let mut faults = Vec::new();
    for code in translations() {
        let translated = Catalogue::of(&code, |_| true);
        for id in english.ids().symmetric_difference(&translated.ids()) {
            faults.push(format!("{code}: {id} is in only one of the two catalogues"));
        }
        for id in english.ids().intersection(&translated.ids()) {
            let wanted = english.arguments(id);
            let found = translated.arguments(id);
            if wanted != found {
                faults.push(format!("{code}: {id} has {found:?} in place of {wanted:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_message_of_every_language_formats_with_every_choice_and_number() {
    for code in translations().into_iter().chain(["en".to_owned()]) {
        let catalogue = Catalogue::of(&code, |_| true);
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
        for file in sources::read(&format!("assets/words/{code}"), "ftl") {
            bundle.add_resource(FluentResource::try_new(file.text).unwrap()).unwrap();
        }
        let values: Vec<FluentValue> = NUMBERS
            .map(FluentValue::from)
            .into_iter()
            .chain(catalogue.choices().map(Into::into))
            .collect();
        for id in catalogue.ids() {
            let pattern = bundle.get_message(id).unwrap().value().unwrap();
            for value in &values {
                let names = catalogue.arguments(id).into_iter();
                let arguments: FluentArgs = names.map(|name| (name, value.clone())).collect();
                let mut errors = Vec::new();
                let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
                assert!(errors.is_empty() && !text.trim().is_empty(), "{code}: {id}: {errors:?}");
            }
        }
    }
}

#[test]
fn the_pages_own_words_are_plain_lines_and_the_english_ones_are_in_the_page() {
    let page = include_str!("../../web/index.html");
    for file in
        sources::read("assets/words", "ftl").iter().filter(|file| file.path.ends_with("/page.ftl"))
    {
        for line in file.text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (id, words) = line.split_once(" = ").expect(line);
            assert!(!words.contains('{'), "{line}");
            let is_english = file.path.starts_with("en/");
            assert!(!is_english || page.contains(&format!("data-say=\"{id}\">{words}<")), "{line}");
        }
    }
}
