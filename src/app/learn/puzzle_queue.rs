//! Generates puzzles ahead of time. An unsolved one is kept for the player.

use std::collections::HashMap;

use bevy::prelude::*;
use jiff::civil::Date;

use super::{Attempt, Course};
use crate::{
    app::{
        base::{Arrival, Navigate, Screen, Step, WallClock},
        engine::Engine,
        play::{ComputerSeeds, GamePlugin},
        scene::Clock,
        storage::{ProfileOpened, Stored},
    },
    coach::{
        puzzle::{Difficulty, Origin, PuzzleKind},
        task::Task,
    },
    engine::{
        Priority,
        tasks::{Puzzle, PuzzleSource},
    },
    progress::Progress,
    rules::GameLine,
    store::WaitingPuzzles,
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            load_queue::<G>.before(Arrival).run_if(on_message::<ProfileOpened>),
            forget_wanted::<G>.in_set(Arrival),
        ),
    );
    app.add_systems(
        Update,
        (
            (forget_finished::<G>, hand_out::<G>).chain().in_set(Step::Choose),
            make_ahead::<G>.in_set(Step::Show),
        ),
    );
}

fn load_queue<G: GamePlugin>(
    stored: Res<Stored<WaitingPuzzles>>,
    progress: Res<Stored<Progress>>,
    mut commands: Commands,
) {
    let waiting = PuzzleKind::all_of::<G>().filter_map(|kind| {
        Some((kind, Upcoming::new(PuzzleSource::Stored(stored.get(G::KIND, kind)?.to_string()))))
    });
    let solved = progress.practice(G::KIND).puzzles.last.as_ref();
    commands.insert_resource(PuzzleQueue::<G> {
        waiting: waiting.collect(),
        next: HashMap::new(),
        dailies: HashMap::new(),
        suited: Difficulty::ALL[0],
        last: solved.and_then(|line| Some(*G::game_in(&line.parse().ok()?)?.position())),
        shown: Vec::new(),
        wanted: None,
        finished: Vec::new(),
    });
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PuzzleChoice {
    Daily(Date),
    /// Of the difficulty that suits the player's puzzle rating.
    ByRating,
    Of(PuzzleKind),
}

#[derive(Resource)]
pub(crate) struct PuzzleQueue<G: GamePlugin> {
    /// The puzzles that were offered, and neither solved nor skipped.
    waiting: HashMap<PuzzleKind, Upcoming<G>>,
    next: HashMap<PuzzleKind, Upcoming<G>>,
    dailies: HashMap<Date, Upcoming<G>>,
    suited: Difficulty,
    /// The puzzle that was set last. The next must not look like it.
    last: Option<G>,
    /// The choices whose preview a screen has requested since the last frame.
    shown: Vec<PuzzleChoice>,
    /// The puzzle to put on the board as soon as it is ready.
    pub(crate) wanted: Option<PuzzleChoice>,
    /// Finished puzzles that are yet to be removed from the stored list of waiting ones.
    finished: Vec<(PuzzleKind, GameLine)>,
}

struct Upcoming<G: GamePlugin> {
    source: PuzzleSource,
    /// `None` until the engine has made it.
    puzzle: Option<Task<G>>,
}

impl<G: GamePlugin> Upcoming<G> {
    const fn new(source: PuzzleSource) -> Self {
        Self { source, puzzle: None }
    }

    /// Requests the puzzle from the engine. Returns `false` if its source yields no usable one.
    fn make(
        &mut self,
        kind: PuzzleKind,
        priority: Priority,
        engine: &mut Engine,
        is_usable: impl Fn(&Task<G>) -> bool,
    ) -> bool {
        if self.puzzle.is_some() {
            return true;
        }
        let query = G::PUZZLE(Puzzle::new(self.source.clone(), kind));
        let has_replied = engine.has_replied(&query.request);
        self.puzzle = engine.ask(priority, query).filter(|puzzle| is_usable(puzzle)).cloned();
        self.puzzle.is_some() || !has_replied
    }
}

impl<G: GamePlugin> PuzzleQueue<G> {
    /// The puzzle's position, once generated. Generation runs while a screen calls this in every
    /// frame.
    pub(crate) fn picture(&mut self, choice: PuzzleChoice) -> Option<G> {
        self.shown.push(choice);
        self.ready(choice).map(|puzzle| *puzzle.game.position())
    }

    pub(crate) fn ready(&self, choice: PuzzleChoice) -> Option<&Task<G>> {
        let kind = self.kind_of(choice);
        let upcoming = match choice {
            PuzzleChoice::Daily(date) => self.dailies.get(&date),
            _ => self.waiting.get(&kind).or_else(|| self.next.get(&kind)),
        };
        upcoming?.puzzle.as_ref()
    }

    pub(crate) const fn kind_of(&self, choice: PuzzleChoice) -> PuzzleKind {
        match choice {
            PuzzleChoice::Daily(_) => PuzzleKind::Of(Difficulty::DAILY),
            PuzzleChoice::ByRating => PuzzleKind::Of(self.suited),
            PuzzleChoice::Of(kind) => kind,
        }
    }

    pub(crate) fn has_waiting(&self, kind: PuzzleKind) -> bool {
        self.waiting.contains_key(&kind)
    }

    /// Drops the waiting puzzle of that kind, which was solved, shown or skipped.
    pub(super) fn let_go(&mut self, kind: PuzzleKind) {
        let puzzle = self.waiting.remove(&kind).and_then(|waiting| waiting.puzzle);
        self.finished.extend(puzzle.map(|puzzle| (kind, puzzle.line())));
    }
}

/// What may follow the task on the board.
fn likely_next<G: GamePlugin>(attempt: Option<&Attempt<G>>) -> Vec<PuzzleChoice> {
    match attempt.map(|attempt| &attempt.course) {
        Some(Course::Puzzle { follows_rating: true, .. }) => vec![PuzzleChoice::ByRating],
        Some(&Course::Puzzle { kind: PuzzleKind::Of(difficulty), .. }) => {
            let difficulties = [difficulty].into_iter().chain(difficulty.harder());
            difficulties.map(|difficulty| PuzzleChoice::Of(difficulty.into())).collect()
        }
        Some(&Course::Puzzle { kind, .. }) => vec![PuzzleChoice::Of(kind)],
        _ => Vec::new(),
    }
}

fn make_ahead<G: GamePlugin>(
    mut queue: ResMut<PuzzleQueue<G>>,
    attempt: Option<Res<Attempt<G>>>,
    progress: Res<Stored<Progress>>,
    mut seeds: ResMut<ComputerSeeds>,
    mut engine: ResMut<Engine>,
    mut clock: Clock,
) {
    let queue = &mut *queue;
    let practice = progress.practice(G::KIND);
    if progress.is_changed() {
        queue.suited = progress.suited_difficulty(G::KIND);
    }
    let last = queue.last;
    let is_unsolved = |puzzle: &Task<G>| !practice.puzzles.is_solved(&puzzle.line().to_string());
    let is_fresh = |puzzle: &Task<G>| is_unsolved(puzzle) && !looks_like(puzzle, last);

    let shown = std::mem::take(&mut queue.shown);
    for choice in queue.wanted.into_iter().chain(shown).chain(likely_next(attempt.as_deref())) {
        let kind = queue.kind_of(choice);
        let priority = if queue.wanted == Some(choice) { Priority::Coach } else { Priority::Ahead };
        if let PuzzleChoice::Daily(date) = choice {
            let source = PuzzleSource::New(Origin::Daily(date));
            let daily = queue.dailies.entry(date).or_insert(Upcoming::new(source));
            daily.make(kind, priority, &mut engine, |_| true);
            continue;
        }
        if let Some(waiting) = queue.waiting.get_mut(&kind)
            && !waiting.make(kind, priority, &mut engine, is_unsolved)
        {
            queue.waiting.remove(&kind);
        }
        let fresh = || Upcoming::new(PuzzleSource::New(Origin::Seed(seeds.0.deal())));
        if !queue.next.entry(kind).or_insert_with(fresh).make(kind, priority, &mut engine, is_fresh)
        {
            queue.next.remove(&kind);
            clock.request_frame();
        }
    }
    if queue.wanted.is_some_and(|choice| queue.ready(choice).is_some()) {
        clock.request_frame();
    }
}

fn looks_like<G: GamePlugin>(puzzle: &Task<G>, other: Option<G>) -> bool {
    other.is_some_and(|other| puzzle.game.position().looks_like(&other))
}

fn forget_wanted<G: GamePlugin>(mut queue: ResMut<PuzzleQueue<G>>) {
    queue.wanted = None;
}

fn forget_finished<G: GamePlugin>(
    mut queue: ResMut<PuzzleQueue<G>>,
    mut stored: ResMut<Stored<WaitingPuzzles>>,
    attempt: Option<Res<Attempt<G>>>,
) {
    // The next puzzle is queued a frame before its route is on top, so compare the tasks.
    if let Some(attempt) = attempt
        && let Course::Puzzle { kind, .. } = attempt.course
        && (attempt.is_solved || attempt.has_seen_solution)
        && queue.waiting.get(&kind).is_some_and(|it| it.puzzle.as_ref() == Some(&attempt.task))
    {
        queue.let_go(kind);
    }
    for (kind, line) in queue.finished.drain(..) {
        stored.change(move |stored| stored.remove(kind, &line));
    }
}

fn hand_out<G: GamePlugin>(
    mut queue: ResMut<PuzzleQueue<G>>,
    mut stored: ResMut<Stored<WaitingPuzzles>>,
    mut navigate: MessageWriter<Navigate>,
    screen: Res<State<Screen>>,
    clock: Res<WallClock>,
) {
    let Some(choice) = queue.wanted else { return };
    let Some(task) = queue.ready(choice).cloned() else { return };

    let kind = queue.kind_of(choice);
    let course = match choice {
        PuzzleChoice::Daily(date) => Course::Daily { date, opened: clock.now() },
        PuzzleChoice::ByRating | PuzzleChoice::Of(_) => {
            if !queue.has_waiting(kind)
                && let Some(next) = queue.next.remove(&kind)
            {
                queue.waiting.insert(kind, next);
                let line = task.line();
                stored.change(move |stored| stored.keep(kind, &line));
            }
            Course::Puzzle { kind, follows_rating: choice == PuzzleChoice::ByRating }
        }
    };
    let last = Some(*task.game.position());
    queue.last = last;
    queue.next.retain(|_, next| next.puzzle.as_ref().is_none_or(|next| !looks_like(next, last)));
    queue.wanted = None;
    let route = Attempt::new(task, course).into();
    navigate.write(if **screen == G::TASK {
        Navigate::Replace(route)
    } else {
        Navigate::Open(route)
    });
}
