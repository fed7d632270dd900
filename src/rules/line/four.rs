//! Connect Four as people write it: `4453`, `4-4-5`, `[4, 4, 5]`, `1. 4 4 2. 5` and `d1 d2 e1`.

use super::{
    LineError,
    drawn::discs,
    numbers::{self, is_digits},
    words::{self, Entry, FirstNumber, Word},
};
use crate::rules::{
    Game,
    four::{Board, CELLS, Color, Column, MovesError, Position, Refusal, Score},
};

/// People write moves in groups of up to this many. A longer run comes from a program.
const LONGEST_GROUP: usize = 4;

/// The digits that name the columns.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Numbering {
    FromZero,
    FromOne,
}

impl Numbering {
    /// The number of the leftmost column.
    pub(crate) const fn first(self) -> usize {
        self as usize
    }

    pub(crate) fn column(self, digit: char) -> Option<Column> {
        Board::CLASSIC.column((digit.to_digit(10)? as usize).checked_sub(self.first())?)
    }
}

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

/// How a game names its columns. Its first move decides.
#[derive(Clone, Copy, PartialEq)]
enum Notation {
    Digits,
    Letters,
}

/// Reads a game: `position=ROWS` if it has a custom start, and then its moves.
pub(super) fn read(
    mut words: Vec<Word>,
    numbering: Numbering,
) -> Result<Game<Position>, LineError> {
    let rows = words.first().and_then(|first| {
        let bare = discs::is_joined_rows(&first.text).then_some(first.text.as_str());
        first.text.strip_prefix("position=").or(bare)
    });
    let Some(rows) = rows else { return read_moves(Position::default(), words, numbering) };
    let start = discs::read_joined_rows(rows)?;
    words.remove(0);
    read_moves(start, words, numbering)
}

pub(super) fn read_moves(
    start: Position,
    mut words: Vec<Word>,
    numbering: Numbering,
) -> Result<Game<Position>, LineError> {
    words::remove_label(&mut words)?;
    let is_in_brackets = words::remove_brackets(&mut words)?;
    words.iter().try_for_each(|word| numbers::refuse_a_rounded_number(&word.text))?;
    let is_set_up = start.disc_count() > 0;
    if let Some(score) = find_score(&words, is_set_up, numbering) {
        return Err(LineError::Score(score.to_owned()));
    }
    let first_number = if is_set_up { FirstNumber::Any } else { FirstNumber::One };
    let (notation, moves) = spell_out(&words::entries(words, first_number)?, numbering)?;
    if moves.first().is_some_and(|first| first.entry.is_some()) {
        check_entries(&moves, start.to_move())?;
    } else if !is_in_brackets {
        check_lines(&moves, notation)?;
    }
    play(start, &moves, numbering)
}

/// Fails for a solver's output such as `44444353335 3`. Only a text with no label is checked: after
/// `four`, a last number that can be columns is more moves.
pub(super) fn refuse_a_score_that_could_be_moves(words: &[Word]) -> Result<(), LineError> {
    match words {
        [moves, last]
            if moves.line == last.line
                && moves.text.len() > LONGEST_GROUP
                && could_be_the_score(&last.text, &moves.text) =>
        {
            Err(LineError::Score(last.text.clone()))
        }
        _ => Ok(()),
    }
}

/// A number after the moves that can only be a score: it has a sign, or a digit that is no column.
fn find_score(words: &[Word], is_set_up: bool, numbering: Numbering) -> Option<&str> {
    let is_signed = |word: &&str| {
        word.strip_prefix(['-', '+']).is_some_and(|digits| is_digits(digits) && digits.len() <= 2)
    };
    let texts: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
    let mut after_a_position = texts.iter().copied().skip(if is_set_up { 0 } else { 1 });
    after_a_position.find(is_signed).or(match texts[..] {
        ["-", last] if could_be_the_score(last, "") => Some(last),
        [moves, last] if moves.len() > 2 && last.contains(|c| numbering.column(c).is_none()) => {
            could_be_the_score(last, moves).then_some(last)
        }
        [joined] => joined
            .find('-')
            .map(|dash| joined.split_at(dash))
            .filter(|(moves, last)| moves.len() > 2 && could_be_the_score(&last[1..], moves))
            .map(|(_, last)| last),
        _ => None,
    })
}

/// Whether `number` is within the range of scores of a position after `moves`.
fn could_be_the_score(number: &str, moves: &str) -> bool {
    let furthest =
        ((CELLS + 1).saturating_sub(moves.len()) / 2).min(Score::limit(Board::CLASSIC) as usize);
    moves.bytes().all(|byte| byte.is_ascii_digit())
        && is_digits(number)
        && number.len() <= 2
        && number.parse().is_ok_and(|score: usize| score <= furthest)
}

/// The moves in the words of `entries`, which may each hold several.
fn spell_out(entries: &[Entry], numbering: Numbering) -> Result<(Notation, Vec<Move>), LineError> {
    let mut notation = Notation::Digits;
    let mut moves = Vec::new();
    for entry in entries {
        for word in entry.words.iter().filter(|word| word.text != "-") {
            let mut characters = word.text.char_indices().peekable();
            while let Some((index, c)) = characters.next() {
                if c == '-' && index > 0 {
                    continue;
                }
                if moves.is_empty() && Column::from_letter(c).is_some() {
                    notation = Notation::Letters;
                }
                let column = read_column(c, notation, numbering, moves.len() + 1)?;
                let row = characters
                    .next_if(|(_, next)| notation == Notation::Letters && next.is_ascii_digit())
                    .and_then(|(_, digit)| digit.to_digit(10))
                    .map(|row| row as usize);
                moves.push(Move { column, row, line: word.line, entry: entry.number });
            }
        }
    }
    Ok((notation, moves))
}

fn read_column(
    c: char,
    notation: Notation,
    numbering: Numbering,
    number: usize,
) -> Result<Column, LineError> {
    match (notation, Column::from_letter(c)) {
        (Notation::Letters, Some(column)) => Ok(column),
        (Notation::Letters, None) if c.is_ascii_digit() => {
            Err(LineError::DigitAmongLetters(number))
        }
        _ if numbering == Numbering::FromZero => {
            numbering.column(c).ok_or(LineError::NotAColumnFromZero(number, c))
        }
        _ if c == '0' => Err(LineError::ColumnZero(number)),
        _ => Ok(Board::CLASSIC
            .read_column(&c.to_string())
            .map_err(|reason| MovesError::NotAColumn { number, reason })?),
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
