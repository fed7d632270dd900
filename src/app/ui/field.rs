//! A field for one line of text.

use bevy_egui::egui::{
    Align, Align2, Color32, Frame, Id, Key, Margin, Stroke, StrokeKind, TextEdit, Ui, WidgetInfo,
    WidgetType, vec2,
};

use super::{
    CORNER, Themed, flow, focus,
    occupied::{self, Importance},
    outbox::Outbox,
    text,
};
use crate::{
    app::{
        base::{Dialog, Navigate},
        scene::TARGET,
    },
    catalogue::say,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FieldKind {
    Name,
    /// A game's name, or what is searched for.
    Phrase,
    /// A note on a move.
    Note,
    /// A host's address.
    Address,
}

impl FieldKind {
    /// The class of its node in the accessibility tree, by which a browser's own field follows it.
    pub(crate) const fn class(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Phrase => "phrase",
            Self::Note => "note",
            Self::Address => "address",
        }
    }

    /// The maximum length in characters.
    pub(crate) const fn longest(self) -> usize {
        match self {
            Self::Name => 24,
            Self::Phrase => 60,
            Self::Note => 2000,
            Self::Address => 300,
        }
    }
}

pub(crate) struct Field {
    id: String,
    kind: FieldKind,
    /// The accessible name.
    label: String,
    /// The placeholder text.
    hint: String,
    /// It has the focus as its dialog opens, and Enter closes that.
    is_leading: bool,
}

impl Field {
    pub(crate) fn phrase(id: &str, label: String) -> Self {
        let (id, hint) = (id.to_owned(), label.clone());
        Self { id, kind: FieldKind::Phrase, label, hint, is_leading: false }
    }

    pub(crate) fn name(id: impl AsRef<str>, label: String) -> Self {
        let hint = say!("name-placeholder");
        Self { kind: FieldKind::Name, hint, ..Self::phrase(id.as_ref(), label) }
    }

    pub(crate) fn note(id: &str, label: String) -> Self {
        Self { kind: FieldKind::Note, ..Self::phrase(id, label) }
    }

    pub(crate) fn address(id: &str, label: String) -> Self {
        let hint = "https://example.org".to_owned();
        Self { kind: FieldKind::Address, hint, ..Self::phrase(id, label) }
    }

    pub(crate) fn hint(self, hint: String) -> Self {
        Self { hint, ..self }
    }

    pub(crate) fn leading(self) -> Self {
        Self { is_leading: true, ..self }
    }

    /// Adds it at the whole width.
    pub(crate) fn show(self, ui: &mut Ui, typed: &mut String) {
        let id = Id::new((ui.layer_id(), &self.id));
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let colors = ui.palette();
        let (style, resting) = if typed.is_empty() {
            (text::BODY.color(colors.muted), &self.hint)
        } else {
            (text::BODY, &*typed)
        };
        let height = (style.height(ui, ui.available_width() - 28.0, resting) + 16.0).max(TARGET);
        let rect = flow::space(ui, height);
        let edge = if has_focus {
            Stroke::new(3.0, colors.accent)
        } else {
            Stroke::new(1.0, colors.muted.gamma_multiply(0.6))
        };
        ui.painter().rect(rect, CORNER, colors.background, edge, StrokeKind::Inside);
        occupied::note(ui, rect, Importance::Vital);
        // At rest it is drawn as any other text, which wraps and can have letters that our fonts lack.
        if !has_focus || typed.is_empty() {
            style.silent().paint(ui, rect.shrink2(vec2(14.0, 0.0)), Align2::LEFT_CENTER, resting);
        }
        let field = TextEdit::singleline(typed)
            .id(id)
            .frame(Frame::NONE.inner_margin(Margin::symmetric(14, 0)))
            .font(text::BODY.font())
            .text_color(if has_focus { colors.text } else { Color32::TRANSPARENT })
            .vertical_align(Align::Center)
            .char_limit(self.kind.longest());
        let response = ui.place(rect, field);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, &self.label));
        let is_behind_dialog = !ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_author_id(self.id.as_str());
            node.set_class_name(self.kind.class());
            if is_behind_dialog {
                node.set_hidden();
            }
        });
        if self.is_leading {
            if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                ui.send(Navigate::Dialog(Dialog::CLOSED));
            }
            focus::take_spare(ui, &response);
        }
        if response.gained_focus() && focus::is_keyboard_in_use(ui) {
            response.scroll_to_me(None);
        }
        typed.retain(|c| !c.is_control());
    }
}
