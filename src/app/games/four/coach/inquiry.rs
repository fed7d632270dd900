//! The reason for a column whose value the player has picked.

use bevy::prelude::Resource;

use crate::{
    app::{
        engine::Engine,
        games::four::explanation::{self, Explanation},
        play::Table,
        ui::{Remark, Tone},
    },
    catalogue::say,
    engine::{Priority, four::ReasonAfter},
    rules::four::{Column, Position},
    words::four::Voice,
};

/// The column, and the revision of the table for which it was picked.
#[derive(Resource, Default)]
pub(crate) struct Inquiry(Option<(Column, u64)>);

impl Inquiry {
    pub(crate) fn column(&self, table: &Table<Position>) -> Option<Column> {
        self.0.filter(|&(_, revision)| revision == table.revision()).map(|(column, _)| column)
    }

    /// Selects `column`, or deselects it if it was selected.
    pub(crate) fn toggle(&mut self, column: Column, table: &Table<Position>) {
        self.0 = (self.column(table) != Some(column)).then_some((column, table.revision()));
    }
}

pub(super) fn want(engine: &mut Engine, position: &Position, column: Column) {
    engine.want(Priority::Coach, ReasonAfter { position: *position, column });
}

pub(super) fn is_unknown(engine: &Engine, position: &Position, column: Column) -> bool {
    engine.has_given_up(ReasonAfter { position: *position, column })
}

pub(super) fn answer(
    engine: &Engine,
    position: &Position,
    column: Column,
    voice: &Voice,
) -> Explanation {
    let explanation = match engine.answer(ReasonAfter { position: *position, column }) {
        None if is_unknown(engine, position, column) => {
            Explanation::plain(explanation::unknown(say!("move-unknown-detail")))
        }
        None => Explanation::plain(Remark::thinking()),
        Some(None) => Explanation::plain(Remark::new(
            Tone::Neutral,
            say!("inquiry-draw"),
            say!("inquiry-draw-detail"),
        )),
        Some(Some(reason)) => {
            let tone = if reason.is_movers_own() { Tone::Good } else { Tone::Loss };
            Explanation::of_reason(tone, position, reason, voice)
        }
    };
    explanation.caption(say!("inquiry-caption", color = position.to_move(), column = column))
}
