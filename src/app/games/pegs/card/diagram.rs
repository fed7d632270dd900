//! Boards in flat colours, which print well.

use std::collections::BTreeMap;

use bevy_egui::egui::{
    Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, Vec2,
    emath::Rot2,
    epaint::{TessellationOptions, Tessellator},
    vec2,
};

use crate::{
    app::ui::{Palette, palette::rgb, text},
    coach::pegs::RecipeStep,
    rules::pegs::{self, Hole, Jump, Lattice, Position},
    store::ColorTheme,
};

/// A card is paper in every theme.
pub(super) const ON_PAPER: &Palette = Palette::of(ColorTheme::Light);

const RIM: Color32 = rgb(0xb9814a);
const WOOD: Color32 = rgb(0xfffaf0);
pub(super) const IDLE_PEG: Color32 = rgb(0xa9b1c3);
/// White on each of them has a contrast of 4.5 or more.
const STEP_COLORS: [u32; 9] =
    [0xcf3440, 0xb35900, 0x1e7f48, 0x2b5fd0, 0x7f50cc, 0x0b7a85, 0xb83280, 0x6b7010, 0x475569];

/// How far the wood reaches from a hole, when neighbouring holes are 1 apart.
const WOOD_RADIUS: f32 = 0.62;
/// The room for the coordinates, in points.
const LABELS: f32 = 16.0;

pub(super) const fn step_color(index: usize) -> Color32 {
    rgb(STEP_COLORS[index % STEP_COLORS.len()])
}

/// The size of `board` with its wood, when neighbouring holes are 1 apart.
pub(super) fn extent(board: pegs::Shape) -> Vec2 {
    bounds(board).size()
}

/// The height at which `board` has the whole `width`, unless that makes it taller than wide.
pub(super) fn height(board: pegs::Shape, width: f32) -> f32 {
    let extent = extent(board);
    LABELS + (width - LABELS) * (extent.y / extent.x).min(1.0)
}

fn bounds(board: pegs::Shape) -> Rect {
    let points: Vec<Pos2> = board.holes().into_iter().map(|it| board.place(it).into()).collect();
    Rect::from_points(&points).expand(WOOD_RADIUS + 0.05)
}

/// The start, on which each peg has the number of the first of `steps` that empties its hole.
pub(crate) fn overview(ui: &Ui, rect: Rect, start: &Position, steps: &[RecipeStep], ink: Color32) {
    let diagram = Diagram::new(ui, rect, start.shape());
    let mut idle: Vec<Hole> = start.pegs().collect();
    diagram.draw_board(ink);
    for (index, step) in steps.iter().enumerate() {
        let emptied = step.emptied();
        let own: Vec<Hole> = idle.extract_if(.., |hole| emptied.contains(hole)).collect();
        diagram.draw_group(&own, step_color(index));
        let style = text::HEADING.size((0.38 * diagram.pitch).round()).color(Color32::WHITE);
        for hole in own {
            style.centered_at(ui, diagram.center(hole), &(index + 1).to_string());
        }
    }
    diagram.draw_pegs(&idle, IDLE_PEG);
}

/// The board before the step with that `index`, with the pegs to clear, the helper and the first jump.
pub(super) fn step(ui: &Ui, rect: Rect, step: &RecipeStep, index: usize) {
    let diagram = Diagram::new(ui, rect, step.before.shape());
    diagram.draw_board(ON_PAPER.muted);
    diagram.draw_pegs(&step.before.pegs().collect::<Vec<_>>(), IDLE_PEG);
    diagram.draw_group(&step.emptied(), step_color(index));
    for hole in step.filled() {
        target(ui, diagram.center(hole), diagram.pitch, step_color(index));
    }
    if let Some(package) = step.package() {
        helper(ui, diagram.center(package.helper), diagram.pitch);
    }
    let first = step.jumps[0];
    let ends = [first.from, first.landing().unwrap_or(first.from)];
    arrow(ui, ends.map(|hole| diagram.center(hole)), diagram.pitch);
}

pub(super) fn helper(ui: &Ui, center: Pos2, pitch: f32) {
    let stroke = Stroke::new(0.06 * pitch, ON_PAPER.text);
    ui.painter().circle(center, 0.42 * pitch, Color32::WHITE, stroke);
    ui.painter().circle_filled(center, 0.3 * pitch, ON_PAPER.text);
}

/// An empty hole in which a step leaves a peg.
pub(super) fn target(ui: &Ui, center: Pos2, pitch: f32, color: Color32) {
    ui.painter().circle_stroke(center, 0.27 * pitch, Stroke::new(0.1 * pitch, color));
}

pub(super) fn arrow(ui: &Ui, [from, to]: [Pos2; 2], pitch: f32) {
    let back = 0.45 * pitch * (from - to).normalized();
    let corner = |angle| to + Rot2::from_angle(angle) * back;
    ui.painter().line_segment([from, to + 0.7 * back], Stroke::new(0.1 * pitch, ON_PAPER.text));
    let head = vec![to, corner(-0.45), corner(0.45)];
    ui.painter().add(Shape::convex_polygon(head, ON_PAPER.text, Stroke::NONE));
}

