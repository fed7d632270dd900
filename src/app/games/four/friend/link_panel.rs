//! What the panel has for a game by links: the next step, and the buttons that take it.

use super::links::LinkRequest;
use crate::{
    app::{play::PasteWanted, ui::prelude::*},
    net::LinkGame,
    words,
};

/// Whether the link holds no move of this player's yet, and so is only an invitation.
fn is_invitation(game: &LinkGame) -> bool {
    game.view.board.ply() == 0 && game.view.board.outcome().is_none()
}

/// What to do next. `has_site` says that the moves go as links, and not as lines of text.
pub(super) fn remark(game: &LinkGame, has_site: bool) -> Option<Remark> {
    let (view, name) = (&game.view, words::friend::name(&game.view));
    let (tone, headline, detail) = if view.board.outcome().is_some() {
        return None;
    } else if game.is_unsent {
        let detail = if has_site { say!("send-link-detail") } else { say!("send-text-detail") };
        (Tone::Good, say!("unsent"), detail)
    } else if !view.is_your_turn() {
        (Tone::Neutral, say!("friends-move", name = name), say!("await-link-detail"))
    } else if view.board.start.is_usual() && view.board.ply() < 2 {
        (Tone::Neutral, say!("seat-your-move"), say!("first-move-detail"))
    } else {
        return None;
    };
    Some(Remark::new(tone, headline, detail))
}

/// The main button, unless the next step is on the board or the game is over for both.
pub(super) fn main_button(game: &LinkGame) -> Option<Button<'static>> {
    let view = &game.view;
    let send = match view.board.resigned {
        _ if !game.is_unsent => {
            let waits = view.board.outcome().is_none() && !view.is_your_turn();
            return waits
                .then(|| button!("paste-reply").icon(Icon::Copy).main(true).sends(PasteWanted));
        }
        Some(_) => button!("send-resignation"),
        None if is_invitation(game) => button!("send-invitation"),
        None => button!("send-move"),
    };
    Some(send.id("send-move").icon(Icon::Share).main(true).sends(LinkRequest::Send))
}

/// For a link that was sent, and may not have arrived.
pub(super) fn send_again(game: &LinkGame) -> Option<Button<'static>> {
    let was_sent = !game.is_unsent && !game.view.is_your_turn();
    was_sent.then(|| button!("send-again").sends(LinkRequest::Send))
}
