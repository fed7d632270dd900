//! The desktop's dialogs for choosing a file.

use std::time::{Duration, Instant};

use bevy::{ecs::system::NonSendMarker, prelude::*, tasks::futures_lite::future};
use rfd::AsyncFileDialog;

use crate::app::{
    flow::Step,
    job::{Job, Jobs},
    notice::Notice,
    sharing::{FileChosen, FileWanted},
};

/// A desktop with no dialog answers as if it had been cancelled, but faster than a person could.
const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask_for_file.in_set(Step::ReadInput));
}

enum Reply {
    Chosen(FileChosen),
    Cancelled,
    NoDialog,
}

fn ask_for_file(
    mut wanted: MessageReader<FileWanted>,
    mut chosen: MessageWriter<FileChosen>,
    mut notice: ResMut<Notice>,
    mut open: Local<Option<Job<Reply>>>,
    jobs: Jobs,
    _on_the_main_thread: NonSendMarker,
) {
    match open.take_if(|dialog| dialog.answer().is_some()).as_ref().and_then(Job::answer) {
        Some(Reply::Chosen(file)) => {
            chosen.write(file.clone());
        }
        Some(Reply::NoDialog) => notice.show(
            "This desktop has no file dialog. Copy and paste the game, or drop its file here.",
        ),
        Some(Reply::Cancelled) | None => {}
    }
    let Some(purpose) = wanted.read().last().filter(|_| open.is_none()).cloned() else { return };
    let (dialog, opened) = (AsyncFileDialog::new(), Instant::now());
    // macOS wants the dialog made on the main thread. The waiting is done on another.
    let path: future::Boxed<_> = match &purpose {
        FileWanted::ToOpen => Box::pin(dialog.set_title("Open a game").pick_file()),
        FileWanted::ToSave(line) => Box::pin(
            dialog
                .set_title("Save this game")
                .set_file_name(format!("{}-game.txt", line.kind()))
                .save_file(),
        ),
    };
    let (job, delivery) = Job::delivered(jobs.waker());
    std::thread::spawn(move || {
        let reply = match future::block_on(path) {
            Some(file) => Reply::Chosen(FileChosen { path: file.path().to_owned(), purpose }),
            None if opened.elapsed() < TOO_QUICK_FOR_A_PERSON => Reply::NoDialog,
            None => Reply::Cancelled,
        };
        delivery.work_out(|_| Some(reply));
    });
    *open = Some(job);
}
