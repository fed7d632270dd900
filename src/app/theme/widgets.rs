//! The pieces that screens are made of, besides buttons and text.

use bevy_egui::egui::{
    Align, Align2, Color32, ColorImage, Frame, Id, Margin, Modal, Pos2, Rect, RichText, Stroke,
    StrokeKind, TextEdit, TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::{
    Picture,
    button::{Button, CORNER},
    palette::{Palette, Themed},
    text,
};
use crate::app::layout::{Cut, Layout, TARGET};

const DIALOG_PADDING: f32 = 24.0;
const LONGEST_NAME: usize = 24;

pub(in crate::app) fn panel(ui: &Ui, rect: Rect) {
    ui.painter().rect(
        rect,
        18.0,
        ui.palette().panel,
        Stroke::new(1.0, ui.palette().edge),
        StrokeKind::Inside,
    );
}

/// A part of `ui` whose widgets are kept apart from its others by `name`.
pub(in crate::app) fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect))
}

pub(in crate::app) fn picture(ui: &Ui, picture: Picture, center: Pos2, width: f32) {
    tinted_picture(ui, picture, center, width, Color32::WHITE);
}

pub(in crate::app) fn tinted_picture(
    ui: &Ui,
    picture: Picture,
    center: Pos2,
    width: f32,
    tint: Color32,
) {
    let size = picture.size_for(width * ui.pixels_per_point());
    let id = Id::new((picture, size));
    let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let image = ColorImage::from_rgba_unmultiplied(
            [size.x as usize, size.y as usize],
            &picture.paint(size),
        );
        let texture = ui.ctx().load_texture(format!("{picture:?}"), image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    let rect = Rect::from_center_size(center, vec2(width, width * picture.aspect()));
    ui.painter().image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
}

/// The way `back` and a screen's title. Says whether the button was pressed.
pub(in crate::app) fn header(
    ui: &Ui,
    mut rect: Rect,
    back: &str,
    title: &str,
    subtitle: &str,
) -> bool {
    let back = Button::new(&format!("‹ {back}")).show(ui, rect.cut_left(88.0, 16.0));
    let fits = |width: f32| width <= rect.width();
    let title_width = text::HEADING.width(ui, title);
    if fits(title_width + 14.0 + text::DETAIL.width(ui, subtitle)) {
        text::HEADING.line(ui, rect.cut_left(title_width + 1.0, 13.0), Align2::LEFT_CENTER, title);
        text::DETAIL.line(ui, rect.translate(vec2(0.0, 2.0)), Align2::LEFT_CENTER, subtitle);
    } else {
        let heading = if fits(title_width) { text::HEADING } else { text::STRONG };
        heading.line(ui, rect, Align2::LEFT_CENTER, title);
    }
    back
}

/// A sign on a round spot of `color`, which must be one of `colors`. Returns the space that it takes.
pub(in crate::app) fn badge(
    ui: &Ui,
    center: Pos2,
    radius: f32,
    sign: &str,
    color: Color32,
    colors: &Palette,
) -> Rect {
    ui.painter().circle(center, radius, color, Stroke::new(1.0, colors.background));
    let size = if sign.chars().count() > 1 { 1.1 } else { 1.3 } * radius;
    text::HEADING.size(size.round()).color(colors.background).centered_at(ui, center, sign);
    Rect::from_center_size(center, Vec2::splat(2.0 * radius))
}

/// A bar of `count` pieces, of which the first `done` are filled.
pub(in crate::app) fn progress(ui: &Ui, rect: Rect, done: usize, count: usize) {
    for index in 0..count {
        let (piece, colors) = (rect.cell(count, 1, 3.0, index), ui.palette());
        let fill = if index < done { colors.accent } else { Color32::TRANSPARENT };
        let edge =
            Stroke::new(1.0, if index < done { fill } else { colors.muted.gamma_multiply(0.6) });
        ui.painter().rect(piece, 3.0, fill, edge, StrokeKind::Inside);
    }
}

/// The width that a dialog has for its contents.
pub(in crate::app) fn dialog_width(layout: &Layout) -> f32 {
    layout.page.width().min(520.0) - 2.0 * DIALOG_PADDING
}

/// Shows `contents` of `size` over everything else, above a button. Says whether it was closed.
pub(in crate::app) fn dialog(
    behind: &Ui,
    size: Vec2,
    button: &str,
    contents: impl FnOnce(&Ui, Rect),
) -> bool {
    let modal = Modal::new(behind.id().with("dialog"))
        .frame(Frame::NONE)
        .backdrop_color(Color32::from_black_alpha(165));
    let shown = modal.show(behind.ctx(), |ui| {
        let (_, rect) =
            ui.allocate_space(size + vec2(0.0, 12.0 + TARGET) + Vec2::splat(2.0 * DIALOG_PADDING));
        panel(ui, rect);
        let mut room = rect.shrink(DIALOG_PADDING);
        let button_rect = room.cut_bottom(TARGET, 12.0);
        contents(ui, room);
        Button::new(button).main(true).show(ui, button_rect)
    });
    shown.inner || shown.should_close()
}

pub(in crate::app) fn name_field(
    ui: &mut Ui,
    rect: Rect,
    label: &str,
    hint: &str,
    name: &mut String,
) {
    let id = ui.id().with(label);
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let edge = if has_focus {
        Stroke::new(3.0, ui.palette().accent)
    } else {
        Stroke::new(1.0, ui.palette().edge)
    };
    ui.painter().rect(rect, CORNER, ui.palette().background, edge, StrokeKind::Inside);
    let field = TextEdit::singleline(name)
        .id(id)
        .frame(Frame::NONE.inner_margin(Margin::symmetric(14, 0)))
        .font(text::BODY.font())
        .text_color(ui.palette().text)
        .hint_text(RichText::new(hint).font(text::BODY.font()))
        .vertical_align(Align::Center)
        .char_limit(LONGEST_NAME);
    ui.put(rect, field).widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, label));
    name.retain(|c| !c.is_control());
}
