//! Containers: cards, columns, and an area that scrolls above its footer.

use bevy_egui::egui::{
    Color32, Rect, ScrollArea, Shape, Stroke, StrokeKind, Ui, UiBuilder, epaint::RectShape, vec2,
};

use super::{CARD_CORNER, Surroundings, Themed, canvas, text};
use crate::app::scene::GAP;

/// The room beside what scrolls, for the focus ring and the scroll bar.
const SIDE_ROOM: f32 = 10.0;
/// A footer that would take more of the height than this scrolls with the rest, if that must scroll.
const MOST_FOR_FOOTER: f32 = 0.72;

/// A `Ui` that lays out from the top of `rect`, and takes no space in `ui`.
pub(crate) fn within(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect))
}

/// Takes `height` at the whole width.
pub(crate) fn space(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Begins a part of a page.
pub(crate) fn section(ui: &mut Ui, title: &str) {
    if ui.min_rect().height() > 0.0 {
        ui.add_space(GAP);
    }
    text::HEADING.size(18.0).show(ui, title);
}

pub(crate) fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    tinted_card(ui, ui.palette().panel, contents);
}

pub(crate) fn tinted_card(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui)) {
    let mut contents = Some(contents);
    side_by_side(ui, 1, fill, |ui, _| contents.take().into_iter().for_each(|add| add(ui)));
}

/// `count` cards of equal height, side by side if each can be `least_width` wide.
pub(crate) fn cards(
    ui: &mut Ui,
    least_width: f32,
    count: usize,
    mut contents: impl FnMut(&mut Ui, usize),
) {
    let fill = ui.palette().panel;
    if ui.available_width() >= least_width * count as f32 {
        side_by_side(ui, count, fill, contents);
    } else {
        (0..count).for_each(|index| side_by_side(ui, 1, fill, |ui, _| contents(ui, index)));
    }
}

/// The space between neighbouring cards.
pub(super) fn gutter(ui: &Ui) -> f32 {
    if ui.window_layout().roomy { 2.0 * GAP } else { GAP }
}

fn side_by_side(
    ui: &mut Ui,
    count: usize,
    fill: Color32,
    mut contents: impl FnMut(&mut Ui, usize),
) {
    let padding = ui.window_layout().padding();
    let pitch = (ui.available_width() + gutter(ui)) / count as f32;
    let top_left = ui.cursor().min;
    let column = |index: usize, height| {
        Rect::from_min_size(
            top_left + vec2(pitch * index as f32, 0.0),
            vec2(pitch - gutter(ui), height),
        )
    };
    let columns: Vec<Rect> = (0..count).map(|index| column(index, 2.0 * padding)).collect();
    // The cards are painted behind their contents, once the height of those is known.
    let behind = ui.painter().add(Shape::Noop);
    let mut height: f32 = 0.0;
    for (index, column) in columns.iter().enumerate() {
        let mut inside = within(ui, column.shrink(padding));
        contents(&mut inside, index);
        height = height.max(inside.min_rect().height() + 2.0 * padding);
    }
    let edge = Stroke::new(1.0, ui.palette().edge);
    let card = |column: &Rect| {
        let rect = column.with_max_y(column.top() + height);
        RectShape::new(rect, CARD_CORNER, fill, edge, StrokeKind::Inside).into()
    };
    ui.painter().set(behind, Shape::Vec(columns.iter().map(card).collect()));
    space(ui, height + gutter(ui) - GAP);
}

/// The buttons at the foot of a screen, which stay in sight while the rest scrolls.
pub(crate) struct Footer {
    pinned: Option<Ui>,
    /// Where it began, if it scrolls with the rest.
    top: Option<f32>,
}

impl Footer {
    /// Ends the `body`, and returns the `Ui` for the footer's contents.
    pub(crate) fn begin<'a>(&'a mut self, body: &'a mut Ui) -> &'a mut Ui {
        self.top.get_or_insert(body.cursor().top());
        self.pinned.as_mut().unwrap_or(body)
    }
}

/// Shows `contents` in `rect`, scrolling if they need more. Returns the height that they need.
pub(crate) fn scroll(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui, &mut Footer)) -> f32 {
    // The footer is placed by the height that it had in the last frame.
    let id = ui.id().with("heights");
    let (footer_height, whole_height): (f32, f32) =
        ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let is_pinned =
        footer_height <= MOST_FOR_FOOTER * rect.height() || whole_height <= rect.height();
    let footer_rect = rect.with_min_y(rect.bottom() - footer_height);
    let mut footer = Footer { pinned: is_pinned.then(|| within(ui, footer_rect)), top: None };
    let body_rect = match is_pinned && footer_height > 0.0 {
        true => rect.with_max_y(footer_rect.top() - GAP),
        false => rect,
    };
    let mut body_end = 0.0;
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    let mut area = area.content_margin(vec2(SIDE_ROOM, 4.0));
    if canvas::is_new_screen(ui) {
        area = area.vertical_scroll_offset(0.0);
    }
    let scrolled = area.show(&mut within(ui, body_rect.expand2(vec2(SIDE_ROOM, 4.0))), |ui| {
        ui.set_width(rect.width());
        contents(ui, &mut footer);
        body_end = ui.min_rect().bottom();
        ui.min_rect().height()
    });
    let new_height = match (&footer.pinned, footer.top) {
        (Some(pinned), _) => pinned.min_rect().height(),
        (None, top) => top.map_or(0.0, |top| (body_end - top).max(0.0)),
    };
    let is_apart = is_pinned && new_height > 0.0;
    let gap = if scrolled.inner > 0.0 { GAP } else { 0.0 };
    let needed = scrolled.inner + if is_apart { new_height + gap } else { 0.0 };
    if (new_height - footer_height).abs() > 0.5 || (needed - whole_height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, (new_height, needed)));
        ui.ctx().request_repaint();
    }
    needed
}
