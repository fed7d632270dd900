use std::{io, num::NonZeroUsize, ops::RangeInclusive, sync::atomic::Ordering::Relaxed, thread};

use super::{
    book::Book,
    geometry::{Geometry, with_geometry},
    instructions::Instructions,
    narrowing::narrow_score,
    node::{Node, free_cells, win_with},
    search::{Search, Team},
    table::{self, TranspositionTable},
};
use crate::{
    rules::{
        Rules,
        four::{Board, Column, Position, Score},
    },
    solver::Cancel,
};

const SHARED_TABLE_BYTES: usize = 64 << 20;
/// Enough for the positions of one game, with the book.
const SMALL_SHARED_TABLE_BYTES: usize = 8 << 20;
const PRIVATE_TABLE_BYTES: usize = table::LEAST_BYTES;

/// Finds exact scores. What it learns from one position speeds up the next, so reuse it.
///
/// A search that is cancelled keeps its results in the tables, so asking again loses little.
///
/// Its tables take 64 MiB and 1 MiB a thread, from the first position that needs a search. They
/// hold one board at a time, so a search on another board begins by clearing them.
pub struct Solver {
    book: Option<Book<'static>>,
    threads: NonZeroUsize,
    instructions: Instructions,
    shared_table_bytes: usize,
    /// The shared table and then one for each thread. Empty until the first search.
    pub(super) tables: Vec<TranspositionTable>,
    /// The board whose positions are in the tables.
    pub(super) board: Board,
    nodes: u64,
}

