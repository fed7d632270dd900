//! Picks the random first moves of a fair start. The red player's engine does this.

use bevy::prelude::*;

use super::{FriendRequest, Remote, remote::SCREEN};
use crate::{
    app::{base::Step, engine::Engine, play::ComputerSeeds},
    engine::{Priority, four::FirstMoves},
    net::{Action, Duty},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_discs.in_set(Step::Choose).run_if(in_state(SCREEN)));
}

fn draw_discs(
    remote: Res<Remote>,
    (mut engine, mut seeds): (ResMut<Engine>, ResMut<ComputerSeeds>),
    mut requests: MessageWriter<FriendRequest>,
    mut seed: Local<Option<u64>>,
) {
    let is_free = remote.current().is_some_and(|open| open.standing.pending().is_none());
    let Some(view) = remote.view().filter(|view| is_free && view.duty() == Some(Duty::Draw)) else {
        return *seed = None;
    };
    let question = |seed| FirstMoves { board: view.board.terms().board, level: None, seed };
    seed.take_if(|&mut seed| engine.has_given_up(question(seed)));
    let seed = *seed.get_or_insert_with(|| seeds.0.deal());
    if let Some(columns) = engine.ask(Priority::ComputerMove, question(seed)).cloned() {
        requests.write(FriendRequest::Act(Action::Start { columns }));
    }
}
