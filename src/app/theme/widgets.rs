//! The pieces that screens are made of, besides buttons and text.

use bevy_egui::egui::{
    Align, Align2, Color32, ColorImage, Frame, Id, Margin, Modal, Pos2, Rect, RichText, Sense,
    Stroke, StrokeKind, TextEdit, TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::{
    Picture,
    button::{Button, CORNER},
    palette, text,
};
use crate::app::layout::{Cut, GAP, Layout, TARGET};

const DIALOG_PADDING: f32 = 24.0;
const LONGEST_NAME: usize = 24;

pub(in crate::app) fn panel(ui: &Ui, rect: Rect) {
    ui.painter().rect(
        rect,
        18.0,
        palette::PANEL,
        Stroke::new(1.0, palette::RAISED),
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

/// The way back to the menu and a screen's title. Says whether the button was pressed.
pub(in crate::app) fn header(ui: &Ui, mut rect: Rect, title: &str, subtitle: &str) -> bool {
    let back = Button::new("‹ Menu").show(ui, rect.cut_left(88.0, 16.0));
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

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Tone {
    Good,
    Neutral,
    Caution,
}

/// Tells a screen reader what is drawn in `rect`.
pub(in crate::app) fn describe(ui: &Ui, rect: Rect, words: &str) {
    let response = ui.interact(rect, ui.id().with(("described", words)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, words));
}

/// A sign on a round spot of `color`. Returns the space that it takes.
pub(in crate::app) fn badge(
    ui: &Ui,
    center: Pos2,
    radius: f32,
    sign: &str,
    color: Color32,
) -> Rect {
    ui.painter().circle(center, radius, color, Stroke::new(1.0, palette::BACKGROUND));
    text::HEADING
        .size((1.3 * radius).round())
        .color(palette::BACKGROUND)
        .centered_at(ui, center, sign);
    Rect::from_center_size(center, Vec2::splat(2.0 * radius))
}

/// A headline and a sentence on a tinted card.
pub(in crate::app) struct Remark {
    tone: Tone,
    headline: String,
    detail: String,
}

impl Remark {
    pub(in crate::app) fn new(
        tone: Tone,
        headline: impl Into<String>,
        detail: impl Into<String>,
    ) -> Self {
        Self { tone, headline: headline.into(), detail: detail.into() }
    }

    pub(in crate::app) fn thinking() -> Self {
        Self::new(Tone::Neutral, "Still thinking…", "The answer is on its way.")
    }

    /// Cuts its card off the top of `room`.
    pub(in crate::app) fn show(&self, ui: &Ui, room: &mut Rect) {
        let Self { tone, headline, detail } = self;
        let (ink, wash) = match tone {
            Tone::Good => (palette::ACCENT, palette::ACCENT_WASH),
            Tone::Neutral => (palette::TEXT, palette::RAISED),
            Tone::Caution => (palette::CAUTION, palette::CAUTION_WASH),
        };
        let padding = vec2(13.0, 9.0);
        let detail_height = text::DETAIL.height(ui, room.width() - 2.0 * padding.x, detail);
        let card = room.cut_top(22.0 + detail_height + 2.0 * padding.y, GAP);
        ui.painter().rect_filled(card, CORNER, wash);
        describe(ui, card, &format!("{headline}. {detail}"));
        let mut inside = card.shrink2(padding);
        let style = if text::STRONG.width(ui, headline) > inside.width() {
            text::STRONG.size(14.0)
        } else {
            text::STRONG
        };
        style.color(ink).line(ui, inside.cut_top(20.0, 2.0), Align2::LEFT_CENTER, headline);
        text::DETAIL.color(palette::MUTED.lerp_to_gamma(palette::TEXT, 0.3)).paragraph(
            ui,
            inside,
            Align2::LEFT_TOP,
            detail,
        );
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
    let edge =
        if ui.memory(|memory| memory.has_focus(id)) { palette::ACCENT } else { palette::CONTROL };
    ui.painter().rect(
        rect,
        CORNER,
        palette::BACKGROUND,
        Stroke::new(1.5, edge),
        StrokeKind::Inside,
    );
    let field = TextEdit::singleline(name)
        .id(id)
        .frame(Frame::NONE.inner_margin(Margin::symmetric(14, 0)))
        .font(text::BODY.font())
        .text_color(palette::TEXT)
        .hint_text(RichText::new(hint).font(text::BODY.font()))
        .vertical_align(Align::Center)
        .char_limit(LONGEST_NAME);
    ui.put(rect, field).widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, label));
    name.retain(|c| !c.is_control());
}
