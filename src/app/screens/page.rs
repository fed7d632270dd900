//! What the screens with a tab for each game share: the header, and a gallery of cards.

use bevy::{
    ecs::system::SystemParam,
    prelude::{NextState, Res, ResMut, State},
};
use bevy_egui::egui::{Align2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::{
    flow::{Kind, Screen},
    layout::{Cut, GAP, Layout, TARGET},
    play::{Catalog, Presentable},
    theme::{
        Canvas, Themed,
        button::{self, Button},
        text, widgets,
    },
};

const CARD_CORNER: f32 = 16.0;
/// The ring that shows the focus lies outside its card, and must not be clipped.
const RING_ROOM: f32 = 4.0;

/// Something to choose, with a position as its picture.
pub(in crate::app) struct Card<G> {
    pub(in crate::app) title: String,
    pub(in crate::app) detail: String,
    pub(in crate::app) position: Option<G>,
    /// How many steps of how many are done.
    pub(in crate::app) progress: Option<(usize, usize)>,
    /// It is marked as the one to take next, and Enter takes it.
    pub(in crate::app) is_suggested: bool,
}

#[derive(SystemParam)]
pub(in crate::app) struct Page<'w, 's> {
    canvas: Canvas<'w, 's>,
    catalog: Res<'w, Catalog>,
    screen: Res<'w, State<Screen>>,
    next_screen: ResMut<'w, NextState<Screen>>,
}

impl Page<'_, '_> {
    /// Draws the header, with a tab for each game's `screen`.
    pub(in crate::app) fn open(&mut self, title: &str, screen: fn(Kind) -> Screen) -> (Ui, Layout) {
        let (ui, layout) = (self.canvas.ui("page"), *self.canvas.layout);
        let mut header = layout.page.with_max_y(layout.page.top() + TARGET);
        let (count, width) =
            (self.catalog.len(), if layout.page.width() > 560.0 { 150.0 } else { 124.0 });
        let tabs = header.cut_right(count as f32 * width, GAP);
        let parent = super::parent(**self.screen);
        if widgets::header(
            &ui,
            header,
            if parent == Screen::Menu { "Menu" } else { "Back" },
            title,
            "",
        ) {
            self.next_screen.set(parent);
        }
        for (index, game) in self.catalog.iter().enumerate() {
            if Button::new(game.title)
                .chosen(**self.screen == screen(game.kind))
                .show(&ui, tabs.cell(count, 1, GAP, index))
            {
                (*self.next_screen).set_if_neq(screen(game.kind));
            }
        }
        (ui, layout)
    }

    /// A whole screen of `cards`. Returns the index of one that was chosen.
    pub(in crate::app) fn gallery<G: Presentable>(
        &mut self,
        title: &str,
        screen: fn(Kind) -> Screen,
        cards: Vec<Card<G>>,
    ) -> Option<usize> {
        let (mut ui, layout) = self.open(title, screen);
        let (columns, tallest, gap) = match (layout.roomy, layout.upright) {
            (true, false) => (cards.len().div_ceil(2).clamp(3, 4), 320.0, 20.0),
            (true, true) => (2, 320.0, 20.0),
            (false, false) => (2, 130.0, GAP),
            (false, true) => (1, 110.0, 6.0),
        };
        let rows = cards.len().div_ceil(columns);
        let sheet = layout.sheet(vec2(
            columns as f32 * if layout.roomy { 300.0 } else { 480.0 },
            rows as f32 * (tallest + gap) - gap,
        ));
        let mut chosen = None;
        ScrollArea::vertical().auto_shrink(false).show(
            &mut widgets::part(&mut ui, "cards", sheet.expand(RING_ROOM)),
            |ui| {
                let (_, grid) = ui.allocate_space(
                    vec2(sheet.width(), sheet.height().max(rows as f32 * (60.0 + gap) - gap))
                        + Vec2::splat(2.0 * RING_ROOM),
                );
                let grid = grid.shrink(RING_ROOM);
                for (index, card) in cards.iter().enumerate() {
                    chosen = chosen
                        .or(card.show(ui, grid.cell(columns, rows, gap, index)).then_some(index));
                }
            },
        );
        chosen
    }
}

impl<G: Presentable> Card<G> {
    fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let (response, colors) =
            (button::target(ui, rect, &self.title, Sense::click()), ui.palette());
        let edge = if self.is_suggested {
            Stroke::new(2.5, colors.accent)
        } else {
            Stroke::new(1.0, colors.edge)
        };
        let fill = if response.hovered() { colors.raised } else { colors.panel };
        ui.painter().rect(rect, CARD_CORNER, fill, edge, StrokeKind::Inside);
        if self.is_suggested {
            button::take_spare_focus(ui, &response);
        }

        let is_tall = rect.height() > 180.0;
        let (title, detail) = if is_tall {
            (text::HEADING.size(19.0), text::DETAIL.size(15.0))
        } else {
            (text::STRONG, text::DETAIL)
        };
        let mut picture = rect.shrink(if is_tall { 18.0 } else { (0.09 * rect.height()).round() });
        let height = 26.0 + detail.height(ui, f32::INFINITY, &self.detail);
        let mut words = if is_tall {
            picture.cut_bottom(height, 14.0)
        } else {
            let beside = picture.cut_right(picture.width() - 1.12 * picture.height() - 12.0, 12.0);
            Rect::from_center_size(beside.center(), vec2(beside.width(), height))
        };
        match &self.position {
            Some(position) => position.draw(ui, picture),
            None => text::HEADING.color(colors.muted).centered_at(ui, picture.center(), "…"),
        }
        title.silent().fitted(ui, words.width(), &self.title).line(
            ui,
            words.cut_top(26.0, 0.0),
            Align2::LEFT_TOP,
            &self.title,
        );
        let taken = detail.paragraph(ui, words, Align2::LEFT_TOP, &self.detail);
        if let Some((done, count)) = self.progress {
            let bar = words.cut_right(
                (words.width() - taken.width() - 14.0).min(14.0 * count as f32 + 10.0),
                0.0,
            );
            widgets::progress(
                ui,
                Rect::from_center_size(bar.center(), vec2(bar.width(), 6.0)),
                done,
                count,
            );
        }
        button::show_focus(ui, &response, CARD_CORNER);
        response.clicked()
    }
}
