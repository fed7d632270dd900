//! Which board, which pegs, which goal, and who plays.

mod board;
mod gallery;

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageWriter, NextState, OnExit, Res, ResMut, Resource, Update,
    in_state,
};
use bevy_egui::EguiPrimaryContextPass;

use self::board::Tool;
use crate::{
    app::{
        flow::{Dialog, Layer, Screen, Step},
        job::Jobs,
        layout::{Cut, GAP, TARGET},
        pegs::{
            analysis::{Analysis, Question},
            round, words,
        },
        play::{Playable, Presentable, Table, TableRequest},
        theme::{Canvas, button::Button, widgets},
    },
    players::{Controller, Level},
    rules::pegs::{Board, Hole, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Form::of(Board::English)).add_plugins(gallery::plugin);
    app.add_systems(OnExit(Position::SETUP), |mut analysis: ResMut<Analysis>| {
        analysis.answers.stop()
    });
    app.add_systems(Update, study_form.in_set(Step::Show).run_if(in_state(Position::SETUP)));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_setup.in_set(Layer::Screen).run_if(in_state(Position::SETUP)),
    );
}

/// It is kept from one visit to the next.
#[derive(Resource)]
struct Form {
    start: Position,
    finish: Option<Hole>,
    tool: Tool,
}

impl Form {
    fn of(board: Board) -> Self {
        Self { start: Position::new(board), finish: None, tool: Tool::Start }
    }

    fn start_from(&mut self, hole: Hole) {
        self.start = Position::with_empty_hole(self.start.board(), hole).unwrap_or(self.start);
    }
}

fn study_form(mut analysis: ResMut<Analysis>, form: Res<Form>, jobs: Jobs) {
    let board = form.start.board();
    let mut wanted = Analysis::questions_about(form.start, form.finish);
    let starts = board
        .holes_from_the_middle()
        .into_iter()
        .filter_map(|hole| Position::with_empty_hole(board, hole).ok());
    wanted.extend(starts.map(Question::Glance).filter(|_| form.tool == Tool::Start));
    analysis.study(wanted, &jobs);
}

fn draw_setup(
    mut canvas: Canvas,
    mut form: ResMut<Form>,
    analysis: Res<Analysis>,
    table: Res<Table<Position>>,
    mut requests: MessageWriter<TableRequest<Position>>,
    mut screen: ResMut<NextState<Screen>>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let (ui, layout) = (canvas.ui("pegs setup"), *canvas.layout);
    widgets::panel(&ui, layout.panel);
    let mut room = layout.panel.shrink(layout.padding());
    let (rect, columns) = match (layout.upright, layout.roomy) {
        (true, _) => (room.cut_left(room.width() / 2.0, layout.padding()), 3),
        (false, true) => (room.cut_top(room.height() - 270.0, 16.0), 2),
        (false, false) => (room.cut_top(0.38 * room.height(), GAP), 3),
    };
    gallery::choose_board(&ui, rect, columns, &mut form);

    let buttons = if layout.roomy && !layout.upright {
        let play = room.cut_bottom(TARGET, GAP);
        [(room.cut_bottom(TARGET, GAP), "Watch the computer"), (play, "Play")]
    } else {
        let [watch, play] = room.cut_bottom(TARGET, GAP).columns(GAP);
        [(watch, "Watch"), (play, "Play")]
    };
    analysis.aim(form.start, form.finish).show(&ui, &mut room);
    let offer = room.cut_top(TARGET, GAP);
    if form.tool == Tool::Edit {
        let ([clear, reset], board) = (offer.columns(GAP), form.start.board());
        if Button::new("Clear").show(&ui, clear) {
            form.start =
                Position::single_peg(board, board.holes_from_the_middle()[0]).unwrap_or(form.start);
        }
        if Button::new("Reset").show(&ui, reset) {
            form.start = Position::new(board);
        }
    } else if let Some(hole) = analysis.better_start(form.start)
        && Button::new(&format!("Start from {hole} instead")).show(&ui, offer)
    {
        form.start_from(hole);
    }
    for ((rect, label), controller) in
        buttons.into_iter().zip([Controller::Computer(Level::Random), Controller::Person])
    {
        if Button::new(label).main(controller == Controller::Person).show(&ui, rect) {
            requests.write(TableRequest::Begin(round(
                form.start,
                controller,
                form.finish,
                table.round(),
            )));
        }
    }
    if widgets::header(
        &ui,
        layout.header,
        "Menu",
        Position::TITLE,
        &words::board(form.start.board()),
    ) {
        screen.set(Screen::Menu);
    }
    if board::show(&ui, layout.board, &mut form, &analysis) {
        dialog.set(gallery::FIGURES);
    }
}
