//! Separates the text of a study's main line from the side lines and notes between its moves.

use super::tokens::{self, Kind, Token};
use crate::rules::line::{
    Conventions, GameLine, LineError, StudyFault, document,
    label::{self, Label},
    stated_board, tidy, words, written,
};

pub(super) struct Outline {
    pub(super) main_line: String,
    pub(super) insertions: Vec<Insertion>,
}

/// The notes and side lines that stand after one move of the main line, or before the first.
pub(super) struct Insertion {
    /// How many bytes of the main line's text come before it.
    pub(super) after: usize,
    /// Its brackets match.
    pub(super) tokens: Vec<Token>,
}

impl Outline {
    pub(super) fn of(body: &str, conventions: Conventions) -> Result<Self, LineError> {
        let mut tokens = tokens::split(body)?;
        let is_not_a_note = |token: &&Token| !matches!(token.kind, Kind::Note(_));
        let length: usize =
            tokens.iter().filter(is_not_a_note).map(|token| token.as_plain_text().len()).sum();
        if length > StudyFault::MOST_BYTES {
            return Err(LineError::StudyTooLong);
        }
        let (title_lines, label) = find_game(&tokens, conventions)?;
        keep_brackets_of_title(&mut tokens, title_lines);
        remove_brackets_around_game(&mut tokens, conventions);
        let mut outline = Self::of_tokens(tokens, body)?;
        if label == Some(Label::Four) {
            outline.join_wrapped_lines(title_lines, conventions);
        }
        Ok(outline)
    }

    fn of_tokens(tokens: Vec<Token>, body: &str) -> Result<Self, LineError> {
        let mut outline = Self { main_line: String::new(), insertions: Vec::new() };
        let mut open: Vec<usize> = Vec::new();
        let mut list_number = 1;
        for token in tokens {
            match &token.kind {
                Kind::Text(text) if open.is_empty() => {
                    outline.push_text(text);
                    continue;
                }
                // A list may be numbered as in `1) 4 2) 4`.
                Kind::Close if open.is_empty() && outline.ends_with_number(list_number) => {
                    outline.main_line.push(')');
                    list_number += 1;
                    continue;
                }
                Kind::Close => {
                    open.pop().ok_or_else(|| StudyFault::NothingToClose.at(body, token.offset))?;
                }
                Kind::Open => open.push(token.offset),
                Kind::Note(_) | Kind::Text(_) => {}
            }
            outline.insert(token);
        }
        match open.pop() {
            Some(offset) => Err(StudyFault::UnclosedSideLine.at(body, offset)),
            None => Ok(outline),
        }
    }

    /// Adds `token` after the text so far.
    pub(super) fn insert(&mut self, token: Token) {
        let has_words = |text: &str| tidy::cells(text).next().is_some();
        match self.insertions.last_mut() {
            Some(last) if !has_words(&self.main_line[last.after..]) => {
                last.after = self.main_line.len();
                last.tokens.push(token);
            }
            _ => {
                self.main_line.push(' ');
                let after = self.main_line.len();
                self.insertions.push(Insertion { after, tokens: vec![token] });
            }
        }
    }

    /// Leaves out a number that is repeated after an insertion, as in `3. 4 (5) 3... 4`.
    fn push_text(&mut self, text: &str) {
        let repeated = text.replace('…', "...");
        let repeated = repeated.trim_start().split_once("...").filter(|(number, _)| {
            let last = || self.main_line.rsplit(tidy::is_separator).find_map(words::split_number);
            number
                .parse::<u8>()
                .is_ok_and(|it| last().is_some_and(|(last, _)| last == usize::from(it)))
        });
        self.main_line += repeated.map_or(text, |(_, rest)| rest);
    }

    fn ends_with_number(&self, number: usize) -> bool {
        self.main_line.rsplit(tidy::is_separator).next() == Some(&number.to_string())
    }

    /// Bare columns on several lines could be several games, but a study is often wrapped.
    fn join_wrapped_lines(&mut self, title_lines: usize, conventions: Conventions) {
        if !self.insertions.is_empty()
            && read(&self.main_line, conventions) == Err(LineError::SeveralLines)
        {
            let lines = self.main_line.split_inclusive('\n');
            let game = self.main_line.split_off(lines.take(title_lines).map(str::len).sum());
            self.main_line += &game.replace('\n', " ");
        }
    }
}

pub(super) fn read(main_line: &str, conventions: Conventions) -> Result<GameLine, LineError> {
    document::read(&tidy::lines(main_line), conventions)
}

/// How many moves `start`, the beginning of a game's text, holds.
pub(super) fn count_moves(start: &str, conventions: Conventions) -> Option<usize> {
    let line = match read(start, conventions) {
        Err(LineError::Empty | LineError::UnknownGame(_)) => return Some(0),
        // A dash is no move, and shows that the last number is not a score.
        Err(LineError::Score(_)) => read(&format!("{start} -"), conventions),
        line => line,
    };
    line.ok().map(|line| line.ply())
}

/// How many lines stand above the game, and its label.
fn find_game(
    tokens: &[Token],
    conventions: Conventions,
) -> Result<(usize, Option<Label>), LineError> {
    let lines = tidy::lines(&tokens.iter().map(Token::as_plain_text).collect::<String>());
    let (Conventions { board, .. }, lines) = stated_board::take(&lines, conventions)?;
    if let Some(start) = written::find_start(&lines, board)? {
        return Ok((lines[start.index].number - 1, Some(start.label)));
    }
    let first = lines.iter().find(|line| {
        label::begins_with_a_move(&line.text, board)
            || label::begins_with_a_hole(line.text.trim_start())
    });
    Ok((first.map_or(usize::MAX, |line| line.number - 1), None))
}

fn keep_brackets_of_title(tokens: &mut [Token], title_lines: usize) {
    let mut lines = 0;
    for token in tokens {
        lines += token.as_plain_text().matches('\n').count();
        if lines < title_lines && matches!(token.kind, Kind::Open | Kind::Close) {
            token.kind = Kind::Text(token.as_plain_text().to_owned());
        }
    }
}

/// In `four (4453)` the brackets hold the game itself.
fn remove_brackets_around_game(tokens: &mut [Token], conventions: Conventions) {
    let Some(first) = tokens.iter().position(|token| token.kind == Kind::Open) else { return };
    let Some(last) = tokens.iter().rposition(|token| token.kind == Kind::Close) else { return };
    let text = |tokens: &[Token]| tokens.iter().map(Token::as_plain_text).collect::<String>();
    let is_last = tidy::cells(&text(&tokens[last + 1..])).all(|word| word == ".");
    if first < last && is_last && count_moves(&text(&tokens[..first]), conventions) == Some(0) {
        tokens[first].kind = Kind::Text(" ".to_owned());
        tokens[last].kind = Kind::Text(" ".to_owned());
    }
}
