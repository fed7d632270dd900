//! Targets that can be pressed, and the keyboard's focus on them.

use bevy_egui::egui::{
    Context, CursorIcon, Event, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiKind,
    WidgetInfo, WidgetType, accesskit::Action, vec2,
};

use super::{
    Themed,
    occupied::{self, Importance},
};

/// This margin around the focused widget is scrolled into view, so that a list has the next row ready.
const SURROUNDINGS: f32 = 24.0;

/// An area that its caller draws. `id` is unique on the screen, and `name` is what a screen reader says.
pub(crate) fn target(ui: &Ui, rect: Rect, id: &str, name: &str, sense: Sense) -> Response {
    let response = ui.interact(rect, Id::new((ui.layer_id(), id)), sense);
    // A target that Tab skips is a picture or a list's entry, whose action is also available elsewhere.
    let is_minor = sense.senses_click() && !sense.is_focusable();
    occupied::note(ui, rect, if is_minor { Importance::Low } else { Importance::Vital });
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, sense.senses_click(), name));
    let is_behind_dialog = !ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_author_id(id);
        node.add_action(Action::ScrollIntoView);
        if is_behind_dialog {
            node.set_hidden();
        }
    });
    if sense.senses_click() { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// Gives the focus to this widget if nothing has it, so that Enter presses it.
pub(crate) fn take_spare(ui: &Ui, response: &Response) {
    if ui.memory(|memory| memory.focused().is_none() && memory.allows_interaction(ui.layer_id())) {
        response.request_focus();
        ui.data_mut(|data| data.insert_temp(Id::NULL, SpareFocus(response.id)));
    }
}

#[derive(Clone, Copy)]
struct SpareFocus(Id);

/// Whether the focused widget would take the focus back at once if it were cleared.
pub(crate) fn is_spare(context: &Context) -> bool {
    let spare = context.data(|data| data.get_temp(Id::NULL)).map(|SpareFocus(id)| id);
    spare.is_some() && spare == context.memory(|memory| memory.focused())
}

#[derive(Clone, Copy, PartialEq)]
struct ScrolledTo(Id);

/// Draws the focus ring and scrolls to it, while the keyboard is the device in use.
pub(crate) fn show_ring(ui: &Ui, response: &Response, corner: f32) {
    if !response.has_focus() || !is_keyboard_in_use(ui) {
        return;
    }
    // egui's own `gained_focus` misses a move by the arrow keys.
    if ui.data(|data| data.get_temp(Id::NULL)) != Some(ScrolledTo(response.id)) {
        ui.data_mut(|data| data.insert_temp(Id::NULL, ScrolledTo(response.id)));
        // egui would pass a pinned footer's request on to the page above it.
        if ui.stack().contained_in(UiKind::ScrollArea) {
            ui.scroll_to_rect(response.rect.expand2(vec2(0.0, SURROUNDINGS)), None);
        }
    }
    let stroke = Stroke::new(2.0, ui.palette().text);
    ui.painter().rect_stroke(response.rect.expand(1.5), corner + 1.5, stroke, StrokeKind::Outside);
}

#[derive(Clone, Copy)]
struct KeyboardInUse(bool);

pub(crate) fn is_keyboard_in_use(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(Id::NULL)).is_some_and(|KeyboardInUse(used)| used)
}

pub(super) fn note_input_device(context: &Context) {
    let latest = context.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            Event::Key { .. } => Some(KeyboardInUse(true)),
            Event::PointerButton { .. } | Event::MouseWheel { .. } => Some(KeyboardInUse(false)),
            _ => None,
        })
    });
    if let Some(latest) = latest {
        context.data_mut(|data| data.insert_temp(Id::NULL, latest));
    }
}
