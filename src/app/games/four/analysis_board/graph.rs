//! The graph of a game: red's wins point up and yellow's down, the taller the sooner they come.

use bevy_egui::egui::{Ui, vec2};

use super::Context;
use crate::{
    app::{
        games::four::{analysis::Analysis, art},
        play::analysis::parts::{self, Bar},
        ui::{Themed, flow, widgets},
    },
    rules::four::{Color, Position, Score},
};

pub(super) fn show(ui: &mut Ui, context: &Context) {
    let rect = flow::space(ui, 56.0);
    for (color, up) in Color::ALL.into_iter().zip([-14.0, 14.0]) {
        widgets::picture(ui, art::disc(color), rect.left_center() + vec2(8.0, up), 16.0);
    }
    let positions = context.analysed.original.positions().iter();
    let bars: Vec<Option<Bar>> =
        positions.enumerate().map(|(ply, position)| bar(ui, context, ply, position)).collect();
    parts::graph(ui, rect.with_min_x(rect.left() + 20.0), &bars, context.analysed, context.table);
}

fn bar(ui: &Ui, context: &Context, ply: usize, position: &Position) -> Option<Bar> {
    let score = Analysis(context.engine).score(position)?;
    let for_red = if position.to_move() == Color::Red { score } else { -score }.get();
    let height = f32::from(for_red.signum()) * 0.45
        + 0.55 * f32::from(for_red) / Score::limit(position.board()) as f32;
    let color = match for_red {
        1.. => art::flat_color(Color::Red),
        0 => ui.palette().muted,
        _ => art::flat_color(Color::Yellow),
    };
    let last_move =
        ply.checked_sub(1).and_then(|ply| context.findings.review.as_ref()?.of_move(ply));
    Some(Bar { height, color, is_marked: last_move.is_some_and(|graded| graded.slip().is_some()) })
}
