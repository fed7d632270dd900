//! A game as a line of text: opened, saved, copied and pasted. The platform has the clipboard and
//! the files.

use bevy::prelude::*;

use crate::{
    app::{
        base::{FileAction, FileOpened, FilePurpose, FileRequest, FileSaved, GameKind, Step},
        input::Shortcut,
        ui::Notice,
    },
    catalogue::say,
    reading,
    rules::{GameLine, LineError},
    store::{GameFile, GameId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenGame>()
        .add_message::<GameDeleted>()
        .add_message::<Share>()
        .add_message::<Pasted>()
        .add_message::<FileWanted>();
    app.configure_sets(Update, ClipboardAccess.in_set(Step::Choose));
    app.add_systems(
        Update,
        (
            (|mut share: MessageWriter<Share>| _ = share.write(Share::Paste))
                .run_if(Shortcut::Paste.pressed())
                .before(ClipboardAccess),
            open_pasted.after(ClipboardAccess),
            (ask_for_file, open_file, confirm_saved),
        )
            .in_set(Step::Choose),
    );
}

/// Where the platform answers [`Share`], so that a game is pasted in the frame of its key.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ClipboardAccess;

/// Puts a game on the board. The game whose kind it is takes it up.
#[derive(Message, Clone)]
pub(crate) enum OpenGame {
    /// With people to move.
    Line(GameLine),
    Continue(GameFile),
    Review(GameFile),
    /// The free board of that kind of game.
    Analysis(GameKind),
}

#[derive(Message)]
pub(crate) struct GameDeleted(pub(crate) GameId);

/// Asks the platform to use the clipboard.
#[derive(Message)]
pub(crate) enum Share {
    Copy(GameLine),
    /// How a daily puzzle went.
    CopyResult(String),
    Paste,
}

/// The text that the platform found on the clipboard.
#[derive(Message)]
pub(crate) struct Pasted(pub(crate) String);

/// Lets the player choose a game's file.
#[derive(Message, Clone)]
pub(crate) enum FileWanted {
    ToOpen,
    ToSave(GameLine),
}

fn ask_for_file(mut wanted: MessageReader<FileWanted>, mut requests: MessageWriter<FileRequest>) {
    for wanted in wanted.read() {
        let (title, action) = match wanted {
            FileWanted::ToOpen => (say!("open-dialog-title"), FileAction::OPEN_GAME),
            FileWanted::ToSave(line) => {
                let name = format!("{}-game.txt", line.kind());
                let text = format!("{line}\n").into();
                (say!("save-dialog-title"), FileAction::Save { name, text })
            }
        };
        requests.write(FileRequest { purpose: FilePurpose::Game, title, action });
    }
}

fn open_pasted(
    mut pasted: MessageReader<Pasted>,
    mut opened: MessageWriter<OpenGame>,
    mut notice: ResMut<Notice>,
) {
    for Pasted(text) in pasted.read() {
        match read_pasted(text) {
            Ok(line) => _ = opened.write(OpenGame::Line(line)),
            Err(cause) => notice.show(say!("nothing-pasted", cause = cause)),
        }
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

fn read_pasted(text: &str) -> Result<GameLine, String> {
    reading::check_size("the text", text.len(), reading::SIZE_LIMIT)
        .map_err(|error| error.to_string())?;
    parse(text)
}

fn parse(text: &str) -> Result<GameLine, String> {
    text.parse().map_err(|error: LineError| error.to_string())
}
