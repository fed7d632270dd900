//! Puzzles, made before they are asked for.

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date};

use crate::{
    app::{
        flow::{Screen, Step},
        job::{Job, Jobs},
        play::{ComputerSeeds, Course, Playable, Round, Table, TableRequest},
        storage::Stored,
    },
    coach::{
        puzzle::{Difficulty, Origin, Puzzles},
        task::Task,
    },
    store::{LocalTime, Progress},
};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.insert_resource(Supply::<G> { next: default(), daily: None, wanted: None });
    for screen in [Screen::Puzzles(G::KIND), G::SCREEN] {
        app.add_systems(OnExit(screen), |mut supply: ResMut<Supply<G>>| supply.wanted = None);
    }
    app.add_systems(Update, (hand_out::<G>.in_set(Step::Choose), stock_up::<G>.in_set(Step::Show)));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Daily,
    Of(Difficulty),
}

#[derive(Resource)]
pub(super) struct Supply<G: Playable> {
    next: [Option<Job<Task<G>>>; Difficulty::ALL.len()],
    daily: Option<(Date, Job<Task<G>>)>,
    /// It is put on the board as soon as it is ready.
    pub(super) wanted: Option<Choice>,
}

impl<G: Playable> Supply<G> {
    pub(super) fn ready(&self, choice: Choice) -> Option<&Task<G>> {
        match choice {
            Choice::Daily => self.daily.as_ref()?.1.answer(),
            Choice::Of(difficulty) => self.next[difficulty.index()].as_ref()?.answer(),
        }
    }
}

fn stock_up<G: Playable>(
    mut supply: ResMut<Supply<G>>,
    screen: Res<State<Screen>>,
    table: Res<Table<G>>,
    memory: Res<G::Memory>,
    progress: Res<Stored<Progress>>,
    mut seeds: ResMut<ComputerSeeds>,
    jobs: Jobs,
) {
    let make = |origin, difficulty, solved: Vec<String>| {
        let solver = G::solver(&memory).clone();
        jobs.start(move |cancel| {
            let mut puzzles = Puzzles::<G>::new(origin, difficulty);
            std::iter::from_fn(|| puzzles.next(&mut solver.lock(), cancel))
                .find(|puzzle| !solved.contains(&puzzle.line().to_string()))
        })
    };
    let difficulties = match table.round().attempt().map(|attempt| &attempt.course) {
        Some(&Course::Puzzle { difficulty, .. }) => {
            [Some(difficulty), difficulty.harder()].into_iter().flatten().collect()
        }
        _ if **screen == Screen::Puzzles(G::KIND) => {
            let today = LocalTime::at(Timestamp::now()).date();
            supply.daily.take_if(|(date, _)| *date != today);
            supply.daily.get_or_insert_with(|| {
                (today, make(Origin::Daily(today), Difficulty::DAILY, Vec::new()))
            });
            Difficulty::ALL.to_vec()
        }
        _ => Vec::new(),
    };
    // The computer's move would wait behind a puzzle that nobody is waiting for.
    for unwanted in Difficulty::ALL.into_iter().filter(|other| !difficulties.contains(other)) {
        supply.next[unwanted.index()].take_if(|job| job.answer().is_none());
    }
    for difficulty in difficulties {
        supply.next[difficulty.index()].get_or_insert_with(|| {
            make(
                Origin::Seed(seeds.0.deal()),
                difficulty,
                progress.puzzles(G::KIND).recent().to_vec(),
            )
        });
    }
}

fn hand_out<G: Playable>(
    mut supply: ResMut<Supply<G>>,
    mut requests: MessageWriter<TableRequest<G>>,
) {
    let Some((choice, task)) =
        supply.wanted.and_then(|choice| Some((choice, supply.ready(choice)?.clone())))
    else {
        return;
    };
    let course = match choice {
        Choice::Daily => Course::Puzzle {
            difficulty: Difficulty::DAILY,
            daily: Some(LocalTime::at(Timestamp::now())),
        },
        Choice::Of(difficulty) => {
            supply.next[difficulty.index()] = None;
            Course::Puzzle { difficulty, daily: None }
        }
    };
    supply.wanted = None;
    requests.write(TableRequest::Begin(Round::of_task(task, course)));
}
