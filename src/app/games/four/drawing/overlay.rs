//! The overlay of every threat on the board, with its owner and whether its row is odd or even.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageWriter, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::{EguiPrimaryContextPass, egui::Stroke};
use serde::{Deserialize, Serialize};

use super::{Drawing, PaintDrawing, paint};
use crate::{
    app::{
        base::{Activity, Keep, Layer, Part, Step},
        games::four::{BOARD, art},
        input::Shortcut,
        play::{Table, TableRequest},
        scene::View,
        ui::{Canvas, Notice},
    },
    catalogue::say,
    coach::four::Threat,
    rules::{
        Rules,
        four::{Cell, Position},
    },
    store::Help,
};

pub(super) fn plugin(app: &mut App) {
    app.init_part::<ThreatOverlay>();
    app.add_systems(
        Update,
        (
            toggle.run_if(Shortcut::Threats.pressed()).in_set(Step::Choose),
            note_help.in_set(Step::Show),
        )
            .run_if(in_state(BOARD)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        paint_overlay.before(PaintDrawing).in_set(Layer::Board).run_if(in_state(BOARD)),
    );
}

/// It belongs to one route, so it is off in each new game.
#[derive(Resource, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ThreatOverlay {
    pub(crate) is_on: bool,
}

impl Part for ThreatOverlay {
    fn key() -> String {
        "threats".to_owned()
    }
}

impl ThreatOverlay {
    fn threats(&self, table: &Table<Position>) -> Vec<Threat> {
        let is_shown = self.is_on && is_allowed(table) && !table.position().is_over();
        if is_shown { Threat::all(table.position()) } else { Vec::new() }
    }
}

/// The overlay would often solve a task, and would be unfair to a friend.
fn is_allowed(table: &Table<Position>) -> bool {
    !matches!(table.round().activity, Activity::Task | Activity::Friend)
}

fn toggle(
    mut overlay: ResMut<ThreatOverlay>,
    table: Res<Table<Position>>,
    mut notice: ResMut<Notice>,
) {
    if is_allowed(&table) {
        overlay.is_on = !overlay.is_on;
        notice.show(if overlay.is_on {
            say!("threats-on-notice")
        } else {
            say!("threats-off-notice")
        });
    }
}

/// The overlay counts as help once it has shown a threat.
fn note_help(
    overlay: Res<ThreatOverlay>,
    table: Res<Table<Position>>,
    mut requests: MessageWriter<TableRequest<Position>>,
) {
    let round = table.round();
    if round.activity == Activity::Game
        && !round.help.contains(&Help::Coach)
        && !overlay.threats(&table).is_empty()
    {
        requests.write(TableRequest::NoteHelp(Help::Coach));
    }
}

fn paint_overlay(
    mut canvas: Canvas,
    overlay: Res<ThreatOverlay>,
    table: Res<Table<Position>>,
    drawing: Res<Drawing>,
    view: Res<View>,
) {
    // A coach's drawing has its own threats, and may be about another position.
    if !drawing.threats.is_empty() || !drawing.coming.is_empty() {
        return;
    }
    let ui = &canvas.ui("threat overlay");
    let threats = overlay.threats(&table);
    let cells: Vec<Cell> = threats.iter().map(|threat| threat.cell).collect();
    for threat in &threats {
        let stroke = Stroke::new(0.04 * view.points_per_unit, art::bright_color(threat.owner));
        paint::paint_lines(ui, *view, threat, &cells, stroke);
    }
    for cell in table.position().board().cells() {
        let here: Vec<&Threat> = threats.iter().filter(|threat| threat.cell == cell).collect();
        paint::paint_threats_in_cell(ui, *view, &here);
    }
}
