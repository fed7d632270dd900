//! The tutor judges each move of a task, defends, shows why a wrong move fails, and takes it back.

use std::{collections::VecDeque, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        clock::{Animation, Clock},
        flow::Step,
        input::Shortcut,
        job::{Job, Jobs},
        play::{Attempt, MoveRequested, Playable, Table, TableRequest, Turn},
        sound::{Cue, Sound},
    },
    coach::task::Judgement,
};

/// The pause before each of the tutor's moves. A long answer is hurried, to take `LONGEST_ANSWER`.
const BEAT_SECONDS: f32 = 0.75;
const LONGEST_ANSWER_SECONDS: f32 = 5.0;
/// How long the end of an answer stays on the board.
const LOOK_SECONDS: f32 = 2.2;

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.insert_resource(Tutor::<G>::new(0, 0)).add_message::<TaskSolved>();
    app.add_systems(OnExit(G::SCREEN), |mut tutor: ResMut<Tutor<G>>| *tutor = Tutor::new(0, 0));
    app.add_systems(
        Update,
        (
            hint_by_key::<G>.run_if(Shortcut::Hint.pressed()).in_set(Step::Choose),
            teach::<G>.in_set(Step::Conclude),
        )
            .run_if(in_state(G::SCREEN)),
    );
}

/// The task on the board has just been solved by the player.
#[derive(Message)]
pub(super) struct TaskSolved;

/// How the attempt on the board is going.
#[derive(Resource)]
pub(in crate::app) struct Tutor<G: Playable> {
    /// The table's revision at which this attempt was begun.
    begun_at: u64,
    /// This many moves on the board need no judging.
    accepted: usize,
    judging: Option<(G, G::Move, Job<Judgement<G>>)>,
    script: Option<Script<G>>,
    /// The way to the goal from a position, which may turn out to be none.
    way: Option<(G, Job<Option<Vec<G::Move>>>)>,
    /// The table's revision for which a hint is wanted.
    hint_at: Option<u64>,
    wants_solution: bool,
    /// What was wrong, and the ply to which it was taken back. It holds until the next move.
    correction: Option<(String, usize)>,
    wrong_places: Vec<G::Mark>,
    pub(super) is_solved: bool,
    /// No hint was given, and no move was wrong or taken back.
    pub(super) is_first_try: bool,
    pub(super) has_seen_solution: bool,
}

/// Moves that the tutor makes, one a beat.
struct Script<G: Playable> {
    moves: VecDeque<G::Move>,
    beat_seconds: f32,
    since: Duration,
    /// It ends if anything else changes the table.
    revision: u64,
    back_to: Option<usize>,
}

impl<G: Playable> Tutor<G> {
    fn new(begun_at: u64, accepted: usize) -> Self {
        let (judging, script, way, hint_at, correction, wrong_places) = default();
        let (wants_solution, is_solved, has_seen_solution) = default();
        Self {
            begun_at,
            accepted,
            judging,
            script,
            way,
            hint_at,
            wants_solution,
            correction,
            wrong_places,
            is_solved,
            is_first_try: true,
            has_seen_solution,
        }
    }

    pub(super) fn ask_for_hint(&mut self, table: &Table<G>) {
        if table.round().attempt().is_some() && !self.is_solved && table.turn() != Some(Turn::Tutor)
        {
            (self.hint_at, self.is_first_try) = (Some(table.revision()), false);
        }
    }

    pub(super) fn ask_for_solution(&mut self) {
        (self.wants_solution, self.has_seen_solution, self.is_first_try) = (true, true, false);
    }

    pub(super) fn is_hinting(&self, table: &Table<G>) -> bool {
        self.hint_at == Some(table.revision())
    }

    pub(super) fn correction(&self) -> Option<&str> {
        self.correction.as_ref().map(|(why, _)| why.as_str())
    }

