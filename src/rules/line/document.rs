//! Finds the one game in a text that may also hold a title, drawn boards or a terminal's dialogue.

use super::{
    Ambiguity, Conventions, GameLine, LineError, Numbering,
    drawn::{self, Grid, peg_rows, rows, turn},
    four,
    label::{self, Label},
    pegs, stated_board, table,
    tidy::{self, Line},
    words,
    written::{self, Start},
};
use crate::rules::{
    Game,
    four::{Board, Position},
    pegs::ShapeName,
};

pub(super) fn read(lines: &[Line], conventions: Conventions) -> Result<GameLine, LineError> {
    let (conventions, lines) = stated_board::take(lines, conventions)?;
    read_without_settings(&lines, conventions)
}

fn read_without_settings(lines: &[Line], conventions: Conventions) -> Result<GameLine, LineError> {
    let board = conventions.board;
    let start = written::find_start(lines, board)?;
    let label = start.map(|start| start.label);
    let (grids, others) = if label == Some(Label::Pegs) {
        Default::default()
    } else {
        drawn::take_grids(lines, board)
    };
    let has_a_grid = grids.iter().any(Grid::has_the_right_size);
    if let Some((drawing, others)) = peg_rows::take(lines) {
        let is_unlabelled_pegs = || drawing.is_ours() || !has_a_grid && drawing.is_plausible();
        if label == Some(Label::Pegs) && drawing.has_holes_and_pegs()
            || label.is_none() && is_unlabelled_pegs()
        {
            return with_peg_board(&drawing, &others);
        }
    }
    let may_be_drawn =
        label.is_none() || !board.is_classic() && start.is_some_and(|it| it.rest.is_empty());
    if may_be_drawn && !has_a_grid && has_a_grid_with_number_signs(lines, board) {
        return Err(LineError::CommentInBoard);
    }
    let Some(grid) = grids.first() else {
        let line = written::read(lines, conventions)?;
        check_the_turn(&line, lines)?;
        return Ok(line);
    };
    // A spreadsheet's moves, with empty cells beside them, can look like a board.
    if could_be_moves(grid, lines)
        && grid.position(&others).is_err()
        && let Ok(line) = written::read(lines, conventions)
    {
        return Ok(line);
    }
    with_grids(&grids, &others, conventions)
}

/// Whether a board would be found if `#` began no comment. One that is commented out does not count.
fn has_a_grid_with_number_signs(lines: &[Line], board: Board) -> bool {
    const STAND_IN: &str = "♯";
    if !lines.iter().any(|line| line.drawn.contains('#')) {
        return false;
    }
    let uncommented = |line: &Line| Line::new(line.number, &line.drawn.replace('#', STAND_IN));
    let (grids, _) = drawn::take_grids(&lines.iter().map(uncommented).collect::<Vec<_>>(), board);
    grids.iter().any(|grid| grid.has_the_right_size() && grid.has_among_others(STAND_IN))
}

fn could_be_moves(grid: &Grid, lines: &[Line]) -> bool {
    let is_moves = |line: &Line| {
        grid.lines.binary_search(&line.number).is_err()
            || tidy::cells(&line.text).next().is_none()
            || label::begins_with_a_move(&line.text, grid.board)
            || label::split(&line.text, grid.board).is_some()
    };
    lines.iter().take_while(|line| !table::is_header(&line.text)).all(is_moves)
}

/// Fails if a stated turn contradicts the `position=` from which a game starts.
fn check_the_turn(line: &GameLine, lines: &[Line]) -> Result<(), LineError> {
    let Some(game) = line.as_four().filter(|game| game.has_set_up_start()) else { return Ok(()) };
    let has_equal_counts = game.start().disc_count().is_multiple_of(2);
    if !turn::first_movers(lines, &["r", "y"], has_equal_counts).contains(&Some(1)) {
        return Ok(());
    }
    Err(LineError::TwoReadings(Ambiguity::FirstMover))
}

