//! The frames of a screen: a page that scrolls, and a panel beside a board. Both have Back and a title.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    Button, Icon, Outbox, Surroundings, access, button,
    flow::{self, Footer},
    text,
};
use crate::app::{
    base::{Dialog, Navigate},
    scene::{BoardInset, GAP, TARGET},
};

/// The width of a page of forms or sentences, and of a page of tiles.
pub(crate) const NARROW: f32 = 620.0;
pub(crate) const WIDE: f32 = 1080.0;

/// The tallest that a stage above the board is made.
const TALLEST_STAGE: f32 = 150.0;

#[derive(Default)]
pub(crate) struct Header {
    title: String,
    subtitle: String,
    has_more: bool,
}

impl Header {
    pub(crate) fn new(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    pub(crate) fn subtitle(self, subtitle: String) -> Self {
        Self { subtitle, ..self }
    }

    /// With a button that opens [`Dialog::MORE`].
    pub(crate) fn with_more(self) -> Self {
        Self { has_more: true, ..self }
    }

    fn lines(&self, ui: &Ui) -> text::Lines {
        let title = text::HEADING.size(if ui.window_layout().roomy { 22.0 } else { 17.0 });
        text::Lines::default()
            .with(title.silent(), self.title.clone())
            .with(text::DETAIL, self.subtitle.clone())
    }

    fn text_room(&self, rect: Rect) -> Rect {
        let right = rect.right() - if self.has_more { TARGET } else { 0.0 };
        rect.with_min_x(rect.left() + TARGET + 4.0).with_max_x(right)
    }

    /// Its place at the top of `room`.
    fn rect(&self, ui: &Ui, room: Rect) -> Rect {
        let height = self.lines(ui).height(ui, self.text_room(room).width()).max(TARGET);
        room.with_max_y(room.top() + height)
    }

    fn show(&self, ui: &Ui, rect: Rect) {
        let square = |align: Align2| align.align_size_within_rect(vec2(TARGET, TARGET), rect);
        let icon_button = |button: Button<'static>, icon| button.icon_alone(icon).quiet();
        icon_button(button!("back"), Icon::Back)
            .sends(Navigate::Back)
            .show_in(ui, square(Align2::LEFT_TOP));
        self.lines(ui).paint(ui, self.text_room(rect));
        if self.has_more {
            let more = icon_button(button!("more"), Icon::More).opens_dialog(Dialog::MORE);
            more.show_in(ui, square(Align2::RIGHT_TOP));
        }
    }
}

/// Tells a screen reader which screen this is. It is silent while a dialog is open, because typing
/// there may change the title at each key.
pub(crate) fn announce_title(ui: &Ui, rect: Rect, title: &str) {
    if ui.is_open(Dialog::CLOSED) {
        access::announce(ui, rect, "screen-title", title);
    }
}

/// At most `width` of `room`, in its middle.
pub(crate) fn column(room: Rect, width: f32) -> Rect {
    Rect::from_center_size(room.center(), vec2(room.width().min(width), room.height()))
}

/// A whole screen, whose contents are at most `width` wide.
pub(crate) fn show(
    ui: &mut Ui,
    header: &Header,
    width: f32,
    contents: impl FnOnce(&mut Ui, &mut Footer),
) {
    let room = column(ui.window_layout().page, width);
    let top = header.rect(ui, room);
    announce_title(ui, top, &header.title);
    flow::scroll(ui, room.with_min_y(top.bottom() + GAP), contents);
    // The header comes last, so that Tab reaches the contents first.
    header.show(ui, top);
}

/// The header above a board, and the panel beside or below it.
pub(crate) fn beside_board(
    ui: &mut Ui,
    header: &Header,
    contents: impl FnOnce(&mut Ui, &mut Footer),
) {
    beside_board_with_stage(ui, header, None, contents);
}

/// The same, with a stage between the header and the board. That gets the height that the panel
/// can spare, and at least `least_stage`. Returns its place.
pub(crate) fn beside_board_with_stage(
    ui: &mut Ui,
    header: &Header,
    least_stage: Option<f32>,
    contents: impl FnOnce(&mut Ui, &mut Footer),
) -> Rect {
    let layout = ui.window_layout();
    let top = header.rect(ui, layout.above_board);
    announce_title(ui, top, &header.title);
    let needed = flow::scroll(ui, column(layout.panel, NARROW), contents);
    header.show(ui, top);
    let stage = layout.above_board.with_min_y(top.bottom());
    let spare = stage.height() + layout.panel.height() - needed;
    let inset =
        top.height() + least_stage.map_or(0.0, |least| spare.min(TALLEST_STAGE).max(least).floor());
    if (inset - layout.above_board.height()).abs() > 1.0 {
        ui.send(BoardInset(inset));
    }
    stage
}
