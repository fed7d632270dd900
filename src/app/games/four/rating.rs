//! Which games are rated, and as what.
//!
//! A game against a level is rated ("at stake") while it is unaided. It stays rated while a loss is
//! near, so that neither help nor another game avoids that loss.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::view;
use crate::{
    app::{
        base::{Arrival, Keep, Part, Step, WallClock},
        play::{Forfeit, GamePlugin, LastRound, Round, Table, game::load_last_round},
        storage::{ProfileOpened, Stored},
        ui::Notice,
    },
    catalogue::say,
    coach::four::is_lost_soon,
    players::rating::RatedAs,
    progress::Progress,
    rules::four::{Color, Column, Position},
    store::{Duel, GameId, Profile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AtStake>().init_draft::<LastAtStake>();
    let load = load_stake.after(load_last_round::<Position>).after(Arrival);
    app.add_systems(PreUpdate, load.run_if(on_message::<ProfileOpened>));
    let follow = follow_the_game
        .run_if(resource_changed::<Table<Position>>)
        .run_if(in_state(Position::GAME));
    app.add_systems(
        Update,
        (follow, (note_forfeit, remember_stake).run_if(resource_changed::<AtStake>))
            .chain()
            .in_set(Step::Show),
    );
}

/// Whether one person plays the classic game against a level from the start, so far with no help.
pub(super) fn is_rated(round: &Round<Position>) -> bool {
    let is_coached = |color: Color| round.seats[color.seat()].coaching.is_help();
    view::lone_person(round).is_some_and(|color| !is_coached(color))
        && round.help.is_empty()
        && !round.game.has_set_up_start()
        && view::terms(round).are_classic()
}

/// What the first help in `round` would cost, for a button to say.
pub(super) fn cost_of_help(round: &Round<Position>, is_for_child: bool) -> Option<String> {
    is_rated(round).then(|| if is_for_child { say!("cost-star") } else { say!("cost-rating") })
}

/// The unfinished rated game, as it stood after its last change.
#[derive(Resource, Default)]
struct AtStake(Option<Stake>);

/// Its id, so that a restart after a warning does not avoid the loss.
#[derive(Resource, Default, Serialize, Deserialize)]
struct LastAtStake(Option<GameId>);

impl Part for LastAtStake {
    fn key() -> String {
        "at-stake".to_owned()
    }
}

struct Stake {
    id: GameId,
    moves: Vec<Column>,
    duel: Duel,
}

impl Stake {
    fn of(round: &Round<Position>) -> Option<Self> {
        Some(Self {
            id: round.id.clone()?,
            moves: round.game.moves().to_vec(),
            duel: round.saved()?.duel().filter(|duel| duel.terms().are_classic())?,
        })
    }

    fn is_lost_soon(&self) -> bool {
        is_lost_soon(&self.duel.position, self.duel.person)
    }

    /// Whether it is the same game, with no move taken back.
    fn goes_on_from(&self, earlier: &Self) -> bool {
        self.id.family() == earlier.id.family() && self.moves.starts_with(&earlier.moves)
    }
}

fn load_stake(
    last: Res<LastRound<Position>>,
    kept: Res<LastAtStake>,
    mut at_stake: ResMut<AtStake>,
) {
    let is_at_stake = |stake: &Stake| !stake.duel.is_aided || kept.0.as_ref() == Some(&stake.id);
    at_stake.0 = Stake::of(&last).filter(|stake| is_at_stake(stake) && !last.is_over());
}

fn remember_stake(at_stake: Res<AtStake>, mut kept: ResMut<LastAtStake>) {
    kept.0 = at_stake.0.as_ref().map(|stake| stake.id.clone());
}

fn follow_the_game(
    table: Res<Table<Position>>,
    mut at_stake: ResMut<AtStake>,
    mut progress: ResMut<Stored<Progress>>,
    (clock, profile): (Res<WallClock>, Res<Stored<Profile>>),
    mut notice: ResMut<Notice>,
) {
    let now = Stake::of(table.round());
    let goes_on =
        now.as_ref().zip(at_stake.0.as_ref()).is_some_and(|(now, before)| now.goes_on_from(before));
    // Looking at a finished game changes nothing.
    if table.round().is_over() && !goes_on {
        return;
    }
    let mut rate = |stake: &Stake, result| {
        let is_new = progress.rating.step(stake.id.family()).is_none();
        progress.record(|progress| progress.rate_game(&stake.id, stake.duel, result, clock.now()));
        is_new
    };
    if let Some(left) = at_stake.0.take().filter(|before| !goes_on && before.is_lost_soon())
        && rate(&left, RatedAs::Loss)
        && !profile.child
    {
        notice.show(say!("rated-as-loss-notice"));
    }
    if let Some(now) = now.filter(|now| !now.duel.is_aided || goes_on && now.is_lost_soon()) {
        match now.duel.result() {
            Some(result) => _ = rate(&now, result),
            None => at_stake.0 = Some(now),
        }
    }
}

/// A child sees no rating, and so is never asked about one.
fn note_forfeit(
    at_stake: Res<AtStake>,
    (progress, profile): (Res<Stored<Progress>>, Res<Stored<Profile>>),
    mut forfeit: ResMut<Forfeit<Position>>,
) {
    let is_open =
        |stake: &&Stake| progress.rating.step(stake.id.family()).is_none() && !profile.child;
    forfeit.0 = at_stake
        .0
        .as_ref()
        .filter(is_open)
        .filter(|stake| stake.is_lost_soon())
        .map(|stake| stake.id.clone());
}
