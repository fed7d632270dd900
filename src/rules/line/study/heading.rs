//! The lines `Title: …`, `Red: …`, `Yellow: …` and `Player: …` above a game's line.

use crate::rules::{
    four::Board,
    line::{
        label::{self, Label},
        settings::Statement,
        study_line::{FOUR_PLAYERS, PEGS_PLAYERS, TITLE},
        tidy,
    },
    text,
};

#[derive(Default)]
pub(super) struct Heading {
    pub(super) title: Option<String>,
    pub(super) players: [Option<String>; 2],
}

impl Heading {
    /// The value that `line` gives, and where it belongs.
    fn field<'a>(&mut self, line: &'a str) -> Option<(&mut Option<String>, &'a str)> {
        let (name, value) = line.split_once(':')?;
        let is_named = |known: &str| known.eq_ignore_ascii_case(text::trim(name));
        if is_named(TITLE) {
            return Some((&mut self.title, value));
        }
        let seat = |names: &[&str]| names.iter().position(|known| is_named(known));
        let seat = seat(&FOUR_PLAYERS).or_else(|| seat(&PEGS_PLAYERS))?;
        Some((&mut self.players[seat], value))
    }
}

/// The heading, and the text with empty lines in its place and `\n` for each line break.
///
/// A heading counts only right above `four`, `pegs` or a game's settings. Above a board, `Red: X`
/// may be a key.
pub(super) fn take(written: &str) -> (Heading, String) {
    let whole = tidy::with_plain_line_breaks(written);
    let mut heading = Heading::default();
    let mut offset = 0;
    for (count, line) in whole.split_inclusive('\n').enumerate() {
        let tidied = tidy::Line::new(count, line);
        if let Some((field, value)) = heading.field(line) {
            *field = Some(value.to_owned());
        } else if begins_a_game(&tidied.text) {
            let is_empty = heading.title.is_none() && heading.players == [None, None];
            let body = if is_empty { whole } else { "\n".repeat(count) + &whole[offset..] };
            return (heading, body);
        } else if tidy::cells(&tidied.text).next().is_some() {
            break;
        }
        offset += line.len();
    }
    (Heading::default(), whole)
}

fn begins_a_game(line: &str) -> bool {
    match Statement::of(line) {
        Some(statement) if statement.label.is_none() => !statement.rest.is_empty(),
        _ => matches!(label::split(line, Board::CLASSIC), Some((Label::Four | Label::Pegs, _))),
    }
}
