//! Finds the board that a text states, so that the other readers know it and see no settings.

use super::{
    Conventions, LineError, drawn, four,
    label::{self, Label},
    settings::{self, Statement},
    table,
    tidy::{self, Line},
    words, written,
};
use crate::rules::{GameKind, four::Board};

/// The `conventions` with the board that `lines` state, and the lines without their settings.
///
/// Settings mark a game of Connect Four as its label does, so `four` takes their place.
pub(super) fn take(
    lines: &[Line],
    conventions: Conventions,
) -> Result<(Conventions, Vec<Line>), LineError> {
    let statements: Vec<Option<Statement>> = lines
        .iter()
        .map(|line| Statement::of(tidy::without_comment(&line.drawn)))
        .map(|statement| statement.filter(|it| lines.len() == 1 || !it.could_be_prose()))
        .collect();
    let first = statements.iter().position(Option::is_some);
    let Some(first) = first.filter(|_| !are_about_pegs(lines)) else {
        return Ok((conventions, lines.to_vec()));
    };
    let board = settings::apply(statements.iter().flatten(), conventions.board)?;
    let mut others = Vec::new();
    for (line, statement) in lines.iter().zip(&statements) {
        match statement {
            Some(statement) => others.extend(without_settings(statement, line.number, board)?),
            None => others.push(line.clone()),
        }
    }
    if written::find_start(&others, board)?.is_none() {
        let titles = count_titles(&others[first..], board);
        let number = if titles == 0 { lines[first].number } else { others[first + titles].number };
        others.insert(first + titles, Line::new(number, GameKind::Four.id()));
    }
    Ok((Conventions { board, ..conventions }, others))
}

/// How many of the lines `below` the settings stand above a table or a numbered list.
fn count_titles(below: &[Line], board: Board) -> usize {
    let has_moves =
        |line: &Line| label::begins_with_a_move(&line.text, board) || table::is_header(&line.text);
    let is_a_start = |&index: &usize| {
        written::marks_its_own_start(&below[index].text)
            && drawn::take_grids(below, board).0.is_empty()
    };
    below.iter().position(has_moves).filter(is_a_start).unwrap_or(0)
}

fn are_about_pegs(lines: &[Line]) -> bool {
    let start = written::find_start(lines, Board::CLASSIC).ok().flatten();
    start.is_some_and(|start| start.label == Label::Pegs)
}

/// What is left of line `number`, if anything is. Moves keep or get a label, but a board that is
/// one list must stand alone.
fn without_settings(
    statement: &Statement,
    number: usize,
    board: Board,
) -> Result<Option<Line>, LineError> {
    let rest = [Line::new(number, &statement.rest)];
    let is_a_list = !drawn::take_grids(&rest, board).0.is_empty();
    let is_moves = label::begins_with_a_move(&rest[0].text, board)
        && !label::is_title(Label::Four, &rest[0].text, board);
    if is_a_list || !is_moves {
        let [rest] = rest;
        return Ok((!statement.rest.is_empty()).then_some(rest));
    }
    if statement.label.is_none() {
        four::refuse_a_score_that_could_be_moves(&words::split(&rest)?, board)?;
    }
    let label = statement.label.unwrap_or(GameKind::Four.id());
    Ok(Some(Line::new(number, &format!("{label} {}", statement.rest))))
}
