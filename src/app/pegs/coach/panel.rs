//! What the coach says in the side panel, and its buttons.

use bevy_egui::egui::{Rect, Ui};

use super::Coach;
use crate::{
    app::{
        layout::{Cut, GAP, TARGET},
        play::{HintStep, TableRequest},
        theme::{Remark, Tone, button::Button},
    },
    coach::pegs::{review::Chance, standing},
    rules::{Rules, pegs::Position},
    store::Coaching,
};

impl Coach<'_> {
    /// What it has to say, if it was asked for anything.
    pub(in crate::app::pegs) fn remark(&self) -> Option<Remark> {
        if self.is_going_back() {
            return Some(Remark::new(
                Tone::Neutral,
                "Still thinking…",
                "Looking for the jump that lost.",
            ));
        }
        Some(match (self.hint(), self.turning_point()) {
            (Some((HintStep::First, jump)), _) => Remark::new(
                Tone::Good,
                format!("Move the peg on {}", jump.from),
                "Ask again for its jump.",
            ),
            (Some((HintStep::Second, jump)), _) => Remark::new(
                Tone::Good,
                format!("Jump to {}", jump.landing()?),
                format!("{jump} leads to the best score found."),
            ),
            (None, _) if self.hint_step().is_some() => Remark::thinking(),
            (None, Some(point)) if point.is_certain => Remark::new(
                Tone::Caution,
                format!("{} lost the game", point.jump),
                "From here it can still be won. Try another jump.",
            ),
            (None, Some(point)) => Remark::new(
                Tone::Caution,
                "Winnable from here",
                format!("Could not tell whether it still is after {}.", point.jump),
            ),
            (None, None) if self.is_on() && self.table.awaits_person() => self.verdict(),
            (None, None) => return None,
        })
    }

    fn verdict(&self) -> Remark {
        let position = *self.table.position();
        let Some(chance) = self.chance(position) else { return Remark::thinking() };
        if chance == Chance::Open {
            let in_center =
                self.center().and_then(|center| self.analysis.chance(position, Some(center)));
            let detail = match (self.finish(), in_center) {
                (Some(hole), _) => format!("It can still end on {hole}."),
                (None, Some(Chance::Open)) => "It can still end in the centre.".to_owned(),
                (None, Some(Chance::Gone)) => "But not in the centre.".to_owned(),
                (None, _) => "You can still finish with one.".to_owned(),
            };
            return Remark::new(Tone::Good, "One peg is still possible", detail);
        }
        match (chance, self.analysis.best(position), self.finish()) {
            (Chance::Gone, Some(best), Some(hole)) if best.floor == 1 => Remark::new(
                Tone::Caution,
                format!("{hole} is out of reach"),
                format!("Elsewhere you can leave {}.", best.pegs),
            ),
            (Chance::Gone, None, Some(hole)) => Remark::new(
                Tone::Caution,
                format!("{hole} is out of reach"),
                "Working out the best now…",
            ),
            (Chance::Gone, None, None) => {
                Remark::new(Tone::Caution, "One peg is out of reach", "Working out the best now…")
            }
            (_, Some(best), finish) if finish.is_none() || best.floor > 1 => {
                let (headline, detail) = standing(&best);
                Remark::new(
                    if best.floor > 1 { Tone::Caution } else { Tone::Neutral },
                    headline,
                    detail,
                )
            }
            _ => Remark::new(
                Tone::Neutral,
                "Could not tell",
                "This position is too hard to prove in time.",
            ),
        }
    }

    pub(in crate::app::pegs) fn switch_and_hint(
        &mut self,
        ui: &Ui,
        mut rect: Rect,
    ) -> Option<TableRequest<Position>> {
        let (hint_rect, is_on) = (rect.cut_right(0.36 * rect.width(), GAP), self.is_on());
        let is_switched = Button::new(if is_on { "Coach: on" } else { "Coach: off" })
            .named("Coach")
            .chosen(is_on)
            .show(ui, rect);
        if self.asked.hint.button(ui, hint_rect, &self.table) {
            self.give_hint();
        }
        is_switched.then_some(TableRequest::Coach {
            seat: 0,
            coaching: if is_on { Coaching::Off } else { Coaching::Warnings },
        })
    }

    /// The way back from a game that is lost, or else the switch for marking the jumps.
    pub(in crate::app::pegs) fn offer(
        &mut self,
        ui: &Ui,
        room: &mut Rect,
        is_game_over: bool,
    ) -> Option<TableRequest<Position>> {
        let (position, start) = (*self.table.position(), *self.table.game().start());
        let is_missed =
            position.peg_count() > 1 || self.finish().is_some_and(|hole| !position.has_peg(hole));
        let is_lost = self.is_on() && self.chance(position) == Some(Chance::Gone);
        let was_winnable = self.analysis.best(start).is_some_and(|best| best.pegs == 1)
            && self.chance(start) != Some(Chance::Gone);
        if was_winnable && position != start && (is_lost || (is_game_over && is_missed)) {
            if Button::new("Back to the last chance")
                .enabled(!self.is_going_back())
                .show(ui, room.cut_top(TARGET, GAP))
            {
                self.asked.way_back = Some(self.table.revision());
            }
        } else if self.is_on()
            && !position.is_over()
            && self.table.awaits_person()
            && self.chance(position) != Some(Chance::Gone)
        {
            let shows = self.coaching() == Coaching::Values;
            if Button::new("Show the winning jumps")
                .chosen(shows)
                .show(ui, room.cut_top(TARGET, GAP))
            {
                return Some(TableRequest::Coach {
                    seat: 0,
                    coaching: if shows { Coaching::Warnings } else { Coaching::Values },
                });
            }
        }
        None
    }
}