    /// The move to point at: a hint, or the next one of a guided task.
    pub(in crate::app) fn suggestion(&self, table: &Table<G>) -> Option<G::Move> {
        let is_wanted = table.round().attempt()?.task.is_guided || self.is_hinting(table);
        self.way_from(table.position())
            .filter(|_| is_wanted && table.awaits_person())?
            .as_ref()?
            .first()
            .copied()
    }

    /// The places to point at, and whether they are what went wrong rather than part of the task.
    pub(in crate::app) fn marks<'a>(&'a self, table: &'a Table<G>) -> (&'a [G::Mark], bool) {
        match (table.round().attempt(), &self.script) {
            (_, Some(script))
                if script.back_to.is_some()
                    && script.moves.is_empty()
                    && !self.wrong_places.is_empty() =>
            {
                (&self.wrong_places, true)
            }
            (Some(attempt), _) if !self.is_solved => (&attempt.task.marks, false),
            _ => (&[], false),
        }
    }

    fn way_from(&self, position: &G) -> Option<&Option<Vec<G::Move>>> {
        self.way.as_ref().filter(|(from, _)| from == position)?.1.answer()
    }
}

fn hint_by_key<G: Playable>(mut tutor: ResMut<Tutor<G>>, table: Res<Table<G>>) {
    tutor.ask_for_hint(&table);
}

/// A request that is sent here is the table's next change, unless the player is quicker.
#[derive(SystemParam)]
struct Teacher<'w, G: Playable> {
    tutor: ResMut<'w, Tutor<G>>,
    memory: Res<'w, <G as Playable>::Memory>,
    requests: MessageWriter<'w, TableRequest<G>>,
    moves: MessageWriter<'w, MoveRequested<G>>,
    cues: MessageWriter<'w, Cue>,
    jobs: Jobs<'w>,
    clock: Clock<'w>,
}

fn teach<G: Playable>(
    mut teacher: Teacher<G>,
    table: Res<Table<G>>,
    moving: Query<(), With<Animation>>,
    mut solved: MessageWriter<TaskSolved>,
) {
    let Some(attempt) = table.round().attempt() else { return };
    let (tutor, ply) = (&mut *teacher.tutor, table.ply());
    if tutor.begun_at != table.begun_at() {
        *tutor = Tutor::new(table.begun_at(), attempt.base());
    }
    tutor.script.take_if(|script| script.revision != table.revision());
    tutor.is_first_try &= tutor.accepted <= ply;
    let is_unjudged = attempt.is_shown || !attempt.task.is_strict;
    tutor.accepted = if is_unjudged { ply } else { tutor.accepted.min(ply) };
    tutor.correction.take_if(|(_, back_to)| !attempt.is_shown && *back_to != ply);
    let has_reached = !attempt.is_shown
        && tutor.accepted == ply
        && table.position().has_reached(attempt.task.goal);
    tutor.is_solved &= has_reached;

    if tutor.wants_solution {
        teacher.show_solution(&table, attempt);
    } else if tutor.script.is_some() {
        teacher.follow_script(&table);
    } else if tutor.accepted < ply {
        teacher.judge(&table, attempt);
    } else if has_reached && !tutor.is_solved && moving.is_empty() {
        tutor.is_solved = true;
        solved.write(TaskSolved);
        teacher.clock.request_frame();
    } else if !has_reached
        && !attempt.is_shown
        && (attempt.task.is_guided || tutor.is_hinting(&table))
    {
        teacher.hint(&table, attempt);
    }
}

