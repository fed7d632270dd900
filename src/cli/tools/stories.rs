//! Measures what the stories of seeded games between neighbouring levels tell their losers:
//!
//! ```sh
//! dropjump tool stories 200
//! ```

use std::time::Duration;

use std::{
    collections::BTreeMap,
    error::Error,
    io::{self, Write},
};

use clap::Args;

use super::seeded_game;
use crate::{
    coach::four::{
        Story,
        review::Review,
        story::{Event, Step},
    },
    players::{Level, PlayError},
    rules::{
        Game,
        four::{Color, Outcome, Position},
    },
    solver::four::Solver,
    words::{self, four::Voice},
};

const LEVELS: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Perfect];

#[derive(Args)]
pub(super) struct Options {
    /// How many games to play
    count: usize,
    /// Print each story as its loser is told it
    #[arg(long)]
    words: bool,
    /// Print the games instead, one a line
    #[arg(long)]
    games: bool,
}

pub(super) fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let mut output = io::stdout().lock();
    let mut solver = Solver::new();
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for number in 0..options.count {
        let game = nth_game(number)?;
        if options.games {
            writeln!(output, "{game}")?;
            continue;
        }
        let loser = match game.position().outcome() {
            Some(Outcome::Win(winner)) => Some(winner.other()),
            _ => None,
        };
        let story = Story::find(
            &game,
            &Review::find(&game, &mut solver, Duration::MAX)?.0,
            loser,
            &mut solver,
            Duration::MAX,
        )?;
        if options.words {
            writeln!(output, "{game}")?;
            print_story(&story, loser, &mut output)?;
        }
        for finding in findings(&story) {
            *counts.entry(finding).or_default() += 1;
        }
    }
    for (finding, count) in counts {
        writeln!(output, "{count:5} {finding}")?;
    }
    Ok(())
}

/// Every eight games hold each pair of neighbours once with each colour.
fn nth_game(number: usize) -> Result<Game<Position>, PlayError> {
    let pair = number / 2 % (LEVELS.len() - 1);
    seeded_game::play(LEVELS[pair + number % 2], LEVELS[pair + 1 - number % 2], number)
}

fn print_story(story: &Story, listener: Option<Color>, output: &mut impl Write) -> io::Result<()> {
    let voice = &Voice { listener, ..Voice::default() };
    for step in &story.steps {
        let caption = words::four::step_caption(step);
        let headline = words::four::step_headline(step, voice);
        writeln!(output, "    {caption}: {headline}. {}", words::four::step_detail(step, voice))?;
        if let Some(answer) = words::four::step_answer(step, voice) {
            writeln!(output, "        {answer}")?;
        }
    }
    story.cause.map_or(Ok(()), |cause| writeln!(output, "    {}", words::four::cause(cause)))
}

fn findings(story: &Story) -> Vec<String> {
    let Some(cause) = story.cause else { return vec!["draws".to_owned()] };
    let has = |wanted: fn(&Step) -> bool| story.steps.iter().any(wanted);
    let has_near_fault = has(|step| step.retry.and(step.moment).is_some_and(|it| !it.is_deep()));
    let has_threat = has(|step| matches!(step.event, Event::Threat(_)));
    let has_line = has(|step| matches!(step.event, Event::Built { .. }));
    let has_better = has(|step| step.better.is_some());
    let told = [
        (true, "losses"),
        (has_near_fault, "losses with a fault that is not deep"),
        (has_threat, "losses with the threat that waited"),
        (has_line, "losses with how the line was built"),
        (has_better, "losses with a better move and what it does"),
        (!has_near_fault && !has_threat && !has_line, "losses with only a deep fault and the end"),
    ];
    let told = told.into_iter().filter(|&(is_so, _)| is_so).map(|(_, text)| text.to_owned());
    told.chain([format!("lost to {}", cause.id())]).collect()
}
