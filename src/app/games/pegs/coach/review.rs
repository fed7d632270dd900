//! The review's panel for a peg game.

use bevy::prelude::{
    App, IntoScheduleConfigs, Local, MessageReader, MessageWriter, Res, Update, in_state,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, Ui},
};

use super::{
    Coach,
    board::sign,
    explanation::Explanation,
    moments::{Moment, Story},
};
use crate::{
    app::{
        base::{Layer, Step},
        games::pegs::SCREEN,
        learn::Lessons,
        play::{
            Cause, Panel, Table, TableChanged, TableRequest,
            review::{self, Bar, step_button},
        },
        scene::{Cut, GAP, TARGET},
        ui::{Button, MomentRow, Remark, Themed, Tone, button, widgets},
    },
    catalogue::say,
    coach::pegs::review::{Chance, Review},
    rules::{
        Game,
        pegs::{Jump, any::Position},
    },
    words,
};

/// In a tall panel the card is at least this high, so that the buttons below it stay in place.
const CARD_HEIGHT: f32 = 214.0;

type Requests = Vec<TableRequest<Position>>;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_on_first_moment.in_set(Step::Show));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_panel
            .in_set(Layer::Screen)
            .run_if(in_state(SCREEN))
            .run_if(review::is_open::<Position>),
    );
}

/// A review goes to its first key moment as soon as that is known, unless the player has moved on.
fn open_on_first_moment(
    coach: Coach,
    mut changes: MessageReader<TableChanged<Position>>,
    mut requests: MessageWriter<TableRequest<Position>>,
    mut is_untouched: Local<bool>,
) {
    if let Some(change) = changes.read().last() {
        *is_untouched = change.cause == Cause::Began;
    }
    if *is_untouched
        && let Some(story) = coach.table.round().original().and_then(|game| coach.story(game))
    {
        *is_untouched = false;
        requests.write(TableRequest::Revisit(story.ply_of(story.moments()[0])));
    }
}

fn draw_panel(mut panel: Panel<Position>, coach: Coach, lessons: Res<Lessons<Position>>) {
    let Some(original) = coach.table.round().original() else { return };
    let (ui, mut rooms) = panel.open();
    let review = coach.review(original);
    let story = coach.story(original);
    let is_tall = panel.is_tall();
    let card = coach.explain_review().remark.large(panel.is_roomy());
    let mut requests = Requests::new();
    let actions = |story| Actions { coach: &coach, review: &review, story, lessons: &lessons };

    if coach.is_showing_line() {
        panel.line_buttons(&ui, &mut rooms.last);
        card.show(&ui, rooms.first());
    } else {
        let mut steps = rooms.last.cut_bottom(TARGET, GAP);
        let beside_steps =
            (panel.is_low() && story.is_some() && coach.table.round().branch().is_none())
                .then(|| steps.cut_right(0.4 * steps.width(), 6.0));
        step_buttons(&ui, steps, &coach.table, &mut requests);
        if is_tall || story.is_none() {
            let bars: Vec<_> =
                (0..=original.moves().len()).map(|ply| bar(&ui, &review, ply)).collect();
            panel.graph(&ui, rooms.last.cut_bottom(48.0, GAP), &bars);
        }
        match story {
            Some(story) if is_tall => {
                card.at_least(CARD_HEIGHT).show(&ui, &mut rooms.last);
                let retry = rooms.last.cut_top(TARGET, GAP);
                let (line, lesson) = split_off_lesson(rooms.last.cut_top(TARGET, GAP));
                actions(story).show(&ui, retry, line, Some(lesson), &mut requests);
                actions(story).list_moments(&ui, &mut rooms.last, &mut requests);
            }
            Some(story) => {
                let lower = rooms.last.cut_bottom(TARGET, GAP);
                if panel.is_low() {
                    let [retry, line] = lower.columns(6.0);
                    actions(story).show(&ui, retry, line, beside_steps, &mut requests);
                } else {
                    let (line, lesson) = split_off_lesson(lower);
                    let retry = rooms.last.cut_bottom(TARGET, GAP);
                    actions(story).show(&ui, retry, line, Some(lesson), &mut requests);
                }
                actions(story).moment_tabs(&ui, rooms.last.cut_bottom(TARGET, GAP), &mut requests);
                card.at_least(f32::INFINITY).show(&ui, rooms.first());
            }
            None => card.show(&ui, rooms.first()),
        }
    }
    panel.requests.write_batch(requests);

    let is_original = coach.table.round().branch().is_none() && !coach.is_showing_line();
    let listed = if is_original { review } else { coach.review(coach.table.game()) };
    panel.finish_review(ui, rooms, |ui, room, index| {
        // After the losing jump there is nothing left to judge.
        if listed.chance(index) != Some(Chance::Gone) && listed.chance(index + 1).is_some() {
            let (sign, color, _) = sign(listed.chance(index + 1), ui.palette());
            room.set_width(room.width().min(72.0));
            widgets::badge(ui, room.cut_right(16.0, 0.0).center(), 8.0, sign, color, ui.palette());
        }
    });
}

