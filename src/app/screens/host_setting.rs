//! The dialog in which a host is named for games with friends.

use bevy::prelude::{App, IntoScheduleConfigs, NextState, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, vec2},
};

use crate::{
    app::{
        base::{Dialog, Layer},
        scene::{Cut, GAP, TARGET},
        storage::Stored,
        ui::{Canvas, Field, Themed, modal, text},
    },
    catalogue::say,
    net::HostAddress,
    store::Preferences,
};

pub(super) const DIALOG: Dialog = Dialog::Local("host");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_dialog.in_set(Layer::Overlay).run_if(in_state(DIALOG)),
    );
}

fn draw_dialog(
    mut canvas: Canvas,
    mut preferences: ResMut<Stored<Preferences>>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let size = vec2(modal::width(&canvas.layout), 40.0 + TARGET + GAP + 80.0);
    let mut host = preferences.host.clone();
    let is_closed = modal::show(&canvas.ui("host"), size, say!("done"), |ui, mut room| {
        text::HEADING.within(ui, room.cut_top(40.0, 0.0), Align2::LEFT_TOP, &say!("host-field"));
        Field::address(say!("host-field")).show(ui, room.cut_top(TARGET, GAP), &mut host);
        let (style, note) = match host.parse::<HostAddress>() {
            _ if host.trim().is_empty() => (text::DETAIL, say!("host-field-detail")),
            Ok(address) => (text::DETAIL, say!("host-named", host = address.to_string())),
            Err(_) => (text::DETAIL.color(ui.palette().caution), say!("host-bad")),
        };
        style.within(ui, room, Align2::LEFT_TOP, &note);
    });
    if host != preferences.host {
        preferences.change(move |preferences| preferences.host.clone_from(&host));
    }
    if is_closed {
        dialog.set(Dialog::Settings);
    }
}
