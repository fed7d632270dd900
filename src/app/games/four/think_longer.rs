//! More time for the values that were not found in the usual time.

use bevy::prelude::*;

use crate::{
    app::{
        base::Step,
        engine::Engine,
        play::{Cause, TableChanged},
        scene::Clock,
        ui::prelude::*,
    },
    coach::four::TIME_FOR_A_QUESTION,
    rules::four::Position,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ThinkLonger>().add_systems(Update, set_thinking_time.in_set(Step::Conclude));
}

#[derive(Message)]
struct ThinkLonger;

pub(super) fn show_button(ui: &mut Ui, engine: &Engine) {
    let seconds = TIME_FOR_A_QUESTION.saturating_mul(engine.next_patience()).as_secs();
    button!("think-longer", seconds = seconds)
        .icon(Icon::Search)
        .link()
        .sends(ThinkLonger)
        .show(ui);
}

/// Stepping through a game keeps the longer time. A new move or another screen ends it.
fn set_thinking_time(
    mut requests: MessageReader<ThinkLonger>,
    mut changes: MessageReader<TableChanged<Position>>,
    mut engine: ResMut<Engine>,
    mut clock: Clock,
) {
    for change in changes.read() {
        if matches!(change.cause, Cause::Arrived | Cause::Moved { .. }) {
            engine.think_briefly();
        }
    }
    if requests.read().count() > 0 {
        engine.think_longer();
        clock.request_frame();
    }
}
