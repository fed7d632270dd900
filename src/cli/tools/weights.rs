//! Tunes the weights by which the Connect Four solver orders its moves, and prints them as the rows
//! of a table in `src/solver/four/weights.rs`:
//!
//! ```sh
//! dropjump bench four --size 8x7 --seed 5 --list | dropjump tool weights
//! ```
//!
//! It starts from the table of the first position's board.

use std::{
    error::Error,
    io::{self, Write},
};

use clap::Args;
use rand::{SeedableRng, seq::SliceRandom};

use crate::{
    cli::progress_bar,
    players::seeds::Random,
    rules::four::Position,
    solver::four::{
        tuning::Tuner,
        weights::{self, Feature},
    },
};

/// One position in this many is kept out of the tuning, to judge it.
const KEPT_OUT: usize = 5;

#[derive(Args)]
pub(super) struct Options {
    /// How many pairs of searches to learn from
    #[arg(default_value = "20000")]
    rounds: usize,
    /// Start with every weight at zero
    #[arg(long)]
    from_zero: bool,
}

pub(super) fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let mut positions: Vec<Position> = Vec::new();
    for line in io::stdin().lines() {
        positions.push(line?.parse()?);
    }
    let current = weights::of(positions.first().ok_or("there are no positions")?.board());
    let mut tuner = Tuner::new()?;
    positions.retain(|position| tuner.is_useful(position, current));
    if positions.len() < KEPT_OUT {
        return Err(
            "too few of the positions are hard enough to learn from, and still quick".into()
        );
    }
    let mut random = Random::seed_from_u64(1);
    positions.shuffle(&mut random);
    let (unseen, seen) = positions.split_at(positions.len() / KEPT_OUT);

    let zeros = vec![Default::default(); current.len()];
    let start = if options.from_zero { &zeros } else { current };
    let rounds = progress_bar::bar(options.rounds).wrap_iter(0..options.rounds);
    let tuned = tuner.tune(start, rounds.map(|round| &seen[round % seen.len()]), &mut random);

    let mut output = io::stdout().lock();
    for (weights, feature) in tuned.iter().zip(Feature::ALL) {
        writeln!(output, "    {weights:?}, // {feature:?}")?;
    }
    let [before, after] = [current, &tuned].map(|weights| -> u64 {
        unseen.iter().map(|position| tuner.nodes(position, weights)).sum()
    });
    let count = unseen.len();
    Ok(writeln!(
        output,
        "{count} unseen positions took {before} nodes, and take {after} with these"
    )?)
}
