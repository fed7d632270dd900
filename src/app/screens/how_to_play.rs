use bevy::prelude::{App, IntoScheduleConfigs, NextState, Res, ResMut, State, Update, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use crate::app::{
    flow::{Dialog, Layer, Screen, Step},
    input::Shortcut,
    layout::Cut,
    play::Catalog,
    theme::{Canvas, Themed, text, widgets},
};

const SHARED_KEYS: [[&str; 2]; 5] = [
    ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
    ["Ctrl+C, Ctrl+V", "Copy this game, open a copied one"],
    ["N", "New game"],
    ["Tab, Esc", "To the buttons, and back"],
    ["M, F11", "Mute, full screen"],
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_dialog.in_set(Step::Choose).run_if(Shortcut::Help.pressed()));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_dialog.in_set(Layer::Overlay).run_if(in_state(Dialog::HowToPlay)),
    );
}

fn open_dialog(mut dialog: ResMut<NextState<Dialog>>) {
    dialog.set(Dialog::HowToPlay);
}

fn draw_dialog(
    mut canvas: Canvas,
    screen: Res<State<Screen>>,
    catalog: Res<Catalog>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let (rules, keys): (Vec<_>, _) = match **screen {
        Screen::Board(kind) | Screen::Setup(kind)
            if let Some(game) = catalog.iter().find(|game| game.kind == kind) =>
        {
            (vec![[game.title, game.rules]], [&game.keys[..], &SHARED_KEYS].concat())
        }
        _ => (catalog.iter().map(|game| [game.title, game.rules]).collect(), Vec::new()),
    };
    let behind = canvas.ui("how to play");
    let width = widgets::dialog_width(&canvas.layout);
    let rule_height = |rule: &str| text::BODY.height(&behind, width, rule);
    let rules_height: f32 = rules.iter().map(|[_, rule]| 34.0 + rule_height(rule) + 18.0).sum();
    let size = vec2(width, rules_height + 25.0 * keys.len() as f32);

    let is_closed = widgets::dialog(&behind, size, "Got it", |ui, mut room| {
        for [title, rule] in rules {
            text::HEADING.line(ui, room.cut_top(34.0, 0.0), Align2::LEFT_TOP, title);
            text::BODY.paragraph(ui, room.cut_top(rule_height(rule), 18.0), Align2::LEFT_TOP, rule);
        }
        keys.iter().for_each(|&key| explain_key(ui, room.cut_top(25.0, 0.0), key));
    });
    if is_closed {
        dialog.set(Dialog::Closed);
    }
}

fn explain_key(ui: &Ui, mut row: Rect, [key, action]: [&str; 2]) {
    let key = if cfg!(target_os = "macos") { key.replace("Ctrl", "Cmd") } else { key.to_owned() };
    text::STRONG.size(14.0).color(ui.palette().accent).line(
        ui,
        row.cut_left(130.0, 0.0),
        Align2::LEFT_CENTER,
        &key,
    );
    text::DETAIL.line(ui, row, Align2::LEFT_CENTER, action);
}
