//! A request for a takeback or a rematch: what it says, and the buttons that answer or withdraw it.

use super::{FriendRequest, Remote};
use crate::{
    app::ui::prelude::*,
    net::{Action, OfferKind, Standing, Status, View},
    words,
};

/// For the review of a game with a friend, which is above its board.
pub(in crate::app::games::four) fn show_rematch_request(ui: &mut Ui, remote: &Remote) {
    let Some(standing) = remote.current().map(|open| &open.standing) else { return };
    if let Some(view) = standing.view.as_ref().filter(|view| view.board.outcome().is_some()) {
        remark(view).iter().for_each(|remark| remark.show(ui));
        show_buttons(ui, standing, view);
    }
}

pub(super) fn remark(view: &View) -> Option<Remark> {
    let name = words::friend::name(view);
    Some(match view.friends_offer() {
        Some(OfferKind::Takeback) => {
            let moves = view.board.moves_to_take_back();
            let detail = say!("takeback-asked-detail", name = name, moves = moves);
            Remark::new(Tone::Caution, say!("takeback-asked", moves = moves), detail)
        }
        Some(OfferKind::Rematch) => Remark::new(
            Tone::Good,
            say!("rematch-asked"),
            say!("rematch-asked-detail", name = name),
        ),
        None => Remark::new(Tone::Neutral, say!("offer-sent"), words::friend::own_offer(view)?),
    })
}

/// The buttons get their own row, so that an incoming offer never replaces a button that is about
/// to be pressed.
pub(super) fn show_buttons(ui: &mut Ui, standing: &Standing, view: &View) {
    let buttons = match (view.friends_offer(), view.your_offer()) {
        _ if standing.status != Status::Connected => return,
        (Some(_), _) => {
            vec![
                (button!("accept").inviting(), Action::Accept),
                (button!("decline"), Action::Decline),
            ]
        }
        (None, Some(_)) => vec![(button!("withdraw-offer"), Action::Withdraw)],
        (None, None) => return,
    };
    let is_free = standing.pending().is_none();
    let buttons = buttons.into_iter();
    row::show(
        ui,
        buttons.map(|(it, action)| it.enabled(is_free).sends(FriendRequest::Act(action))),
    );
}
