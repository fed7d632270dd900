//! Classifies a line by its start: a game begins here, or it is only a title.

use super::{drawn::discs, settings::Statement, tidy, words};
use crate::rules::{GameKind, four::Board, pegs};

/// What marks a line as the start of a game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Four,
    Pegs,
    /// `Moves:`, with which the terminal ends a game.
    Moves,
    /// A web address with `?pos=`.
    Address,
}

/// The label of a line, and what follows it.
pub(super) fn split(line: &str, board: Board) -> Option<(Label, &str)> {
    let ends_a_label = |c| tidy::is_separator(c) || c == ':';
    let line = line.trim_matches(tidy::is_separator);
    let (word, rest) = line.split_once(ends_a_label).unwrap_or((line, ""));
    let rest = rest.trim_start_matches(ends_a_label);
    match GameKind::from_id(word) {
        Some(GameKind::Four) => Some((Label::Four, rest)),
        Some(GameKind::Pegs) => Some((Label::Pegs, rest)),
        None if word == "moves" && begins_with_a_move(rest, board) => Some((Label::Moves, rest)),
        None if line.contains(char::is_whitespace) => None,
        None => {
            let (_, query) = line.split_once("?pos=").or_else(|| line.split_once("&pos="))?;
            Some((Label::Address, query.split(['&', '#', '>']).next()?))
        }
    }
}

/// Whether the lower-case `word` introduces moves without being one: a label, a setting, or a
/// list's `1.`.
pub(crate) fn is_introduction(word: &str) -> bool {
    split(word, Board::CLASSIC).is_some_and(|(_, rest)| rest.is_empty())
        || Statement::of(word).is_some_and(|it| it.label.is_none() && it.rest.is_empty())
        || words::split_number(word).is_some_and(|(_, rest)| rest.is_empty())
}

/// Whether a line with a label is prose all the same, as "Four in a row" and "Pegs with Ann" are.
pub(super) fn is_title(label: Label, rest: &str, board: Board) -> bool {
    let mut words = tidy::cells(rest);
    let first = words.next().unwrap_or_default();
    match label {
        Label::Four => {
            let has_prose =
                rest.contains(|c: char| c.is_alphabetic() && board.column_of_letter(c).is_none());
            has_prose && !is_notation(first) && !discs::is_joined_rows(first)
        }
        Label::Pegs if first.parse::<pegs::ShapeName>().is_ok() => {
            words.next().is_some_and(|word| !is_notation(word))
        }
        Label::Pegs => !words.next().is_some_and(begins_with_a_hole),
        Label::Moves | Label::Address => false,
    }
}

/// Whether `word` has a digit or an `=`, as moves and options do and prose does not.
pub(super) fn is_notation(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit() || c == '=')
}

/// Whether a line with no label begins as a Connect Four game does.
pub(crate) fn begins_with_a_move(line: &str, board: Board) -> bool {
    let Some(word) = tidy::cells(line).next() else { return false };
    word == "-"
        || word.starts_with('[')
        || word.trim_start_matches('(').starts_with(|c: char| c.is_ascii_digit())
        || is_in_letters(word, board)
        || begins_with_a_position(line)
}

pub(super) fn begins_with_a_position(line: &str) -> bool {
    let line = line.trim_start_matches(tidy::is_separator);
    let is_option =
        line.strip_prefix("position").is_some_and(|rest| rest.trim_start().starts_with('='));
    is_option || tidy::cells(line).next().is_some_and(discs::is_joined_rows)
}

/// Whether `word` is like `d`, `d1` or `d-d-e`. On the classic board, letters side by side are a
/// word, as in `bad`. On any other they are moves, which is how ten columns are printed.
pub(crate) fn is_in_letters(word: &str, board: Board) -> bool {
    let is_column_letter = |c| board.column_of_letter(c).is_some();
    let could_be_moves = |run: &str| run.len() <= 1 || !board.is_classic();
    let mut runs = word.trim_end_matches('.').split(|c: char| c.is_ascii_digit() || c == '-');
    word.starts_with(is_column_letter)
        && runs.all(|run| could_be_moves(run) && run.chars().all(is_column_letter))
}

pub(super) fn begins_with_a_hole(word: &str) -> bool {
    word.get(..2).is_some_and(|hole| hole.parse::<pegs::Hole>().is_ok())
}
