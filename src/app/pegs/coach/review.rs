//! The review's panel for a peg game.

use bevy::prelude::{App, IntoScheduleConfigs, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{Coach, board::sign};
use crate::{
    app::{
        flow::Layer,
        layout::Cut,
        pegs::{SCREEN, words},
        play::{
            Panel, TableRequest,
            review::{self, Bar},
        },
        theme::{Remark, Themed, Tone, widgets},
    },
    coach::pegs::review::{Chance, Review},
    rules::{
        Game, Rules,
        pegs::{Jump, Position},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_panel
            .in_set(Layer::Screen)
            .run_if(in_state(SCREEN))
            .run_if(review::is_open::<Position>),
    );
}

fn draw_panel(mut panel: Panel<Position>, coach: Coach) {
    let Some(original) = coach.table.round().original() else { return };
    let ((ui, mut rooms), review) = (panel.open(), coach.review(original));
    let bars: Vec<_> = (0..=original.moves().len()).map(|ply| bar(&ui, &review, ply)).collect();
    let height = if panel.is_tall() { 64.0 } else { 48.0 };
    panel.graph(&ui, rooms.first().cut_top(height, 6.0), &bars);
    panel.turning_point(
        &ui,
        rooms.first(),
        review.summary(original, coach.finish()),
        review.losing_ply(),
    );

    let (label, ply) = match review.losing_ply() {
        Some(ply) => ("The losing jump", Some(ply)),
        None => ("The last sure win", review.last_winnable()),
    };
    let to_the_loss = ply.filter(|&ply| ply != coach.table.ply()).map(TableRequest::Revisit);
    let retry = review
        .losing_ply()
        .map(|_| || review.retry(original, coach.finish()).into_iter().collect());
    panel.review_buttons(&ui, &mut rooms, (label, to_the_loss), retry);
    coach.comment(&review, original).show(&ui, &mut rooms.last);

    let on_board = coach.review(coach.table.game());
    let is_original = coach.table.round().branch().is_none();
    panel.finish_review(ui, rooms, |ui, room, index| {
        let review = if is_original { &review } else { &on_board };
        // After the losing jump there is nothing left to judge.
        if review.chance(index) != Some(Chance::Gone) && review.chance(index + 1).is_some() {
            let (sign, color, _) = sign(review.chance(index + 1), ui.palette());
            room.set_width(room.width().min(72.0));
            widgets::badge(ui, room.cut_right(16.0, 0.0).center(), 8.0, sign, color, ui.palette());
        }
    });
}

fn bar(ui: &Ui, review: &Review, ply: usize) -> Option<Bar> {
    let chance = review.chance(ply)?;
    let height = match chance {
        Chance::Open => 0.9,
        Chance::Gone => -0.9,
        Chance::Unknown => 0.0,
    };
    Some(Bar {
        height,
        color: sign(Some(chance), ui.palette()).1,
        is_marked: review.losing_ply().is_some_and(|losing| losing + 1 == ply),
    })
}

impl Coach<'_> {
    /// What the review says of the position on the board.
    fn comment(&self, review: &Review, original: &Game<Position>) -> Remark {
        let (position, ply) = (*self.table.position(), self.table.ply());
        if let Some(losing) = review.losing_ply().filter(|&losing| {
            self.table.round().branch().is_none() && (losing..=losing + 1).contains(&ply)
        }) {
            let before = original.positions()[losing];
            let chance = |jump: Jump| self.chance(before.play(jump).ok()?);
            if before.legal_moves().into_iter().any(|jump| chance(jump).is_none()) {
                return Remark::thinking();
            }
            let keeping =
                before.legal_moves().into_iter().filter(|&jump| chance(jump) == Some(Chance::Open));
            let names: Vec<String> = keeping.map(|jump| jump.to_string()).collect();
            return Remark::new(
                Tone::Caution,
                format!("{} lost the game", original.moves()[losing]),
                format!("These keep it: {}.", names.join(", ")),
            );
        }
        let left = words::pegs(position.peg_count());
        match self.chance_on_board() {
            Some(Chance::Open) if position.is_over() => {
                Remark::new(Tone::Good, "Solved", "Step back with ←, or try another jump.")
            }
            Some(Chance::Open) => Remark::new(
                Tone::Good,
                "It can still be won",
                format!("{left} left. Each ✓ keeps the win."),
            ),
            Some(Chance::Gone) => {
                Remark::new(Tone::Neutral, "It cannot be won from here", format!("{left} left."))
            }
            Some(Chance::Unknown) => Remark::new(
                Tone::Neutral,
                "Could not tell",
                "This position is too hard to prove in time.",
            ),
            None => Remark::thinking(),
        }
    }
}
