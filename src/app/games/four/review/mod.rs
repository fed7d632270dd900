//! The review of a Connect Four game. It opens on the first key moment, and explains whichever
//! move is the last on the board.

mod all_moves;
mod graph;
mod lines;
mod marks;
mod moment_list;
mod moment_page;
mod study;
mod subject;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::study::Study;
use super::{
    SCREEN,
    drawing::{ChooseDrawing, Easel},
    panel::label_move,
    view,
};
use crate::{
    app::{
        base::Layer,
        engine::Engine,
        learn::Lessons,
        play::{Activity, Panel, Table, review},
    },
    catalogue::say,
    rules::four::Position,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReviewPage>().add_plugins((
        study::plugin,
        marks::plugin,
        moment_list::plugin,
    ));
    app.add_systems(
        Update,
        draw_explanation.in_set(ChooseDrawing).run_if(review::is_open::<Position>),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_panel
            .in_set(Layer::Screen)
            .run_if(in_state(SCREEN))
            .run_if(review::is_open::<Position>),
    );
}

/// What the panel shows while the player steps through the game.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum ReviewPage {
    /// The reason for one move, and the key moments.
    #[default]
    Moments,
    /// Every move's grade, and every column's value.
    AllMoves,
}

/// What the pages are drawn from.
struct Context<'a> {
    table: &'a Table<Position>,
    study: &'a Study,
    engine: &'a Engine,
}

fn draw_explanation(
    mut easel: Easel,
    table: Res<Table<Position>>,
    study: Res<Study>,
    engine: Res<Engine>,
    page: Res<ReviewPage>,
) {
    let context = &Context { table: &table, study: &study, engine: &engine };
    let explanation = match (table.round().activity(), *page) {
        (Some(Activity::Line { ply }), _) => Some(lines::explain_line(context, ply)),
        (Some(Activity::Defence { attacker, .. }), _) => {
            Some(lines::explain_defence(context, attacker))
        }
        (_, ReviewPage::Moments) => Some(moment_page::explain(context)),
        (_, ReviewPage::AllMoves) => None,
    };
    easel.show(explanation.map(|explanation| explanation.drawing));
}

fn draw_panel(
    mut panel: Panel<Position>,
    table: Res<Table<Position>>,
    study: Res<Study>,
    engine: Res<Engine>,
    lessons: Res<Lessons<Position>>,
    mut page: ResMut<ReviewPage>,
) {
    let context = &Context { table: &table, study: &study, engine: &engine };
    let (mut ui, mut rooms) = panel.open();
    match (table.round().activity(), *page) {
        (Some(Activity::Line { ply }), _) => {
            lines::show_line(&ui, &mut rooms, &mut panel, context, ply)
        }
        (Some(Activity::Defence { attacker, .. }), _) => {
            lines::show_defence(&ui, &mut rooms, &mut panel, context, attacker)
        }
        (_, ReviewPage::Moments) => {
            moment_page::show(&ui, &mut rooms, &mut panel, context, &lessons, &mut page)
        }
        (_, ReviewPage::AllMoves) => {
            all_moves::show(&mut ui, &mut rooms, &mut panel, context, &mut page)
        }
    }
    if table.round().activity() != Some(Activity::Browsing) {
        panel.move_list(&mut ui, rooms.last, |ui, room, index| {
            label_move(ui, room, table.game(), index)
        });
    }
    panel.header(&ui, &say!("review"), &view::summary(table.round()).title);
}
