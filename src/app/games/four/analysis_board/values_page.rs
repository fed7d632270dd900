//! The page of values: how the position stands, its opening, and the player's own results from it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Context;
use crate::{
    app::{
        games::four::{
            coach::Coach,
            drawing::ThreatOverlay,
            openings::results::{self, ByColumn},
            values::Values,
        },
        storage::GameList,
        ui::prelude::*,
    },
    coach::four::openings::Repertoire,
    rules::four::{Color, Position},
    words::four::openings,
};

#[derive(SystemParam)]
pub(super) struct ValuesPage<'w, 's> {
    values: Values<'w>,
    games: Res<'w, GameList>,
    overlay: ResMut<'w, ThreatOverlay>,
    /// The results, and the position and the list's revision that they are for.
    results: Local<'s, Option<((Position, u64), ByColumn)>>,
}

impl ValuesPage<'_, '_> {
    pub(super) fn show(&mut self, ui: &mut Ui, context: &Context, coach: &Coach) {
        let (table, position) = (context.table, *context.table.position());
        coach.remark(false, false).into_iter().for_each(|remark| remark.show(ui));
        coach.offer_longer_thought(ui);
        if let Some(reason) = coach.picked_reason() {
            let route = context.analysed.line_route(table.round(), table.ply(), &reason.line);
            button!("show-me").icon(Icon::Eye).link().opens(route).show(ui);
        }
        self.values.show_caption(ui);

        let side = context.findings.whose.unwrap_or(Color::Red);
        let family = [side, side.other()]
            .into_iter()
            .find_map(|it| Repertoire::of(it).family_of(table.game()));
        if let Some(family) = family {
            widgets::fact(ui, &say!("opening"), &openings::name(family));
        }
        if let Some(column) = Repertoire::of(position.to_move()).column_in(&position) {
            widgets::fact(ui, &say!("opening-plays"), &say!("column-number", column = column));
        }

        let key = (position, self.games.revision());
        self.results.take_if(|(made_for, _)| *made_for != key);
        let (_, by_column) =
            self.results.get_or_insert_with(|| (key, results::by_column(&self.games, &position)));
        if !by_column.is_empty() {
            text::CAPTION.show(ui, &say!("own-results").to_uppercase());
        }
        for (column, tally) in by_column {
            widgets::fact(ui, &say!("column-number", column = *column), &results::word(*tally));
        }
        self.overlay.is_on ^=
            button!("threats").icon(Icon::Eye).quiet().chosen(self.overlay.is_on).show(ui);
    }
}
