//! Finds the one game that is written as moves, among lines that may hold a title or a dialogue.

use super::{
    Ambiguity, Conventions, GameLine, LineError, Numbering,
    drawn::rows,
    four,
    label::{self, Label},
    pegs, table,
    tidy::{self, Line},
    words,
};
use crate::rules::{
    Game,
    four::{Board, Position},
    text,
};

/// A line with a label.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    /// Its index among the lines.
    pub(super) index: usize,
    pub(super) label: Label,
    /// What follows the label.
    pub(super) rest: &'a str,
}

pub(super) fn read(lines: &[Line], conventions: Conventions) -> Result<GameLine, LineError> {
    read_if(&with_words(lines), conventions, |_| true)
}

/// The game in `lines`, which must fit the board that is drawn beside it.
pub(super) fn read_if(
    lines: &[Line],
    conventions: Conventions,
    fits: impl Fn(&GameLine) -> bool,
) -> Result<GameLine, LineError> {
    let Conventions { board, numbering } = conventions;
    let Some(start) = find_start(lines, board)? else {
        return read_without_label(lines, conventions)
            .map_err(|error| or_no_board(error, lines, board));
    };
    let read = |numbering| {
        let line = read_from(start, lines, Conventions { board, numbering })?;
        if fits(&line) { Ok(line) } else { Err(LineError::BoardDiffers) }
    };
    let as_asked = read(numbering);
    if start.label != Label::Moves || numbering == Numbering::FromOne {
        return as_asked;
    }
    // The terminal's last line counts from 1 however its columns were typed.
    match (read(Numbering::FromOne), as_asked) {
        (Ok(a), Ok(b)) if a != b => Err(LineError::TwoReadings(Ambiguity::LabelledMoves)),
        (from_one, as_asked) => from_one.or(as_asked),
    }
}

/// Leaves out comments, borders and a spreadsheet's empty rows.
pub(super) fn with_words<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<Line> {
    let has_words =
        |line: &&Line| tidy::cells(&line.text).next().is_some() && !rows::is_rule(&line.text);
    lines.into_iter().filter(has_words).cloned().collect()
}

/// Replaces `error` with a better one, if the text that failed as Connect Four is peg jumps.
fn or_no_board(error: LineError, lines: &[Line], board: Board) -> LineError {
    let has_a_hole = |line: &Line| {
        line.text.contains('>') || tidy::cells(&line.text).any(label::begins_with_a_hole)
    };
    if !board.is_classic() || labelled(lines, board).any(|start| start.label == Label::Pegs) {
        return error;
    }
    let Some(first) = lines.iter().position(has_a_hole) else { return error };
    // `d1 d3` is more likely a disc in the wrong row.
    let began_well = matches!(error, LineError::WrongRow { number: 2.., .. })
        && !lines[first].text.contains(['-', '>']);
    let board =
        words::split(&lines[first..]).ok().filter(|_| !began_well).and_then(pegs::board_for);
    board.map_or(error, |board| LineError::NoBoard(board.id()))
}

fn labelled(lines: &[Line], board: Board) -> impl Iterator<Item = Start<'_>> {
    lines.iter().enumerate().filter_map(move |(index, line)| {
        label::split(&line.text, board).map(|(label, rest)| Start { index, label, rest })
    })
}

/// The labelled line on which the game begins, if there is one.
pub(super) fn find_start(lines: &[Line], board: Board) -> Result<Option<Start<'_>>, LineError> {
    let mut starts =
        labelled(lines, board).filter(|start| !label::is_title(start.label, start.rest, board));
    let first = starts.next();
    // `Moves:` may continue the game above it. If it does not, that game's parser reports the
    // error.
    match starts.find(|start| start.label != Label::Moves) {
        Some(second) => Err(LineError::TwoGames(lines[second.index].number)),
        None => Ok(first),
    }
}

