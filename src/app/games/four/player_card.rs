//! A player's card in the side panel: their disc, name, state and running score.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::{
    art,
    portrait::{self, Mood},
};
use crate::{
    app::{
        scene::{Cut, GAP},
        ui::{CORNER, Themed, text, widgets},
    },
    players::Level,
    rules::four::Color,
};

pub(super) struct PlayerCard {
    pub(super) color: Color,
    pub(super) face: Option<(Level, Mood)>,
    pub(super) name: String,
    pub(super) status: String,
    pub(super) wins: Option<u32>,
    pub(super) is_lit: bool,
}

impl PlayerCard {
    /// Draws them at the top of `room`: side by side in a low panel, and else one over the other.
    pub(super) fn draw_both(
        cards: &[Self; 2],
        ui: &Ui,
        room: &mut Rect,
        is_low: bool,
        is_roomy: bool,
    ) {
        if is_low {
            let places = room.cut_top(48.0, GAP).columns::<2>(6.0);
            cards.iter().zip(places).for_each(|(card, rect)| card.draw(ui, rect));
        } else {
            let height = if is_roomy { 64.0 } else { 56.0 };
            cards.iter().for_each(|card| card.draw(ui, room.cut_top(height, GAP)));
        }
    }

    fn draw(&self, ui: &Ui, rect: Rect) {
        let edge = if self.is_lit { Stroke::new(2.0, ui.palette().accent) } else { Stroke::NONE };
        ui.painter().rect(rect, CORNER + 1.0, ui.palette().raised, edge, StrokeKind::Inside);
        let is_small = rect.width() < 200.0;
        let margin = if rect.width() > 260.0 {
            14.0
        } else if is_small {
            7.0
        } else {
            9.0
        };
        let height = if is_small { 34.0 } else { 40.0 };
        let mut inside =
            Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * margin, height));
        let size = if is_small { 30.0 } else { 0.72 * rect.height() };
        let picture = inside.cut_left(size, if is_small { 4.0 } else { margin }).center();
        self.draw_picture(ui, Rect::from_center_size(picture, vec2(size, size)));
        // In a small card the status goes on under the score.
        let whole = inside;
        let mut beside = if is_small { inside.cut_top(19.0, 0.0) } else { inside };
        let wins = self.wins.map(|wins| wins.to_string()).unwrap_or_default();
        let score = text::HEADING.size(if is_small { 16.0 } else { 24.0 }).line(
            ui,
            beside,
            Align2::RIGHT_CENTER,
            &wins,
        );
        beside.cut_right(score.width(), 4.0);
        text::STRONG.size(if is_small { 14.5 } else { 16.5 }).line(
            ui,
            beside,
            Align2::LEFT_TOP,
            &self.name,
        );
        let ink = if self.is_lit { ui.palette().accent } else { ui.palette().muted };
        let (status, room) =
            if is_small { (text::DETAIL.size(12.0), whole) } else { (text::DETAIL, beside) };
        let status = status.color(ink).fitted(ui, room.width(), &self.status);
        status.line(ui, room, Align2::LEFT_BOTTOM, &self.status);
    }

    /// The disc, or the computer's face with its disc at the corner.
    fn draw_picture(&self, ui: &Ui, square: Rect) {
        let (disc, size) = (art::disc(self.color), square.width());
        match self.face {
            Some((level, mood)) => {
                portrait::draw(ui, square, level, mood);
                widgets::picture(ui, disc, square.lerp_inside(vec2(0.88, 0.86)), 0.4 * size);
            }
            None => widgets::picture(ui, disc, square.center(), 0.84 * size),
        }
    }
}
