//! Connect Four as people write it: `4453`, `4-4-5`, `[4, 4, 5]`, `1. 4 4 2. 5` and `d1 d2 e1`.

use super::{
    Ambiguity, Conventions, LineError, Numbering,
    drawn::discs,
    numbers::{self, is_digits},
    settings,
    words::{self, Entry, FirstNumber, Word},
};
use crate::rules::{
    Game,
    four::{Board, Color, Column, MovesError, Position, Refusal, Score},
};

/// People write moves in groups of up to this many. A longer run comes from a program.
const LONGEST_GROUP: usize = 4;

/// A move as it is written.
struct Move {
    column: Column,
    /// The row that it names, counted from 1 at the bottom.
    row: Option<usize>,
    /// The number of its line.
    line: usize,
    /// The number that it stands under in a numbered list.
    entry: Option<usize>,
}

/// A move's column, and the row that it names.
type Place = (Column, Option<usize>);

/// How a game names its columns. Its first move decides.
#[derive(Clone, Copy, PartialEq)]
enum Notation {
    Digits,
    Letters,
}

/// Reads a game: `position=ROWS` if it has a custom start, and then its moves.
pub(super) fn read(
    mut words: Vec<Word>,
    Conventions { board, numbering }: Conventions,
) -> Result<Game<Position>, LineError> {
    let rows = words.first().and_then(|first| {
        let bare = discs::is_joined_rows(&first.text).then_some(first.text.as_str());
        first.text.strip_prefix("position=").or(bare)
    });
    let Some(rows) = rows else { return read_moves(Position::new(board), words, numbering) };
    let start = discs::read_joined_rows(rows, board)?;
    words.remove(0);
    read_moves(start, words, numbering)
}

pub(super) fn read_moves(
    start: Position,
    mut words: Vec<Word>,
    numbering: Numbering,
) -> Result<Game<Position>, LineError> {
    let conventions = Conventions { board: start.board(), numbering };
    words::remove_label(&mut words)?;
    if let Some(name) = words.iter().find_map(|word| settings::name_at(&word.text)) {
        return Err(LineError::LateSetting(name));
    }
    let is_in_brackets = words::remove_brackets(&mut words)?;
    words.iter().try_for_each(|word| numbers::refuse_a_rounded_number(&word.text))?;
    let is_set_up = start.disc_count() > 0;
    if let Some(score) = find_score(&words, is_set_up, conventions) {
        return Err(LineError::Score(score.to_owned()));
    }
    let first_number = if is_set_up { FirstNumber::Any } else { FirstNumber::One };
    let (notation, moves) = spell_out(&words::entries(words, first_number)?, conventions)?;
    if moves.first().is_some_and(|first| first.entry.is_some()) {
        check_entries(&moves, start.to_move())?;
    } else if !is_in_brackets {
        check_lines(&moves, notation)?;
    }
    play(start, &moves, numbering)
}

/// Fails for a solver's output such as `44444353335 3`. Only a text with no label is checked: after
/// `four`, a last number that can be columns is more moves.
pub(super) fn refuse_a_score_that_could_be_moves(
    words: &[Word],
    board: Board,
) -> Result<(), LineError> {
    match words {
        [moves, last]
            if moves.line == last.line
                && moves.text.len() > LONGEST_GROUP
                && could_be_the_score(&last.text, &moves.text, board) =>
        {
            Err(LineError::Score(last.text.clone()))
        }
        _ => Ok(()),
    }
}

/// A number after the moves that can only be a score: it has a sign, or a digit that is no column.
fn find_score(words: &[Word], is_set_up: bool, conventions: Conventions) -> Option<&str> {
    let board = conventions.board;
    let is_signed = |word: &&str| {
        word.strip_prefix(['-', '+']).is_some_and(|digits| is_digits(digits) && digits.len() <= 2)
    };
    let texts: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
    let mut after_a_position = texts.iter().copied().skip(if is_set_up { 0 } else { 1 });
    after_a_position.find(is_signed).or(match texts[..] {
        ["-", last] if could_be_the_score(last, "", board) => Some(last),
        [moves, last] if moves.len() > 2 && conventions.columns(last).is_none() => {
            could_be_the_score(last, moves, board).then_some(last)
        }
        [joined] => joined
            .find('-')
            .map(|dash| joined.split_at(dash))
            .filter(|(moves, last)| moves.len() > 2 && could_be_the_score(&last[1..], moves, board))
            .map(|(_, last)| last),
        _ => None,
    })
}

/// Whether `number` is within the range of scores of a position after `moves`.
fn could_be_the_score(number: &str, moves: &str, board: Board) -> bool {
    let furthest = ((board.cell_count() + 1).saturating_sub(moves.len()) / 2)
        .min(Score::limit(board) as usize);
    moves.bytes().all(|byte| byte.is_ascii_digit())
        && is_digits(number)
        && number.len() <= 2
        && number.parse().is_ok_and(|score: usize| score <= furthest)
}