fn read_from(
    start: Start,
    lines: &[Line],
    conventions: Conventions,
) -> Result<GameLine, LineError> {
    let number = lines[start.index].number;
    refuse_a_game_among(&lines[..start.index], number, conventions)?;
    let mut body = vec![Line::new(number, start.rest)];
    let below = &lines[start.index + 1..];
    match start.label {
        Label::Four | Label::Pegs => body.extend_from_slice(below),
        Label::Moves | Label::Address => body.extend(without_prose(below, conventions.board)),
    }
    let words = words::split(&body)?;
    match start.label {
        Label::Pegs => pegs::read(words),
        _ => four::read(words, conventions).map(GameLine::Four),
    }
}

fn read_without_label(lines: &[Line], conventions: Conventions) -> Result<GameLine, LineError> {
    let board = conventions.board;
    let first_line = lines.first().ok_or(LineError::Empty)?;
    let has_moves = |line: &Line| label::begins_with_a_move(&line.text, board);
    let header = lines.windows(2).position(|pair| table::is_header(&pair[0].text));
    let first_move = lines.iter().position(has_moves).into_iter().chain(header).min();
    // What looked like a title is a game with a mistake in it, if no other game follows.
    let mistyped =
        labelled(lines, board).find(|start| start.label == Label::Pegs || first_move.is_none());
    if let Some(start) = mistyped {
        return read_from(start, lines, conventions);
    }
    let mut above = lines[..first_move.unwrap_or(lines.len())].iter();
    let is_marked = first_move.is_some_and(|index| marks_its_own_start(&lines[index].text));
    if !is_marked && above.any(|line| table::is_unclear_header(&line.text)) {
        return Err(LineError::UnclearHeader);
    }
    let Some(first_move) = first_move else {
        let (word, _) = text::first_word(&first_line.text);
        return Err(LineError::UnknownGame(text::excerpt(word)));
    };
    let (above, body) = lines.split_at(first_move);
    if let Some(title) = above.last().filter(|_| !is_marked) {
        return Err(LineError::Title(text::excerpt(title.text.trim_matches(tidy::is_separator))));
    }
    let words = words::split(body)?;
    four::refuse_a_score_that_could_be_moves(&words, board)?;
    four::read(words, conventions).map(GameLine::Four)
}

/// Whether no move can be missing before this line, so that what stands above it is a title.
pub(super) fn marks_its_own_start(line: &str) -> bool {
    let line = line.trim_start_matches(tidy::is_separator);
    line.starts_with('[')
        || table::is_header(line)
        || words::split_number(line).is_some()
        || label::begins_with_a_position(line)
}

/// Leaves out lines such as the terminal's prompts, and those of the shell after it.
pub(super) fn without_prose(lines: &[Line], board: Board) -> impl Iterator<Item = Line> {
    let has_moves = move |line: &&Line| {
        label::begins_with_a_move(&line.text, board)
            || table::is_header(&line.text)
            || label::split(&line.text, board).is_some_and(|(label, _)| label == Label::Moves)
    };
    lines.iter().filter(has_moves).cloned()
}

/// Fails if a line above the game on line `number` is a second game rather than a title.
pub(super) fn refuse_a_game_among(
    above: &[Line],
    number: usize,
    conventions: Conventions,
) -> Result<(), LineError> {
    let has_moves = |game: Game<Position>| !game.moves().is_empty();
    let is_moves = |line: &Line| {
        let moves =
            words::split(std::slice::from_ref(line)).and_then(|it| four::read(it, conventions));
        moves.map_or_else(|error| matches!(error, LineError::Score(_)), has_moves)
    };
    let is_a_game = |line: &Line| {
        label::begins_with_a_position(&line.text)
            || label::begins_with_a_move(&line.text, conventions.board) && is_moves(line)
    };
    if above.iter().any(is_a_game) { Err(LineError::TwoGames(number)) } else { Ok(()) }
}
