//! The page of a board's course, and the tiles that lead to it.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageWriter, Res, Resource, Update, in_state, on_message,
};
use serde::{Deserialize, Serialize};

use super::{
    card::{self, diagram, paper},
    view,
};
use crate::{
    app::{
        base::{Keep, Part, Route, Step},
        learn::{Attempt, CardWanted, Standing, lesson_step},
        play::{GamePlugin, GameView},
        ui::prelude::*,
    },
    coach::pegs::{BoardCourse, Stage},
    rules::pegs::{Position, Shape},
    words::{names, pegs::course as words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_part::<OpenCourse>(Screen::Course).add_screen(Screen::Course, draw_course);
    let open = open_card.run_if(on_message::<CardWanted>).run_if(in_state(Position::TASK));
    app.add_systems(Update, open.in_set(Step::Choose));
}

#[derive(Resource, Serialize, Deserialize)]
struct OpenCourse(Shape);

impl Part for OpenCourse {
    fn key() -> String {
        "course".to_owned()
    }

    fn is_valid(&self) -> bool {
        BoardCourse::on(self.0).is_some()
    }
}

fn route(course: &BoardCourse) -> Route {
    Route::from(Screen::Course).with(&OpenCourse(course.board.into()))
}

/// Leads to the course for this board, if it has one and `start` has only one empty hole.
pub(super) fn button(start: Position) -> Option<Button<'static>> {
    let course = BoardCourse::on(start.shape()).filter(|_| start.only_empty_hole().is_some())?;
    Some(button!("courses").icon(Icon::Book).opens(route(course)))
}

fn card_of(course: &BoardCourse) -> Route {
    card::route(course.recipe.start, course.finish)
}

fn open_card(attempt: Res<Attempt<Position>>, mut navigate: MessageWriter<Navigate>) {
    navigate.write_batch(attempt.stage().map(|(course, _)| Navigate::Replace(card_of(course))));
}

/// A course as the player stands in it.
struct Enrolment<'a> {
    course: &'static BoardCourse,
    standing: &'a Standing<'a>,
}

impl Enrolment<'_> {
    /// The steps of `stage` that are done, and their total.
    fn steps(&self, stage: Stage) -> (usize, usize) {
        let lesson = self.course.lesson(stage);
        let count = lesson.steps.len();
        (self.standing.progress.steps_done(&lesson.id).min(count), count)
    }

    fn is_done(&self, stage: Stage) -> bool {
        let (done, count) = self.steps(stage);
        done == count || (stage == Stage::Alone && self.is_completed())
    }

    fn is_completed(&self) -> bool {
        self.standing.progress.has_completed(self.course)
    }

    fn days_to_test(&self) -> Option<u8> {
        self.standing.progress.days_to_test(self.course, self.standing.clock.today())
    }

    fn is_test_due(&self) -> bool {
        self.days_to_test() == Some(0)
    }

    /// The stage to take now, if any is left or due.
    fn next_stage(&self) -> Option<Stage> {
        match self.is_completed() {
            true => self.is_test_due().then_some(Stage::Alone),
            false => Stage::ALL.into_iter().find(|&stage| !self.is_done(stage)),
        }
    }

    /// Opens `stage` at its first step that is not done.
    fn open(&self, ui: &Ui, stage: Stage) {
        let (done, count) = self.steps(stage);
        ui.open(lesson_step(self.course.lesson(stage), done % count, None, false));
    }

    fn tile(&self, id: &str, side: f32) -> Tile<'static> {
        let start = self.course.recipe.start;
        Tile::new(format!("{id}-{}", self.course.board.id()))
            .picture(side, move |ui, rect| start.draw(ui, rect))
    }
}

fn enrolments<'a>(standing: &'a Standing) -> impl Iterator<Item = Enrolment<'a>> {
    BoardCourse::all().iter().map(move |course| Enrolment { course, standing })
}

/// A tile for each course, under a heading.
pub(crate) fn show_courses(ui: &mut Ui, standing: &Standing) {
    flow::section(ui, &say!("courses"));
    let side = if ui.window_layout().roomy { 110.0 } else { 64.0 };
    let tiles = enrolments(standing).map(|it| {
        let stages = Stage::ALL.len();
        let done =
            Stage::ALL.iter().filter(|&&stage| it.is_completed() || it.is_done(stage)).count();
        let detail = match it.next_stage() {
            _ if it.is_test_due() => say!("course-test-due"),
            Some(stage) => words::stage_detail(stage),
            None => say!("steps-finished"),
        };
        let tile = it.tile("course", side).title(view::board(it.course.board.into()));
        tile.detail(detail).progress(done, stages).on_press(move |ui| ui.open(route(it.course)))
    });
    tile::grid(ui, 280.0, tiles);
}

/// A tile for each test of memory that is due.
pub(crate) fn show_due_tests(ui: &mut Ui, standing: &Standing) {
    for it in enrolments(standing).filter(Enrolment::is_test_due) {
        let tile = it.tile("test", 44.0).title(say!("course-test"));
        let tile = tile.detail(view::board(it.course.board.into())).icon(Some(Icon::Next));
        tile.on_press(|ui| it.open(ui, Stage::Alone)).show(ui);
    }
}

fn draw_course(mut canvas: Canvas, open: Res<OpenCourse>, standing: Standing) {
    let Some(course) = BoardCourse::on(open.0) else { return };
    let enrolment = Enrolment { course, standing: &standing };
    let ui = &mut canvas.ui("course");
    let header = page::Header::new(say!("courses")).subtitle(view::board(open.0));
    page::beside_board(ui, &header, |ui, _| {
        text::BODY.show(ui, &words::outline(course));
        let side = if ui.window_layout().roomy { 120.0 } else { 48.0 };
        for (index, stage) in Stage::ALL.into_iter().enumerate() {
            // Each stage's picture is further into the game.
            let steps = &course.recipe.steps;
            let position = steps[index * steps.len() / Stage::ALL.len()].before;
            let tile = Tile::new(format!("stage-{}", stage.id()))
                .picture(side, move |ui, rect| position.draw(ui, rect))
                .title(names::stage(stage));
            let test = words::next_test(enrolment.days_to_test()).filter(|_| stage == Stage::Alone);
            let icon = if enrolment.is_done(stage) { Icon::Check } else { Icon::Next };
            tile.detail(test.unwrap_or_else(|| words::stage_detail(stage)))
                .icon(Some(icon))
                .suggested(enrolment.next_stage() == Some(stage))
                .on_press(|ui| enrolment.open(ui, stage))
                .show(ui);
        }
        let card = Tile::new("card").title(say!("card")).detail(say!("card-detail"));
        let draw_icon = |ui: &Ui, rect: egui::Rect| {
            Icon::File.draw(ui, rect.center(), 0.6 * side, ui.palette().accent);
        };
        card.picture(side, draw_icon)
            .icon(Some(Icon::Next))
            .suggested(enrolment.next_stage().is_none())
            .on_press(|ui| ui.open(card_of(course)))
            .show(ui);
    });
    let (recipe, board) = (&course.recipe, canvas.layout.board.shrink(8.0));
    diagram::overview(
        ui,
        board,
        &recipe.start,
        paper::numbered_steps(recipe).0,
        ui.palette().muted,
    );
}
