//! Games by a link for each move: beginning one, sending a link, and opening a friend's.
//!
//! The stored copy is the game. A browser opens each link in a new tab, and the older tabs follow.

use bevy::prelude::*;

use super::{
    Remote,
    keeping::stored_link_game,
    open_seat::Carrier,
    opener::{Opener, own_name},
    requests::CarryOut,
};
use crate::{
    app::{
        base::{NewScene, Step},
        play::{MovePasted, Share},
        scene::Clock,
        storage::Stored,
        ui::prelude::*,
    },
    net::{LinkGame, MoveLink, Verdict},
    rules::four::{Color, Terms},
    store::FriendSeats,
    words,
};

const AHEAD: Dialog = Dialog::named("link ahead");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LinkRequest>().init_resource::<LinkToConfirm>();
    let follow_store = follow_store.run_if(resource_changed::<Stored<FriendSeats>>);
    app.add_systems(
        Update,
        (open_pasted, carry_out, follow_store).chain().after(Step::ReadInput).before(CarryOut),
    );
    app.add_dialog(AHEAD, ask_about_own_moves);
}

#[derive(Message, Clone)]
pub(super) enum LinkRequest {
    /// The player takes this colour.
    Begin(Color, Terms),
    Open(MoveLink),
    /// The player says that the moves of theirs in this link are their own.
    Trust(MoveLink),
    /// These two are for the current game.
    Send,
    Rematch,
}

/// The link that the player is asked about.
#[derive(Resource, Default)]
struct LinkToConfirm(Option<MoveLink>);

fn open_pasted(mut links: MessageReader<MovePasted>, mut requests: MessageWriter<LinkRequest>) {
    requests.write_batch(links.read().map(|pasted| LinkRequest::Open(pasted.0.clone())));
}

fn follow_store(mut remote: ResMut<Remote>, seats: Res<Stored<FriendSeats>>) {
    for open in &mut remote.games {
        if let Some(stored) = stored_link_game(&seats, open.seat) {
            open.carrier = Carrier::Links(stored.into());
        }
    }
}

fn carry_out(
    mut requests: MessageReader<LinkRequest>,
    mut opener: Opener,
    mut to_confirm: ResMut<LinkToConfirm>,
    (mut share, mut scenes): (MessageWriter<Share>, MessageWriter<NewScene>),
    mut clock: Clock,
) {
    for request in requests.read() {
        clock.request_frame();
        let current = opener.remote.current().and_then(|open| open.link_game()).cloned();
        match (request.clone(), current) {
            (LinkRequest::Begin(color, terms), _) => {
                let game = LinkGame::new(color, own_name(&opener.preferences), terms);
                show(&mut opener, &game);
            }
            (LinkRequest::Open(link), _) => to_confirm.0 = open_link(&mut opener, link, false),
            (LinkRequest::Trust(link), _) => to_confirm.0 = open_link(&mut opener, link, true),
            (LinkRequest::Send, Some(game)) => {
                share.write(Share::Move(game.link()));
                opener.keeper.store_link_game(&LinkGame { is_unsent: false, ..game });
                scenes.write(NewScene);
            }
            (LinkRequest::Rematch, Some(game)) => {
                let next = game.rematch();
                let next = stored_link_game(&opener.keeper.seats, next.id).unwrap_or(next);
                show(&mut opener, &next);
            }
            (LinkRequest::Send | LinkRequest::Rematch, None) => {}
        }
    }
}

/// Stores `game`, and puts it on the board.
fn show(opener: &mut Opener, game: &LinkGame) {
    opener.keeper.store_link_game(game);
    if let Err(reason) = opener.resume(game.id, false) {
        opener.notice.warn(reason);
    }
}

/// Returns the link if the player is asked about it first.
fn open_link(opener: &mut Opener, link: MoveLink, is_trusted: bool) -> Option<MoveLink> {
    let Some(known) = stored_link_game(&opener.keeper.seats, link.id) else {
        show_new_move(opener, &LinkGame::of_link(link));
        return None;
    };
    let name = words::friend::name(&known.view);
    let reason = match known.judge(&link) {
        Verdict::Ahead if !is_trusted => {
            opener.navigate.write(Navigate::Dialog(AHEAD));
            return Some(link);
        }
        Verdict::Continues | Verdict::Ahead => {
            show_new_move(opener, &known.after(link));
            return None;
        }
        Verdict::Same => say!("link-same"),
        Verdict::Old => say!("link-old"),
        Verdict::Own => say!("link-own"),
        Verdict::Rewrites => say!("link-rewrites", name = name),
    };
    show(opener, &known);
    opener.notice.warn(reason);
    None
}

fn show_new_move(opener: &mut Opener, game: &LinkGame) {
    show(opener, game);
    for open in opener.remote.games.iter_mut().filter(|open| open.seat == game.id) {
        open.has_unseen_move = true;
    }
}

fn ask_about_own_moves(mut canvas: Canvas, to_confirm: Res<LinkToConfirm>) {
    let Some(link) = to_confirm.0.clone() else { return };
    let words = [say!("link-ahead-question"), say!("link-ahead-detail")];
    let answers = [button!("link-trust").sends(LinkRequest::Trust(link)), button!("cancel")];
    sheet::question(&canvas.ui("link ahead"), AHEAD, words, answers);
}
