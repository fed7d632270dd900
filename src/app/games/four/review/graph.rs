//! The graph of a game: red's wins point up and yellow's down, the taller the sooner they come.

use bevy_egui::egui::{Rect, Ui};

use super::Context;
use crate::{
    app::{
        games::four::{analysis::Analysis, art},
        play::{Panel, review::Bar},
        scene::Cut,
        ui::{Themed, widgets},
    },
    rules::four::{Color, Position, Score},
};

pub(super) fn show(ui: &Ui, mut rect: Rect, panel: &mut Panel<Position>, context: &Context) {
    let legend = rect.cut_left(16.0, 4.0);
    for color in Color::ALL {
        widgets::picture(ui, art::disc(color), legend.cell(1, 2, 0.0, color.seat()).center(), 16.0);
    }
    let positions = context.table.round().original().into_iter().flat_map(|game| game.positions());
    let bars: Vec<Option<Bar>> =
        positions.enumerate().map(|(ply, position)| bar(ui, context, ply, position)).collect();
    panel.graph(ui, rect, &bars);
}

fn bar(ui: &Ui, context: &Context, ply: usize, position: &Position) -> Option<Bar> {
    let score = Analysis(context.engine).score(position)?;
    let for_red = if position.to_move() == Color::Red { score } else { -score }.get();
    let height =
        f32::from(for_red.signum()) * 0.45 + 0.55 * f32::from(for_red) / Score::LIMIT as f32;
    let color = match for_red {
        1.. => art::flat_color(Color::Red),
        0 => ui.palette().muted,
        _ => art::flat_color(Color::Yellow),
    };
    let last_move = ply.checked_sub(1).and_then(|ply| context.study.review.as_ref()?.of_move(ply));
    Some(Bar { height, color, is_marked: last_move.is_some_and(|graded| graded.slip().is_some()) })
}
