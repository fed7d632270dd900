//! The coach during play and on the analysis board: warnings, hints, and the reason for a column.
//!
//! Its output is recomputed in every frame from the game and the engine's answers, so it is never
//! about another position.

mod dialog;
mod hint;
mod inquiry;
mod panel;
mod touch;
mod warning;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::warning::{Check, Watch};
use super::{
    BOARD,
    analysis::{Analysis, WantExplanation},
    drawing::{ChooseDrawing, Drawing, Easel},
    explanation::Explanation,
    view,
};
use crate::{
    app::{
        base::{Activity, Step},
        engine::Engine,
        input::Shortcut,
        play::{GamePlugin, HintProgress, Playback, Table, TableChanged, TableRequest},
        storage::Stored,
    },
    coach::four::Reason,
    engine::four::ReasonAfter,
    progress::Progress,
    rules::{
        GameKind, Rules,
        four::{Color, Position},
    },
    store::{Coaching, Help, Profile},
};

pub(super) use self::{
    dialog::{DIALOG, choose_coaching},
    inquiry::Inquiry,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asked>()
        .init_resource::<Inquiry>()
        .add_plugins((dialog::plugin, touch::plugin));
    app.add_systems(
        Update,
        (
            (|mut coach: Coach| coach.give_hint())
                .in_set(Step::Choose)
                .run_if(Shortcut::Hint.pressed())
                .run_if(in_state(Position::GAME)),
            follow_the_game.in_set(Step::Show).in_set(WantExplanation),
            draw_explanation.in_set(ChooseDrawing).run_if(in_state(Position::GAME)),
        )
            .run_if(in_state(BOARD)),
    );
}

/// What a player has requested or dismissed.
#[derive(Resource, Default)]
struct Asked {
    hint: HintProgress,
    /// The table's revision at which the rest of a hint was asked for.
    more: Option<u64>,
    watch: Watch,
}

#[derive(SystemParam)]
pub(crate) struct Coach<'w> {
    pub(super) table: Res<'w, Table<Position>>,
    pub(super) engine: ResMut<'w, Engine>,
    asked: ResMut<'w, Asked>,
    inquiry: Res<'w, Inquiry>,
}

impl Coach<'_> {
    pub(super) fn give_hint(&mut self) {
        if self.table.round().is_starting() {
            return;
        }
        self.asked.hint.advance(&self.table);
        if self.table.awaits_person() {
            self.asked.watch.dismiss();
        }
    }

    /// The move that the coach is warning of.
    fn warned_move(&self) -> Option<&Check> {
        self.asked.watch.pending().filter(|check| check.is_fault(&self.engine))
    }

    /// The forced win behind the value that the player has picked, once it is known.
    pub(super) fn picked_reason(&self) -> Option<&Reason> {
        let (position, column) = (*self.table.position(), self.inquiry.column(&self.table)?);
        self.engine.answer(ReasonAfter { position, column })?.as_ref()
    }

    /// The ply to go back to, while the coach is warning of the move after it.
    pub(super) fn warned_ply(&self) -> Option<usize> {
        self.warned_move().map(|check| check.ply)
    }

    /// Whether the search behind the coach's message ran out of time.
    fn has_timed_out(&self) -> bool {
        let (engine, position) = (&*self.engine, self.table.position());
        match self.inquiry.column(&self.table) {
            _ if self.warned_move().is_some() => false,
            Some(column) => inquiry::is_unknown(engine, position, column),
            None if self.asked.hint.step(&self.table).is_some() => {
                hint::is_a_guess(engine, position)
            }
            None => self.tells_outlook() && Analysis(engine).has_unknown_columns(position),
        }
    }

    fn tells_outlook(&self) -> bool {
        let round = self.table.round();
        let has_values = round.activity == Activity::Analysis
            || round.seats[self.table.position().seat_to_move()].coaching == Coaching::Values;
        has_values && self.table.awaits_person() && !round.is_starting()
    }

    /// The coach's most urgent message.
    pub(super) fn explanation(&self) -> Option<Explanation> {
        let (round, position) = (self.table.round(), self.table.position());
        let voice = &view::voice(round);
        if let Some(check) = self.warned_move() {
            return check.warning(&self.engine, position, voice);
        }
        if let Some(column) = self.inquiry.column(&self.table) {
            return Some(inquiry::answer(&self.engine, position, column, voice));
        }
        if let Some(step) = self.asked.hint.step(&self.table) {
            let wants_more = self.asked.more == Some(self.table.revision());
            return Some(hint::explain(&self.engine, position, step, wants_more));
        }
        let outlook = || self.tells_outlook().then(|| hint::outlook(&self.engine, position, voice));
        self.asked.watch.reminder(&self.engine, position, voice).or_else(outlook)
    }
}

fn follow_the_game(
    mut coach: Coach,
    mut changes: MessageReader<TableChanged<Position>>,
    mut playback: ResMut<Playback<Position>>,
    mut requests: MessageWriter<TableRequest<Position>>,
) {
    let Coach { table, engine, asked, inquiry } = &mut coach;
    for change in changes.read() {
        asked.watch.follow(change.cause, table);
    }
    let position = table.position();
    if let Some(check) = asked.watch.pending() {
        check.want(engine);
    }
    if let Some(column) = inquiry.column(table) {
        inquiry::want(engine, position, column);
    }
    if asked.hint.step(table).is_some() {
        hint::want(engine, position);
    }
    requests.write_batch(asked.hint.record_use(table));
    playback.held = asked.watch.pending().is_some_and(|check| !check.is_cleared(engine));
    if coach.warned_move().is_some() && !coach.table.round().help.contains(&Help::Coach) {
        requests.write(TableRequest::NoteHelp(Help::Coach));
    }
}

fn draw_explanation(
    mut easel: Easel,
    coach: Coach,
    (progress, profile): (Res<Stored<Progress>>, Res<Stored<Profile>>),
) {
    let round = coach.table.round();
    let is_newcomer = round.activity == Activity::Game
        && !round.has_begun()
        && view::terms(round).are_classic()
        && !progress.records.has_any_of(GameKind::Four);
    let rule =
        || (is_newcomer && view::lone_person(round) == Some(Color::Red)).then(Drawing::of_rule);
    let drawing = coach.explanation().map(|it| with_arrow(it.drawing, &coach, profile.child));
    easel.show(drawing.or_else(rule));
}

/// In a warning, adds an arrow on a safe cell to touch. A child sees only that arrow, and never a
/// sentence above the board.
fn with_arrow(drawing: Drawing, coach: &Coach, is_child: bool) -> Drawing {
    let is_safe = |cell: &_| coach.warned_move().is_some_and(|check| check.is_put_right_by(*cell));
    let pointer = touch::marked_cells(&drawing).find(is_safe);
    match (pointer, is_child) {
        (Some(_), true) => Drawing { pointer, ..Drawing::default() },
        (None, true) => Drawing { note: None, ..drawing },
        (Some(_), false) if !coach.table.awaits_person() => Drawing { pointer, ..drawing },
        (_, false) => drawing,
    }
}
