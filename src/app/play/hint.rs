//! A hint comes in two steps, and ends with the position.

use bevy_egui::egui::{Rect, Ui};

use super::{Playable, Table, TableRequest};
use crate::{app::theme::button::Button, store::Help};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum HintStep {
    First,
    Second,
}

/// How far the hint has gone, and for which revision of the table.
#[derive(Default)]
pub(in crate::app) struct HintProgress(Option<(u64, HintStep)>);

impl HintProgress {
    pub(in crate::app) fn step<G: Playable>(&self, table: &Table<G>) -> Option<HintStep> {
        self.0.filter(|&(revision, _)| revision == table.revision()).map(|(_, step)| step)
    }

    pub(in crate::app) fn advance<G: Playable>(&mut self, table: &Table<G>) {
        if table.awaits_person() && table.round().is_play() {
            let step = if self.step(table).is_some() { HintStep::Second } else { HintStep::First };
            self.0 = Some((table.revision(), step));
        }
    }

    /// What tells the table that a hint is on show, unless it knows.
    pub(in crate::app) fn confession<G: Playable>(
        &self,
        table: &Table<G>,
    ) -> Option<TableRequest<G>> {
        self.step(table)
            .filter(|_| !table.round().help.contains(&Help::Hint))
            .map(|_| TableRequest::NoteHelp(Help::Hint))
    }

    /// Draws the button that asks for the next step, and says whether it was pressed.
    pub(in crate::app) fn button<G: Playable>(
        &self,
        ui: &Ui,
        rect: Rect,
        table: &Table<G>,
    ) -> bool {
        let step = self.step(table);
        let has_more = table.awaits_person() && step != Some(HintStep::Second);
        Button::new(if step == Some(HintStep::First) { "Where?" } else { "Hint" })
            .named("Hint")
            .enabled(has_more)
            .show(ui, rect)
    }
}