impl<G: Playable> Teacher<'_, G> {
    fn stage(&mut self, ply: usize, is_shown: bool) {
        self.requests.write(TableRequest::Stage { ply, is_shown });
        self.clock.request_frame();
    }

    fn start_script(&mut self, moves: Vec<G::Move>, revision: u64, back_to: Option<usize>) {
        let hurried =
            back_to.map_or(BEAT_SECONDS, |_| LONGEST_ANSWER_SECONDS / moves.len().max(1) as f32);
        let (beat_seconds, since) = (BEAT_SECONDS.min(hurried), self.clock.now());
        self.tutor.script =
            Some(Script { moves: moves.into(), beat_seconds, since, revision, back_to });
        self.clock.request_frame();
    }

    fn follow_script(&mut self, table: &Table<G>) {
        let Some(script) = &mut self.tutor.script else { return };
        match (script.moves.front(), script.back_to) {
            (Some(&next), _) if self.clock.has_paused(script.since, script.beat_seconds) => {
                self.moves.write(MoveRequested::new(next, table.revision()));
                script.moves.pop_front();
                (script.since, script.revision) = (self.clock.now(), table.revision() + 1);
            }
            (None, Some(ply)) if self.clock.has_paused(script.since, LOOK_SECONDS) => {
                self.stage(ply, false)
            }
            (None, None) => self.tutor.script = None,
            _ => {}
        }
        self.clock.request_frame();
    }

    fn judge(&mut self, table: &Table<G>, attempt: &Attempt<G>) {
        let (ply, goal) = (self.tutor.accepted, attempt.task.goal);
        let (before, played) = (table.game().positions()[ply], table.game().moves()[ply]);
        if !table.round().is_person(before.seat_to_move()) {
            self.tutor.accepted += 1;
            return self.clock.request_frame();
        }
        self.tutor.judging.take_if(|(position, asked, _)| (*position, *asked) != (before, played));
        let (_, _, job) = self.tutor.judging.get_or_insert_with(|| {
            let solver = G::solver(&self.memory).clone();
            (
                before,
                played,
                self.jobs
                    .start(move |cancel| before.judge(played, goal, &mut solver.lock(), cancel)),
            )
        });
        match job.answer().cloned() {
            Some(Judgement::Right { reply }) => {
                self.tutor.accepted += 1;
                let reply = reply.filter(|_| self.tutor.accepted == table.ply());
                self.start_script(reply.into_iter().collect(), table.revision(), None);
            }
            Some(Judgement::Wrong { why, answer, marks }) => {
                (self.tutor.correction, self.tutor.wrong_places, self.tutor.is_first_try) =
                    (Some((why, ply)), marks, false);
                self.cues.write(Sound::Refusal.after(self.clock.stretch(0.45)));
                self.stage(ply + 1, true);
                self.start_script(answer, table.revision() + 1, Some(ply));
            }
            None => {}
        }
    }

    /// The way to the goal from `position`, once it has been looked for.
    fn look_up(&mut self, position: G, attempt: &Attempt<G>) -> Option<Option<Vec<G::Move>>> {
        self.tutor.way.take_if(|(from, _)| *from != position);
        let (_, job) = self.tutor.way.get_or_insert_with(|| {
            let (solver, task) = (G::solver(&self.memory).clone(), attempt.task.clone());
            (
                position,
                self.jobs.start(move |cancel| {
                    Some(task.solution(&position, &mut solver.lock(), cancel))
                }),
            )
        });
        job.answer().cloned()
    }

    /// Where the goal is out of reach, moves are taken back until it is not.
    fn hint(&mut self, table: &Table<G>, attempt: &Attempt<G>) {
        if self.look_up(*table.position(), attempt) == Some(None)
            && let Some(ply) = table.round().previous_turn()
        {
            self.tutor.correction = Some((
                "It could no longer be solved, so the hint went back to where it can.".to_owned(),
                ply,
            ));
            self.tutor.hint_at = Some(table.revision() + 1);
            self.stage(ply, false);
        }
    }

    fn show_solution(&mut self, table: &Table<G>, attempt: &Attempt<G>) {
        if let Some(way) = self.look_up(*attempt.task.game.position(), attempt) {
            (self.tutor.wants_solution, self.tutor.correction) = (false, None);
            self.stage(attempt.base(), true);
            self.start_script(way.unwrap_or_default(), table.revision() + 1, None);
        }
    }
}
