//! Puzzles, made before they are asked for. One that is left unsolved waits for the player.

use bevy::prelude::*;

use super::Tutor;
use crate::{
    app::{
        base::{Screen, Step},
        engine::Engine,
        play::{ComputerSeeds, Course, GamePlugin, Round, Table, TableRequest},
        scene::Clock,
        storage::Stored,
    },
    coach::{
        puzzle::{Difficulty, Origin},
        task::Task,
    },
    engine::{
        Priority,
        tasks::{Puzzle, PuzzleSource},
    },
    rules::GameLine,
    store::{LocalTime, Progress, WaitingPuzzles},
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    let stored = app.world().resource::<Stored<WaitingPuzzles>>();
    let waiting = Difficulty::ALL.map(|difficulty| {
        Some(Upcoming::new(PuzzleSource::Stored(stored.get(G::KIND, difficulty)?.to_string())))
    });
    app.insert_resource(PuzzleQueue::<G> {
        waiting,
        next: default(),
        daily: None,
        wanted: None,
        finished: Vec::new(),
    });
    for screen in [Screen::Puzzles(G::KIND), G::SCREEN] {
        app.add_systems(OnExit(screen), |mut queue: ResMut<PuzzleQueue<G>>| queue.wanted = None);
    }
    app.add_systems(
        Update,
        (
            (forget_finished::<G>, hand_out::<G>).chain().in_set(Step::Choose),
            make_ahead::<G>.in_set(Step::Show),
        ),
    );
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PuzzleChoice {
    Daily,
    Of(Difficulty),
}

type ByDifficulty<G> = [Option<Upcoming<G>>; Difficulty::ALL.len()];

#[derive(Resource)]
pub(crate) struct PuzzleQueue<G: GamePlugin> {
    /// The puzzles that were set, and neither solved nor skipped.
    waiting: ByDifficulty<G>,
    next: ByDifficulty<G>,
    daily: Option<Upcoming<G>>,
    /// It is put on the board as soon as it is ready.
    pub(crate) wanted: Option<PuzzleChoice>,
    /// Puzzles that no longer wait, but are still stored as waiting.
    finished: Vec<(Difficulty, GameLine)>,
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

    /// Has the puzzle made. Returns `false` if its source turns out to give none that is `usable`.
    fn make(
        &mut self,
        difficulty: Difficulty,
        priority: Priority,
        engine: &mut Engine,
        is_usable: impl Fn(&Task<G>) -> bool,
    ) -> bool {
        if self.puzzle.is_some() {
            return true;
        }
        let query = G::PUZZLE(Puzzle::new(self.source.clone(), difficulty));
        let has_replied = engine.has_replied(&query.request);
        self.puzzle = engine.ask(priority, query).filter(|puzzle| is_usable(puzzle)).cloned();
        self.puzzle.is_some() || !has_replied
    }
}

impl<G: GamePlugin> PuzzleQueue<G> {
    pub(crate) fn ready(&self, choice: PuzzleChoice) -> Option<&Task<G>> {
        let upcoming = match choice {
            PuzzleChoice::Daily => self.daily.as_ref(),
            PuzzleChoice::Of(difficulty) => {
                self.waiting[difficulty.index()].as_ref().or(self.next[difficulty.index()].as_ref())
            }
        };
        upcoming?.puzzle.as_ref()
    }

    pub(crate) fn has_waiting(&self, difficulty: Difficulty) -> bool {
        self.waiting[difficulty.index()].is_some()
    }

    /// The puzzle that waits at `difficulty` was solved, shown or skipped.
    pub(super) fn let_go(&mut self, difficulty: Difficulty) {
        let puzzle = self.waiting[difficulty.index()].take().and_then(|waiting| waiting.puzzle);
        self.finished.extend(puzzle.map(|puzzle| (difficulty, puzzle.line())));
    }
}

fn make_ahead<G: GamePlugin>(
    mut queue: ResMut<PuzzleQueue<G>>,
    screen: Res<State<Screen>>,
    table: Res<Table<G>>,
    progress: Res<Stored<Progress>>,
    mut seeds: ResMut<ComputerSeeds>,
    mut engine: ResMut<Engine>,
    mut clock: Clock,
) {
    let queue = &mut *queue;
    let wanted = queue.wanted;
    let priority = |choice| if wanted == Some(choice) { Priority::Coach } else { Priority::Ahead };
    let difficulties = match table.round().attempt().map(|attempt| &attempt.course) {
        Some(&Course::Puzzle { difficulty, .. }) => {
            [Some(difficulty), difficulty.harder()].into_iter().flatten().collect()
        }
        _ if **screen == Screen::Puzzles(G::KIND) => {
            let today = PuzzleSource::New(Origin::Daily(LocalTime::now().date()));
            queue.daily.take_if(|daily| daily.source != today);
            let daily = queue.daily.get_or_insert(Upcoming::new(today));
            daily.make(Difficulty::DAILY, priority(PuzzleChoice::Daily), &mut engine, |_| true);
            Difficulty::ALL.to_vec()
        }
        _ => Vec::new(),
    };
    let is_unsolved =
        |puzzle: &Task<G>| !progress.puzzles(G::KIND).recent().contains(&puzzle.line().to_string());
    for difficulty in difficulties {
        let index = difficulty.index();
        queue.next[index]
            .get_or_insert_with(|| Upcoming::new(PuzzleSource::New(Origin::Seed(seeds.0.deal()))));
        let priority = priority(PuzzleChoice::Of(difficulty));
        for place in [&mut queue.waiting[index], &mut queue.next[index]] {
            let unusable = place
                .take_if(|upcoming| !upcoming.make(difficulty, priority, &mut engine, is_unsolved));
            if unusable.is_some() {
                clock.request_frame();
            }
        }
    }
    if wanted.is_some_and(|choice| queue.ready(choice).is_some()) {
        clock.request_frame();
    }
}

fn forget_finished<G: GamePlugin>(
    mut queue: ResMut<PuzzleQueue<G>>,
    mut stored: ResMut<Stored<WaitingPuzzles>>,
    table: Res<Table<G>>,
    tutor: Res<Tutor<G>>,
) {
    if let Some(attempt) = table.round().attempt()
        && let Course::Puzzle { difficulty, daily: None } = attempt.course
        && (tutor.is_solved || tutor.has_seen_solution)
    {
        queue.let_go(difficulty);
    }
    for (difficulty, line) in queue.finished.drain(..) {
        stored.change(move |stored| stored.remove(difficulty, &line));
    }
}

fn hand_out<G: GamePlugin>(
    mut queue: ResMut<PuzzleQueue<G>>,
    mut stored: ResMut<Stored<WaitingPuzzles>>,
    mut requests: MessageWriter<TableRequest<G>>,
) {
    let Some(choice) = queue.wanted else { return };
    let Some(task) = queue.ready(choice).cloned() else { return };
    let course = match choice {
        PuzzleChoice::Daily => {
            Course::Puzzle { difficulty: Difficulty::DAILY, daily: Some(LocalTime::now()) }
        }
        PuzzleChoice::Of(difficulty) => {
            if !queue.has_waiting(difficulty) {
                queue.waiting[difficulty.index()] = queue.next[difficulty.index()].take();
                let line = task.line();
                stored.change(move |stored| stored.keep(difficulty, &line));
            }
            Course::Puzzle { difficulty, daily: None }
        }
    };
    queue.wanted = None;
    requests.write(TableRequest::Begin(Round::of_task(task, course)));
}
