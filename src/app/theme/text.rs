//! Type: the Inter font in three weights, and text that keeps to its rectangle.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Color32, FontData, FontDefinitions, FontFamily, FontId, Galley, Pos2, Rect, Ui,
    text::LayoutJob,
};

use super::{Themed, access};

#[derive(Clone, Copy)]
enum Weight {
    Regular,
    SemiBold,
    Bold,
}

impl Weight {
    const fn name(self) -> &'static str {
        ["regular", "semibold", "bold"][self as usize]
    }
}

pub(in crate::app) fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stay behind ours, for the symbols that someone may put in a name.
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let files: [(Weight, &[u8]); 3] = [
        (Weight::Regular, include_bytes!("../../../assets/fonts/Inter-Regular.otf")),
        (Weight::SemiBold, include_bytes!("../../../assets/fonts/Inter-SemiBold.otf")),
        (Weight::Bold, include_bytes!("../../../assets/fonts/Inter-Bold.otf")),
    ];
    for (weight, file) in files {
        let name = weight.name().to_owned();
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(file)));
        fonts.families.insert(
            FontFamily::Name(weight.name().into()),
            [vec![name], fallbacks.clone()].concat(),
        );
    }
    fonts
}

#[derive(Clone, Copy)]
enum Ink {
    Text,
    Muted,
    Exactly(Color32),
}

/// A size, a weight and a colour.
#[derive(Clone, Copy)]
pub(in crate::app) struct Type {
    size: f32,
    weight: Weight,
    ink: Ink,
    /// A screen reader gets these words some other way.
    is_silent: bool,
}

pub(in crate::app) const HEADING: Type = Type::new(21.0, Weight::Bold, Ink::Text);
pub(in crate::app) const STRONG: Type = Type::new(15.5, Weight::SemiBold, Ink::Text);
pub(in crate::app) const BODY: Type = Type::new(15.5, Weight::Regular, Ink::Text);
pub(in crate::app) const DETAIL: Type = Type::new(14.0, Weight::Regular, Ink::Muted);
/// For the capitals over a section, and a board's coordinates.
pub(in crate::app) const CAPTION: Type = Type::new(12.0, Weight::SemiBold, Ink::Muted);

impl Type {
    const fn new(size: f32, weight: Weight, ink: Ink) -> Self {
        Self { size, weight, ink, is_silent: false }
    }

    pub(in crate::app) const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(in crate::app) const fn color(self, color: Color32) -> Self {
        Self { ink: Ink::Exactly(color), ..self }
    }

    pub(in crate::app) const fn silent(self) -> Self {
        Self { is_silent: true, ..self }
    }

    /// A little smaller, if `text` would not fit on a line of that `width`.
    pub(in crate::app) fn fitted(self, ui: &Ui, width: f32, text: &str) -> Self {
        if self.width(ui, text) > width { self.size((0.85 * self.size).round()) } else { self }
    }

    fn ink(self, ui: &Ui) -> Color32 {
        match self.ink {
            Ink::Text => ui.palette().text,
            Ink::Muted => ui.palette().muted,
            Ink::Exactly(color) => color,
        }
    }

    pub(in crate::app) fn font(self) -> FontId {
        FontId::new(self.size, FontFamily::Name(self.weight.name().into()))
    }

    /// One line in `rect`, ending in an ellipsis if it is too long. Returns the space it took.
    pub(in crate::app) fn line(self, ui: &Ui, rect: Rect, align: Align2, text: &str) -> Rect {
        self.paint(ui, rect, align, self.lay_out(ui, text, rect.width(), 1))
    }

    /// As many lines as it takes.
    pub(in crate::app) fn paragraph(self, ui: &Ui, rect: Rect, align: Align2, text: &str) -> Rect {
        self.paint(ui, rect, align, self.lay_out(ui, text, rect.width(), usize::MAX))
    }

    pub(in crate::app) fn centered_at(self, ui: &Ui, center: Pos2, text: &str) {
        ui.painter().text(center, Align2::CENTER_CENTER, text, self.font(), self.ink(ui));
    }

    pub(in crate::app) fn width(self, ui: &Ui, text: &str) -> f32 {
        self.lay_out(ui, text, f32::INFINITY, 1).size().x
    }

    /// The height of `text` as a paragraph of that `width`.
    pub(in crate::app) fn height(self, ui: &Ui, width: f32, text: &str) -> f32 {
        self.lay_out(ui, text, width, usize::MAX).size().y
    }

    fn lay_out(self, ui: &Ui, text: &str, width: f32, max_rows: usize) -> Arc<Galley> {
        let mut job = LayoutJob::simple(text.to_owned(), self.font(), self.ink(ui), width.max(0.0));
        job.wrap.max_rows = max_rows;
        job.wrap.break_anywhere = max_rows == 1;
        ui.painter().layout_job(job)
    }

    fn paint(self, ui: &Ui, rect: Rect, align: Align2, galley: Arc<Galley>) -> Rect {
        let taken = align.align_size_within_rect(galley.size(), rect);
        if !self.is_silent {
            access::text(ui, taken, galley.text());
        }
        ui.painter().galley(taken.min, galley, Color32::PLACEHOLDER);
        taken
    }
}