/// A board that is as large as its rectangle allows.
struct Diagram<'a> {
    ui: &'a Ui,
    board: pegs::Shape,
    /// Where the board's middle is drawn.
    origin: Pos2,
    /// The distance between neighbouring holes, in points.
    pitch: f32,
}

impl<'a> Diagram<'a> {
    fn new(ui: &'a Ui, rect: Rect, board: pegs::Shape) -> Self {
        let room = Rect::from_min_max(rect.min + Vec2::splat(LABELS), rect.max);
        let bounds = bounds(board);
        let pitch = (room.size() / bounds.size()).min_elem();
        Self { ui, board, origin: room.center() - pitch * bounds.center().to_vec2(), pitch }
    }

    fn center(&self, hole: Hole) -> Pos2 {
        self.origin + self.pitch * Vec2::from(self.board.place(hole))
    }

    /// The wood, its holes, and its coordinates in `ink`.
    fn draw_board(&self, ink: Color32) {
        let holes = self.board.holes();
        let radius = WOOD_RADIUS * self.pitch;
        self.draw_patch(&holes, radius + 0.05 * self.pitch, RIM);
        self.draw_patch(&holes, radius, WOOD);
        let stroke = Stroke::new((0.04 * self.pitch).max(1.0), IDLE_PEG);
        for &hole in &holes {
            self.ui.painter().circle_stroke(self.center(hole), 0.12 * self.pitch, stroke);
        }
        self.draw_coordinates(ink);
    }

    /// On a triangular board the letters run along a slant, so each stands where its slant begins.
    fn draw_coordinates(&self, ink: Color32) {
        let style = text::CAPTION.size((0.3 * self.pitch).round().clamp(10.0, 16.0)).color(ink);
        let gap = (WOOD_RADIUS + 0.05) * self.pitch + LABELS / 2.0;
        let corner = self.origin + self.pitch * bounds(self.board).min.to_vec2();
        let is_square = self.board.lattice() == Lattice::Square;
        let first_of_each = |line: fn(Hole) -> usize| -> BTreeMap<usize, Hole> {
            self.board.holes().into_iter().rev().map(|hole| (line(hole), hole)).collect()
        };
        for hole in first_of_each(Hole::column).into_values() {
            let place = match is_square {
                true => Pos2::new(self.center(hole).x, corner.y - LABELS / 2.0),
                false => self.center(hole) + 1.15 * gap * vec2(0.5, -0.87),
            };
            style.centered_at(self.ui, place, &hole.letter().to_string());
        }
        for (row, hole) in first_of_each(Hole::row) {
            let center = self.center(hole);
            let x = if is_square { corner.x - LABELS / 2.0 } else { center.x - 1.15 * gap };
            style.centered_at(self.ui, Pos2::new(x, center.y), &(row + 1).to_string());
        }
    }

    fn draw_pegs(&self, holes: &[Hole], color: Color32) {
        for &hole in holes {
            self.ui.painter().circle_filled(self.center(hole), 0.33 * self.pitch, color);
        }
    }

    /// Pegs that belong together, on a pale patch of their colour.
    fn draw_group(&self, holes: &[Hole], color: Color32) {
        self.draw_patch(holes, 0.45 * self.pitch, color.lerp_to_gamma(Color32::WHITE, 0.8));
        self.draw_pegs(holes, color);
    }

    /// Fills all that is within `radius` of the `holes`, or lies between neighbours among them.
    fn draw_patch(&self, holes: &[Hole], radius: f32, color: Color32) {
        self.ui.painter().extend(self.patch(holes, radius, color));
        // The window shows the smoothed edges of overlapping shapes as seams. The same patch, a
        // little smaller and with hard edges, covers them.
        let hard_edges = TessellationOptions { feathering: false, ..Default::default() };
        let pixels_per_point = self.ui.pixels_per_point();
        let mut tessellator = Tessellator::new(pixels_per_point, hard_edges, [1, 1], Vec::new());
        let mut mesh = Mesh::default();
        for shape in self.patch(holes, radius - 0.5 / pixels_per_point, color) {
            tessellator.tessellate_shape(shape, &mut mesh);
        }
        self.ui.painter().add(mesh);
    }

    fn patch(&self, holes: &[Hole], radius: f32, color: Color32) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for &from in holes {
            shapes.push(Shape::circle_filled(self.center(from), radius, color));
            let jumps = self.board.directions().iter().map(|&direction| Jump { from, direction });
            for next in jumps.filter_map(Jump::over).filter(|it| *it > from && holes.contains(it)) {
                let ends = vec![self.center(from), self.center(next)];
                shapes.push(Shape::line(ends, Stroke::new(2.0 * radius, color)));
            }
            let square = [(1, 0), (0, 1), (1, 1)].map(|step| from.offset(step));
            if let [_, _, Some(opposite)] = square
                && square.iter().flatten().all(|hole| holes.contains(hole))
            {
                let middle = self.center(from).lerp(self.center(opposite), 0.5);
                shapes.push(Shape::circle_filled(middle, radius / 2.0, color));
            }
        }
        shapes
    }
}
