//! Which board, which starting hole, and who plays.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageWriter, NextState, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, Sense, Ui, vec2},
};

use crate::{
    app::{
        flow::{Layer, Screen, Step},
        job::Jobs,
        layout::{Cut, GAP, TARGET},
        pegs::{
            self, Jumper,
            advice::{Advice, Adviser},
            thumbnail,
        },
        play::{Controller, TableRequest},
        theme::{
            Canvas, Picture,
            button::{self, Button},
            palette, text, widgets,
        },
    },
    rules::{
        Game,
        pegs::{Board, Hole, Position},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ChosenStart(Position::new(Board::English)));
    app.add_systems(
        Update,
        study_chosen_start.in_set(Step::Show).run_if(in_state(Screen::PegsSetup)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_setup.in_set(Layer::Screen).run_if(in_state(Screen::PegsSetup)),
    );
}

/// It is kept from one visit to the next.
#[derive(Resource)]
struct ChosenStart(Position);

impl ChosenStart {
    fn empty(&mut self, hole: Hole) {
        self.0 = Position::with_empty_hole(self.0.board(), hole).unwrap_or(self.0);
    }
}

fn study_chosen_start(mut adviser: ResMut<Adviser>, start: Res<ChosenStart>, jobs: Jobs) {
    adviser.study(start.0, &jobs);
}

fn draw_setup(
    mut canvas: Canvas,
    mut start: ResMut<ChosenStart>,
    adviser: Res<Adviser>,
    mut requests: MessageWriter<TableRequest<Position>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let (ui, layout) = (canvas.ui("pegs setup"), *canvas.layout);
    widgets::panel(&ui, layout.panel);
    let mut room = layout.panel.shrink(layout.padding());
    let (gallery, columns) = match (layout.upright, layout.roomy) {
        (true, _) => (room.cut_left(room.width() / 2.0, layout.padding()), 3),
        (false, true) => (room.cut_top(room.height() - 300.0, 16.0), 2),
        (false, false) => (room.cut_top(0.38 * room.height(), GAP), 3),
    };
    choose_board(&ui, gallery, columns, &mut start);

    let buttons = if layout.roomy && !layout.upright {
        let play = room.cut_bottom(TARGET, GAP);
        [(room.cut_bottom(TARGET, GAP), "Watch the computer"), (play, "Play")]
    } else {
        let [watch, play] = room.cut_bottom(TARGET, GAP).columns(GAP);
        [(watch, "Watch"), (play, "Play")]
    };
    let advice = adviser.advice(&start.0);
    let (tone, headline, detail) = Advice::words(advice);
    widgets::callout(&ui, &mut room, tone, &headline, &detail);
    if let Some(hole) = advice.and_then(|advice| advice.better_start)
        && Button::new(&format!("Start from {hole} instead")).show(&ui, room.cut_top(TARGET, GAP))
    {
        start.empty(hole);
    }
    for ((rect, label), controller) in
        buttons.into_iter().zip([Controller::Computer(Jumper::Random), Controller::Person])
    {
        if Button::new(label).main(controller == Controller::Person).show(&ui, rect) {
            requests.write(TableRequest::Begin(pegs::round(Game::new(start.0), controller, None)));
        }
    }
    if widgets::header(&ui, layout.header, pegs::TITLE, &pegs::describe(start.0.board())) {
        screen.set(Screen::Menu);
    }
    choose_hole(&ui, layout.board, &mut start);
}

fn choose_board(ui: &Ui, gallery: Rect, columns: usize, start: &mut ChosenStart) {
    let mut boards = Board::ALL.to_vec();
    boards.sort_by_key(|&board| board != Board::English);
    for (index, &board) in boards.iter().enumerate() {
        let rect = gallery.cell(columns, boards.len().div_ceil(columns), 6.0, index);
        let is_chosen = start.0.board() == board;
        if Button::new("").named(board.title()).chosen(is_chosen).show(ui, rect) && !is_chosen {
            start.0 = Position::new(board);
        }
        let is_wide = rect.width() > 100.0;
        let mut inside = rect.shrink2(vec2(0.0, if is_wide { 9.0 } else { 5.0 }));
        let style = if is_wide { text::STRONG.size(14.0) } else { text::CAPTION.size(10.5) };
        let style = style.color(if is_chosen { palette::ACCENT } else { palette::TEXT });
        style.line(ui, inside.cut_bottom(16.0, 4.0), Align2::CENTER_CENTER, board.title());
        thumbnail::draw(ui, inside.shrink2(vec2(6.0, 0.0)), &Position::new(board));
    }
}

fn choose_hole(ui: &Ui, mut room: Rect, start: &mut ChosenStart) {
    let empty = start.0.only_empty_hole();
    let caption = empty
        .map(|hole| format!("The empty hole is {hole}. Pick a peg to change it."))
        .unwrap_or_default();
    text::DETAIL.size(15.0).line(ui, room.cut_bottom(24.0, GAP), Align2::CENTER_CENTER, &caption);
    for (hole, square) in thumbnail::draw(ui, room.shrink(4.0), &start.0) {
        let response = button::target(ui, square, &format!("Hole {hole}"), Sense::click());
        if empty == Some(hole) {
            widgets::tinted_picture(
                ui,
                Picture::DashedRing,
                square.center(),
                0.8 * square.width(),
                palette::ACCENT,
            );
        } else if response.hovered() {
            widgets::tinted_picture(
                ui,
                Picture::Ring,
                square.center(),
                0.95 * square.width(),
                Color32::WHITE,
            );
        }
        button::show_focus(ui, &response, square.width() / 2.0);
        if response.clicked() {
            start.empty(hole);
        }
    }
}
