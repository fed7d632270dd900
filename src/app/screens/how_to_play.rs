use bevy::prelude::{App, IntoScheduleConfigs, NextState, Res, ResMut, State, Update, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use crate::app::{
    flow::{Dialog, Layer, Screen, Step},
    four,
    input::Shortcut,
    layout::Cut,
    pegs,
    theme::{Canvas, palette, text, widgets},
};

const FOUR_RULES: &str = "Take turns to drop a disc into a column; red starts. The first to line up four, \
    across, upward or on a slant, wins. Click a column, or touch it and lift your finger.";
const PEGS_RULES: &str = "Jump a peg over its neighbour into the empty hole behind it; the jumped peg leaves \
    the board. Leave as few as you can. Click a peg and then a hole, or drag it there.";

const FOUR_KEYS: [[&str; 2]; 3] = [
    ["1 to 7", "Drop in that column"],
    ["← →, Enter", "Choose a column, and drop"],
    ["H", "A hint: the idea, then the column"],
];
const PEGS_KEYS: [[&str; 2]; 3] = [
    ["Arrows", "Move from hole to hole"],
    ["Enter", "Lift a peg, or land it"],
    ["H", "A hint: the peg, then its jump"],
];
const SHARED_KEYS: [[&str; 2]; 5] = [
    ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
    ["Ctrl+C, Ctrl+V", "Copy this game, open a copied one"],
    ["N", "New game"],
    ["Tab, Esc", "To the buttons, and back"],
    ["F11", "Full screen"],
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
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let (four, pegs) = ([four::TITLE, FOUR_RULES], [pegs::TITLE, PEGS_RULES]);
    let (rules, keys) = match **screen {
        Screen::Four | Screen::FourSetup => (vec![four], [&FOUR_KEYS[..], &SHARED_KEYS].concat()),
        Screen::Pegs | Screen::PegsSetup => (vec![pegs], [&PEGS_KEYS[..], &SHARED_KEYS].concat()),
        Screen::Menu => (vec![four, pegs], Vec::new()),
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
    text::STRONG.size(14.0).color(palette::ACCENT).line(
        ui,
        row.cut_left(130.0, 0.0),
        Align2::LEFT_CENTER,
        &key,
    );
    text::DETAIL.line(ui, row, Align2::LEFT_CENTER, action);
}
