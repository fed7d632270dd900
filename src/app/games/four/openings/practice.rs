//! Learning and practising lines as tasks, and what they and the player's games add to the schedule.

use bevy::prelude::*;

use crate::{
    app::{
        base::{Step, WallClock},
        games::four::view,
        learn::{Attempt, Course, NextLineWanted, Standing, TaskSetback, TaskSolved},
        play::{ComputerSeeds, GameFinished, GamePlugin, Round, Table},
        storage::Stored,
        ui::prelude::*,
    },
    coach::{
        four::openings::{Departure, Family, Repertoire},
        task::Task,
    },
    progress::{Progress, Recall},
    rules::{
        GameLine,
        four::{Color, Outcome, Position},
    },
    words::four::openings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Practise>();
    let in_task = (count_attempt, go_on).chain().run_if(in_state(Position::TASK));
    app.add_systems(Update, (in_task, start_practice, count_departures).in_set(Step::Paint));
}

/// One family, or all of a side's.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub(super) side: Color,
    pub(super) family: Option<&'static str>,
}

impl Scope {
    fn families(self) -> &'static [Family] {
        let all = Repertoire::of(self.side).families();
        all.iter().find(|it| Some(it.id) == self.family).map_or(all, std::slice::from_ref)
    }

    pub(super) fn attempt(self, task: Task<Position>) -> Attempt<Position> {
        let line = task.goal.line.map(|line| line.game());
        let family = line.and_then(|game| Repertoire::of(self.side).family_of(&game));
        let name = family.map(|family| family.id.to_owned());
        Attempt::new(task, Course::Opening { family: name, stays_in_family: self.family.is_some() })
    }
}

/// Asks for a line to play from memory.
#[derive(Message)]
struct Practise(Scope);

/// Practice is the main button while anything is due, and else a new line is.
pub(super) fn show_buttons(ui: &mut Ui, scope: Scope, standing: &Standing) {
    let (known, today) = (&standing.progress.openings, standing.clock.today());
    let due = known.counts(scope.families(), today).positions_due;
    let new = known.next_new_line(scope.families());
    let can_practise = known.practice(scope.families(), today, 0).is_some();
    let practise = button!("practise-due", due = due).id("practise").main(due > 0 || new.is_none());
    let learn = new.map(|line| {
        let button = button!("learn-new-line").icon(Icon::Plus).main(due == 0);
        button.on_press(move |ui| ui.open(scope.attempt(line.guided_task())))
    });
    row::show(ui, can_practise.then(|| practise.sends(Practise(scope))).into_iter().chain(learn));
}

pub(crate) fn practise_button(departure: &Departure) -> Button<'static> {
    let departure = *departure;
    let scope = Scope { side: departure.line.side(), family: None };
    button!("practise-departure").on_press(move |ui| ui.open(scope.attempt(departure.task())))
}

/// Says after a game where it left the opening, unless the player won and has never learnt a line.
pub(crate) fn show_departure(ui: &mut Ui, round: &Round<Position>, progress: &Progress) {
    let Some(side) = view::lone_person(round).filter(|_| !ui.is_for_child()) else { return };
    let Some(departure) = Repertoire::of(side).departure(&round.game) else { return };
    let has_won = round.game.position().outcome() == Some(Outcome::Win(side));
    if !has_won || progress.openings != default() {
        let tile = Tile::new("practise-departure")
            .line(text::BODY.size(14.5), openings::departure(&departure));
        let tile = tile
            .line(text::STRONG.size(14.5).color(ui.palette().accent), say!("practise-departure"));
        let attempt = Scope { side, family: None }.attempt(departure.task());
        tile.icon(Some(Icon::Next)).on_press(|ui| ui.open(attempt)).show(ui);
    }
}

fn start_practice(
    mut requests: MessageReader<Practise>,
    (standing, mut seeds): (Standing, ResMut<ComputerSeeds>),
    mut navigate: MessageWriter<Navigate>,
) {
    for &Practise(scope) in requests.read() {
        let task = standing.progress.openings.practice(
            scope.families(),
            standing.clock.today(),
            seeds.0.deal(),
        );
        navigate.write_batch(task.map(|task| Navigate::Open(scope.attempt(task).into())));
    }
}

fn count_attempt(
    (mut setbacks, mut solved): (MessageReader<TaskSetback>, MessageReader<TaskSolved>),
    (attempt, table): (Res<Attempt<Position>>, Res<Table<Position>>),
    (mut progress, clock): (ResMut<Stored<Progress>>, Res<WallClock>),
) {
    let (has_slipped, is_solved) = (setbacks.read().count() > 0, solved.read().count() > 0);
    let Some(line) = attempt.task.goal.line else { return };
    let is_asked = |it: &&Position| it.to_move() == line.side() && line.after(it).is_some();
    if let Some(missed) = table.game().positions().iter().rfind(is_asked).filter(|_| has_slipped) {
        progress.record(|it| it.openings.miss(missed, clock.today()));
    }
    if is_solved {
        progress.record(|it| it.openings.finish(&attempt.task, clock.today()));
    }
}

/// A line that was shown is played again from memory. Then come those that are due, and then a new one.
fn go_on(
    mut requests: MessageReader<NextLineWanted>,
    (attempt, standing, mut seeds): (Res<Attempt<Position>>, Standing, ResMut<ComputerSeeds>),
    mut navigate: MessageWriter<Navigate>,
) {
    let is_wanted = requests.read().count() > 0;
    let (Some(line), Course::Opening { family, stays_in_family }) =
        (attempt.task.goal.line, &attempt.course)
    else {
        return;
    };
    if !is_wanted {
        return;
    }
    let own =
        Repertoire::of(line.side()).families().iter().find(|it| Some(it.id) == family.as_deref());
    let scope =
        Scope { side: line.side(), family: own.filter(|_| *stays_in_family).map(|it| it.id) };
    let (known, today) = (&standing.progress.openings, standing.clock.today());
    let is_due = known.counts(scope.families(), today).positions_due > 0;
    let next = match known.next_new_line(scope.families()) {
        _ if attempt.task.is_guided => Some(line.practice_task()),
        Some(new) if !is_due => Some(new.guided_task()),
        _ => known.practice(scope.families(), today, seeds.0.deal()),
    };
    navigate
        .write(next.map_or(Navigate::Back, |task| Navigate::Replace(scope.attempt(task).into())));
}

/// A learnt move that was missed in a game comes back the next day.
fn count_departures(
    mut finished: MessageReader<GameFinished>,
    (mut progress, clock): (ResMut<Stored<Progress>>, Res<WallClock>),
) {
    for GameFinished { game, date, .. } in finished.read().filter(|it| it.date == clock.today()) {
        if let (GameLine::Four(played), Some(seat)) = (&game.line, game.own_seat())
            && let Some(departure) = Repertoire::of(Color::ALL[seat]).departure(played)
            && let position = played.positions()[departure.ply]
            && progress.openings.recall(&position, *date) != Recall::New
        {
            progress.record(|it| it.openings.miss(&position, *date));
        }
    }
}
