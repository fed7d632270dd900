//! Every picture in the game, painted at whatever size it is shown.

use bevy::{
    math::{UVec2, Vec2, vec2},
    tasks::ComputeTaskPool,
};

use super::brush::{BLACK, Brush, Ink, WHITE, noise, ramp, rounded_box};
use crate::rules::four::Color;

/// The Connect Four frame, when its cells are 1 apart.
pub(in crate::app) const FRAME_SIZE: Vec2 = vec2(7.32, 6.32);
/// Where the groove runs, on a wooden board of radius 1.
pub(in crate::app) const GROOVE_RADIUS: f32 = 0.915;

const ROWS_IN_A_BAND: usize = 32;
/// The way to the lamp.
const LIGHT: Vec2 = vec2(-0.55, 0.835);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::app) enum Picture {
    Icon,
    Frame,
    FrameShadow,
    ColumnLight,
    Disc(Color),
    Wood,
    Hole,
    Marble,
    /// This and the rest are white, to be tinted.
    Backdrop,
    Dot,
    Glow,
    Ring,
    DashedRing,
}

impl Picture {
    /// The height over the width.
    pub(in crate::app) fn aspect(self) -> f32 {
        match self {
            Self::Frame | Self::FrameShadow => FRAME_SIZE.y / FRAME_SIZE.x,
            Self::ColumnLight => 6.4,
            _ => 1.0,
        }
    }

    /// The size to paint at, to be shown `width` pixels wide. It comes in steps, so that dragging
    /// the window's edge does not repaint everything in every frame.
    pub(super) fn size_for(self, width: f32) -> UVec2 {
        let widest = match self {
            Self::Backdrop | Self::FrameShadow | Self::Glow => 256.0,
            Self::Frame | Self::Wood => 2560.0,
            _ => 512.0,
        };
        let width = ((width.max(4.0).log2() * 6.0).ceil() / 6.0).exp2().min(widest).round();
        vec2(width, (width * self.aspect()).round()).as_uvec2()
    }

    /// Rows of sRGB pixels from the top, with straight alpha.
    pub(in crate::app) fn paint(self, size: UVec2) -> Vec<u8> {
        let (corner, step) =
            (vec2(-1.0, self.aspect()), 2.0 * vec2(1.0, -self.aspect()) / size.as_vec2());
        let mut pixels = vec![[0; 4]; size.element_product() as usize];
        // A board's picture is painted within a frame, so every core takes a band of it.
        ComputeTaskPool::get().scope(|scope| {
            let bands = pixels.chunks_mut(ROWS_IN_A_BAND * size.x as usize);
            for (top, band) in (0..).step_by(ROWS_IN_A_BAND).zip(bands) {
                scope.spawn(async move {
                    for (row, pixels) in (top..).zip(band.chunks_mut(size.x as usize)) {
                        for (column, pixel) in (0..).zip(pixels) {
                            let at = corner + step * (UVec2::new(column, row).as_vec2() + 0.5);
                            *pixel = self.ink(Brush { at, pixel: step.x }).bytes();
                        }
                    }
                });
            }
        });
        pixels.into_flattened()
    }

    /// The picture spans −1 to 1 from left to right.
    fn ink(self, brush: Brush) -> Ink {
        let radius = brush.at.length();
        // A pixel is kept free all round for the smooth edge.
        let edge = radius - 1.0 + brush.pixel;
        let half_size = vec2(1.0, self.aspect());
        match self {
            Self::Icon => icon(brush),
            Self::Backdrop => WHITE.cover(ramp(1.55, 0.0, brush.at.distance(vec2(-0.1, 0.15)))),
            Self::Frame => frame(brush),
            Self::FrameShadow => {
                BLACK.cover(ramp(0.14, -0.1, rounded_box(brush.at, half_size - 0.14, 0.1)))
            }
            Self::ColumnLight => {
                WHITE.cover(brush.fill(rounded_box(brush.at, half_size - brush.pixel, 0.5)))
            }
            Self::Disc(color) => disc(brush, color).cover(brush.fill(edge)),
            Self::Wood => wood(brush).cover(brush.fill(edge)),
            Self::Hole => hole(brush).cover(brush.fill(edge)),
            Self::Marble => marble(brush).cover(brush.fill(edge)),
            Self::Dot => WHITE.cover(brush.fill(edge)),
            Self::Glow => WHITE.cover(ramp(1.0, 0.45, radius)),
            Self::Ring => WHITE.cover(brush.stroke(edge + 0.04, 0.08)),
            Self::DashedRing => {
                let dash = (brush.at.to_angle() * 12.0).sin() / 12.0 - 0.035;
                WHITE.cover(brush.stroke(edge + 0.065, 0.13) * brush.fill(dash))
            }
        }
    }
}

/// From −1 on the side away from the lamp to 1 on the side toward it.
fn facing(point: Vec2) -> f32 {
    point.normalize_or_zero().dot(LIGHT)
}

