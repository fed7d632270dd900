//! The translations, which a desktop has built in, and the system's languages.

use std::{env, fs, io, path::Path};

use bevy::prelude::*;

use crate::{
    app::ui::language::{CatalogueAccess, CatalogueLoaded, CatalogueWanted, SystemLanguages},
    reading,
};

/// Each language's code, and the texts of its files.
const BUILT_IN: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, load.in_set(CatalogueAccess));
}

pub(super) fn system_languages() -> SystemLanguages {
    SystemLanguages(sys_locale::get_locales().collect())
}

/// `DROPJUMP_WORDS` lets a translator try their files with no new build.
fn load(mut wanted: MessageReader<CatalogueWanted>, mut loaded: MessageWriter<CatalogueLoaded>) {
    for &CatalogueWanted(language) in wanted.read() {
        let files = match env::var_os("DROPJUMP_WORDS").filter(|folder| !folder.is_empty()) {
            Some(folder) => read_folder(&Path::new(&folder).join(language.code))
                .inspect_err(|error| error!("DROPJUMP_WORDS, {}: {error}", language.code))
                .ok(),
            None => BUILT_IN
                .iter()
                .find(|(code, _)| *code == language.code)
                .map(|(_, files)| files.iter().map(ToString::to_string).collect()),
        };
        loaded.write(CatalogueLoaded(language, files));
    }
}

fn read_folder(folder: &Path) -> io::Result<Vec<String>> {
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let files = paths.filter(|path| path.extension().is_some_and(|ending| ending == "ftl"));
    files.filter(|path| path.is_file()).map(|path| reading::read_file(&path)).collect()
}
