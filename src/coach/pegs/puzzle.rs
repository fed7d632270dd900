//! Figures that grow from the middle of a board, mostly symmetric, kept if they can end with one peg
//! and the first jump matters.

use std::ops::RangeInclusive;

use super::goal::Goal;
use crate::{
    coach::{
        puzzle::{Dice, Difficulty, Puzzling},
        task::Task,
    },
    rules::{
        Game, Rules,
        pegs::{Board, Hole, Jump, Position},
    },
    solver::{
        Cancel, Limit,
        pegs::{Solver, Verdict},
    },
};

/// Each board with the hole that its figures are centred on. A board that is added to the game later
/// must not be added here.
const BOARDS: [(Board, (isize, isize)); 6] = [
    (Board::French, (3, 3)),
    (Board::Wiegleb, (4, 4)),
    (Board::Asymmetric, (3, 4)),
    (Board::English, (3, 3)),
    (Board::Diamond, (4, 4)),
    (Board::Triangle, (1, 2)),
];
/// How many figures are grown before another board and symmetry get their turn.
const TRIES: usize = 60;
const FEWEST_FIRST_JUMPS: usize = 3;

#[derive(Clone, Copy)]
enum Symmetry {
    None,
    Mirror,
    Diagonal,
    HalfTurn,
    TwoMirrors,
}

const SYMMETRIES: [(Symmetry, usize); 5] = [
    (Symmetry::None, 2),
    (Symmetry::Mirror, 6),
    (Symmetry::Diagonal, 1),
    (Symmetry::HalfTurn, 2),
    (Symmetry::TwoMirrors, 2),
];

fn peg_counts(difficulty: Difficulty, board: Board) -> RangeInclusive<usize> {
    let counts = match board {
        Board::Triangle => [5..=6, 7..=8, 9..=10, 10..=12, 11..=13],
        _ => [5..=7, 8..=9, 10..=12, 13..=15, 16..=18],
    };
    counts[difficulty.index()].clone()
}

impl Puzzling for Position {
    fn try_puzzle(
        difficulty: Difficulty,
        dice: &mut Dice,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Option<Task<Self>> {
        let (board, center) = BOARDS[dice.roll(BOARDS.len())];
        let (symmetry, counts) = (dice.pick(&SYMMETRIES)?, peg_counts(difficulty, board));
        let position = (0..TRIES).find_map(|_| {
            let size = counts.start() + dice.roll(counts.clone().count());
            let figure = grow(board, center, symmetry, size, dice)?;
            (counts.contains(&figure.peg_count())
                && is_a_puzzle(&figure, difficulty, solver, cancel))
            .then_some(figure)
        })?;
        let prompt = format!(
            "{} pegs on the {} board. Not every first jump will do.",
            position.peg_count(),
            board.title()
        );
        let task = Task::new(
            Game::new(position),
            Goal::OnePeg { finish: None, until: 1 },
            "Leave one peg".to_owned(),
            prompt,
        );
        Some(Task { praise: "One peg is left.".to_owned(), is_strict: false, ..task })
    }

    fn describe(difficulty: Difficulty) -> String {
        format!("Up to {} pegs", peg_counts(difficulty, Board::English).end())
    }
}

/// `hole` and its images, if all of them are on the board.
fn orbit(
    board: Board,
    center: (isize, isize),
    symmetry: Symmetry,
    hole: Hole,
) -> Option<Vec<Hole>> {
    let (x, y) = (hole.column() as isize - center.0, hole.row() as isize - center.1);
    let images = match (symmetry, board) {
        (Symmetry::None, _) => vec![],
        // Its rows slant, and it has the one upright mirror.
        (_, Board::Triangle) => vec![(y - x, y)],
        (Symmetry::Mirror, _) => vec![(-x, y)],
        (Symmetry::Diagonal, _) => vec![(y, x)],
        (Symmetry::HalfTurn, _) => vec![(-x, -y)],
        (Symmetry::TwoMirrors, _) => vec![(-x, y), (x, -y), (-x, -y)],
    };
    let on_board = |(x, y): (isize, isize)| {
        let image = Hole::new((center.0 + x).try_into().ok()?, (center.1 + y).try_into().ok()?)?;
        board.contains(image).then_some(image)
    };
    images.into_iter().chain([(x, y)]).map(on_board).collect()
}

/// A figure of `size` pegs or a few more. Each new peg touches an old one, so it hangs together.
fn grow(
    board: Board,
    center: (isize, isize),
    symmetry: Symmetry,
    size: usize,
    dice: &mut Dice,
) -> Option<Position> {
    let mut pegs: Vec<Hole> = Vec::new();
    while pegs.len() < size {
        let weigh = |&hole: &Hole| {
            let distance = (hole.column() as isize).abs_diff(center.0)
                + (hole.row() as isize).abs_diff(center.1);
            let beside = |&direction| Jump { from: hole, direction }.over();
            let touches =
                board.directions().iter().filter_map(beside).any(|other| pegs.contains(&other));
            let is_free =
                !pegs.contains(&hole) && if pegs.is_empty() { distance <= 1 } else { touches };
            Some((orbit(board, center, symmetry, hole).filter(|_| is_free)?, 8 - distance.min(7)))
        };
        pegs.extend(dice.pick(&board.holes().iter().filter_map(weigh).collect::<Vec<_>>())?);
        pegs.sort_unstable();
        pegs.dedup();
    }
    pegs[1..]
        .iter()
        .try_fold(Position::single_peg(board, pegs[0])?, |figure, &hole| figure.toggled(hole))
}

/// Whether it can be solved, while enough of its first jumps lose: one, and more with each difficulty.
fn is_a_puzzle(
    figure: &Position,
    difficulty: Difficulty,
    solver: &mut Solver,
    cancel: &Cancel,
) -> bool {
    let limit = Limit::nodes(u64::MAX).or_cancel(cancel);
    let mut is_solvable =
        |position: &Position| matches!(solver.verdict(position, None, &limit), Verdict::Yes(_));
    let jumps = figure.legal_moves();
    if jumps.len() < FEWEST_FIRST_JUMPS || !is_solvable(figure) {
        return false;
    }
    let least_losing = (jumps.len() * [0, 25, 35, 45, 50][difficulty.index()]).div_ceil(100).max(1);
    // A win is quick to find and a loss slow to prove, so the count stops as soon as it is decided.
    let (mut losing, mut untried) = (0, jumps.into_iter());
    while losing < least_losing && losing + untried.len() >= least_losing {
        let next = untried.next().and_then(|jump| figure.play(jump).ok());
        losing += usize::from(next.is_some_and(|next| !is_solvable(&next)));
    }
    losing >= least_losing
}
