//! Finds the one game in a text that may also hold a title, drawn boards or a terminal's dialogue.

use super::{
    GameLine, LineError,
    drawing::{self, Drawing},
    four,
    label::{self, Label},
    pegs, table,
    tidy::{self, Line},
    words,
};
use crate::rules::{Game, four::Position, text};

/// A line with a label.
#[derive(Clone, Copy)]
struct Start<'a> {
    /// Its place among the lines.
    index: usize,
    label: Label,
    /// What follows the label.
    rest: &'a str,
}

pub(super) fn read(lines: Vec<Line>) -> Result<GameLine, LineError> {
    let (lines, drawings) = drawing::take_out(lines);
    let start = find_start(&lines)?;
    let Some(last_drawing) = drawings.last() else {
        return match start {
            Some(start) => read_from(start, &lines),
            None => read_without_label(&lines),
        };
    };
    match start {
        Some(start) if !start.rest.is_empty() => {
            let line = read_from(start, &lines)?;
            let is_shown = line.as_four().is_some_and(|game| last_drawing.could_show(game));
            if is_shown { Ok(line) } else { Err(LineError::BoardDiffers) }
        }
        _ => read_drawn(&drawings, &lines),
    }
}

fn labelled(lines: &[Line]) -> impl Iterator<Item = Start<'_>> {
    lines.iter().enumerate().filter_map(|(index, line)| {
        label::split(&line.text).map(|(label, rest)| Start { index, label, rest })
    })
}

/// The labelled line on which the game begins, if there is one.
fn find_start(lines: &[Line]) -> Result<Option<Start<'_>>, LineError> {
    let mut starts = labelled(lines).filter(|start| !label::is_title(start.label, start.rest));
    let first = starts.next();
    // `Moves:` may go on with the game above it. If it does not, that game's reader says so.
    match starts.find(|start| start.label != Label::Moves) {
        Some(second) => Err(LineError::TwoGames(lines[second.index].number)),
        None => Ok(first),
    }
}

fn read_from(start: Start, lines: &[Line]) -> Result<GameLine, LineError> {
    let number = lines[start.index].number;
    refuse_a_game_among(&lines[..start.index], number)?;
    let mut body = vec![Line { number, text: start.rest.to_owned() }];
    let below = &lines[start.index + 1..];
    match start.label {
        Label::Four | Label::Pegs => body.extend_from_slice(below),
        Label::Moves | Label::Address => body.extend(without_prose(below)),
    }
    let words = words::split(&body)?;
    match start.label {
        Label::Pegs => pegs::read(words),
        _ => four::read(words).map(GameLine::of_four),
    }
}

fn read_without_label(lines: &[Line]) -> Result<GameLine, LineError> {
    let first_line = lines.first().ok_or(LineError::Empty)?;
    let has_moves = |line: &Line| label::begins_with_a_move(&line.text);
    let header = lines.windows(2).position(|pair| table::is_header(&pair[0].text));
    let first_move = lines.iter().position(has_moves).into_iter().chain(header).min();
    // What looked like a title is a game with a mistake in it, if no other game follows.
    let mistyped = labelled(lines).find(|start| start.label == Label::Pegs || first_move.is_none());
    if let Some(start) = mistyped {
        return read_from(start, lines);
    }
    let Some(first_move) = first_move else {
        let (word, _) = text::first_word(&first_line.text);
        return Err(LineError::UnknownGame(text::excerpt(word)));
    };
    let (above, body) = lines.split_at(first_move);
    if let Some(title) = above.last().filter(|_| !marks_its_own_start(&body[0].text)) {
        if table::is_unclear_header(&title.text) {
            return Err(LineError::UnclearHeader);
        }
        return Err(LineError::Title(text::excerpt(title.text.trim_matches(tidy::is_separator))));
    }
    let words = words::split(body)?;
    four::refuse_a_score_that_could_be_moves(&words)?;
    four::read(words).map(GameLine::of_four)
}

/// Whether no move can be missing before this line, so that what stands above it is a title.
fn marks_its_own_start(line: &str) -> bool {
    let line = line.trim_start_matches(tidy::is_separator);
    line.starts_with('[')
        || table::is_header(line)
        || words::split_number(line).is_some()
        || label::begins_with_a_position(line)
}

/// The game that starts from the only drawing, with the moves below it.
fn read_drawn(drawings: &[Drawing], lines: &[Line]) -> Result<GameLine, LineError> {
    if let Some(second) = drawings.get(1) {
        return Err(LineError::TwoGames(second.line));
    }
    let drawing = &drawings[0];
    let (above, below) = lines.split_at(lines.partition_point(|line| line.number < drawing.line));
    refuse_a_game_among(above, drawing.line)?;
    let moves: Vec<Line> = without_prose(below).collect();
    four::read_moves(drawing.position()?, words::split(&moves)?).map(GameLine::of_four)
}

/// Leaves out lines such as the terminal's prompts, and those of the shell after it.
fn without_prose(lines: &[Line]) -> impl Iterator<Item = Line> {
    let has_moves = |line: &&Line| {
        label::begins_with_a_move(&line.text)
            || table::is_header(&line.text)
            || label::split(&line.text).is_some_and(|(label, _)| label == Label::Moves)
    };
    lines.iter().filter(has_moves).cloned()
}

/// Fails if one of the lines above the game on line `number` is no title, but a game of its own.
fn refuse_a_game_among(above: &[Line], number: usize) -> Result<(), LineError> {
    let has_moves = |game: Game<Position>| !game.moves().is_empty();
    let is_a_game = |line: &Line| {
        let moves = || four::read(words::split(std::slice::from_ref(line))?);
        label::begins_with_a_position(&line.text)
            || label::begins_with_a_move(&line.text)
                && moves().map_or_else(|error| matches!(error, LineError::Score(_)), has_moves)
    };
    if above.iter().any(is_a_game) { Err(LineError::TwoGames(number)) } else { Ok(()) }
}