/// A corner of the frame with both games' pieces in it.
fn icon(unit: Brush) -> Ink {
    let corner = unit.at.signum();
    let brush = Brush { at: (unit.at - 0.42 * corner) / 0.36, pixel: unit.pixel / 0.36 };
    let piece = match (corner.x < 0.0, corner.y < 0.0) {
        (true, true) => disc(brush, Color::Red),
        (false, true) => disc(brush, Color::Yellow),
        (false, false) => marble(brush).mix(WHITE, 0.25),
        (true, false) => Ink::hex(0x141a28),
    };
    Ink::hex(0x3d77e9)
        .mix(Ink::hex(0x1d449e), 0.5 - unit.at.y / 2.0)
        .mix(piece, brush.fill(brush.at.length() - 1.0))
        .cover(unit.fill(rounded_box(unit.at, Vec2::splat(0.96), 0.36)))
}

fn frame(unit: Brush) -> Ink {
    let half_size = FRAME_SIZE / 2.0;
    let brush = Brush { at: unit.at * half_size.x, pixel: unit.pixel * half_size.x };
    let at = brush.at;
    let nearest_cell = vec2(at.x.round().clamp(-3.0, 3.0), (at.y.floor() + 0.5).clamp(-2.5, 2.5));
    let in_cell = at - nearest_cell;
    let (to_hole, to_edge) =
        (in_cell.length() - 0.4, rounded_box(at, half_size - brush.pixel, 0.28));
    let bevel =
        Ink::hex(0x17398a).mix(Ink::hex(0x79a5f7), ramp(0.55, -0.9, in_cell.normalize_or_zero().y));
    let lip = brush.fill(-to_edge - 0.03);
    Ink::hex(0x3d77e9)
        .mix(Ink::hex(0x2350b6), 0.5 - at.y / FRAME_SIZE.y)
        .mix(WHITE, 0.22 * lip * ramp(2.7, 3.15, at.y))
        .mix(BLACK, 0.25 * lip * ramp(-2.7, -3.15, at.y))
        .mix(bevel, brush.fill(to_hole - 0.036))
        .cover(brush.fill(to_edge) * brush.fill(-to_hole))
}

fn disc(brush: Brush, color: Color) -> Ink {
    let (light, base, dark) = match color {
        Color::Red => (Ink::hex(0xff7c70), Ink::hex(0xd3303a), Ink::hex(0x8f1622)),
        Color::Yellow => (Ink::hex(0xffe88f), Ink::hex(0xf2b21f), Ink::hex(0xb87a06)),
    };
    let mark = |at: Vec2| match color {
        Color::Red => brush.stroke(at.length() - 0.27, 0.11),
        Color::Yellow => brush.fill(rounded_box(
            Vec2::from_angle(45_f32.to_radians()).rotate(at),
            Vec2::splat(0.25),
            0.05,
        )),
    };
    let (at, radius) = (brush.at, brush.at.length());
    light
        .mix(base, ramp(-0.2, 1.45, at.distance(0.55 * LIGHT)))
        .mix(dark, 0.1 * brush.fill(radius - 0.7) * (0.6 + at.dot(LIGHT)))
        .mix(dark.mix(light, ramp(0.1, -1.0, facing(at))), 0.5 * brush.stroke(radius - 0.7, 0.055))
        .mix(dark, 0.3 * ramp(0.88, 1.0, radius) * ramp(0.6, -0.8, facing(at)))
        .mix(light, 0.7 * mark(at + 0.03 * LIGHT))
        .mix(dark, mark(at))
}

fn wood(brush: Brush) -> Ink {
    let (at, radius) = (brush.at, brush.at.length());
    let across = at.y + 0.14 * at.x + 0.07 * noise(1.7 * at.x + 2.3 * at.y + 40.0);
    let grain =
        0.5 * noise(13.0 * across) + 0.3 * noise(47.0 * across) + 0.2 * noise(140.0 * across);
    let in_groove = (radius - GROOVE_RADIUS) / 0.042;
    let groove = brush.stroke(radius - GROOVE_RADIUS, 0.084);
    let (shade, shine) = (Ink::hex(0x4a2a12), Ink::hex(0xe2b27c));
    let rim = ramp(0.972, 1.0, radius);
    Ink::hex(0xbd8752)
        .mix(Ink::hex(0x87552d), ramp(-0.25, 1.5, at.distance(0.4 * LIGHT)))
        .mix(shade, 0.2 * grain - 0.03)
        .mix(shade, groove * (0.36 + 0.24 * in_groove * facing(at)))
        .mix(shine, 0.55 * rim * facing(at))
        .mix(shade, 0.6 * rim * (0.25 - facing(at)))
}

fn hole(brush: Brush) -> Ink {
    let at = brush.at;
    Ink::hex(0x70451f)
        .mix(Ink::hex(0x2c190b), ramp(0.1, 1.45, at.distance(-0.6 * LIGHT)))
        .mix(Ink::hex(0xd8a670), 0.8 * brush.fill(0.88 - at.length()) * ramp(0.2, -0.9, facing(at)))
}

fn marble(brush: Brush) -> Ink {
    let at = brush.at;
    let from_lamp = at.distance(0.48 * LIGHT);
    Ink::hex(0x7fd6f6)
        .mix(Ink::hex(0x3f97d0), ramp(0.0, 0.85, from_lamp))
        .mix(Ink::hex(0x15467f), ramp(0.5, 1.5, from_lamp))
        .mix(
            Ink::hex(0x5bb8e8),
            0.45 * ramp(0.62, 1.0, at.length()) * ramp(-0.45, -1.0, facing(at)),
        )
        .mix(WHITE, 0.3 * ramp(0.55, 0.0, from_lamp) + 0.7 * ramp(0.2, 0.04, from_lamp))
}
