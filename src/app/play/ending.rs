//! The card at the end of a game: what was achieved, and the next step.

use bevy_egui::egui::{Rect, Shape, Stroke, emath::Rot2, vec2};

use super::{GamePlugin, GameRequest, Round, Table, analysis};
use crate::{
    app::{
        scene::brush::noise,
        ui::{FLAKE_COLORS, access, prelude::*, stars},
    },
    progress::Stars,
    words,
};

/// What the main button offers after a game.
pub(crate) enum NextStep<G: GamePlugin> {
    Again,
    Review,
    /// Another game, with the button's label.
    Onward(String, Box<Round<G>>),
}

pub(crate) struct Ending<G: GamePlugin> {
    /// What makes it a feat, if it is one. The card is then larger, and gold.
    pub(crate) feat: Option<String>,
    pub(crate) headline: String,
    pub(crate) detail: String,
    pub(crate) stars: Option<Stars>,
    /// The new rating, or why there is none.
    pub(crate) rating: String,
    pub(crate) next_step: NextStep<G>,
}

impl<G: GamePlugin> Ending<G> {
    pub(crate) const fn new(headline: String, detail: String, next_step: NextStep<G>) -> Self {
        Self { feat: None, headline, detail, stars: None, rating: String::new(), next_step }
    }

    pub(crate) fn show(&self, ui: &mut Ui) {
        let colors = ui.palette();
        let fill = if self.feat.is_some() { colors.caution_wash } else { colors.raised };
        let top = ui.cursor().min;
        flow::tinted_card(ui, fill, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let scale =
                if ui.window_layout().roomy { 1.0 } else { 0.0 } + f32::from(self.feat.is_some());
            if let Some(earned) = self.stars {
                let rect = flow::space(ui, 46.0 + 20.0 * scale);
                draw_stars(ui, rect, earned);
            } else if self.feat.is_some() {
                let rect = flow::space(ui, 46.0 + 20.0 * scale);
                stars::paint_one(ui, rect.center(), rect.height(), true);
                draw_flakes(ui, rect, 0.6 * rect.height(), 16);
            }
            let feat = self.feat.as_deref().unwrap_or_default();
            text::CAPTION
                .size(13.0)
                .color(colors.caution)
                .centered()
                .silent()
                .show(ui, &feat.to_uppercase());
            let headline = text::HEADING.size(22.0 + 3.0 * scale).centered().silent();
            headline.show(ui, &self.headline);
            if !ui.is_for_child() {
                text::DETAIL.centered().silent().show(ui, &self.detail);
                text::STRONG.centered().silent().show(ui, &self.rating);
            }
        });
        let feat = self.feat.as_deref().unwrap_or_default();
        let parts = [feat, &self.headline, &self.detail, &self.rating];
        let spoken =
            words::spoken(parts.into_iter().take(if ui.is_for_child() { 2 } else { 4 }), ".");
        access::announce(ui, Rect::from_min_max(top, ui.min_rect().max), "ending", &spoken);
    }

    /// One main button, and links to the other steps.
    pub(crate) fn show_buttons(&self, ui: &mut Ui, table: &Table<G>) {
        let start = |round: Round<G>| GameRequest::Start(round);
        let again = button!("play-again")
            .icon(Icon::Undo)
            .on_press(|ui| ui.send(start(G::next_round(table.round()))));
        let review = button!("review")
            .icon(Icon::Search)
            .on_press(|ui| ui.open(analysis::review_of(table.round())));
        let onward = match &self.next_step {
            NextStep::Onward(label, round) => Some(
                Button::new("onward", label.clone())
                    .icon(Icon::Play)
                    .sends(start(Round::clone(round))),
            ),
            NextStep::Again | NextStep::Review => None,
        };
        // A start with no legal move is over at once, so there is nothing to play or review.
        if !table.has_begun() {
            button!("back").id("leave-game").main(true).sends(Navigate::Back).show(ui);
            return;
        }
        let (main, others) = match (onward, &self.next_step) {
            // After a solved problem, a child's large button leads to the next one.
            (Some(onward), _) if ui.is_for_child() && G::SEATS == 1 => {
                (onward.large(true), vec![again])
            }
            (onward, _) if ui.is_for_child() => {
                let again = button!("again").id("play-again").icon(Icon::Redo).large(true);
                (
                    again.on_press(|ui| ui.send(start(G::next_round(table.round())))),
                    Vec::from_iter(onward),
                )
            }
            (Some(onward), _) => (onward, vec![review, again]),
            (None, NextStep::Review) => (review, vec![again]),
            (None, _) => (again, vec![review]),
        };
        main.main(true).show(ui);
        row::show(ui, others.into_iter().map(Button::link));
    }
}

/// Three large stars, with a few flakes of confetti beside them.
fn draw_stars(ui: &Ui, rect: Rect, earned: Stars) {
    let size = rect.height().min(rect.width() / 3.2);
    for (index, (across, scale)) in [(-1.0, 0.78), (0.0, 1.0), (1.0, 0.78)].into_iter().enumerate()
    {
        let center = rect.center() + vec2(across * 1.02, 0.5 * (1.0 - scale)) * size;
        stars::paint_one(ui, center, scale * size, index < earned.count());
    }
    draw_flakes(ui, rect, 1.6 * size, 4 * earned.count());
    access::describe(ui, rect, &say!("stars-earned", stars = earned.count()));
}

/// `count` flakes in `rect`, none nearer to its middle than `clearance`.
fn draw_flakes(ui: &Ui, rect: Rect, clearance: f32, count: usize) {
    let beside = rect.width() / 2.0 - clearance;
    for flake in (0..count).filter(|_| beside > 16.0) {
        let random = |which: usize| noise((5 * flake + which) as f32);
        let side = if flake % 2 == 0 { -1.0 } else { 1.0 };
        let center = rect.center()
            + vec2(side * (clearance + beside * random(0)), rect.height() * (random(1) - 0.5));
        let half = Rot2::from_angle(6.0 * random(2)) * vec2(5.0, 0.0);
        let stroke = Stroke::new(4.0, FLAKE_COLORS[flake / 2 % FLAKE_COLORS.len()]);
        ui.painter().add(Shape::line_segment([center - half, center + half], stroke));
    }
}
