//! The review of a Connect Four game: its panel, and the grade and the better cell on the board.

use bevy::prelude::{App, IntoScheduleConfigs, Query, Res, With, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Pos2, Rect, Ui, vec2},
};

use super::{SCREEN, board, coach::Analysis, panel, words};
use crate::{
    app::{
        clock::Animation,
        flow::Layer,
        layout::{Cut, GAP},
        play::{
            Panel, Round, Table, TableRequest,
            review::{self, Bar},
        },
        theme::{
            Canvas, ON_BOARD, Picture, Remark, Themed, Tone, access,
            palette::{Palette, RED_DISC, YELLOW_DISC},
            text, widgets,
        },
        view::View,
    },
    coach::four::review::{Grade, Graded, Review, tell_line},
    players::Controller,
    rules::{
        Game,
        four::{Color, Position, Score},
        text::sentence,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (mark_move.in_set(Layer::Board), draw_panel.in_set(Layer::Screen))
            .run_if(in_state(SCREEN))
            .run_if(review::is_open::<Position>),
    );
}

fn draw_panel(mut panel: Panel<Position>, table: Res<Table<Position>>, analysis: Res<Analysis>) {
    let (round, (ui, mut rooms)) = (table.round(), panel.open());
    let Some(original) = round.original() else { return };
    let (review, last_move) = (analysis.review(original), analysis.last_move(table.game()));

    let (row_height, graph_height) = if panel.is_tall() { (50.0, 84.0) } else { (38.0, 48.0) };
    for (color, rect) in
        Color::ALL.into_iter().zip(rooms.first().cut_top(row_height, GAP).columns::<2>(GAP))
    {
        show_accuracy(&ui, rect, color, words::player(round, color), review.accuracy(color));
    }
    let mut graph = rooms.first().cut_top(graph_height, 6.0);
    let legend = graph.cut_left(16.0, 4.0);
    for color in Color::ALL {
        widgets::picture(
            &ui,
            Picture::Disc(color),
            legend.cell(1, 2, 0.0, color.seat()).center(),
            16.0,
        );
    }
    panel.graph(&ui, graph, &bars(&ui, original, &review, &analysis));
    panel.turning_point(
        &ui,
        rooms.first(),
        review.summary(),
        review.turning_point().map(|graded| graded.ply + 1),
    );

    let better = last_move.and_then(|graded| Some((graded.ply, analysis.better_line(&graded)?)));
    let explore = better.clone().map(|(ply, line)| TableRequest::Explore { ply, line });
    let is_own =
        |graded: &&Graded| graded.slip().is_some() && is_reviewed_player(round, graded.mover());
    let mistakes: Vec<&Graded> = review.moves().filter(is_own).collect();
    let retry = (review.is_complete() && !mistakes.is_empty())
        .then_some(|| mistakes.iter().map(|graded| graded.retry(original)).collect());
    panel.review_buttons(&ui, &mut rooms, ("Better line", explore), retry);

    let remark = match last_move {
        _ if table.ply() == 0 => Remark::new(
            Tone::Neutral,
            "The start",
            "Step with ← and →, or try a move on the board.",
        ),
        None => Remark::thinking(),
        Some(graded) => {
            let tone = if graded.slip().is_some() {
                Tone::Caution
            } else if graded.grade() == Grade::Best {
                Tone::Good
            } else {
                Tone::Neutral
            };
            let whose = if round.branch().is_some() {
                "Trying".to_owned()
            } else {
                format!("{}’s", graded.mover().title())
            };
            let line = better
                .map(|(_, line)| format!(" Better: {}.", tell_line(&line)))
                .unwrap_or_default();
            Remark::new(
                tone,
                format!("{whose} {}: {}", graded.column, graded.grade().name()),
                sentence(graded) + &line,
            )
        }
    };
    remark.show(&ui, &mut rooms.last);

    let shared = table
        .game()
        .moves()
        .iter()
        .chain(table.game().undone_moves())
        .zip(original.moves())
        .take_while(|(a, b)| a == b)
        .count();
    panel.finish_review(ui, rooms, |ui, room, index| {
        panel::label_move(ui, room, table.game(), index);
        if let Some(graded) = review.of_move(index).filter(|_| index < shared) {
            room.set_width(room.width().min(40.0));
            show_grade(ui, room.cut_right(20.0, 0.0).center(), 9.5, &graded, ui.palette());
        }
    });
}

