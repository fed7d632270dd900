//! One family of openings: its plan, and its lines as a tree of numbered discs.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Sense, Stroke, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::practice::{self, Scope};
use crate::{
    app::{
        base::{Keep, Part, Route},
        games::four::art,
        learn::Standing,
        play::{
            GameView, Round,
            analysis::{self, Page},
        },
        scene::TARGET,
        ui::{CORNER, ON_BOARD, focus, prelude::*},
    },
    coach::four::openings::{Family, Line, Repertoire},
    progress::Recall,
    rules::{
        Study,
        four::{Color, Position},
    },
    words::{self, four::openings},
};

/// The width at the right of a line that its sign takes.
const SIGN: f32 = 30.0;
const WIDEST_PITCH: f32 = 44.0;
const FAINT_PITCH: f32 = 13.0;
/// A line that would need a smaller pitch goes on in another row.
const LEAST_PITCH: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_part::<Shown>(Screen::Opening).add_screen(Screen::Opening, draw_family);
}

/// The id of the family.
#[derive(Resource, Serialize, Deserialize)]
struct Shown(String);

impl Shown {
    fn family(&self) -> Option<&'static Family> {
        Repertoire::all_families().find(|it| it.id == self.0)
    }
}

impl Part for Shown {
    fn key() -> String {
        "family".to_owned()
    }

    fn is_valid(&self) -> bool {
        self.family().is_some()
    }
}

pub(crate) fn route_of(family: &Family) -> Route {
    Route::from(Screen::Opening).with(&Shown(family.id.to_owned()))
}

fn draw_family(mut canvas: Canvas, shown: Res<Shown>, standing: Standing) {
    let Some(family) = shown.family() else { return };
    let (known, today) = (&standing.progress.openings, standing.clock.today());
    let scope = Scope { side: family.side, family: Some(family.id) };
    let header =
        page::Header::new(openings::name(family)).subtitle(say!("as-color", color = family.side));
    page::show(&mut canvas.ui(family.id), &header, 760.0, |ui, footer| {
        let counts = known.counts(std::slice::from_ref(family), today);
        let size = if ui.window_layout().roomy { 190.0 } else { 110.0 };
        let plan =
            Tile::new("plan").inert().picture(size, |ui, rect| family.picture.draw(ui, rect));
        let plan =
            plan.line(text::BODY, openings::plan(family)).detail(openings::lines_learnt(counts));
        plan.progress(counts.lines_learnt, counts.lines).show(ui);
        button!("explore-opening")
            .icon(Icon::Search)
            .link()
            .on_press(|ui| ui.open(study_of(family)))
            .show(ui);
        text::DETAIL.show(ui, &say!("opening-tree-legend"));
        ui.spacing_mut().item_spacing.y = 0.0;
        let longest = family.lines().iter().map(|line| line.columns().len()).max().unwrap_or(1);
        let mut before: Option<&Line> = None;
        for (number, line) in (1..).zip(family.lines()) {
            let pairs = before.into_iter().flat_map(|it| it.columns().iter().zip(line.columns()));
            let shared = pairs.take_while(|(one, other)| one == other).count();
            let recall = known.recall_of_line(line, today);
            if show_line(ui, number, line, (shared, longest), recall) {
                let task =
                    if recall == Recall::New { line.guided_task() } else { line.practice_task() };
                ui.open(scope.attempt(task));
            }
            before = Some(line);
        }
        practice::show_buttons(footer.begin(ui), scope, &standing);
    });
}

/// All of its lines on the analysis board.
fn study_of(family: &Family) -> Route {
    let mut study = Study::<Position>::of_game(&family.lines()[0].game());
    for line in family.lines() {
        study.add(line.columns()).expect("a family is far below a study's limits");
    }
    let start = family.lines()[0].game().up_to(family.side.seat() + 1);
    analysis::route_of(Round { study: Some(study), ..Round::analysis(start, ()) }, Page::Moves)
}

/// The moves that it has `shared` with the line above are faint. Returns whether it was pressed.
fn show_line(
    ui: &mut Ui,
    number: usize,
    line: &Line,
    (shared, longest): (usize, usize),
    recall: Recall,
) -> bool {
    let room = ui.available_width() - SIGN;
    let pitch = (room / longest as f32).clamp(LEAST_PITCH, WIDEST_PITCH);
    // Where the longest line does not fit, the faint moves close up.
    let faint_pitch = if pitch * longest as f32 > room + 1.0 { FAINT_PITCH } else { pitch };
    let mut next = Vec2::ZERO;
    let mut offsets = Vec::new();
    for ply in 0..line.columns().len() {
        let width = if ply < shared { faint_pitch } else { pitch };
        if next.x + width > room + 1.0 {
            next = vec2(0.0, next.y + pitch);
        }
        offsets.push(next + vec2(width, TARGET) / 2.0);
        next.x += width;
    }
    let rect = flow::space(ui, TARGET + next.y);
    let moves: Vec<String> = line.columns().iter().map(ToString::to_string).collect();
    let name = words::spoken([&*moves.join(" "), &openings::recall(recall)], ",");
    let response = focus::target(ui, rect, &format!("line-{number}"), &name, Sense::click());
    focus::show_ring(ui, &response, CORNER);
    if ui.is_rect_visible(rect) {
        let colors = ui.palette();
        if response.hovered() {
            ui.painter().rect_filled(rect, CORNER, colors.raised);
        }
        for (ply, column) in moves.iter().enumerate() {
            let center = rect.min + offsets[ply];
            let (color, radius) =
                (art::bright_color(Color::ALL[ply % 2]), (0.44 * pitch).min(16.0));
            if ply < shared {
                text::CAPTION.centered_at(ui, center, column);
            } else if recall == Recall::New {
                ui.painter().circle_stroke(
                    center,
                    radius - 1.0,
                    Stroke::new(2.0, art::flat_color(Color::ALL[ply % 2])),
                );
                text::STRONG.size(14.0).centered_at(ui, center, column);
            } else {
                widgets::badge(ui, center, radius, column, color, ON_BOARD);
            }
        }
        draw_sign(ui, rect.with_min_x(rect.right() - SIGN), recall);
    }
    response.clicked()
}

fn draw_sign(ui: &Ui, rect: Rect, recall: Recall) {
    match recall {
        Recall::New => {}
        Recall::Due => _ = ui.painter().circle_filled(rect.center(), 6.0, ui.palette().caution),
        Recall::Learnt => Icon::Check.draw(ui, rect.center(), 20.0, ui.palette().accent),
    }
}
