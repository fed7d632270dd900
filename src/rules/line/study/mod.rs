//! Reads a study: a game with side lines in round brackets and notes in braces, or a table with a
//! column of notes.
//!
//! The [`heading`] is taken off, and the rest is cut into [`tokens`]. The [`outline`] is the main
//! line's text, which is read as any game is, and the [`tree`] adds what stood between its moves.

mod heading;
mod notes_column;
mod outline;
mod tokens;
mod tree;

use self::outline::Outline;
use super::{Conventions, GameLine, LineError, StudyLine, document, tidy};
use crate::rules::text;

/// Reads a study or a plain game, but not a link.
///
/// Brackets are also part of titles, drawn boards and a terminal's dialogue. So a text that is a
/// game as it stands keeps that meaning, and can only gain from being read as a study.
pub(super) fn read(written: &str, conventions: Conventions) -> Result<StudyLine, LineError> {
    let (heading, body) = heading::take(written);
    let plain = document::read(&tidy::lines(&body), conventions);
    let study = match (read_annotated(&body, conventions), plain) {
        (Ok(None), plain) => plain?.into(),
        (Ok(Some(study)), Err(_)) => study,
        (Ok(Some(study)), Ok(plain)) if is_preferred(&study, &plain, &body) => study,
        (Err(error @ LineError::Study(_)), _) => return Err(error),
        (_, Ok(plain)) => plain.into(),
        (Err(_), Err(error)) if is_about_a_board(&error) => return Err(error),
        (Err(error), Err(_)) => return Err(error),
    };
    Ok(study.with_title(heading.title.as_deref()).with_players(&heading.players))
}

/// `written` with its lines where they were, but without the text of its notes.
pub(super) fn without_notes(written: &str) -> String {
    let (_, body) = heading::take(written);
    match notes_column::take(&body) {
        Some(outline) => outline.main_line,
        None => tokens::without_notes(&body),
    }
}

/// `None` if the text has no side line and no note.
fn read_annotated(body: &str, conventions: Conventions) -> Result<Option<StudyLine>, LineError> {
    let outline = match notes_column::take(body) {
        Some(outline) => outline,
        None if body.contains(tokens::BRACKETS) => Outline::of(body, conventions)?,
        None => return Ok(None),
    };
    if outline.insertions.is_empty() {
        return Ok(None);
    }
    tree::grow(outline, body, conventions).map(Some)
}

/// Whether the study reading wins: it includes the plain game, or the text is exactly how we print
/// it. In that case the plain reading has mistaken a note for a drawn board.
fn is_preferred(study: &StudyLine, plain: &GameLine, body: &str) -> bool {
    study.includes(&plain.clone().into()) || study.to_string() == text::trim(body)
}

/// Whether the brackets are more likely a program's way to print a board.
fn is_about_a_board(error: &LineError) -> bool {
    matches!(
        error,
        LineError::FourSetup(_)
            | LineError::CellCount(..)
            | LineError::CommentInBoard
            | LineError::ThirdSymbol(_)
            | LineError::TwoReadings(_)
            | LineError::UnknownFirstMover(..)
            | LineError::WrongTurn(_)
    )
}