fn split_off_lesson(mut row: Rect) -> (Rect, Rect) {
    let lesson = row.cut_right(0.34 * row.width(), 6.0);
    (row, lesson)
}

fn step_buttons(ui: &Ui, mut row: Rect, table: &Table<Position>, requests: &mut Requests) {
    if let Some(ply) = table.round().branch()
        && button!("review-back-to-game").show(ui, row.cut_right(0.55 * row.width(), 6.0))
    {
        requests.push(TableRequest::Revisit(ply));
    }
    let [previous, next] = row.columns(6.0);
    if step_button("←", "review-previous").enabled(table.can_undo()).show(ui, previous) {
        requests.push(TableRequest::Undo);
    }
    if step_button("→", "review-next").enabled(table.can_redo()).show(ui, next) {
        requests.push(TableRequest::Redo);
    }
}

fn bar(ui: &Ui, review: &Review, ply: usize) -> Option<Bar> {
    let chance = review.chance(ply)?;
    let height = match chance {
        Chance::Open => 0.9,
        Chance::Gone => -0.9,
        Chance::Unknown => 0.0,
    };
    Some(Bar {
        height,
        color: sign(Some(chance), ui.palette()).1,
        is_marked: review.losing_ply().is_some_and(|losing| losing + 1 == ply),
    })
}

/// What can be done with the story of a lost game.
struct Actions<'a, 'w> {
    coach: &'a Coach<'w>,
    review: &'a Review,
    story: Story<'a>,
    lessons: &'a Lessons<Position>,
}

impl Actions<'_, '_> {
    fn show(
        &self,
        ui: &Ui,
        retry_rect: Rect,
        line_rect: Rect,
        lesson_rect: Option<Rect>,
        requests: &mut Requests,
    ) {
        let round = self.coach.table.round();
        let game_and_target = round.original().zip(self.coach.target());
        let retry = game_and_target.and_then(|(game, target)| self.review.retry(game, target));
        if button!("find-better-jump").inviting().enabled(retry.is_some()).show(ui, retry_rect) {
            requests.extend(round.retrying(retry.into_iter().collect()).map(TableRequest::Begin));
        }

        let is_at_better =
            matches!(self.coach.moment_on_board(self.story), Some(Moment::Better(_)));
        let (label, line) = match self.story.best_try() {
            Some(line) if !is_at_better => (say!("show-best-try"), Some(line)),
            _ => (say!("show-better-way"), self.story.better_way()),
        };
        if Button::new("show-line", label).enabled(line.is_some()).show(ui, line_rect) {
            requests.extend(line.map(|line| TableRequest::ShowLine { ply: self.story.ply, line }));
        }
        if lesson_rect.is_some_and(|rect| button!("lesson").show(ui, rect)) {
            requests
                .extend(self.lessons.visit(self.story.lesson(), round).map(TableRequest::Begin));
        }
    }

