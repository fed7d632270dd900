//! The dialogs of games with friends: resigning, the player's name and seat, and hosting again.

use bevy::prelude::{
    App, IntoScheduleConfigs, Local, MessageReader, MessageWriter, OnExit, Res, ResMut, State,
    Update, in_state, not,
};

use super::{FriendRequest, Remote, opener::own_name, start::name_field};
use crate::{
    app::{
        base::Step,
        play::Share,
        storage::{ProfileOpened, Stored},
        ui::prelude::*,
    },
    net::{Action, Pass},
    store::{FriendSeats, Preferences},
    words,
};

pub(super) const RESIGN: Dialog = Dialog::named("resign");
pub(super) const SEAT: Dialog = Dialog::named("seat");
const HOST_AGAIN: Dialog = Dialog::named("host again");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(SEAT), mark_name_unsent);
    // The name is not sent while it may still be typed.
    let send_name = send_name.run_if(not(in_state(Screen::Friends))).run_if(not(in_state(SEAT)));
    app.add_systems(Update, (send_name, offer_hosting).in_set(Step::Choose));
    app.add_dialog(HOST_AGAIN, ask_about_hosting);
    app.add_dialog(RESIGN, confirm_resigning).add_dialog(SEAT, draw_seat);
}

fn confirm_resigning(mut canvas: Canvas, remote: Res<Remote>) {
    let ui = &canvas.ui("resign");
    let Some(view) = remote.view().filter(|view| view.board.outcome().is_none()) else {
        return ui.send(Navigate::Dialog(Dialog::CLOSED));
    };
    let words = [say!("resign-question"), say!("resign-detail", name = words::friend::name(view))];
    let resign = button!("resign").sends(FriendRequest::Act(Action::Resign));
    sheet::question(ui, RESIGN, words, [resign, button!("keep-playing").main(true)]);
}

fn draw_seat(
    mut canvas: Canvas,
    remote: Res<Remote>,
    mut preferences: ResMut<Stored<Preferences>>,
) {
    let Some(open) = remote.current() else { return };
    sheet::show(&canvas.ui("seat"), SEAT, &say!("your-seat-name"), |ui, footer| {
        name_field(ui, &mut preferences);
        if let Some(link) = open.link(Pass::Seat(open.seat)) {
            text::DETAIL.show(ui, &say!("seat-link-detail"));
            let copy = Share::ToClipboard(Box::new(Share::Link(link.to_string())));
            button!("copy-seat-link").icon(Icon::Copy).sends(copy).show(ui);
        }
        button!("done").main(true).closing().show(footer.begin(ui));
    });
}

/// A seat that was named at another device keeps that name, unless one is typed or confirmed here.
fn mark_name_unsent(mut remote: ResMut<Remote>, preferences: Res<Stored<Preferences>>) {
    if let Some(open) = remote.current_mut().filter(|_| own_name(&preferences).is_some()) {
        open.sent_name = None;
    }
}

/// Every friend gets a name that was changed or cleared.
fn send_name(mut remote: ResMut<Remote>, preferences: Res<Stored<Preferences>>) {
    let name = own_name(&preferences);
    for open in remote.games.iter_mut().filter(|open| open.sent_name != name) {
        let Some(view) = open.view() else { continue };
        if view.you.name == name || open.act(Action::Rename { name: name.clone() }).is_ok() {
            open.sent_name.clone_from(&name);
        }
    }
}

/// The port of the latest active game hosted on this computer, and how many active games use it.
fn games_to_host(seats: &FriendSeats) -> Option<(u16, usize)> {
    let ports = || seats.all().filter(|seat| seat.is_active()).filter_map(|seat| seat.own_port);
    let latest = ports().next()?;
    Some((latest, ports().filter(|&port| port == latest).count()))
}

/// Asks once after a profile has been opened, since the window never listens unasked.
fn offer_hosting(
    mut openings: MessageReader<ProfileOpened>,
    (remote, seats, screen): (Res<Remote>, Res<Stored<FriendSeats>>, Res<State<Screen>>),
    mut navigate: MessageWriter<Navigate>,
    mut is_due: Local<bool>,
) {
    // The profile's screen is not on top until the next frame.
    if openings.read().count() > 0 {
        *is_due = true;
    } else if **screen != Screen::Profiles
        && std::mem::take(&mut *is_due)
        && remote.own_host.is_none()
        && games_to_host(&seats).is_some()
    {
        navigate.write(Navigate::Dialog(HOST_AGAIN));
    }
}

fn ask_about_hosting(mut canvas: Canvas, seats: Res<Stored<FriendSeats>>) {
    let Some((port, games)) = games_to_host(&seats) else { return };
    let words = [say!("host-again-question"), say!("host-again-detail", games = games)];
    let host = button!("host-again").main(true).sends(FriendRequest::HostAgain(port));
    sheet::question(&canvas.ui("host again"), HOST_AGAIN, words, [host, button!("host-later")]);
}
