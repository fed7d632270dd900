//! Chooses the book's positions and solves them.
//!
//! Every position up to a certain depth goes in. Beyond it, room and time go where they save the
//! most: to the moves from positions that players often reach and that are slow to search. The
//! choice depends on scores alone, so the same [`Plan`] always gives the same book.

use std::{
    collections::{BTreeMap, HashMap},
    io,
    num::NonZeroUsize,
    sync::mpsc,
    thread,
};

use parking_lot::Mutex;

use super::{
    book::{Book, Key, journal::Journal},
    geometry::Classic,
    node::{Node, free_cells, win_with},
    solver::Solver,
};
use crate::{
    rules::{
        Rules,
        four::{Position, Score},
    },
    solver::Cancel,
};

/// Past the full depth, no position with more discs is stored.
const DEEPEST: usize = 16;
/// Each depth gets this share of the positions that the one before it got.
const NARROWING: f64 = 0.75;
/// A search takes about this many times as long for each extra disc that each side has to play.
const SLOWDOWN: f64 = 1.8;
/// Past the full depth, a position is not stored if each side has at most this many discs to play.
const QUICK_END: i32 = 8;
/// Neighbouring positions go to one thread, so that they share its table.
const BATCH: usize = 64;

#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// The position that every line of the book starts from.
    pub(crate) root: Position,
    /// Every position up to this many moves from the root is stored.
    pub(crate) full_depth: usize,
    /// How many positions at that depth also get every move solved.
    pub(crate) breadth: usize,
    pub(crate) threads: NonZeroUsize,
}

pub(crate) enum Progress {
    /// Work begins on `wanted` positions with that many discs, of which some are `known` already.
    Depth {
        discs: usize,
        wanted: usize,
        known: usize,
    },
    Solved,
}

/// The unfinished positions with one number of discs.
type Layer = BTreeMap<Key, Position>;

/// Returns the book's bytes. What `journal` holds is not solved again.
pub(crate) fn build(
    plan: &Plan,
    journal: &mut Journal,
    mut report: impl FnMut(Progress),
) -> io::Result<Vec<u8>> {
    let mut solvers: Vec<Solver> =
        (0..plan.threads.get()).map(|_| Solver::new().without_book()).collect();

    // 1. Solve the last full layer. The ones before it follow by minimax.
    let mut layers = vec![Layer::from([(Key::of(&plan.root), plan.root)])];
    for depth in 0..plan.full_depth {
        layers.push(children(layers[depth].values()));
    }
    solve(&layers[plan.full_depth], &mut solvers, journal, &mut report)?;
    let mut book = HashMap::new();
    for (depth, layer) in layers.iter().enumerate().rev() {
        for (&key, position) in layer {
            let best = || move_scores(position, &book).into_iter().map(|(_, score)| score).max();
            let score =
                if depth == plan.full_depth { journal.scores.get(&key).copied() } else { best() };
            book.extend(score.map(|score| (key, score)));
        }
    }

    // 2. Follow the likely games down to that layer, and on from its costliest positions.
    let mut reach = BTreeMap::from([(Key::of(&plan.root), (plan.root, 1.0))]);
    for _ in 0..plan.full_depth {
        reach = follow(reach.values(), &book);
    }
    let mut breadth = plan.breadth as f64;
    for _ in plan.root.disc_count() + plan.full_depth..DEEPEST {
        let worth = |&(position, chance): &(Position, f64)| {
            chance * SLOWDOWN.powi(discs_to_the_end(&position, journal.scores[&Key::of(&position)]))
        };
        let mut chosen: Vec<_> = reach
            .into_values()
            .filter(|(position, _)| Node::new(&Classic, position).is_ok())
            .collect();
        chosen.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        chosen.truncate(breadth as usize);
        let layer = children(chosen.iter().map(|(position, _)| position));
        solve(&layer, &mut solvers, journal, &mut report)?;
        for (key, position) in &layer {
            let score = journal.scores[key];
            book.extend((discs_to_the_end(position, score) > QUICK_END).then_some((*key, score)));
        }
        reach = follow(chosen.iter(), &journal.scores);
        breadth *= NARROWING;
    }
    Ok(Book::write(book.into_iter()))
}

fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.board().columns().filter_map(|column| position.play(column).ok())
}

fn children<'a>(parents: impl Iterator<Item = &'a Position>) -> Layer {
    let unfinished = parents.flat_map(successors).filter(|child| !child.is_over());
    unfinished.map(|child| (Key::of(&child), child)).collect()
}

fn discs_to_the_end(position: &Position, score: Score) -> i32 {
    win_with(free_cells(position)) - i32::from(score.get().abs()).max(1)
}

/// Each move's position and its score for the mover. `scores` has every unfinished one.
fn move_scores(position: &Position, scores: &HashMap<Key, Score>) -> Vec<(Position, Score)> {
    let score = |child| Score::of_finished(&child).unwrap_or_else(|| scores[&Key::of(&child)]);
    successors(position).map(|child| (child, -score(child))).collect()
}

/// The probability of each position one move on, for a player who often finds a best move,
/// sometimes only keeps the outcome, and otherwise plays anything that does not lose at once.
fn follow<'a>(
    reach: impl Iterator<Item = &'a (Position, f64)>,
    scores: &HashMap<Key, Score>,
) -> BTreeMap<Key, (Position, f64)> {
    let mut next = BTreeMap::new();
    for (position, chance) in reach {
        let moves = move_scores(position, scores);
        let best = moves.iter().map(|(_, score)| score.get()).max().unwrap_or(0);
        let lost_at_once = -win_with(free_cells(position) - 1);
        let habits: [(f64, &dyn Fn(i8) -> bool); 3] = [
            (0.45, &|score| score == best),
            (0.15, &|score| score.signum() == best.signum()),
            (0.40, &|score| i32::from(score) > lost_at_once),
        ];
        for (share, allows) in habits {
            let allowed: Vec<_> = moves.iter().filter(|(_, score)| allows(score.get())).collect();
            for (child, _) in allowed.iter().filter(|(child, _)| !child.is_over()) {
                next.entry(Key::of(child)).or_insert((*child, 0.0)).1 +=
                    chance * share / allowed.len() as f64;
            }
        }
    }
    next
}

fn solve(
    layer: &Layer,
    solvers: &mut [Solver],
    journal: &mut Journal,
    report: &mut impl FnMut(Progress),
) -> io::Result<()> {
    let Some(discs) = layer.values().next().map(Position::disc_count) else { return Ok(()) };
    let unknown: Vec<_> =
        layer.iter().filter(|(key, _)| !journal.scores.contains_key(key)).collect();
    report(Progress::Depth { discs, wanted: layer.len(), known: layer.len() - unknown.len() });
    let batches = Mutex::new(unknown.chunks(BATCH));
    let next_batch = || batches.lock().next();
    thread::scope(|scope| {
        // On an error the receiver is dropped, and each thread ends at its next answer.
        let (sender, answers) = mpsc::channel();
        for solver in solvers {
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, move || {
                let mut positions = std::iter::from_fn(next_batch).flatten();
                positions.try_for_each(|&(&key, position)| {
                    sender.send((key, solver.score(position, &Cancel::default())))
                })
            })?;
        }
        drop(sender);
        for (key, score) in answers {
            journal.add(key, score.map_err(io::Error::other)?)?;
            report(Progress::Solved);
        }
        Ok(())
    })
}
