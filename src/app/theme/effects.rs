//! What is drawn over everything for a moment: the fade into a new screen, and confetti.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Id, LayerId, Order, Shape, Stroke, emath::Rot2},
};

use super::{Canvas, Themed, brush::noise, palette};
use crate::app::{
    clock::{Animation, Clock},
    flow::{Layer, NewScene, Screen, Step},
};

const FADE_SECONDS: f32 = 0.22;
const CONFETTI_SECONDS: f32 = 1.9;
const FLAKES: usize = 130;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Effects>().add_message::<Celebrate>();
    app.add_systems(Update, start_effects.in_set(Step::Paint));
    app.add_systems(EguiPrimaryContextPass, draw_effects.in_set(Layer::Overlay));
}

#[derive(Message)]
pub(in crate::app) struct Celebrate;

#[derive(Resource, Default)]
struct Effects {
    fade: Option<Animation>,
    confetti: Option<Animation>,
}

fn start_effects(
    mut effects: ResMut<Effects>,
    mut cheers: MessageReader<Celebrate>,
    mut scenes: MessageReader<NewScene>,
    screen: Res<State<Screen>>,
    clock: Clock,
) {
    if scenes.read().count() > 0 {
        effects.confetti = None;
    }
    if screen.is_changed() && !screen.is_added() {
        *effects = Effects { fade: Some(clock.start(FADE_SECONDS)), confetti: None };
    }
    if cheers.read().count() > 0 {
        effects.confetti = Some(clock.start(CONFETTI_SECONDS));
    }
}

fn draw_effects(mut canvas: Canvas, effects: Res<Effects>, mut clock: Clock) {
    let ui = canvas.ui("effects");
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::new("effects")));
    let mut running = |effect: Option<Animation>| {
        effect.map(|effect| clock.progress(&effect)).filter(|&progress| progress < 1.0)
    };
    if let Some(progress) = running(effects.fade) {
        let veil = ui.palette().background.gamma_multiply((1.0 - progress).powi(2));
        painter.rect_filled(canvas.layout.window, 0.0, veil);
    }
    if let Some(progress) = running(effects.confetti) {
        painter.extend((0..FLAKES).map(|number| flake(number, progress, canvas.layout.board)));
    }
}

/// Thrown up from one of the board's lower corners, slowed by the air, and tumbling down.
fn flake(number: usize, progress: f32, room: egui::Rect) -> Shape {
    let lot = |which: usize| noise((7 * number + which) as f32);
    let (corner, inward) = if number.is_multiple_of(2) {
        (room.left_bottom(), 1.0)
    } else {
        (room.right_bottom(), -1.0)
    };
    let throw = egui::vec2(inward * (0.05 + 0.6 * lot(0)), -0.55 - 0.6 * lot(1));
    let flown =
        throw * (1.0 - (-6.0 * progress).exp()) + egui::vec2(0.0, 0.55 * progress * progress);
    let (turn, size) = (
        TAU * (lot(2) + progress * (1.0 + 2.0 * lot(3))),
        room.size().min_elem() * (0.007 + 0.006 * lot(4)),
    );
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
        let edge_on = 0.15 + 0.5 * (1.7 * turn).cos().abs();
        corner + flown * room.size() + Rot2::from_angle(turn) * egui::vec2(x, y * edge_on) * size
    });
    let colors =
        [palette::RED_DISC, palette::YELLOW_DISC, palette::ON_BOARD.accent, palette::TINY_MARBLE];
    let color = colors[number / 2 % colors.len()].gamma_multiply((4.0 * (1.0 - progress)).min(1.0));
    Shape::convex_polygon(corners.to_vec(), color, Stroke::NONE)
}
