//! The dialog with the rules and the keys.

use bevy::prelude::{App, IntoScheduleConfigs, NextState, Res, ResMut, State, Update, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use crate::{
    app::{
        base::{Dialog, Layer, Screen, Step},
        input::Shortcut,
        play::{GameRegistry, KeyHelp},
        scene::Cut,
        ui::{Canvas, Themed, modal, text},
    },
    catalogue::say,
};

/// The side of the picture beside a rule.
const PICTURE: f32 = 100.0;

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
    registry: Res<GameRegistry>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let on_screen = match **screen {
        Screen::Board(kind) | Screen::Setup(kind) => registry.iter().find(|game| game.kind == kind),
        _ => None,
    };
    let games = on_screen.map_or_else(|| registry.iter().collect(), |game| vec![game]);
    // A phone has neither keys nor the room for them.
    let keys: Vec<KeyHelp> = on_screen
        .filter(|_| !canvas.layout.phone)
        .into_iter()
        .flat_map(|game| (game.keys)().into_iter().chain(shared_keys()))
        .collect();
    let behind = canvas.ui("how to play");
    let width = modal::width(&canvas.layout);
    let rule_height =
        |rule: &str| text::BODY.height(&behind, width - PICTURE - 14.0, rule).max(PICTURE);
    let rules_height: f32 =
        games.iter().map(|game| 32.0 + rule_height(&(game.rules)()) + 12.0).sum();
    let size = vec2(width, rules_height + 25.0 * keys.len() as f32);
    let is_closed = modal::show(&behind, size, say!("got-it"), |ui, mut room| {
        for game in &games {
            let rule = (game.rules)();
            text::HEADING.line(ui, room.cut_top(32.0, 0.0), Align2::LEFT_TOP, &(game.title)());
            let mut row = room.cut_top(rule_height(&rule), 12.0);
            (game.draw_rule)(ui, row.cut_left(PICTURE, 14.0).cut_top(PICTURE, 0.0));
            text::BODY.paragraph(ui, row, Align2::LEFT_TOP, &rule);
        }
        keys.iter().for_each(|key| explain_key(ui, room.cut_top(25.0, 0.0), key));
    });
    if is_closed {
        dialog.set(Dialog::Closed);
    }
}

fn shared_keys() -> [KeyHelp; 5] {
    let command = if cfg!(target_os = "macos") { say!("key-command") } else { say!("key-control") };
    [
        KeyHelp { keys: say!("keys-undo", command = command), action: say!("keys-undo-action") },
        KeyHelp { keys: say!("keys-copy", command = command), action: say!("keys-copy-action") },
        KeyHelp { keys: say!("keys-new-game"), action: say!("new-game") },
        KeyHelp { keys: say!("keys-focus"), action: say!("keys-focus-action") },
        KeyHelp { keys: say!("keys-mute"), action: say!("keys-mute-action") },
    ]
}

fn explain_key(ui: &Ui, mut row: Rect, KeyHelp { keys, action }: &KeyHelp) {
    text::STRONG.size(14.0).color(ui.palette().accent).line(
        ui,
        row.cut_left(130.0, 0.0),
        Align2::LEFT_CENTER,
        keys,
    );
    text::DETAIL.line(ui, row, Align2::LEFT_CENTER, action);
}
