//! One side's moves, and where a game stands in them. Mirror images and transpositions count as one.

use std::{collections::HashMap, sync::LazyLock};

use super::{family::Family, line::Line};
use crate::{
    rules::{
        Game, Rules,
        four::{Color, Column, Position, Score},
    },
    solver::four::book::Key,
};

/// In a lost position, a defence may lose this many of the winner's moves sooner than the longest.
const SHORTER_DEFENCE: i8 = 2;

static RED: LazyLock<Repertoire> = LazyLock::new(|| {
    Repertoire::read(Color::Red, include_str!("../../../../assets/openings/red.txt"))
});
static YELLOW: LazyLock<Repertoire> = LazyLock::new(|| {
    Repertoire::read(Color::Yellow, include_str!("../../../../assets/openings/yellow.txt"))
});

pub(crate) struct Repertoire {
    families: Vec<Family>,
    /// Holds a position and its mirror image.
    columns: HashMap<Position, Column>,
    /// For each position of the lines that has come to a family's start, its index in `families`.
    family_indices: HashMap<Key, usize>,
}

/// A move of the player's that is not their repertoire's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Departure {
    /// How many moves came before it.
    pub(crate) ply: usize,
    pub(crate) played: Column,
    /// What the repertoire plays there.
    pub(crate) column: Column,
    /// The family that `column` would have kept to. `None` if the game had not come to one yet.
    pub(crate) family: Option<&'static Family>,
    /// The game's moves up to there, and then `column`.
    pub(crate) line: Line,
}

impl Repertoire {
    pub(crate) fn of(side: Color) -> &'static Self {
        match side {
            Color::Red => &RED,
            Color::Yellow => &YELLOW,
        }
    }

    /// The families of both sides, red's first.
    pub(crate) fn all_families() -> impl Iterator<Item = &'static Family> {
        Color::ALL.into_iter().flat_map(|side| Self::of(side).families())
    }

    fn read(side: Color, lines: &str) -> Self {
        let mut repertoire = Self {
            families: Family::all_of(side),
            columns: HashMap::new(),
            family_indices: HashMap::new(),
        };
        for line in lines.lines() {
            repertoire.add(line.parse().expect("a test reads the same lines"));
        }
        repertoire
    }

    fn add(&mut self, line: Line) {
        for (position, column) in line.turns() {
            // A symmetric position keeps the line's own column, so that comes second.
            self.columns.insert(position.mirrored(), position.board().mirror(column));
            self.columns.insert(position, column);
        }
        let mut family = None;
        for key in line.game().positions().iter().map(Key::of) {
            family = self.families.iter().position(|it| it.starts.contains(&key)).or(family);
            if let Some(index) = family {
                self.family_indices.entry(key).or_insert(index);
            }
        }
        self.families[family.expect("every line passes a family's start")].lines.push(line);
    }

    pub(crate) fn families(&self) -> &[Family] {
        &self.families
    }

    /// The repertoire's move, if its side is to move in `position` and it has one.
    pub(crate) fn column_in(&self, position: &Position) -> Option<Column> {
        self.columns.get(position).copied()
    }

    /// The family of a position that is on one of the lines, with either side to move.
    pub(crate) fn family_at(&self, position: &Position) -> Option<&Family> {
        let key = position.board().is_classic().then(|| Key::of(position))?;
        self.family_indices.get(&key).map(|&index| &self.families[index])
    }

    /// The family that `game` was in last, up to the position on its board.
    pub(crate) fn family_of(&self, game: &Game<Position>) -> Option<&Family> {
        game.positions().iter().rev().find_map(|position| self.family_at(position))
    }

    /// The first time that this side had a move of the repertoire, and played another. A game from
    /// a set-up position has none.
    pub(crate) fn departure(&'static self, game: &Game<Position>) -> Option<Departure> {
        if game.has_set_up_start() {
            return None;
        }
        game.positions().windows(2).enumerate().find_map(|(ply, pair)| {
            let column = self.column_in(&pair[0])?;
            let has_left = Key::of(&pair[0].play(column).ok()?) != Key::of(&pair[1]);
            has_left.then(|| {
                let line = Line::new(&[&game.moves()[..ply], &[column]].concat());
                let family = self.family_of(&line.game());
                Departure { ply, played: game.moves()[ply], column, family, line }
            })
        })
    }
}

/// The least that a move must score to keep the win or the draw of a position whose score is `best`,
/// or else to be one of its longer defences.
pub(crate) const fn lowest_sound_score(best: Score) -> i8 {
    match best.get() {
        loss @ ..0 => loss - SHORTER_DEFENCE,
        other => other.signum(),
    }
}
