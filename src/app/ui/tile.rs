//! A tile: a picture and a few lines on a card that can be pressed. Tiles are laid out in a grid.

use bevy_egui::egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{
    Button, CARD_CORNER, Icon, Themed, access, flow, focus, stars,
    text::{self, Lines, TextStyle},
    widgets,
};
use crate::{app::scene::TARGET, catalogue::say, progress::Stars, words};

const PADDING: f32 = 10.0;
const STAR: f32 = 16.0;
/// The height that a row of stars, or a bar of progress, adds to the text.
const STARS_HEIGHT: f32 = STAR + 4.0;
const BAR_HEIGHT: f32 = 12.0;

#[derive(Default)]
pub(crate) struct Tile<'a> {
    id: String,
    /// What a screen reader says in place of the first line.
    name: Option<String>,
    picture: Option<Box<dyn Fn(&Ui, Rect) + 'a>>,
    picture_size: f32,
    is_upright: bool,
    /// What the caller draws in place of a picture and lines, and its height.
    custom: Option<(f32, Box<dyn Fn(&Ui, Rect) + 'a>)>,
    lines: Lines,
    stars: Option<Stars>,
    /// The steps done, and their total.
    progress: Option<(usize, usize)>,
    icon: Option<Icon>,
    is_chosen: Option<bool>,
    is_suggested: bool,
    is_inert: bool,
    action: Option<Box<dyn FnOnce(&Ui) + 'a>>,
}

impl<'a> Tile<'a> {
    pub(crate) fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), ..Self::default() }
    }

    pub(crate) fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// `draw` gets a square with sides of `size`, or less if the tile is narrower.
    pub(crate) fn picture(self, size: f32, draw: impl Fn(&Ui, Rect) + 'a) -> Self {
        Self { picture: Some(Box::new(draw)), picture_size: size, ..self }
    }

    pub(crate) fn picture_size(self, picture_size: f32) -> Self {
        Self { picture_size, ..self }
    }

    /// `draw` gets the whole inside of the tile, which is at least `height` high.
    pub(crate) fn custom(self, height: f32, draw: impl Fn(&Ui, Rect) + 'a) -> Self {
        Self { custom: Some((height, Box::new(draw))), ..self }
    }

    /// Puts the picture above the text, not beside it.
    pub(crate) fn upright(self, is_upright: bool) -> Self {
        Self { is_upright, ..self }
    }

    pub(crate) fn line(self, style: TextStyle, words: String) -> Self {
        Self { lines: self.lines.with(style, words), ..self }
    }

    pub(crate) fn caption(self, words: &str) -> Self {
        self.line(text::CAPTION, words.to_uppercase())
    }

    pub(crate) fn title(self, words: String) -> Self {
        self.line(text::STRONG.size(16.0), words)
    }

    pub(crate) fn detail(self, words: String) -> Self {
        self.line(text::DETAIL, words)
    }

    pub(crate) fn stars(self, stars: Option<Stars>) -> Self {
        Self { stars, ..self }
    }

    pub(crate) fn progress(self, done: usize, count: usize) -> Self {
        Self { progress: Some((done, count)), ..self }
    }

    /// An icon at its right end.
    pub(crate) fn icon(self, icon: Option<Icon>) -> Self {
        Self { icon, ..self }
    }

    /// For one of several options.
    pub(crate) fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self }
    }

    /// Marks it as the next step, which Enter takes.
    pub(crate) fn suggested(self, is_suggested: bool) -> Self {
        Self { is_suggested, ..self }
    }

    /// It only shows something, and cannot be pressed.
    pub(crate) fn inert(self) -> Self {
        Self { is_inert: true, ..self }
    }

    pub(crate) fn on_press(self, action: impl FnOnce(&Ui) + 'a) -> Self {
        Self { action: Some(Box::new(action)), ..self }
    }

    /// Adds it at the whole width, and says whether it was pressed.
    pub(crate) fn show(self, ui: &mut Ui) -> bool {
        let rect = flow::space(ui, self.height(ui, ui.available_width()));
        self.show_in(ui, rect)
    }

    /// Adds it with an icon `button` beside it, and says whether that button was pressed.
    pub(crate) fn show_with(self, ui: &mut Ui, button: Button) -> bool {
        let rect = flow::space(ui, self.height(ui, ui.available_width() - TARGET - 2.0));
        self.show_in(ui, rect.with_max_x(rect.right() - TARGET - 2.0));
        button.show_in(ui, Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(TARGET), rect))
    }

    /// The picture's side, the text's width, and whether the picture is above the text. It goes
    /// there too if a word would not fit beside it.
    fn arrange(&self, ui: &Ui, width: f32) -> (f32, f32, bool) {
        let inside = width - 2.0 * PADDING;
        let picture = self.picture_size.min(inside);
        let icon = self.icon.map_or(0.0, |_| 26.0);
        let beside = inside - icon - if picture > 0.0 { picture + PADDING } else { 0.0 };
        let is_upright = picture > 0.0 && (self.is_upright || beside < self.lines.longest_word(ui));
        (picture, if is_upright { inside } else { beside }, is_upright)
    }

    fn text_height(&self, ui: &Ui, width: f32) -> f32 {
        let stars = self.stars.map_or(0.0, |_| STARS_HEIGHT);
        self.lines.height(ui, width) + stars + self.progress.map_or(0.0, |_| BAR_HEIGHT)
    }

    pub(crate) fn height(&self, ui: &Ui, width: f32) -> f32 {
        let (picture, text_width, is_upright) = self.arrange(ui, width);
        let text = self.text_height(ui, text_width);
        let inside = if is_upright { picture + 6.0 + text } else { picture.max(text) };
        (self.custom.as_ref().map_or(inside, |&(height, _)| height) + 2.0 * PADDING).max(TARGET)
    }

    pub(crate) fn show_in(self, ui: &Ui, rect: Rect) -> bool {
        let mut name = self.lines.spoken(self.name.as_deref());
        if let Some(stars) = self.stars {
            name = words::spoken([&*name, &say!("stars-earned", stars = stars.count())], ",");
        }
        let response =
            (!self.is_inert).then(|| focus::target(ui, rect, &self.id, &name, Sense::click()));
        let colors = ui.palette();
        let edge = match self.is_suggested || self.is_chosen == Some(true) {
            true => Stroke::new(2.5, colors.accent),
            false => Stroke::new(1.0, colors.edge),
        };
        let is_hovered = response.as_ref().is_some_and(|response| response.hovered());
        let fill = if is_hovered { colors.raised } else { colors.panel };
        if ui.is_rect_visible(rect) {
            ui.painter().rect(rect, CARD_CORNER, fill, edge, StrokeKind::Inside);
            self.paint_face(ui, rect);
        }
        let Some(response) = response else {
            access::text(ui, rect, &name);
            return false;
        };
        if let Some(is_chosen) = self.is_chosen {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_chosen.into()));
        }
        if self.is_suggested {
            focus::take_spare(ui, &response);
        }
        focus::show_ring(ui, &response, CARD_CORNER);
        if let Some(action) = self.action.filter(|_| response.clicked()) {
            action(ui);
        }
        response.clicked()
    }

    fn paint_face(&self, ui: &Ui, rect: Rect) {
        let inside = rect.shrink(PADDING);
        if let Some((_, draw)) = &self.custom {
            return draw(ui, inside);
        }
        let (side, text_width, is_upright) = self.arrange(ui, rect.width());
        let size = vec2(text_width, self.text_height(ui, text_width));
        let (picture, block, align) = if is_upright {
            let picture = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), inside);
            let block = Rect::from_min_size(inside.min + vec2(0.0, side + 6.0), size);
            (picture, block, Align2::CENTER_BOTTOM)
        } else {
            let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), inside);
            let beside = inside.with_min_x(if side > 0.0 {
                picture.right() + PADDING
            } else {
                inside.left()
            });
            (picture, Align2::LEFT_CENTER.align_size_within_rect(size, beside), Align2::LEFT_BOTTOM)
        };
        if let Some(draw) = &self.picture {
            draw(ui, picture);
        }
        let lines = self
            .lines
            .restyled(|style| if is_upright { style.silent().centered() } else { style.silent() });
        lines.paint(ui, block.with_max_y(block.top() + lines.height(ui, text_width)));
        if let Some(earned) = self.stars {
            stars::paint(ui, block, align, STAR, earned);
        }
        if let Some((done, count)) = self.progress {
            let bar = align.align_size_within_rect(vec2(text_width.min(160.0), 6.0), block);
            widgets::meter(ui, bar, done, count);
        }
        if let Some(icon) = self.icon.filter(|_| !is_upright) {
            let ink = if icon == Icon::Check { ui.palette().accent } else { ui.palette().muted };
            icon.draw(ui, inside.right_center() - vec2(10.0, 0.0), 20.0, ink);
        }
    }
}

