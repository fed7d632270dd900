//! The words `size=` and `connect=` at the start of a line.

use super::{drawn::discs, tidy};
use crate::rules::{
    GameKind,
    four::{Board, BoardError},
};

const SIZE: &str = "size";
const CONNECT: &str = "connect";

/// A line with one or more settings before its moves.
pub(crate) struct Statement<'a> {
    /// `four` or `moves`, if that comes first.
    pub(crate) label: Option<&'a str>,
    /// Each name and its value.
    settings: Vec<(&'static str, &'a str)>,
    /// The line without its label and its settings.
    pub(crate) rest: String,
}

impl<'a> Statement<'a> {
    pub(crate) fn of(line: &'a str) -> Option<Self> {
        let (first, after) = first_word(line);
        let is_label =
            [GameKind::Four.id(), "moves"].iter().any(|it| first.eq_ignore_ascii_case(it));
        let mut rest = if is_label { after } else { line };
        let mut settings = Vec::new();
        let mut position = None;
        loop {
            let (word, after) = first_word(rest);
            if let Some((name, value, after)) = split_setting(rest) {
                settings.push((name, value));
                rest = after;
            } else if position.is_none() && is_position(word) {
                position = Some(word);
                rest = after;
            } else {
                break;
            }
        }
        if settings.is_empty() {
            return None;
        }
        let rest = format!("{} {}", position.unwrap_or_default(), rest.trim_start_matches(is_gap));
        Some(Self { label: is_label.then_some(first), settings, rest: rest.trim().to_owned() })
    }

    /// Each setting, with a space after it.
    pub(crate) fn written_settings(&self) -> String {
        self.settings.iter().map(|(name, value)| format!("{name}={value} ")).collect()
    }

    /// Whether it could be a title, such as `size=large`.
    pub(super) fn could_be_prose(&self) -> bool {
        let is_a_number = |value: &str| value.starts_with(|c: char| c.is_ascii_digit());
        self.label.is_none() && !self.settings.iter().any(|(_, value)| is_a_number(value))
    }
}

/// `board` with the settings of `statements`. Several lines may state the same.
pub(super) fn apply<'a>(
    statements: impl IntoIterator<Item = &'a Statement<'a>>,
    board: Board,
) -> Result<Board, BoardError> {
    let mut size = None;
    let mut connect = None;
    for statement in statements {
        for (index, &(name, value)) in statement.settings.iter().enumerate() {
            let stated: &mut Option<&str> = if name == SIZE { &mut size } else { &mut connect };
            let differs = stated.replace(value).is_some_and(|it| !it.eq_ignore_ascii_case(value));
            if differs || statement.settings[..index].iter().any(|(earlier, _)| *earlier == name) {
                return Err(BoardError::Repeated(name));
            }
        }
    }
    board.with(size, connect)
}

/// The name of the setting with which `text` begins.
pub(crate) fn name_at(text: &str) -> Option<&'static str> {
    split_setting(text).map(|(name, ..)| name)
}

/// The name and the value of the setting with which `text` begins, and what follows it.
fn split_setting(text: &str) -> Option<(&'static str, &str, &str)> {
    let text = text.trim_start_matches(is_gap);
    [SIZE, CONNECT].into_iter().find_map(|name| {
        let (start, rest) = text.split_at_checked(name.len())?;
        let rest = rest.trim_start().strip_prefix('=')?;
        let (value, rest) = first_word(rest);
        start.eq_ignore_ascii_case(name).then_some((name, value.trim_end_matches('.'), rest))
    })
}

fn is_position(word: &str) -> bool {
    let word = word.to_lowercase();
    word.starts_with("position=") || discs::is_joined_rows(&word)
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_gap);
    text.split_at(text.find(is_gap).unwrap_or(text.len()))
}

fn is_gap(c: char) -> bool {
    tidy::is_separator(c) || matches!(c, ':' | '"' | '\'' | '`')
}
