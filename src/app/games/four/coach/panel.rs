//! What the coach says in the panel, and its buttons.

use super::{Coach, hint, touch};
use crate::{
    app::{
        play::{HintStep, TableRequest, think_longer},
        ui::prelude::*,
    },
    coach::four::TIME_FOR_A_QUESTION,
    rules::four::Position,
};

impl Coach<'_> {
    pub(crate) fn hint_tool(&self) -> Button<'static> {
        self.asked.hint.tool(&self.table)
    }

    /// A child gets the headline and what to do, without the reasons. `is_forfeit` says that taking
    /// a move back counts as a rated loss.
    pub(crate) fn remark(&self, is_for_child: bool, is_forfeit: bool) -> Option<Remark> {
        let explanation = self.explanation()?;
        let remark = if is_for_child {
            explanation.remark.with_detail(String::new())
        } else {
            explanation.remark
        };
        let can_be_touched =
            self.warned_move().filter(|_| !self.table.awaits_person()).is_some_and(|check| {
                touch::marked_cells(&explanation.drawing).any(|cell| check.is_put_right_by(cell))
            });
        Some(match (can_be_touched, is_forfeit) {
            (true, true) => remark.adding(say!("touch-to-block-and-lose")),
            (true, false) => remark.adding(say!("touch-to-block")),
            (false, _) => remark,
        })
    }

    pub(crate) fn offer_longer_thought(&self, ui: &mut Ui) {
        if self.has_timed_out() && !ui.is_for_child() {
            think_longer::show_button(ui, &self.engine, TIME_FOR_A_QUESTION);
        }
    }

    /// The link to the rest of a hint, while there is any.
    pub(crate) fn offer_more(&mut self, ui: &mut Ui) {
        let revision = Some(self.table.revision());
        let has_more = self.asked.hint.step(&self.table) == Some(HintStep::Second)
            && self.asked.more != revision
            && hint::more(&self.engine, self.table.position()).is_some();
        if has_more && !ui.is_for_child() && button!("hint-more").link().show(ui) {
            self.asked.more = revision;
        }
    }

    /// The two answers to a warning. `cost` is what taking the move back costs.
    pub(crate) fn show_answers(&mut self, ui: &mut Ui, cost: Option<String>) {
        let Some(ply) = self.warned_ply() else { return };
        // While another person is to move, the keys stay with the board.
        let back = button!("take-back")
            .icon(Icon::Undo)
            .cost(cost)
            .inviting()
            .main(!self.table.awaits_person());
        let back = back.sends(TableRequest::<Position>::GoTo(ply));
        row::show(ui, [back, button!("play-on").on_press(|_| self.asked.watch.dismiss())]);
    }
}
