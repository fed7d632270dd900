//! Small things that are drawn: pictures, badges, bars and facts.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2};

use super::{Palette, Themed, flow, text, textures};
use crate::app::scene::{GAP, Picture};

pub(crate) fn picture(ui: &Ui, picture: Picture, center: Pos2, width: f32) {
    tinted_picture(ui, picture, center, width, Color32::WHITE);
}

pub(crate) fn tinted_picture(ui: &Ui, picture: Picture, center: Pos2, width: f32, tint: Color32) {
    let picture = picture.in_theme(ui.palette().theme);
    let Some(texture) = textures::get(ui.ctx(), picture, width * ui.pixels_per_point()) else {
        return;
    };
    let rect = Rect::from_center_size(center, vec2(width, width * picture.aspect()));
    ui.painter().image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
}

/// Adds a row with a `label` and its `value`. If they do not fit on one line, the value goes below.
pub(crate) fn fact(ui: &mut Ui, label: &str, value: &str) {
    let needed = text::DETAIL.width(ui, label) + text::STRONG.width(ui, value) + 2.0 * GAP;
    if needed <= ui.available_width() {
        let row = flow::space(ui, 26.0);
        text::DETAIL.paint(ui, row, Align2::LEFT_CENTER, label);
        text::STRONG.paint(ui, row, Align2::RIGHT_CENTER, value);
    } else {
        let lines = text::Lines::default()
            .with(text::DETAIL, label.to_owned())
            .with(text::STRONG, value.to_owned());
        let rect = flow::space(ui, lines.height(ui, ui.available_width()));
        lines.paint(ui, rect);
    }
}

/// A sign on a round spot of `color`, which must be one of `colors`. Returns the space that it takes.
pub(crate) fn badge(
    ui: &Ui,
    center: Pos2,
    radius: f32,
    sign: &str,
    color: Color32,
    colors: &Palette,
) -> Rect {
    ui.painter().circle(center, radius, color, Stroke::new(1.0, colors.background));
    let size = if sign.chars().count() > 1 { 1.1 } else { 1.3 } * radius;
    text::HEADING.size(size.round()).color(colors.background).centered_at(ui, center, sign);
    Rect::from_center_size(center, Vec2::splat(2.0 * radius))
}

/// The `index`th of `count` equal parts of `rect`, from the left.
pub(crate) fn part_of(rect: Rect, count: usize, index: usize) -> Rect {
    let width = rect.width() / count as f32;
    Rect::from_min_size(rect.min + vec2(width * index as f32, 0.0), vec2(width, rect.height()))
}

/// A bar of `count` pieces, of which those that are done are filled.
pub(crate) fn steps(ui: &Ui, rect: Rect, count: usize, is_done: impl Fn(usize) -> bool) {
    for index in 0..count {
        let fill = if is_done(index) {
            ui.palette().accent
        } else {
            ui.palette().muted.gamma_multiply(0.35)
        };
        ui.painter().rect_filled(part_of(rect, count, index).shrink2(vec2(1.5, 0.0)), 3.0, fill);
    }
}

/// A bar that is filled for `done` of `count`.
pub(crate) fn meter(ui: &Ui, rect: Rect, done: usize, count: usize) {
    let filled = rect.with_max_x(rect.left() + rect.width() * done as f32 / count.max(1) as f32);
    ui.painter().rect_filled(rect, 3.0, ui.palette().muted.gamma_multiply(0.3));
    ui.painter().rect_filled(filled, 3.0, ui.palette().accent);
}

/// The same as a ring, as large as `rect` allows.
pub(crate) fn ring_meter(ui: &Ui, rect: Rect, done: usize, count: usize) {
    let side = rect.size().min_elem();
    let (radius, width) = (0.45 * side, 0.09 * side);
    ui.painter().circle_stroke(
        rect.center(),
        radius - width / 2.0,
        Stroke::new(width, ui.palette().control),
    );
    let turn = std::f32::consts::TAU * done as f32 / count.max(1) as f32;
    let point =
        |step: u8| rect.center() + radius * Vec2::angled(turn * f32::from(step) / 48.0).rot90();
    if done > 0 {
        ui.painter().line((0..=48).map(point).collect(), Stroke::new(width, ui.palette().accent));
    }
}
