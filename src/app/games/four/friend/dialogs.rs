//! The dialogs of a game with a friend: resigning, and the player's name and seat.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageWriter, NextState, OnExit, Res, ResMut, in_state,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, vec2},
};

use super::{FriendRequest, Remote, requests::own_name, start::name_field};
use crate::{
    app::{
        base::{Dialog, Layer},
        play::Share,
        scene::{Cut, GAP, TARGET},
        storage::Stored,
        ui::{Canvas, button, modal, text},
    },
    catalogue::say,
    net::{Action, Pass},
    store::Preferences,
    words,
};

pub(super) const RESIGN: Dialog = Dialog::Local("resign");
pub(super) const SEAT: Dialog = Dialog::Local("seat");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(SEAT), send_name);
    app.add_systems(
        EguiPrimaryContextPass,
        (confirm_resigning.run_if(in_state(RESIGN)), draw_seat.run_if(in_state(SEAT)))
            .in_set(Layer::Overlay),
    );
}

fn confirm_resigning(
    mut canvas: Canvas,
    remote: Res<Remote>,
    mut requests: MessageWriter<FriendRequest>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let Some(view) = remote.view().filter(|view| view.board.outcome().is_none()) else {
        return dialog.set(Dialog::Closed);
    };
    let question = modal::Question {
        heading: say!("resign-question"),
        detail: say!("resign-detail", name = words::friend::name(view)),
        yes: button!("resign"),
        no: say!("keep-playing"),
    };
    if let Some(is_confirmed) = question.show(&canvas.ui("resign")) {
        requests.write_batch(is_confirmed.then_some(FriendRequest::Act(Action::Resign)));
        dialog.set(Dialog::Closed);
    }
}

fn draw_seat(
    mut canvas: Canvas,
    remote: Res<Remote>,
    mut preferences: ResMut<Stored<Preferences>>,
    mut share: MessageWriter<Share>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let Some(open) = &remote.open else { return dialog.set(Dialog::Closed) };
    let size = vec2(modal::width(&canvas.layout), 40.0 + 2.0 * (TARGET + GAP) + 72.0);
    let is_closed = modal::show(&canvas.ui("seat"), size, say!("done"), |ui, mut room| {
        text::HEADING.within(
            ui,
            room.cut_top(40.0, 0.0),
            Align2::LEFT_TOP,
            &say!("your-seat-name"),
        );
        name_field(ui, room.cut_top(TARGET, GAP), &mut preferences);
        if button!("copy-seat-link").show(ui, room.cut_bottom(TARGET, GAP)) {
            share.write(Share::CopyLink(open.link(Pass::Seat(open.seat)).to_string()));
        }
        text::DETAIL.within(ui, room, Align2::LEFT_BOTTOM, &say!("seat-link-detail"));
    });
    if is_closed {
        dialog.set(Dialog::Closed);
    }
}

/// A seat that was named at another device keeps that name, unless one is typed here.
fn send_name(
    remote: Res<Remote>,
    preferences: Res<Stored<Preferences>>,
    mut requests: MessageWriter<FriendRequest>,
) {
    let name = own_name(&preferences);
    if name.is_some() && remote.view().is_some_and(|view| view.you.name != name) {
        requests.write(FriendRequest::Act(Action::Rename { name }));
    }
}
