//! Exports all of the player's data to a file, and imports one. The settings have the buttons.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        base::{FileAction, FileOpened, FilePurpose, FileRequest, FileSaved, Job, Step},
        play::GamesImported,
        storage::{Stored, StoredGames},
        ui::Notice,
    },
    catalogue::say,
    store::{
        Career, EXPORT_SIZE_LIMIT, ExportError, Exported, GameFile, ImportError, Imported,
        LocalTime, MyBoards, Preferences, Progress, Records, Settings, Store,
    },
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exchange>();
    app.add_systems(
        Update,
        (
            (offer_export, confirm_export, start_import, reload_after_import, take_up_import)
                .chain()
                .in_set(Step::Choose),
            // A change on the table clears the notice, so this comes after it.
            show_news.in_set(Step::Show),
        ),
    );
}

/// The export or import that is under way.
#[derive(Resource, Default)]
struct Exchange {
    export: Option<Job<Result<Exported, ExportError>>>,
    /// How many games are in the export that was offered last.
    games_exported: usize,
    import: Option<Import>,
    /// What the player is still to be told.
    news: Option<String>,
}

enum Import {
    Writing {
        file: String,
        outcome: Job<Result<Imported, ImportError>>,
    },
    /// This is a request of its own, so that it sees what the player has changed in the meantime.
    Reloading {
        imported: Imported,
        data: Job<Reloaded>,
        report: String,
    },
}

/// What the window keeps in memory of the data that an import changes.
struct Reloaded {
    settings: Settings,
    preferences: Preferences,
    progress: Progress,
    boards: MyBoards,
    career: Career,
    current_games: Vec<GameFile>,
    records: Records,
}

impl Reloaded {
    fn read(store: &mut Store) -> Self {
        Self {
            settings: store.load(),
            preferences: store.load(),
            progress: store.load(),
            boards: store.load(),
            career: store.load(),
            current_games: store.current_games(),
            records: store.load(),
        }
    }
}

/// What the two buttons do.
#[derive(SystemParam)]
pub(super) struct ExportActions<'w> {
    exchange: ResMut<'w, Exchange>,
    stored_games: Res<'w, StoredGames>,
    files: MessageWriter<'w, FileRequest>,
}

impl ExportActions<'_> {
    pub(super) fn is_exporting(&self) -> bool {
        self.exchange.export.is_some()
    }

    pub(super) fn is_importing(&self) -> bool {
        self.exchange.import.is_some()
    }

    pub(super) fn export(&mut self) {
        self.exchange.export = Some(self.stored_games.read(Store::export));
    }

    pub(super) fn import(&mut self) {
        self.files.write(FileRequest {
            purpose: FilePurpose::Export,
            title: say!("import-dialog-title"),
            action: FileAction::Open { size_limit: EXPORT_SIZE_LIMIT },
        });
    }
}

fn offer_export(mut exchange: ResMut<Exchange>, mut files: MessageWriter<FileRequest>) {
    let job = exchange.export.take_if(|job| job.result().is_some());
    match job.as_ref().and_then(Job::result) {
        Some(Ok(exported)) => {
            exchange.games_exported = exported.games;
            let name = format!("dropjump-{}.json", LocalTime::now().date());
            files.write(FileRequest {
                purpose: FilePurpose::Export,
                title: say!("export-dialog-title"),
                action: FileAction::Save { name, text: exported.text.as_str().into() },
            });
        }
        Some(Err(error)) => exchange.news = Some(words::store::export_error(error)),
        None => {}
    }
}

fn confirm_export(mut saved: MessageReader<FileSaved>, mut exchange: ResMut<Exchange>) {
    for file in saved.read().filter(|file| file.purpose == FilePurpose::Export) {
        exchange.news = Some(match &file.outcome {
            Ok(()) => words::store::exported(&file.name, exchange.games_exported),
            Err(cause) => say!("export-not-saved", file = &file.name, cause = cause),
        });
    }
}

fn start_import(
    mut opened: MessageReader<FileOpened>,
    mut exchange: ResMut<Exchange>,
    stored_games: Res<StoredGames>,
) {
    for file in opened.read().filter(|file| file.purpose == FilePurpose::Export) {
        match &file.text {
            Ok(text) => {
                let text = Arc::clone(text);
                let outcome = stored_games.read(move |store| store.import(&text));
                exchange.import = Some(Import::Writing { file: file.name.clone(), outcome });
            }
            Err(cause) => {
                exchange.news = Some(say!("import-unreadable", file = &file.name, cause = cause));
            }
        }
    }
}

/// An import that was cut short may have changed something too, so every one ends like this.
fn reload_after_import(mut exchange: ResMut<Exchange>, stored_games: Res<StoredGames>) {
    let Some(Import::Writing { file, outcome }) = &exchange.import else { return };
    let (imported, report) = match outcome.result() {
        Some(Ok(imported)) => (imported.clone(), words::store::imported(imported)),
        Some(Err(error)) => (Imported::default(), words::store::import_error(file, error)),
        None => return,
    };
    let data = stored_games.read(Reloaded::read);
    exchange.import = Some(Import::Reloading { imported, data, report });
}

fn take_up_import(
    mut exchange: ResMut<Exchange>,
    mut settings: ResMut<Stored<Settings>>,
    mut preferences: ResMut<Stored<Preferences>>,
    mut progress: ResMut<Stored<Progress>>,
    mut boards: ResMut<Stored<MyBoards>>,
    mut career: ResMut<Stored<Career>>,
    mut records: ResMut<Stored<Records>>,
    mut games: MessageWriter<GamesImported>,
) {
    let Some(Import::Reloading { imported, data, report }) = &exchange.import else { return };
    let Some(data) = data.result() else { return };
    settings.replace(data.settings);
    preferences.replace(data.preferences.clone());
    progress.replace(data.progress.clone());
    boards.replace(data.boards.clone());
    career.replace(data.career.clone());
    records.replace(data.records.clone());
    let is_news = |file: &&GameFile| {
        imported.added.contains(&file.id) || imported.continued.contains(&file.id)
    };
    games.write(GamesImported {
        outdated: imported.continued.clone(),
        current: data.current_games.iter().filter(is_news).cloned().collect(),
    });
    exchange.news = Some(report.clone());
    exchange.import = None;
}

fn show_news(mut exchange: ResMut<Exchange>, mut notice: ResMut<Notice>) {
    if let Some(news) = exchange.news.take() {
        notice.show(news);
    }
}
