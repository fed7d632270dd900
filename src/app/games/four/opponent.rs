//! The computer as a character: its face, its name, and what it says.

use bevy_egui::egui::{Color32, Rect, Shape, Stroke, Vec2, vec2};

use super::{art, portrait, talk};
use crate::{
    app::{
        play::Round,
        scene::GAP,
        ui::{access, palette::rgb, pen::Mood, prelude::*},
    },
    players::Level,
    rules::four::{Color, Position, Start},
    words::names,
};

const PAPER: Color32 = rgb(0xf2f4fb);
const SPEECH: text::TextStyle = text::STRONG.size(15.0).color(rgb(0x171c2a));
const PADDING: Vec2 = vec2(12.0, 7.0);
const TAIL: f32 = 9.0;
const SMALLEST_FACE: f32 = 52.0;
const NAME_HEIGHT: f32 = 30.0;

pub(super) struct Opponent {
    level: Level,
    /// `None` while the colours are yet to be chosen.
    color: Option<Color>,
    mood: Mood,
    words: String,
}

impl Opponent {
    pub(super) fn new(level: Level, color: Color, round: &Round<Position>) -> Self {
        let game = &round.game;
        Self {
            level,
            color: Some(color).filter(|_| round.start != Start::Swap || !round.is_starting()),
            mood: portrait::mood(game.position(), color),
            words: talk::words(level, color, game),
        }
    }

    fn bubble_size(&self, ui: &Ui, widest: f32) -> Vec2 {
        SPEECH.measure(ui, widest - 2.0 * PADDING.x, &self.words) + 2.0 * PADDING + vec2(1.0, 0.0)
    }

    /// The least height at which it can stand beside its words, in that `width`.
    pub(super) fn least_height(&self, ui: &Ui, width: f32) -> f32 {
        self.bubble_size(ui, width - SMALLEST_FACE - GAP - TAIL).y.max(SMALLEST_FACE) + 6.0
    }

    /// Draws the face as large as `rect` allows, with its name and its words beside it.
    pub(super) fn draw_beside(&self, ui: &Ui, rect: Rect) {
        let rect = rect.shrink2(vec2(0.0, 3.0));
        let fits =
            |side: f32| self.bubble_size(ui, rect.width() - side - GAP - TAIL).y <= rect.height();
        let largest = rect.height().min(0.4 * rect.width());
        let side = if fits(largest) { largest } else { SMALLEST_FACE };
        if !fits(side) || side > rect.height() {
            return;
        }
        let face = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), rect);
        self.draw_face(ui, face);
        let room = rect.with_min_x(face.right() + GAP + TAIL);
        let size = self.bubble_size(ui, room.width());
        let name_height = if room.height() >= size.y + NAME_HEIGHT { NAME_HEIGHT } else { 0.0 };
        let block = Align2::LEFT_CENTER
            .align_size_within_rect(vec2(room.width(), name_height + size.y), room);
        if name_height > 0.0 {
            text::HEADING.size(20.0).paint(
                ui,
                block,
                Align2::LEFT_TOP,
                &names::character(self.level),
            );
        }
        let bubble = Align2::LEFT_BOTTOM.align_size_within_rect(size, block);
        self.draw_bubble(ui, bubble, bubble.left_center(), vec2(-TAIL, 0.0));
    }

    /// Adds it to a panel beside the board. With the room of a desktop it is `side` wide, above its words.
    pub(super) fn show(&self, ui: &mut Ui, side: f32) {
        let width = ui.available_width();
        if side < 2.5 * SMALLEST_FACE {
            let rect = flow::space(ui, self.least_height(ui, width).max(side));
            return self.draw_beside(ui, rect);
        }
        let face = flow::space(ui, side);
        self.draw_face(ui, Rect::from_center_size(face.center(), Vec2::splat(side)));
        // Two lines are kept free, so that what follows stays in its place.
        let size = self.bubble_size(ui, width);
        let room = flow::space(ui, TAIL + size.y.max(2.0 * (SPEECH.font().size + 3.0 + PADDING.y)));
        let bubble =
            Align2::CENTER_TOP.align_size_within_rect(size, room.with_min_y(room.top() + TAIL));
        self.draw_bubble(ui, bubble, bubble.center_top(), vec2(0.0, -TAIL));
    }

    fn draw_face(&self, ui: &Ui, square: Rect) {
        portrait::draw(ui, square, self.level, self.mood);
        let disc = (0.26 * square.width()).clamp(18.0, 44.0);
        if let Some(color) = self.color {
            widgets::picture(ui, art::disc(color), square.lerp_inside(Vec2::splat(0.85)), disc);
        }
    }

    /// Its tail leaves from `root`, toward the face.
    fn draw_bubble(&self, ui: &Ui, bubble: Rect, root: egui::Pos2, tail: Vec2) {
        let edge = Stroke::new(1.0, ui.palette().edge);
        ui.painter().rect(bubble, 14.0, PAPER, edge, egui::StrokeKind::Outside);
        let inward = -0.15 * tail;
        let corners = vec![root + tail, root + inward - tail.rot90(), root + inward + tail.rot90()];
        ui.painter().add(Shape::convex_polygon(corners, PAPER, Stroke::NONE));
        SPEECH.silent().paint(ui, bubble.shrink2(PADDING), Align2::LEFT_CENTER, &self.words);
        access::text(
            ui,
            bubble,
            &say!("spoken-speech", name = names::character(self.level), words = self.words),
        );
    }
}