/// The moves in the words of `entries`, which may each hold several.
fn spell_out(
    entries: &[Entry],
    conventions: Conventions,
) -> Result<(Notation, Vec<Move>), LineError> {
    let board = conventions.board;
    let mut notation = Notation::Digits;
    let mut moves = Vec::new();
    for entry in entries {
        for word in entry.words.iter().filter(|word| word.text != "-") {
            for group in groups(&word.text) {
                if moves.is_empty() && group.starts_with(|c| board.column_of_letter(c).is_some()) {
                    notation = Notation::Letters;
                }
                let number = moves.len() + 1;
                let places = match notation {
                    Notation::Digits => read_digits(group, conventions, number)?,
                    Notation::Letters => read_letters(group, conventions, number)?,
                };
                let (line, entry) = (word.line, entry.number);
                moves.extend(places.into_iter().map(|(column, row)| Move {
                    column,
                    row,
                    line,
                    entry,
                }));
            }
        }
    }
    Ok((notation, moves))
}

/// The parts of `word` between dashes. A dash at its start stays, and is refused as a move.
fn groups(word: &str) -> impl Iterator<Item = &str> {
    word.starts_with('-').then_some("-").into_iter().chain(word.split('-'))
}

/// The moves of a group such as `445` or `10`, of which the first has `number`.
fn read_digits(
    group: &str,
    conventions: Conventions,
    number: usize,
) -> Result<Vec<Place>, LineError> {
    if let Some(column) = conventions.column(group) {
        return Ok(vec![(column, None)]);
    }
    let has_ten = conventions.column("10").is_some();
    let read = |(number, (index, c)): (usize, (usize, char))| {
        if has_ten && group[index..].starts_with("10") {
            return Err(LineError::TwoReadings(Ambiguity::Ten));
        }
        let column = conventions.column(&c.to_string());
        Ok((column.ok_or_else(|| not_a_column(c, conventions, number))?, None))
    };
    (number..).zip(group.char_indices()).map(read).collect()
}

/// The moves of a group such as `dde` or `d1d2`, of which the first has `number`.
fn read_letters(
    mut group: &str,
    conventions: Conventions,
    number: usize,
) -> Result<Vec<Place>, LineError> {
    let board = conventions.board;
    let mut places = Vec::new();
    while let Some(c) = group.chars().next() {
        let number = number + places.len();
        let column = match board.column_of_letter(c) {
            Some(column) => column,
            None if c.is_ascii_digit() => return Err(LineError::DigitAmongLetters(number, board)),
            None => return Err(not_a_column(c, conventions, number)),
        };
        let rest = &group[c.len_utf8()..];
        let digits = if board.height() >= 10 && rest.starts_with("10") { 2 } else { 1 };
        let row = rest.get(..digits).and_then(|row| row.parse().ok());
        places.push((column, row));
        group = if row.is_some() { &rest[digits..] } else { rest };
    }
    Ok(places)
}

/// The error for the character `c`, where move `number` should be.
fn not_a_column(c: char, conventions: Conventions, number: usize) -> LineError {
    let board = conventions.board;
    match (conventions.numbering, c) {
        (Numbering::FromZero, _) => LineError::NotAColumnFromZero(number, c, board),
        (Numbering::FromOne, '0') => LineError::ColumnZero(number, board),
        (Numbering::FromOne, _) => {
            MovesError::NotAColumn { number, reason: board.not_a_column(&c.to_string()) }.into()
        }
    }
}

/// Checks that a numbered list has one move under every number, or else two. The last number may
/// lack yellow's move, and the first red's if yellow is to move.
fn check_entries(moves: &[Move], first_mover: Color) -> Result<(), LineError> {
    let entries: Vec<&[Move]> = moves.chunk_by(|a, b| a.entry == b.entry).collect();
    if entries.iter().all(|entry| entry.len() == 1) {
        return Ok(());
    }
    for (index, entry) in entries.iter().enumerate() {
        let may_be_short = index + 1 == entries.len() || index == 0 && first_mover == Color::Yellow;
        let allowed = if may_be_short { 1..=2 } else { 2..=2 };
        if !allowed.contains(&entry.len()) {
            return Err(LineError::UnevenList(entry[0].entry.unwrap_or_default()));
        }
    }
    Ok(())
}

/// Checks that moves over several lines can only be one game.
fn check_lines(moves: &[Move], notation: Notation) -> Result<(), LineError> {
    let most_on_a_line = match notation {
        // Two digits could be a move with its number.
        Notation::Digits => 1,
        // A second game would name rows that are taken.
        Notation::Letters if moves.iter().all(|written| written.row.is_some()) => usize::MAX,
        Notation::Letters => 2,
    };
    let lines: Vec<&[Move]> = moves.chunk_by(|a, b| a.line == b.line).collect();
    let is_ambiguous = lines.len() > 1 && lines.iter().any(|line| line.len() > most_on_a_line);
    if is_ambiguous { Err(LineError::SeveralLines) } else { Ok(()) }
}

fn play(
    start: Position,
    moves: &[Move],
    numbering: Numbering,
) -> Result<Game<Position>, LineError> {
    let mut game = Game::new(start);
    for (number, written) in (1..).zip(moves) {
        let landing = game.position().landing(written.column);
        game.play(written.column).map_err(|reason| match (reason, numbering) {
            (Refusal::ColumnFull(column), Numbering::FromZero) => {
                LineError::FullColumnFromZero(number, column.index())
            }
            _ => MovesError::Refused { number, reason }.into(),
        })?;
        if let (Some(row), Some(landing)) = (written.row, landing)
            && row != landing.row() + 1
        {
            return Err(LineError::WrongRow { number, row, landing });
        }
    }
    Ok(game)
}
