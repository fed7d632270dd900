use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{Action, Context, Level, PlayError, Player, seeds::Random};
use crate::{
    rules::{
        Rules,
        four::{Column, Position},
    },
    solver::four::lookahead,
};

/// The computer as a Connect Four player. The same seed gives the same moves.
#[derive(Debug)]
pub struct Computer {
    name: String,
    symbol: char,
    level: Level,
    random: Random,
}

/// How a searching level thinks.
#[derive(Clone, Copy)]
struct Sight {
    /// How many moves it sees after its own.
    depth: u32,
    /// How far it may misjudge a quiet position. This is also what varies its games.
    blur: i32,
}

impl Computer {
    /// A player of `level`.
    pub fn new(name: impl Into<String>, symbol: char, level: Level, seed: u64) -> Self {
        Self { name: name.into(), symbol, level, random: Random::seed_from_u64(seed) }
    }

    fn choose(&mut self, position: &Position, context: &Context) -> Result<Column, PlayError> {
        let sight = match self.level {
            Level::Random => return self.any_of(&position.legal_moves()),
            Level::Beginner => return self.any_of(&sensible_columns(position)),
            Level::Easy => Sight { depth: 1, blur: 16 },
            Level::Medium => Sight { depth: 4, blur: 10 },
            Level::Hard => Sight { depth: 9, blur: 5 },
        };
        let mut judged = Vec::new();
        for column in sensible_columns(position) {
            let value = lookahead::value(position, column, sight.depth, context.cancel());
            let value = value.ok_or(PlayError::Cancelled)?;
            let is_guess = value.abs() < lookahead::WIN / 2;
            let error =
                if is_guess { self.random.random_range(-sight.blur..=sight.blur) } else { 0 };
            judged.push((column, value + error));
        }
        let best = judged.iter().map(|&(_, value)| value).max();
        let equals = judged.iter().filter(|&&(_, value)| Some(value) == best);
        self.any_of(&equals.map(|&(column, _)| column).collect::<Vec<_>>())
    }

    fn any_of(&mut self, columns: &[Column]) -> Result<Column, PlayError> {
        columns.choose(&mut self.random).copied().ok_or(PlayError::GameOver)
    }
}

/// The columns that win now; else those that block a win; else all that are legal.
fn sensible_columns(position: &Position) -> Vec<Column> {
    let own = position.to_move();
    let mut urgent = [own, own.other()].into_iter().map(|color| position.winning_columns(color));
    urgent.find(|columns| !columns.is_empty()).unwrap_or_else(|| position.legal_moves())
}

impl Player<Position> for Computer {
    fn name(&self) -> &str {
        &self.name
    }

    fn symbol(&self) -> char {
        self.symbol
    }

    fn act(&mut self, position: &Position, context: &Context) -> Result<Action<Column>, PlayError> {
        self.choose(position, context).map(Action::Move)
    }
}
