//! The dialog in which each person chooses their help.

use bevy::prelude::{App, Res, ResMut};

use crate::{
    app::{
        games::four::{drawing::ThreatOverlay, rating, view},
        play::{GameRequest, Table},
        ui::prelude::*,
    },
    rules::four::{Color, Position},
    store::Coaching,
};

pub(crate) const DIALOG: Dialog = Dialog::named("coach");

/// From the least help to the most, each with the ids of its label and its description.
const COACHINGS: [(Coaching, &str, &str); 4] = [
    (Coaching::Off, "coaching-off", "coaching-off-meaning"),
    (Coaching::NearDangers, "coaching-near-dangers", "coaching-near-dangers-meaning"),
    (Coaching::Warnings, "coaching-warnings", "coaching-warnings-meaning"),
    (Coaching::Values, "coaching-values", "coaching-values-meaning"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(DIALOG, draw_dialog);
}

/// The settings of `color`'s coach, and what the chosen one does. Those that count as help show `cost`.
pub(crate) fn choose_coaching(
    ui: &mut Ui,
    color: Color,
    chosen: Coaching,
    cost: Option<String>,
) -> Option<Coaching> {
    let buttons = COACHINGS.map(|(coaching, id, _)| {
        let button = Button::new(format!("{color}-{id}"), say!(id)).chosen(coaching == chosen);
        let button =
            button.named(say!("setting-choice", setting = say!("coach"), choice = say!(id)));
        (button.cost(cost.clone().filter(|_| coaching.is_help())), coaching)
    });
    let pressed = row::choose(ui, buttons);
    for (_, _, meaning) in COACHINGS.into_iter().filter(|&(coaching, ..)| coaching == chosen) {
        text::DETAIL.show(ui, &say!(meaning));
    }
    pressed
}

fn draw_dialog(
    mut canvas: Canvas,
    table: Res<Table<Position>>,
    mut overlay: ResMut<ThreatOverlay>,
) {
    let round = table.round();
    sheet::show(&canvas.ui("coach"), DIALOG, &say!("coach"), |ui, footer| {
        let cost = rating::cost_of_help(round, ui.is_for_child());
        for color in Color::ALL.into_iter().filter(|color| round.is_person(color.seat())) {
            if view::lone_person(round).is_none() {
                text::STRONG.show(ui, &view::player(round, color));
            }
            let seat = color.seat();
            if let Some(coaching) =
                choose_coaching(ui, color, round.seats[seat].coaching, cost.clone())
            {
                ui.send(GameRequest::<Position>::Coach { seat, coaching });
            }
        }
        overlay.is_on ^= button!("show-threats").chosen(overlay.is_on).cost(cost).show(ui);
        button!("done").main(true).closing().show(footer.begin(ui));
    });
}