/// Why there is no score.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The position is won or drawn already.
    #[error("the game is already over")]
    GameOver,
    /// The flag was raised.
    #[error("the search was cancelled")]
    Cancelled,
    /// The system refused memory for the tables.
    #[error("there is no memory for the solver's table: {0}")]
    Memory(#[source] io::Error),
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The most threads that a solver uses.
    pub const MAX_THREADS: usize = 64;

    /// A solver with the classic board's opening book and one thread.
    pub fn new() -> Self {
        Self {
            book: Some(Book::embedded()),
            threads: NonZeroUsize::MIN,
            instructions: Instructions::available()[0],
            shared_table_bytes: SHARED_TABLE_BYTES,
            tables: Vec::new(),
            board: Board::CLASSIC,
            nodes: 0,
        }
    }

    /// Searches every position. The scores are the same, but early ones can take a minute.
    pub fn without_book(self) -> Self {
        Self { book: None, ..self }
    }

    /// Searches each position with this many threads, up to [`MAX_THREADS`](Self::MAX_THREADS).
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// For a solver that is dropped after one game. Clearing the large table would take nearly as
    /// long as all its searches.
    pub(crate) fn with_small_table(self) -> Self {
        Self { shared_table_bytes: SMALL_SHARED_TABLE_BYTES, ..self }
    }

    pub(crate) fn with_instructions(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }

    /// How many positions have been searched so far. With one thread the count is deterministic.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The exact score of `position` for the side to move.
    ///
    /// # Errors
    ///
    /// If the game is over, `cancel` is raised, or there is no memory for the tables.
    pub fn score(&mut self, position: &Position, cancel: &Cancel) -> Result<Score, SolveError> {
        if position.is_over() {
            return Err(SolveError::GameOver);
        }
        self.exact_score(position, cancel)
    }

    /// What each column scores for the side to move, from the left. A full one has no score.
    ///
    /// # Errors
    ///
    /// As for [`score`](Self::score).
    pub fn column_scores(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Vec<Option<Score>>, SolveError> {
        if position.is_over() {
            return Err(SolveError::GameOver);
        }
        let mut scores = vec![None; position.board().width()];
        for column in position.board().center_first() {
            scores[column.index()] = self.column_score(position, column, cancel)?;
        }
        Ok(scores)
    }

    /// What `column` scores for the side to move, if it can be played.
    pub(crate) fn column_score(
        &mut self,
        position: &Position,
        column: Column,
        cancel: &Cancel,
    ) -> Result<Option<Score>, SolveError> {
        let Ok(next) = position.play(column) else { return Ok(None) };
        Ok(Some(-self.exact_score(&next, cancel)?))
    }

    /// The score of `position`, if best play ends the game within `moves` more moves, or at most one
    /// later. That includes a draw, if the board is full by then. Fewer `moves` cost less.
    pub(crate) fn score_within(
        &mut self,
        position: &Position,
        moves: usize,
        cancel: &Cancel,
    ) -> Result<Option<Score>, SolveError> {
        let limit = Score::limit(position.board());
        let least = win_with(free_cells(position) - moves as i32 + 1).min(limit);
        if least <= 1 || position.is_over() {
            return self.exact_score(position, cancel).map(Some);
        }
        let won = self.clamped(position, least - 1..=limit, cancel)?;
        let score =
            if won >= least { won } else { self.clamped(position, -limit..=1 - least, cancel)? };
        Ok((score.abs() >= least).then(|| as_score(score)))
    }

    /// Whether the side to move has at least `floor`, in a finished game too. That is far cheaper to
    /// find than the score.
    pub(crate) fn reaches(
        &mut self,
        position: &Position,
        floor: Score,
        cancel: &Cancel,
    ) -> Result<bool, SolveError> {
        let floor = i32::from(floor.get());
        Ok(self.clamped(position, floor - 1..=floor, cancel)? >= floor)
    }

    /// Whether the move that led to `next` gets its player a score of at least `floor`.
    pub(crate) fn move_reaches(
        &mut self,
        next: &Position,
        floor: i8,
        cancel: &Cancel,
    ) -> Result<bool, SolveError> {
        let most_for_opponent = -i32::from(floor);
        let range = most_for_opponent..=most_for_opponent + 1;
        Ok(self.clamped(next, range, cancel)? <= most_for_opponent)
    }

    /// The first moves of a game in which both sides play their best, `most` of them or to its end.
    /// Of equally good moves it prefers a block, as a person would, and then the middle columns.
    pub(crate) fn best_line(
        &mut self,
        start: &Position,
        most: usize,
        cancel: &Cancel,
    ) -> Result<Vec<Column>, SolveError> {
        let mut position = *start;
        let mut line = Vec::new();
        while line.len() < most && !position.is_over() {
            let score = self.score(&position, cancel)?;
            let blocks = position.winning_columns(position.to_move().other());
            for column in blocks.into_iter().chain(position.board().center_first()) {
                let Ok(next) = position.play(column) else { continue };
                if self.move_reaches(&next, score.get(), cancel)? {
                    line.push(column);
                    position = next;
                    break;
                }
            }
        }
        Ok(line)
    }

    /// The score of `position`, finished or not.
    pub(crate) fn exact_score(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Score, SolveError> {
        let limit = Score::limit(position.board());
        self.clamped(position, -limit..=limit, cancel).map(as_score)
    }

    /// The score of `position`, finished or not, clamped to `range`.
    pub(crate) fn clamped(
        &mut self,
        position: &Position,
        range: RangeInclusive<i32>,
        cancel: &Cancel,
    ) -> Result<i32, SolveError> {
        let score = with_geometry!(position.board(), |board| {
            match self.node_to_search(board, position) {
                Ok(node) => {
                    self.prepare_tables(position.board())?;
                    self.search(board, node, &range, cancel)?
                }
                Err(score) => score,
            }
        });
        Ok(score.max(*range.start()).min(*range.end()))
    }

    /// The node for `position`, or its score if the rules, the book or the next two discs give it.
    pub(super) fn node_to_search<G: Geometry>(
        &self,
        board: &G,
        position: &Position,
    ) -> Result<Node<G::Word>, i32> {
        match Score::of_finished(position).or_else(|| self.book?.score(position)) {
            Some(score) => Err(score.get().into()),
            None => Node::new(board, position),
        }
    }

    fn thread_count(&self) -> usize {
        self.threads.get().min(Self::MAX_THREADS)
    }

    /// Makes the tables that are missing, and clears them if they hold another board.
    fn prepare_tables(&mut self, board: Board) -> Result<(), SolveError> {
        if self.board != board {
            self.tables.iter_mut().for_each(TranspositionTable::clear);
            self.board = board;
        }
        while self.tables.len() <= self.thread_count() {
            let bytes =
                if self.tables.is_empty() { self.shared_table_bytes } else { PRIVATE_TABLE_BYTES };
            self.tables.push(TranspositionTable::new(bytes).map_err(SolveError::Memory)?);
        }
        Ok(())
    }

    fn search<G: Geometry>(
        &mut self,
        board: &G,
        node: Node<G::Word>,
        range: &RangeInclusive<i32>,
        cancel: &Cancel,
    ) -> Result<i32, SolveError> {
        let threads = self.thread_count();
        let team = (threads > 1).then(Team::new);
        let tables = &self.tables;
        let compiled = self.instructions.search();
        // Every thread runs the whole search, and the first to finish stops the others.
        let work = |private| {
            let mut search = Search::new(board, &tables[0], private, team.as_ref(), cancel);
            let score = narrow_score(board, node, range, |threshold| {
                search.test(compiled, node, threshold)
            });
            team.iter().for_each(|team| team.is_done.store(true, Relaxed));
            (score, search.nodes)
        };
        let (score, nodes) = thread::scope(|scope| {
            // If a thread cannot be spawned, the search is only slower.
            let spawn =
                |private| thread::Builder::new().spawn_scoped(scope, move || work(private)).ok();
            let helpers: Vec<_> = tables[2..=threads].iter().filter_map(spawn).collect();
            let own = work(&tables[1]);
            let helped =
                helpers.into_iter().map(|helper| helper.join().expect("a search does not panic"));
            helped.fold(own, |(score, nodes), (other, more)| (score.or(other), nodes + more))
        });
        self.nodes += nodes;
        score.ok_or(SolveError::Cancelled)
    }
}

fn as_score(score: i32) -> Score {
    i8::try_from(score).ok().and_then(Score::new).expect("nobody wins before their third disc")
}
