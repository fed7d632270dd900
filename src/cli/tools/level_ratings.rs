//! Plays a tournament among the computer's levels, and prints the ratings that fit it best:
//!
//! ```sh
//! dropjump tool level-ratings 200
//! ```
//!
//! Each level meets the next two above it for that many games, and they take turns to start.

use std::{
    error::Error,
    io::{self, Write},
};

use crate::{
    cli::duel,
    players::{Computer, Level, PlayError},
    rules::four::Position,
};

/// The rating of the weakest level, which fixes the scale.
const ANCHOR: f64 = 400.0;
const LEVELS_MET: usize = 2;
const FITTING_ROUNDS: usize = 100_000;

/// Two levels, by their place in [`Level::ALL`].
struct Pairing {
    weaker: usize,
    stronger: usize,
    /// From 0 to 1. A draw is half a win.
    share_of_stronger: f64,
}

pub(super) fn run(games: u32) -> Result<(), Box<dyn Error>> {
    let mut pairings = Vec::new();
    for weaker in 0..Level::ALL.len() {
        for stronger in (weaker + 1..Level::ALL.len()).take(LEVELS_MET) {
            let share = share_of_points(Level::ALL[stronger], Level::ALL[weaker], games)?;
            writeln!(
                io::stdout(),
                "{} scores {share:.3} against {}",
                Level::ALL[stronger],
                Level::ALL[weaker]
            )?;
            pairings.push(Pairing { weaker, stronger, share_of_stronger: share });
        }
    }
    for (level, rating) in Level::ALL.iter().zip(fit(&pairings)) {
        writeln!(io::stdout(), "{level} {rating:.0}")?;
    }
    Ok(())
}

fn share_of_points(level: Level, opponent: Level, games: u32) -> Result<f64, PlayError> {
    let mut player = Computer::new("", ' ', level, 1);
    let mut other = Computer::new("", ' ', opponent, 2);
    let [wins, draws, _] =
        duel::play(&mut player, &mut other, Position::default(), games as usize)?;
    Ok((wins as f64 + draws as f64 / 2.0) / f64::from(games))
}

/// The most likely ratings, where a lead of 400 points means odds of ten to one.
fn fit(pairings: &[Pairing]) -> Vec<f64> {
    let mut ratings = vec![0.0_f64; Level::ALL.len()];
    for _ in 0..FITTING_ROUNDS {
        for pairing in pairings {
            let lead = ratings[pairing.stronger] - ratings[pairing.weaker];
            let expected = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
            let step = pairing.share_of_stronger - expected;
            ratings[pairing.stronger] += step;
            ratings[pairing.weaker] -= step;
        }
    }
    ratings.iter().map(|rating| rating - ratings[0] + ANCHOR).collect()
}
