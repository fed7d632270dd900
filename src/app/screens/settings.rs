//! The settings, as a dialog, so that they can be changed over any screen.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, NextState, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use crate::{
    app::{
        flow::{Dialog, Layer},
        layout::{Cut, GAP, TARGET},
        sound::{Cue, Sound},
        storage::Stored,
        theme::{Canvas, button::Button, text, widgets},
    },
    store::{Settings, Theme},
};

const VOLUME_STEP: u16 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_dialog.in_set(Layer::Overlay).run_if(in_state(Dialog::Settings)),
    );
}

fn draw_dialog(
    mut canvas: Canvas,
    mut settings: ResMut<Stored<Settings>>,
    mut cues: MessageWriter<Cue>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let gap = if canvas.layout.roomy { 16.0 } else { GAP };
    let (size, now) =
        (vec2(widgets::dialog_width(&canvas.layout), 42.0 + 5.0 * (TARGET + gap)), **settings);
    let is_closed = widgets::dialog(&canvas.ui("settings"), size, "Done", |ui, mut room| {
        text::HEADING.line(ui, room.cut_top(42.0, 0.0), Align2::LEFT_TOP, "Settings");
        let mut row = |name| {
            let mut row = room.cut_top(TARGET, gap);
            text::STRONG.line(ui, row.cut_left(84.0, 0.0), Align2::LEFT_CENTER, name);
            (name, row)
        };
        let themes = [
            ("Dark", Theme::Dark),
            ("Light", Theme::Light),
            ("High contrast", Theme::HighContrast),
        ];
        if let Some(theme) = choose(ui, row("Theme"), &themes, now.theme) {
            settings.change(move |settings| settings.theme = theme);
        }
        if let Some((volume, muted)) = choose_volume(ui, row("Sound").1, &now) {
            settings.change(move |settings| (settings.volume, settings.muted) = (volume, muted));
            cues.write(Sound::Clack(0).now());
        }
        if let Some(speed) = choose(
            ui,
            row("Speed"),
            &[("Slow", 60), ("Normal", 100), ("Fast", 170)],
            now.animation_speed,
        ) {
            settings.change(move |settings| settings.animation_speed = speed);
        }
        if let Some(is_reduced) =
            choose(ui, row("Motion"), &[("Full", false), ("Reduced", true)], now.reduced_motion)
        {
            settings.change(move |settings| settings.reduced_motion = is_reduced);
        }
        if let Some(size) = choose(
            ui,
            row("Size"),
            &[("Small", 88), ("Normal", 100), ("Large", 125), ("Largest", 163)],
            now.interface_size,
        ) {
            settings.change(move |settings| settings.interface_size = size);
        }
    });
    if is_closed {
        dialog.set(Dialog::Closed);
    }
}

fn choose<T: Copy + PartialEq>(
    ui: &Ui,
    (name, rect): (&str, Rect),
    choices: &[(&str, T)],
    chosen: T,
) -> Option<T> {
    let mut pressed = None;
    for (index, &(label, value)) in choices.iter().enumerate() {
        let button = Button::new(label).chosen(value == chosen);
        if button
            .named(&format!("{name}: {label}"))
            .show(ui, rect.cell(choices.len(), 1, 6.0, index))
        {
            pressed = Some(value);
        }
    }
    pressed
}

/// Returns a new volume and whether it is muted.
fn choose_volume(
    ui: &Ui,
    mut rect: Rect,
    &Settings { volume, muted, .. }: &Settings,
) -> Option<(u16, bool)> {
    let (volume, mute) = (volume.min(100), rect.cut_right(rect.width() / 3.0 - 4.0, 6.0));
    let (less, more) = (rect.cut_left(TARGET, 10.0), rect.cut_right(TARGET, 10.0));
    text::DETAIL.line(
        ui,
        rect.shrink2(vec2(0.0, 4.0)),
        Align2::CENTER_TOP,
        &format!("Volume {volume}%"),
    );
    let steps = if muted { 0 } else { volume / VOLUME_STEP };
    widgets::progress(
        ui,
        rect.cut_bottom(16.0, 0.0).shrink2(vec2(0.0, 5.0)),
        steps.into(),
        (100 / VOLUME_STEP).into(),
    );
    let pressed = [
        Button::new("−")
            .named("Quieter")
            .show(ui, less)
            .then(|| (volume.saturating_sub(VOLUME_STEP), false)),
        Button::new("+")
            .named("Louder")
            .show(ui, more)
            .then(|| ((volume + VOLUME_STEP).min(100), false)),
        Button::new(if muted { "Muted" } else { "Mute" })
            .named("Mute")
            .chosen(muted)
            .show(ui, mute)
            .then_some((volume, !muted)),
    ];
    pressed.into_iter().flatten().next()
}
