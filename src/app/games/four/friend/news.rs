//! Reacts to changes in the open game with notices and sounds, and stores them.

use std::{collections::BTreeSet, mem};

use bevy::{ecs::system::SystemParam, prelude::*};
use serde_json::Value;

use super::{
    Remote,
    follow::{seats_of, send_move},
    remote::{OpenSeat, SCREEN},
};
use crate::{
    app::{
        base::{Navigate, NewScene, Screen, Step},
        games::four::sounds,
        scene::Clock,
        sound::{Cue, Sound},
        storage::{Stored, StoredGames},
        ui::Notice,
    },
    net::{Failure, News, Refusal, Standing, Status, Token, View},
    rules::GameLine,
    store::{FriendSeats, LastSeen, SavedGame},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_changes.in_set(Step::Show).after(send_move));
}

#[derive(SystemParam)]
struct Teller<'w> {
    screen: Res<'w, State<Screen>>,
    notice: ResMut<'w, Notice>,
    cues: MessageWriter<'w, Cue>,
    scenes: MessageWriter<'w, NewScene>,
}

fn follow_changes(
    mut remote: ResMut<Remote>,
    mut teller: Teller,
    mut seats: ResMut<Stored<FriendSeats>>,
    stored_games: Res<StoredGames>,
    mut navigate: MessageWriter<Navigate>,
    mut clock: Clock,
) {
    let Some(open) = remote.open.as_mut().filter(|open| open.told != open.standing) else { return };
    let before = mem::replace(&mut open.told, open.standing.clone());
    // The update woke the loop for one frame, but a change of screen takes two.
    clock.request_frame();
    if let Some(view) = &open.standing.view {
        remember(open, view, &mut seats);
        if open.standing.is_rolled_back && !before.is_rolled_back {
            let seat = String::from(open.seat);
            let last_ended = ending(view).unwrap_or(view.board.number - 1);
            seats.change(move |seats| seats.keep_again_after(&seat, last_ended));
        }
        let is_first = before.status == Status::Connecting;
        if is_first || before.view.as_ref().and_then(ending) != ending(view) {
            keep_if_over(open.seat, view, &stored_games);
        }
    }
    let is_gone = matches!(
        open.standing.status,
        Status::Failed(Failure::Refused(Refusal::UnknownGame { .. } | Refusal::Full))
    );
    let seat = String::from(open.seat);
    // Only a change is stored, so that another tab's unsent move is left alone.
    let unsent = if is_gone { Value::Null } else { open.standing.unsent_as_json() };
    if unsent != before.unsent_as_json() {
        store_unsent(seat.clone(), unsent, &mut seats);
    }
    let was_never_seated = seats.get(&seat).is_some_and(|known| !known.last_seen.is_seated());
    if is_gone && (open.is_withdrawn || was_never_seated) {
        seats.change(move |seats| seats.remove(&seat));
    }
    if is_gone && open.is_withdrawn {
        remote.open = None;
        navigate.write_batch(teller.screen.is_online().then_some(Navigate::Back));
    } else {
        teller.tell(&before, open);
    }
}

impl Teller<'_> {
    fn tell(&mut self, before: &Standing, open: &OpenSeat) {
        let now = &open.standing;
        let is_on_board = **self.screen == SCREEN;
        let is_in_sight = is_on_board || **self.screen == Screen::Invitation;
        if let Some(refusal) = now.refusal.filter(|_| now.refusal != before.refusal) {
            self.notice.warn(words::friend::refusal(refusal));
        }
        if let Status::Failed(failure) = &now.status
            && !is_in_sight
        {
            self.notice.warn(words::friend::failure(failure, &open.host()));
        }
        let (Some(seen), Some(view)) = (&before.view, &now.view) else { return };
        if seen.board.offer != view.board.offer {
            self.scenes.write(NewScene);
        }
        for news in News::between(seen, view) {
            let is_shown_by_panel = match news {
                News::FriendAway | News::FriendBack => continue,
                // The panel may be busy with an offer.
                News::HostBehind => {
                    self.notice.warn(words::friend::news(news, view));
                    continue;
                }
                News::FriendMoved(_) | News::FriendAsks(_) | News::FriendResigned => true,
                News::FriendJoined
                | News::FriendDeclined(_)
                | News::TakenBack(_)
                | News::Rematch => false,
            };
            if !(is_on_board && is_shown_by_panel) {
                self.notice.show(words::friend::news(news, view));
            }
            match news {
                // The disc makes its own sound.
                News::FriendMoved(_) if is_on_board => {}
                News::FriendResigned => _ = self.cues.write(Sound::WIN.now()),
                _ => _ = self.cues.write(sounds::clack(0).now()),
            }
        }
    }
}

/// The number of the game, if it is over.
fn ending(view: &View) -> Option<u32> {
    view.board.outcome().map(|_| view.board.number)
}

fn remember(open: &OpenSeat, view: &View, seats: &mut Stored<FriendSeats>) {
    let last_seen = LastSeen {
        is_waiting: view.friend.is_none(),
        friend: view.friends_name().map(str::to_owned),
        moves: Some(view.board.game.to_string()),
        is_over: view.board.outcome().is_some(),
    };
    let stored = open.stored(view.invitation);
    let confirmed = open.standing.view_as_json();
    if seats.get(&stored.seat).is_none_or(|known| known.confirmed != confirmed) {
        seats.change(move |seats| {
            seats.add(&stored);
            if let Some(known) = seats.get_mut(&stored.seat) {
                known.last_seen = last_seen.clone();
                known.confirmed = confirmed.clone();
            }
        });
    }
}

fn store_unsent(seat: String, unsent: Value, seats: &mut Stored<FriendSeats>) {
    seats.change(move |seats| {
        if let Some(known) = seats.get_mut(&seat) {
            known.unsent = unsent.clone();
        }
    });
}

fn keep_if_over(seat: Token, view: &View, stored_games: &StoredGames) {
    if let Some(number) = ending(view).filter(|_| view.board.ply() > 0) {
        let game = SavedGame {
            line: GameLine::Four(view.board.game.clone()),
            seats: seats_of(view),
            study: None,
            help: BTreeSet::new(),
            is_analysis: false,
            start: Default::default(),
        };
        stored_games.keep_friend_game(seat.into(), number, game);
    }
}