/// As many tiles in a row as can each be `least_width` wide. Returns the index of one that was pressed.
pub(crate) fn grid<'a>(
    ui: &mut Ui,
    least_width: f32,
    tiles: impl IntoIterator<Item = Tile<'a>>,
) -> Option<usize> {
    let mut tiles: Vec<(usize, Tile)> = tiles.into_iter().enumerate().collect();
    let gutter = flow::gutter(ui);
    let room = ui.available_width() + gutter;
    let words = tiles.iter().map(|(_, tile)| tile.lines.longest_word(ui) + 2.0 * PADDING);
    let most = most_in_row(ui, words.fold(least_width, f32::max));
    // The last row is made as full as it can be.
    let columns =
        if tiles.len() > most { tiles.len().div_ceil(tiles.len().div_ceil(most)) } else { most };
    let width = room / columns as f32 - gutter;
    let mut pressed = None;
    while !tiles.is_empty() {
        let row: Vec<_> = tiles.drain(..columns.min(tiles.len())).collect();
        let height = row.iter().map(|(_, tile)| tile.height(ui, width)).fold(0.0, f32::max);
        let mut corner = flow::space(ui, height + gutter - ui.spacing().item_spacing.y).min;
        for (index, tile) in row {
            if tile.show_in(ui, Rect::from_min_size(corner, vec2(width, height))) {
                pressed = Some(index);
            }
            corner.x += width + gutter;
        }
    }
    pressed
}

/// How many tiles of `least_width` fit in one row.
pub(crate) fn most_in_row(ui: &Ui, least_width: f32) -> usize {
    let gutter = flow::gutter(ui);
    (((ui.available_width() + gutter) / (least_width + gutter)) as usize).max(1)
}
