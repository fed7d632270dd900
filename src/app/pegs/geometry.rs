//! Where things are on a wooden board of radius 1.

use std::f32::consts::TAU;

use bevy::math::Vec2;

use crate::{
    app::theme::GROOVE_RADIUS,
    rules::pegs::{Board, Hole},
};

/// The widths of a marble and a hole, when neighbouring holes are 1 apart.
const MARBLE_WIDTH: f32 = 0.72;
const HOLE_WIDTH: f32 = 0.5;
/// The most that a marble in the groove can be wide.
const RIM_MARBLE_WIDTH: f32 = 0.105;
/// More places than the largest board has pegs to lose.
pub(super) const RIM_SLOTS: usize = 52;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) struct Geometry {
    board: Board,
    /// The distance between neighbouring holes.
    pub(in crate::app) pitch: f32,
}

impl Geometry {
    pub(in crate::app) fn of(board: Board) -> Self {
        let reach = board
            .holes()
            .iter()
            .map(|&hole| Vec2::from(board.place(hole)).length())
            .fold(0.0, f32::max);
        Self { board, pitch: 0.85 / (reach + MARBLE_WIDTH / 2.0) }
    }

    pub(in crate::app) fn hole(self, hole: Hole) -> Vec2 {
        Vec2::from(self.board.place(hole)) * Vec2::new(self.pitch, -self.pitch)
    }

    pub(super) fn rim_slot(slot: usize) -> Vec2 {
        Vec2::from_angle(TAU * slot as f32 / RIM_SLOTS as f32) * GROOVE_RADIUS
    }

    pub(super) fn marble_width(self) -> f32 {
        MARBLE_WIDTH * self.pitch
    }

    pub(super) fn hole_width(self) -> f32 {
        HOLE_WIDTH * self.pitch
    }

    /// How much smaller a marble is in the groove than on the board.
    pub(super) fn rim_scale(self) -> f32 {
        (RIM_MARBLE_WIDTH / self.marble_width()).min(0.6)
    }

    /// How far from its shadow a marble at `height` is drawn. 1 is the top of a jump.
    pub(super) fn rise(self, height: f32) -> Vec2 {
        Vec2::new(0.3, 0.56) * height * self.pitch
    }
}
