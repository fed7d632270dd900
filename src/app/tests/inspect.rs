//! What a test can see of a frame: the tree that a screen reader gets, and the text that is drawn.

use bevy::prelude::*;
use bevy_egui::{
    EguiFullOutput, EguiOutput, EguiPostUpdateSet,
    egui::{
        Color32, Pos2, Shape, StrokeKind,
        accesskit::{self, Role},
        epaint::ClippedShape,
    },
};

use super::harness::Harness;
use crate::{
    app::{
        scene::Layout,
        storage::Stored,
        ui::{ON_BOARD, Palette},
    },
    store::Settings,
};

#[derive(Resource, Default)]
struct Drawn(Vec<ClippedShape>);

pub(super) fn plugin(app: &mut App) {
    let keep = |output: Single<&EguiFullOutput>, mut drawn: ResMut<Drawn>| {
        drawn.0 = output.0.as_ref().map(|output| output.shapes.clone()).unwrap_or_default();
    };
    app.init_resource::<Drawn>();
    app.add_systems(
        PostUpdate,
        keep.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
}

#[derive(Debug, PartialEq)]
pub(super) struct Widget {
    pub(super) id: String,
    pub(super) role: Role,
    pub(super) name: String,
    pub(super) rect: Rect,
}

#[derive(Debug)]
pub(super) struct Writing {
    pub(super) words: String,
    pub(super) is_cut_short: bool,
    /// A line ends in the middle of a word.
    pub(super) splits_a_word: bool,
    /// In points.
    pub(super) rect: Rect,
    /// No dialog is over it.
    pub(super) is_in_front: bool,
    /// WCAG's ratio against whatever was drawn below it.
    pub(super) contrast: f32,
}

impl Harness {
    pub(super) fn tree(&mut self) -> accesskit::TreeUpdate {
        self.all::<EguiOutput, _>(|output, _| output.platform_output.accesskit_update.clone())
            .remove(0)
            .unwrap()
    }

    /// Every node with one of `roles` that is not behind a dialog.
    pub(super) fn widgets(&mut self, roles: &[Role]) -> Vec<Widget> {
        let zoom = self.resource::<Layout>().zoom;
        let read = |(_, node): &(_, accesskit::Node)| {
            let accesskit::Rect { x0, y0, x1, y1 } =
                node.bounds().filter(|_| roles.contains(&node.role()) && !node.is_hidden())?;
            let [x0, y0, x1, y1] = [x0, y0, x1, y1].map(|side| side as f32 * zoom);
            Some(Widget {
                id: node.author_id().unwrap_or_default().to_owned(),
                role: node.role(),
                name: node.label().or(node.value())?.to_owned(),
                rect: Rect::new(x0, y0, x1, y1),
            })
        };
        self.tree().nodes.iter().filter_map(read).collect()
    }

    /// The name and rectangle of each of those.
    pub(super) fn nodes(&mut self, roles: &[Role]) -> Vec<(String, Rect)> {
        self.widgets(roles).into_iter().map(|widget| (widget.name, widget.rect)).collect()
    }

    pub(super) fn controls(&mut self) -> Vec<(String, Rect)> {
        self.nodes(&[Role::Button, Role::TextInput])
    }

    /// Whether a control or any text begins with `words`, or a sentence of a remark does.
    pub(super) fn shows(&mut self, words: &str) -> bool {
        let later_sentence = format!(". {words}");
        let widgets = self.widgets(&[Role::Button, Role::Status, Role::Image, Role::Label]);
        widgets.iter().any(|Widget { name, role, .. }| {
            name.starts_with(words) || (*role == Role::Status && name.contains(&later_sentence))
        })
    }

    #[track_caller]
    pub(super) fn wait_for(&mut self, words: &str) {
        self.wait_until(|game| game.shows(words));
    }

    #[track_caller]
    pub(super) fn button(&mut self, name: &str) -> Vec2 {
        let controls = self.controls();
        let found = controls.iter().find(|(label, _)| label == name);
        found.unwrap_or_else(|| panic!("no {name} in {controls:?}")).1.center()
    }

    /// Whether the ring that shows the focus is drawn round `place`.
    pub(super) fn is_ringed(&self, place: Vec2) -> bool {
        let rings = self.resource::<Drawn>().0.iter().filter_map(|drawn| match &drawn.shape {
            Shape::Rect(ring)
                if ring.stroke_kind == StrokeKind::Outside && ring.stroke.width >= 2.0 =>
            {
                Some(ring.rect)
            }
            _ => None,
        });
        rings.map(|ring| ring.contains(place.to_array().into())).eq([true])
    }

    pub(super) fn writings(&self) -> Vec<Writing> {
        let shapes = &self.resource::<Drawn>().0;
        let colors = Palette::of(self.resource::<Stored<Settings>>().theme);
        let window = self.resource::<Layout>().window;
        let covers_window = |drawn: &ClippedShape| match &drawn.shape {
            Shape::Rect(rect) => rect.rect.contains_rect(window.shrink(1.0)),
            _ => false,
        };
        let backdrop = shapes.iter().rposition(covers_window);
        let read = |(index, drawn): (usize, &ClippedShape)| {
            let Shape::Text(text) = &drawn.shape else { return None };
            let middle = text.pos + text.galley.rect.center().to_vec2();
            let ink = match text.galley.job.sections.first()?.format.color {
                Color32::PLACEHOLDER => text.fallback_color,
                ink => ink,
            };
            let contrast_on = |base| {
                let ground = color_at(middle, base, &shapes[..index]);
                contrast(ground.blend(ink), ground)
            };
            let ends = text.galley.rows.iter().rev().skip(1).filter(|row| !row.ends_with_newline);
            let mut last_letters = ends.filter_map(|row| row.glyphs.last());
            let inked =
                text.galley.mesh_bounds.translate(text.pos.to_vec2()).intersect(drawn.clip_rect);
            let writing = Writing {
                splits_a_word: last_letters.any(|glyph| glyph.chr.is_alphabetic()),
                rect: Rect::new(inked.min.x, inked.min.y, inked.max.x, inked.max.y),
                is_in_front: Some(index) > backdrop,
                words: text.galley.text().to_owned(),
                is_cut_short: text.galley.elided,
                contrast: contrast_on(colors.background).min(contrast_on(colors.glow)),
            };
            (!writing.words.is_empty() && drawn.clip_rect.contains(middle)).then_some(writing)
        };
        shapes.iter().enumerate().filter_map(read).collect()
    }
}

/// The colour at `point` once `shapes` are drawn over `base`.
fn color_at(point: Pos2, base: Color32, shapes: &[ClippedShape]) -> Color32 {
    shapes.iter().fold(base, |below, over| match &over.shape {
        Shape::Rect(rect) if rect.rect.contains(point) && over.clip_rect.contains(point) => {
            below.blend(rect.fill)
        }
        Shape::Circle(circle) if circle.center.distance(point) < circle.radius => {
            below.blend(circle.fill)
        }
        // A ring round a sign stands in an empty cell of the board.
        Shape::Mesh(ring) if ring.calc_bounds().center().distance(point) < 1.5 => {
            ON_BOARD.background
        }
        _ => below,
    })
}

pub(super) fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other]
        .map(|color| Color::srgb_u8(color.r(), color.g(), color.b()).luminance() + 0.05);
    one.max(other) / one.min(other)
}
