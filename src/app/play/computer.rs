//! The computer's turn: it thinks off the main thread, takes a beat, and asks for its move.

use std::{marker::PhantomData, time::Duration};

use bevy::prelude::*;

use super::{MoveRequested, Playable, Table, Turn};
use crate::{
    app::{
        clock::Clock,
        flow::{Dialog, Step},
        input::{Arrow, Shortcut},
        job::{Job, Jobs},
    },
    players::{Action, Context, seeds::Seeds},
};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.insert_resource(Playback::<G> {
        paused: false,
        held: false,
        steps_owed: 0,
        speed: Speed::Normal,
        game: PhantomData,
    });
    app.insert_resource(Thinking::<G>(None));
    app.add_systems(OnExit(G::SCREEN), stop_thinking::<G>);
    app.add_systems(
        Update,
        (
            (steer_by_key::<G>, request_computer_move::<G>.run_if(in_state(Dialog::Closed)))
                .chain()
                .in_set(Step::Choose),
            start_thinking::<G>.in_set(Step::Show),
        )
            .run_if(in_state(G::SCREEN)),
    );
}

#[derive(Resource)]
pub(in crate::app) struct ComputerSeeds(pub(in crate::app) Seeds);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Speed {
    Slow,
    Normal,
    Fast,
}

impl Speed {
    /// The least time from one move to the computer's next.
    const fn beat_seconds(self) -> f32 {
        match self {
            Self::Slow => 1.7,
            Self::Normal => 0.75,
            Self::Fast => 0.35,
        }
    }
}

/// When the computer may move. Pause, step and speed apply only to a game with no person in it.
#[derive(Resource)]
pub(in crate::app) struct Playback<G> {
    paused: bool,
    /// The coach has asked a person something, and the computer waits for the answer.
    pub(in crate::app) held: bool,
    steps_owed: usize,
    pub(in crate::app) speed: Speed,
    game: PhantomData<G>,
}

impl<G> Playback<G> {
    pub(in crate::app) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        (self.paused, self.steps_owed) = (paused, 0);
    }

    /// Pauses after one more move.
    pub(super) fn step(&mut self) {
        (self.paused, self.steps_owed) = (true, self.steps_owed + 1);
    }
}

#[derive(Resource)]
struct Thinking<G: Playable>(Option<Thought<G>>);

struct Thought<G: Playable> {
    /// The table's revision that the job was asked about.
    revision: u64,
    job: Job<G::Move>,
    since: Duration,
}

fn stop_thinking<G: Playable>(mut thinking: ResMut<Thinking<G>>) {
    thinking.0 = None;
}

fn start_thinking<G: Playable>(
    table: Res<Table<G>>,
    mut thinking: ResMut<Thinking<G>>,
    mut seeds: ResMut<ComputerSeeds>,
    memory: Res<G::Memory>,
    jobs: Jobs,
    mut clock: Clock,
) {
    thinking.0.take_if(|thought| thought.revision != table.revision());
    if let (None, Some(Turn::Computer(level))) = (&thinking.0, table.turn()) {
        let (mut computer, position) =
            (G::computer(level, table.round().terms, seeds.0.deal(), &memory), *table.position());
        let job = jobs.start(move |cancel| {
            match computer.act(&position, &Context::with_cancel(cancel.clone())) {
                Ok(Action::Move(chosen)) => Some(chosen),
                _ => None,
            }
        });
        thinking.0 = Some(Thought { revision: table.revision(), job, since: clock.now() });
        clock.request_frame();
    }
}

fn request_computer_move<G: Playable>(
    table: Res<Table<G>>,
    thinking: Res<Thinking<G>>,
    mut playback: ResMut<Playback<G>>,
    mut requests: MessageWriter<MoveRequested<G>>,
    mut clock: Clock,
) {
    let Some(thought) = &thinking.0 else { return };
    let watched = table.round().is_watched();
    let beat = if watched { playback.speed } else { Speed::Normal }.beat_seconds();
    let is_due = if watched && playback.paused {
        playback.steps_owed > 0
    } else {
        clock.has_paused(thought.since, beat)
    };
    if is_due
        && !playback.held
        && let Some(&chosen) = thought.job.answer()
    {
        requests.write(MoveRequested::new(chosen, thought.revision));
        playback.steps_owed = playback.steps_owed.saturating_sub(1);
    }
}

fn steer_by_key<G: Playable>(
    mut shortcuts: MessageReader<Shortcut>,
    mut playback: ResMut<Playback<G>>,
) {
    for shortcut in shortcuts.read() {
        let paused = playback.paused;
        match shortcut {
            Shortcut::Confirm => playback.set_paused(!paused),
            Shortcut::Arrow(Arrow::Right) => playback.step(),
            _ => {}
        }
    }
}
