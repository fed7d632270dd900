//! Counts the ideas of the hints in seeded games between levels:
//!
//! ```sh
//! dropjump tool hint-ideas 100
//! ```
//!
//! With `--words` it prints each hint that is not urgent, and with `--games` only the games.

use std::{
    collections::BTreeMap,
    error::Error,
    io::{self, Write},
};

use clap::Args;

use super::seeded_game;
use crate::{
    coach::four::{Advice, Theme},
    players::{Level, PlayError},
    rules::{Game, four::Position},
    solver::{Cancel, four::Solver},
};

#[derive(Args)]
pub(super) struct Options {
    /// How many games to play
    count: usize,
    /// Print both steps of each hint that is not urgent
    #[arg(long)]
    words: bool,
    /// Print the games instead, one a line
    #[arg(long)]
    games: bool,
}

pub(super) fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let mut solver = Solver::new();
    let mut counts = BTreeMap::new();
    let mut alike = 0;
    for number in 0..options.count {
        let mut game = nth_game(number)?;
        if options.games {
            writeln!(io::stdout(), "{game}")?;
            continue;
        }
        let mut clues = Vec::new();
        while game.undo().is_some() {
            let advice = Advice::find(game.position(), &mut solver, &Cancel::default())?;
            let idea = idea_unless_urgent(&advice);
            clues.push(idea.map(|_| advice.to_string().replace(char::is_numeric, "")));
            let Some(idea) = idea else { continue };
            *counts.entry(idea).or_insert(0) += 1;
            if options.words {
                writeln!(io::stdout(), "{game}\n    {advice}\n    {advice:#}")?;
            }
        }
        let is_alike = |it: &&[Option<String>]| it[0].is_some() && it[0] == it[2] && it[2] == it[4];
        alike += clues.windows(5).filter(is_alike).count();
    }
    let total: u32 = counts.values().sum();
    for (idea, count) in counts {
        let share = 100.0 * f64::from(count) / f64::from(total);
        writeln!(io::stdout(), "{share:5.1}% {count:5} of {total}: {idea}")?;
    }
    if total > 0 {
        writeln!(io::stdout(), "{alike} are a side's third in a row that differs only in numbers")?;
    }
    Ok(())
}

/// Every 64 games hold each pair of levels once.
fn nth_game(number: usize) -> Result<Game<Position>, PlayError> {
    let level = |index: usize| Level::ALL[index % Level::ALL.len()];
    seeded_game::play(level(number), level(number + number / Level::ALL.len()), number)
}

fn idea_unless_urgent(advice: &Advice) -> Option<&'static str> {
    Some(match advice.theme {
        _ if advice.effect().is_some() => "says what the move does on this board",
        Theme::WinNow(_) | Theme::Block(_) | Theme::BlockIsNotEnough(_) => return None,
        Theme::Trap(_) => "sets a trap",
        Theme::StopsTrap(_) => "stops a trap",
        Theme::TrapComing(_) | Theme::NoSafeMove(_) => "holds out in a trap",
        Theme::ForcesBlock(_) | Theme::MakesThreat(_) => "makes a threat",
        Theme::WinningThreat(_) => "makes or keeps the threat that wins",
        Theme::StopsThreat(_) => "stops a threat",
        Theme::KeepsThreat(_) => "keeps a threat",
        Theme::NotUnder(_) => "stays out from under a threat",
        Theme::LongLine(_) | Theme::AvoidsLoss(_) => {
            "shows the deciding threat, up to 6 moves away"
        }
        _ => "gives only a value",
    })
}
