//! Saves a game to a file, and opens one. The platform has the dialogs.

use bevy::prelude::*;

use super::OpenGame;
use crate::{
    app::{
        base::{FileAction, FileOpened, FilePurpose, FileRequest, FileSaved, Step},
        ui::Notice,
    },
    catalogue::say,
    rules::{LineError, StudyLine},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileWanted>();
    app.add_systems(Update, (ask_for_file, open_file, confirm_saved).in_set(Step::Choose));
}

/// Lets the player choose a game's file.
#[derive(Message, Clone)]
pub(crate) enum FileWanted {
    ToOpen,
    ToSave(StudyLine),
}

fn ask_for_file(mut wanted: MessageReader<FileWanted>, mut requests: MessageWriter<FileRequest>) {
    for wanted in wanted.read() {
        let (title, action) = match wanted {
            FileWanted::ToOpen => (say!("open-dialog-title"), FileAction::OPEN_GAME),
            FileWanted::ToSave(line) => {
                let name = format!("{}-game.txt", line.kind());
                let bytes = format!("{line}\n").into_bytes().into();
                (say!("save-dialog-title"), FileAction::Save { name, bytes })
            }
        };
        requests.write(FileRequest { purpose: FilePurpose::Game, title, action });
    }
}

fn open_file(
    mut files: MessageReader<FileOpened>,
    mut opened: MessageWriter<OpenGame>,
    mut notice: ResMut<Notice>,
) {
    for file in files.read().filter(|file| file.purpose == FilePurpose::Game) {
        match file.text.clone().and_then(|text| parse(&text)) {
            Ok(line) => _ = opened.write(OpenGame::Line(line)),
            Err(cause) => notice.show(say!("file-not-opened", file = &file.name, cause = cause)),
        }
    }
}

fn confirm_saved(mut files: MessageReader<FileSaved>, mut notice: ResMut<Notice>) {
    for file in files.read().filter(|file| file.purpose == FilePurpose::Game) {
        notice.show(match &file.outcome {
            Ok(()) => say!("file-saved", file = &file.name),
            Err(cause) => say!("file-not-saved", file = &file.name, cause = cause),
        });
    }
}

pub(super) fn parse(text: &str) -> Result<StudyLine, String> {
    text.parse().map_err(|error: LineError| words::cause::line(&error))
}
