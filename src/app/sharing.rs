//! A game as a line of text: opened from the command line, copied, pasted, saved to a file and read
//! from one.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{
    flow::Step,
    input::Shortcut,
    job::{Job, Jobs},
    notice::Notice,
};
use crate::{
    input,
    rules::{GameLine, LineError, text},
    store::{GameFile, GameId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenGame>()
        .add_message::<GameDeleted>()
        .add_message::<Share>()
        .add_message::<FileWanted>()
        .add_message::<FileChosen>();
    app.add_systems(
        Update,
        (
            (|mut share: MessageWriter<Share>| _ = share.write(Share::Paste))
                .run_if(Shortcut::Paste.pressed()),
            use_clipboard,
            take_dropped_file,
            use_chosen_file,
        )
            .chain()
            .in_set(Step::Choose),
    );
}

/// Puts a game on the board. The game whose kind it is takes it up.
#[derive(Message, Clone)]
pub(super) enum OpenGame {
    /// With people to move.
    Line(GameLine),
    Continue(GameFile),
    Review(GameFile),
}

#[derive(Message)]
pub(super) struct GameDeleted(pub(super) GameId);

#[derive(Message)]
pub(super) enum Share {
    Copy(GameLine),
    Paste,
}

#[derive(Message, Clone)]
pub(super) enum FileWanted {
    ToOpen,
    ToSave(GameLine),
}

#[derive(Message, Clone)]
pub(super) struct FileChosen {
    pub(super) path: PathBuf,
    pub(super) purpose: FileWanted,
}

fn use_clipboard(
    mut requests: MessageReader<Share>,
    mut clipboard: ResMut<EguiClipboard>,
    mut opened: MessageWriter<OpenGame>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read() {
        match request {
            Share::Copy(line) => {
                clipboard.set_text(&line.to_string());
                notice.show("The game is copied.");
            }
            Share::Paste => match read_pasted(&clipboard.get_text().unwrap_or_default()) {
                Ok(line) => _ = opened.write(OpenGame::Line(line)),
                Err(reason) => notice.show(format!("Nothing was pasted: {reason}.")),
            },
        }
    }
}

fn read_pasted(pasted: &str) -> Result<GameLine, String> {
    input::check_size("the text", pasted.len(), input::SIZE_LIMIT)
        .map_err(|error| error.to_string())?;
    pasted.parse().map_err(|error: LineError| error.to_string())
}

fn take_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    mut chosen: MessageWriter<FileChosen>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            chosen.write(FileChosen { path: path_buf.clone(), purpose: FileWanted::ToOpen });
        }
    }
}

enum FileUsed {
    Read(GameLine),
    /// It was saved, or something failed.
    Tell(String),
}

fn use_chosen_file(
    mut chosen: MessageReader<FileChosen>,
    mut opened: MessageWriter<OpenGame>,
    mut notice: ResMut<Notice>,
    mut under_way: Local<Vec<Job<FileUsed>>>,
    jobs: Jobs,
) {
    for FileChosen { path, purpose } in chosen.read().cloned() {
        // A file on a slow network must hold up neither a frame nor the computer's move.
        let (job, delivery) = Job::delivered(jobs.waker());
        std::thread::spawn(move || delivery.work_out(|_| Some(use_file(&path, purpose))));
        under_way.push(job);
    }
    under_way.retain(|job| {
        match job.answer() {
            Some(FileUsed::Read(line)) => _ = opened.write(OpenGame::Line(line.clone())),
            Some(FileUsed::Tell(sentence)) => notice.show(sentence),
            None => return true,
        }
        false
    });
}

fn use_file(path: &Path, purpose: FileWanted) -> FileUsed {
    let name = text::shortened(
        &text::printable(&path.file_name().unwrap_or_default().to_string_lossy()),
        40,
    );
    match purpose {
        FileWanted::ToOpen => {
            let text = input::read_file(path).map_err(|error| error.to_string());
            match text.and_then(|text| read_pasted(&text)) {
                Ok(line) => FileUsed::Read(line),
                Err(reason) => FileUsed::Tell(format!("{name} was not opened: {reason}.")),
            }
        }
        FileWanted::ToSave(line) => FileUsed::Tell(match fs::write(path, format!("{line}\n")) {
            Ok(()) => format!("The game is saved as {name}."),
            Err(error) => format!("{name} was not saved: {error}."),
        }),
    }
}