/// A game whose moves are given beside its boards, or else one that starts from the only board.
fn with_grids(
    grids: &[Grid],
    others: &[Line],
    conventions: Conventions,
) -> Result<GameLine, LineError> {
    let board = conventions.board;
    let is_left =
        |line: &&Line| rows::first_column_name(line, board).is_none() && !turn::is_all_of(line);
    let lines = written::with_words(others.iter().filter(is_left));
    if written::find_start(&lines, board)?.is_some_and(|start| !start.rest.is_empty()) {
        let is_shown = |game: &Game<Position>| grids[grids.len() - 1].could_show(game);
        return written::read_if(&lines, conventions, |line| line.as_four().is_some_and(is_shown));
    }
    if let Some(second) = grids.get(1) {
        return Err(LineError::TwoGames(second.lines[0]));
    }
    let top = grids[0].lines[0];
    let (above, below) = lines.split_at(lines.partition_point(|line| line.number < top));
    written::refuse_a_game_among(above, top, conventions)?;
    let start = grids[0].position(others)?;
    let moves: Vec<Line> = written::without_prose(below, board).collect();
    play_below(start, &moves, others, conventions.numbering).map(GameLine::Four)
}

/// Plays the `moves` below a drawn board, unless one of the `others` makes them ambiguous.
fn play_below(
    start: Position,
    moves: &[Line],
    others: &[Line],
    numbering: Numbering,
) -> Result<Game<Position>, LineError> {
    let board = start.board();
    let read = |numbering| four::read_moves(start, words::split(moves)?, numbering);
    let game = read(numbering);
    let drawn_numbering =
        others.iter().find_map(|line| match rows::first_column_name(line, board)? {
            '0' => Some(Numbering::FromZero),
            '1' => Some(Numbering::FromOne),
            _ => None,
        });
    if drawn_numbering
        .is_some_and(|drawn| drawn != numbering && read(drawn).ok() != game.clone().ok())
    {
        return Err(LineError::TwoReadings(Ambiguity::DrawnColumns(board)));
    }
    let game = game?;
    let is_after_the_moves = |line: &&Line| moves.first().is_some_and(|it| it.number < line.number);
    if game.moves().len() % 2 == 1
        && start.disc_count().is_multiple_of(2)
        && others.iter().filter(is_after_the_moves).any(turn::is_mentioned_in)
    {
        return Err(LineError::TwoReadings(Ambiguity::TurnAfterMoves));
    }
    Ok(game)
}

/// A game whose start or jumps are given above its board, or else one that starts from the board.
fn with_peg_board(drawing: &peg_rows::Drawing, others: &[Line]) -> Result<GameLine, LineError> {
    let lines =
        written::with_words(others.iter().filter(|line| !drawn::is_key_to_a_digit(&line.text)));
    let start = written::find_start(&lines, Board::CLASSIC)?;
    let mut heading = tidy::cells(start.map_or("", |start| start.rest));
    let name =
        heading.next().map(|name| name.trim_end_matches(':').parse::<ShapeName>()).transpose()?;
    let position = drawing.position(name, others)?;
    let (finish, more): (Vec<&str>, Vec<&str>) =
        heading.partition(|word| word.starts_with("finish="));
    let has_jumps = |line: &&Line| {
        label::begins_with_a_move(&line.text, Board::CLASSIC)
            || label::begins_with_a_hole(line.text.trim_start_matches(tidy::is_separator))
            || table::is_header(&line.text)
            || ["finish", "start=", "position=", "moves:", "jumps:"]
                .iter()
                .any(|it| line.text.trim_start().starts_with(it))
    };
    let (above, below): (Vec<&Line>, Vec<&Line>) =
        lines.iter().filter(has_jumps).partition(|line| line.number < drawing.line);
    let is_under_the_label =
        |Start { index, .. }| above.iter().any(|line| line.number > lines[index].number);
    if !more.is_empty() || start.is_some_and(is_under_the_label) {
        let is_shown = |line: &GameLine| {
            line.to_pegs().is_some_and(|(game, _)| game.positions().contains(&position))
        };
        return written::read_if(&lines, Conventions::default(), is_shown);
    }
    if drawing.has_foreign_numbers && !below.is_empty() {
        return Err(LineError::TwoReadings(Ambiguity::DrawnRows));
    }
    let first = format!("{} position={position} {}", position.shape(), finish.join(" "));
    let game: Vec<Line> =
        [&Line::new(drawing.line, &first)].into_iter().chain(below).cloned().collect();
    pegs::read(words::split(&game)?)
}
