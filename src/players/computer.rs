use std::sync::Arc;

use parking_lot::Mutex;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{
    Action, Context, Level, PlayError, Player, search_profile::SearchProfile, seeds::Random,
    timed_search::TimedSearch,
};
use crate::{
    rules::{
        Rules,
        four::{Column, Position},
    },
    solver::four::Solver,
};

/// How often `gentle` notices a win or a threat.
const GENTLE_ATTENTION: f64 = 0.45;

/// The computer as a Connect Four player. The same seed gives the same moves, except on a board
/// other than the classic one where a search runs out of time.
pub struct Computer {
    name: String,
    symbol: char,
    pub(super) level: Level,
    pub(super) random: Random,
    pub(super) solver: Arc<Mutex<Solver>>,
}

impl Computer {
    /// A player of `level`.
    pub fn new(name: impl Into<String>, symbol: char, level: Level, seed: u64) -> Self {
        Self {
            name: name.into(),
            symbol,
            level,
            random: Random::seed_from_u64(seed),
            solver: Arc::default(),
        }
    }

    /// Shares `solver` with other players. Its moves stay the same, since a solver's answers are
    /// exact whatever its table holds.
    pub(crate) fn with_solver(self, solver: &Arc<Mutex<Solver>>) -> Self {
        Self { solver: solver.clone(), ..self }
    }

    fn choose(&mut self, position: &Position, context: &Context) -> Result<Column, PlayError> {
        if context.cancel().is_cancelled() {
            return Err(PlayError::Cancelled);
        }
        let is_attentive = match self.level {
            Level::Random => false,
            Level::Gentle => self.random.random_bool(GENTLE_ATTENTION),
            _ => true,
        };
        let columns =
            if is_attentive { sensible_columns(position) } else { position.legal_moves() };
        let profile = SearchProfile::of(self.level, position.board());
        let Some(profile) = profile.filter(|_| columns.len() > 1) else {
            return self.any_of(&columns);
        };
        let mut search = TimedSearch::new(position, columns, &self.solver, context);
        search.look_ahead(profile.horizon_in(position))?;
        if self.level == Level::Perfect && !search.is_decided() {
            if let Some(column) = search.prove_a_best_column(&mut self.random)? {
                return Ok(column);
            }
            search.look_further(profile.horizon_in(position))?;
        }
        let mut value = |(column, score)| profile.value(position, column, score, &mut self.random);
        let judged: Vec<(Column, i32)> = search.scores().map(|it| (it.0, value(it))).collect();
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