/// A person's mistakes are retried, or in a game between computers anyone's.
fn is_reviewed_player(round: &Round<Position>, color: Color) -> bool {
    let is_person = |color: Color| round.seats[color.seat()].controller == Controller::Person;
    is_person(color) || !is_person(color.other())
}

fn show_accuracy(ui: &Ui, mut rect: Rect, color: Color, name: &str, accuracy: Option<usize>) {
    let disc = 0.62 * rect.height();
    widgets::picture(ui, Picture::Disc(color), rect.cut_left(disc, 7.0).center(), disc);
    let figure = accuracy.map_or("…".to_owned(), |accuracy| format!("{accuracy}%"));
    access::describe(ui, rect, &format!("{name}’s accuracy: {figure}"));
    text::DETAIL.size(13.0).silent().line(ui, rect, Align2::LEFT_TOP, name);
    let taken = text::HEADING.size((0.48 * rect.height()).round()).silent().line(
        ui,
        rect,
        Align2::LEFT_BOTTOM,
        &figure,
    );
    rect.cut_left(taken.width(), 4.0);
    if rect.width() > 46.0 {
        text::DETAIL.size(11.0).silent().line(
            ui,
            rect.translate(vec2(0.0, -4.0)),
            Align2::LEFT_BOTTOM,
            "accurate",
        );
    }
}

/// Red's wins point up and yellow's down, the taller the sooner they come.
fn bars(ui: &Ui, game: &Game<Position>, review: &Review, analysis: &Analysis) -> Vec<Option<Bar>> {
    let bar = |(ply, position): (usize, &Position)| {
        let score = analysis.score(position)?;
        let for_red = if position.to_move() == Color::Red { score } else { -score }.get();
        let height =
            f32::from(for_red.signum()) * 0.45 + 0.55 * f32::from(for_red) / Score::LIMIT as f32;
        let color: Color32 =
            [YELLOW_DISC, ui.palette().muted, RED_DISC][(1 + for_red.signum()) as usize];
        let is_marked = ply.checked_sub(1).and_then(|ply| review.of_move(ply)?.slip()).is_some();
        Some(Bar { height, color, is_marked })
    };
    game.positions().iter().enumerate().map(bar).collect()
}

fn show_grade(ui: &Ui, center: Pos2, radius: f32, graded: &Graded, colors: &Palette) {
    let (sign, color) = match graded.grade() {
        Grade::Best => ("★", colors.accent),
        Grade::Good => ("✓", colors.muted),
        Grade::Mistake => ("?", colors.caution),
        Grade::Blunder => ("??", colors.loss),
    };
    let badge = widgets::badge(ui, center, radius, sign, color, colors);
    access::describe(
        ui,
        badge,
        &format!("Move {} is graded {}", graded.ply + 1, graded.grade().name()),
    );
}

fn mark_move(
    mut canvas: Canvas,
    table: Res<Table<Position>>,
    analysis: Res<Analysis>,
    view: Res<View>,
    falling: Query<(), With<Animation>>,
) {
    let Some(graded) = analysis.last_move(table.game()).filter(|_| falling.is_empty()) else {
        return;
    };
    let (ui, unit) = (canvas.ui("review marks"), view.points_per_unit);
    if let Some(cell) =
        analysis.better_line(&graded).and_then(|line| graded.before.landing(*line.first()?))
    {
        super::coach::board::ring_cell(&ui, *view, cell, "★", ON_BOARD.accent);
    }
    if let Some(cell) = graded.before.landing(graded.column) {
        let corner = view.to_point(board::place(cell)) + vec2(0.32, -0.32) * unit;
        show_grade(&ui, corner, (0.19 * unit).max(9.5), &graded, ON_BOARD);
    }
}