    fn list_moments(&self, ui: &Ui, room: &mut Rect, requests: &mut Requests) {
        MomentRow::show_heading(ui, room);
        for moment in self.story.moments() {
            let (id, note) = names(moment);
            let row = MomentRow {
                id,
                name: say!(id),
                number: self.story.number_of(moment),
                title: self.story.headline(moment),
                note,
                is_praise: false,
                is_on_board: self.is_on_board(moment),
            };
            if row.show(ui, room) {
                requests.push(TableRequest::Revisit(self.story.ply_of(moment)));
            }
        }
    }

    /// The same in one row.
    fn moment_tabs(&self, ui: &Ui, row: Rect, requests: &mut Requests) {
        let moments = self.story.moments();
        for (index, &moment) in moments.iter().enumerate() {
            let tab = row.cell(moments.len(), 1, 6.0, index);
            if button!(names(moment).0).chosen(self.is_on_board(moment)).show(ui, tab) {
                requests.push(TableRequest::Revisit(self.story.ply_of(moment)));
            }
        }
    }

    fn is_on_board(&self, moment: Moment) -> bool {
        self.coach.is_at(self.story.ply_of(moment))
    }
}

/// The id of a moment's one-word name, and what the moment is in a few more words.
fn names(moment: Moment) -> (&'static str, String) {
    match moment {
        Moment::Trouble(_) => ("moment-trouble", say!("moment-trouble-role")),
        Moment::Cause => ("moment-cause", say!("moment-cause-role")),
        Moment::Better(_) => ("moment-better", say!("moment-better-role")),
    }
}

impl Coach<'_> {
    /// Whether the board shows the game under review after `ply` of its jumps.
    fn is_at(&self, ply: usize) -> bool {
        self.table.round().branch().is_none() && self.table.ply() == ply
    }

    fn moment_on_board<'a>(&self, story: Story<'a>) -> Option<Moment<'a>> {
        story.moments().into_iter().find(|&moment| self.is_at(story.ply_of(moment)))
    }

    pub(super) fn explain_review(&self) -> Explanation {
        let Some(original) = self.table.round().original() else { return self.explain_standing() };
        match self.story(original) {
            Some(story) if self.is_showing_line() => story.explain_line(self.table.game()),
            Some(story) => match self.moment_on_board(story) {
                Some(moment) => story.explain(moment),
                None => self.explain_standing(),
            },
            None if self.is_showing_line() => Explanation::new(self.explain_par(original)),
            None if self.is_at(original.moves().len()) => Explanation::new(self.sum_up(original)),
            None => self.explain_standing(),
        }
    }

    /// A game with no story has only one line to show: itself, as a solution at par.
    fn explain_par(&self, solution: &Game<Position>) -> Remark {
        let moves = Jump::moves(solution.moves()).count();
        let headline = match Jump::moves(self.table.game().moves()).count() {
            0 => say!("par-replay"),
            number => say!("par-replay-move", number = number, moves = moves),
        };
        Remark::new(Tone::Neutral, headline, say!("par-replay-detail", moves = moves))
    }

    /// The whole game in a sentence, where it has no story or that is still being worked out.
    fn sum_up(&self, game: &Game<Position>) -> Remark {
        let review = self.review(game);
        let summary = self.target().and_then(|target| words::pegs::summary(&review, game, target));
        let Some(summary) = summary else {
            return Remark::new(Tone::Neutral, say!("thinking"), say!("review-every-jump"));
        };
        match (review.chance(game.moves().len()), review.last_not_lost()) {
            (Some(Chance::Open), _) => Remark::new(Tone::Good, say!("review-no-mistake"), summary),
            (_, Some(_)) => Remark::new(Tone::Neutral, say!("working-out-why"), summary),
            (_, None) => Remark::new(Tone::Neutral, say!("could-not-tell"), summary),
        }
    }
}
