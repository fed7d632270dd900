//! The translations, each downloaded when it is wanted, and the browser's languages.

use bevy::prelude::*;
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use super::inbox::Inbox;
use crate::app::ui::language::{
    CatalogueAccess, CatalogueLoaded, CatalogueWanted, Spoken, SystemLanguages,
};

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    #[wasm_bindgen(js_name = browserLanguages)]
    fn browser_languages() -> Vec<String>;
    /// `callback` gets the whole catalogue as one text, or nothing.
    #[wasm_bindgen(js_name = loadCatalogue)]
    fn load_catalogue(code: &str, callback: JsValue);
    #[wasm_bindgen(js_name = setPageLanguage)]
    fn set_page_language(code: &str);
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SystemLanguages(browser_languages()));
    app.add_systems(Update, load.in_set(CatalogueAccess));
    app.add_systems(
        Last,
        (|spoken: Res<Spoken>| set_page_language(spoken.language.code))
            .run_if(resource_changed::<Spoken>),
    );
}

fn load(mut wanted: MessageReader<CatalogueWanted>, inbox: Res<Inbox>) {
    for &CatalogueWanted(language) in wanted.read() {
        let inbox = inbox.clone();
        let deliver = move |text: Option<String>| {
            inbox.write(CatalogueLoaded(language, text.map(|text| vec![text])));
        };
        load_catalogue(language.code, Closure::once_into_js(deliver));
    }
}
