//! Who plays red, and who yellow.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageWriter, NextState, OnEnter, Res, ResMut, Resource, in_state,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use super::{art, coach, level_button, round_after, seats};
use crate::{
    app::{
        base::{Layer, Screen},
        play::{GamePlugin, GameView, Table, TableRequest},
        scene::{Cut, GAP, Layout, TARGET},
        storage::Stored,
        ui::{BackTo, Button, Canvas, Field, button, text, widgets},
    },
    catalogue::say,
    players::{Controller, Level},
    rules::four::{Color, Position},
    store::{Coaching, Help, Preferences, Seat},
    words::names,
};

pub(super) fn plugin(app: &mut App) {
    let seats = app.world().resource::<Table<Position>>().round().seats.clone();
    let entry = |seat: &Seat| Entry {
        controller: seat.controller,
        name: seat.name.clone().unwrap_or_default(),
        coaching: seat.coaching,
    };
    app.insert_resource(Form([entry(&seats[0]), entry(&seats[1])]));
    app.add_systems(OnEnter(Position::SETUP), take_up_coaching);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_setup.in_set(Layer::Screen).run_if(in_state(Position::SETUP)),
    );
}

/// Red, then yellow. It is kept from one visit to the next.
#[derive(Resource)]
pub(super) struct Form([Entry; 2]);

impl Form {
    pub(super) fn seat_two_people(&mut self) {
        self.0.iter_mut().for_each(|entry| entry.controller = Controller::Person);
    }

    pub(super) fn seat_two_levels(&mut self, level: Level) {
        self.0.iter_mut().for_each(|entry| entry.controller = Controller::Computer(level));
    }
}

struct Entry {
    controller: Controller,
    name: String,
    coaching: Coaching,
}

/// The coach may have been set during play, since the last visit.
fn take_up_coaching(
    mut form: ResMut<Form>,
    table: Res<Table<Position>>,
    preferences: Res<Stored<Preferences>>,
) {
    // Nobody chose the seats of a game that was opened from its line.
    let round = table.round();
    let is_chosen =
        |seat: &&Seat| seat.controller == Controller::Person && !round.help.contains(&Help::Opened);
    let mut people: Vec<&Seat> = round.seats.iter().filter(is_chosen).collect();
    people.sort_by_key(|seat| seat.number);
    for entry in &mut form.0 {
        let is_same = |seat: &&Seat| {
            entry.controller == Controller::Person
                && seat.name.as_deref().unwrap_or_default() == entry.name.trim()
        };
        entry.coaching = match people.iter().position(is_same) {
            Some(index) => people.remove(index).coaching,
            None => Position::coaching(&preferences),
        };
    }
}

fn choices() -> Vec<Controller> {
    [Controller::Person]
        .into_iter()
        .chain(Level::ALL.iter().copied().map(Controller::Computer))
        .collect()
}

fn draw_setup(
    mut canvas: Canvas,
    mut form: ResMut<Form>,
    table: Res<Table<Position>>,
    mut requests: MessageWriter<TableRequest<Position>>,
    mut screen: ResMut<NextState<Screen>>,
    mut preferences: ResMut<Stored<Preferences>>,
) {
    let mut ui = canvas.ui("four setup");
    let layout = *canvas.layout;
    let mut page = layout.page;
    let mut header = page.cut_top(TARGET, GAP);
    let in_header = layout.is_short().then(|| header.cut_right(280.0, GAP));
    if widgets::header(&ui, header, BackTo::Previous, &Position::title(), &say!("who-plays")) {
        screen.set(Screen::Opponents);
    }
    let gap = if layout.roomy { 28.0 } else { GAP };
    let card_height = Entry::height(&layout);
    let cards_size = if layout.upright {
        vec2(560.0, 2.0 * card_height + gap)
    } else {
        vec2(940.0, card_height)
    };
    let below = if in_header.is_some() { 0.0 } else { gap + TARGET };
    let mut page =
        Rect::from_center_size(page.center(), (cards_size + vec2(0.0, below)).min(page.size()));
    let buttons = in_header.unwrap_or_else(|| page.cut_bottom(TARGET, gap));
    let [swap, start] =
        Rect::from_center_size(buttons.center(), vec2(buttons.width().min(440.0), TARGET))
            .columns(12.0);
    for (color, entry) in Color::ALL.into_iter().zip(&mut form.0) {
        let rect = if layout.upright {
            page.cell(1, 2, gap, color.seat())
        } else {
            page.cell(2, 1, gap, color.seat())
        };
        entry.show(&mut widgets::part(&mut ui, color.id(), rect), &layout, color);
    }
    if button!("swap-colors").show(&ui, swap) {
        form.0.reverse();
    }
    if button!("start").main(true).show(&ui, start) {
        let mut seats =
            seats(form.0.each_ref().map(|entry| (entry.controller, entry.name.as_str())));
        for (seat, entry) in seats.iter_mut().zip(&form.0) {
            seat.coaching = entry.coaching;
        }
        if let Some(person) = seats.iter().find(|seat| seat.controller == Controller::Person) {
            let coaching = person.coaching;
            preferences
                .change(move |preferences| preferences.set_coaching(Position::KIND, coaching));
        }
        requests.write(TableRequest::Begin(round_after(table.round(), seats)));
    }
}

impl Entry {
    /// The padding, the heading's height and the gap between the parts of a card.
    fn spacing(layout: &Layout) -> (f32, f32, f32) {
        match (layout.roomy, layout.upright) {
            _ if layout.phone => (10.0, 24.0, 6.0),
            (true, _) => (26.0, 64.0, 20.0),
            (false, false) => (14.0, 48.0, 14.0),
            (false, true) => (12.0, 40.0, GAP),
        }
    }

    /// The columns and rows of the choices.
    fn grid(layout: &Layout) -> (usize, usize) {
        let columns = if layout.has_two_columns() && !layout.roomy { 5 } else { 3 };
        (columns, choices().len().div_ceil(columns))
    }

    fn choices_height(layout: &Layout) -> f32 {
        Self::grid(layout).1 as f32 * (TARGET + GAP) - GAP
    }

    fn height(layout: &Layout) -> f32 {
        let (padding, heading, gap) = Self::spacing(layout);
        2.0 * (padding + gap) + heading + Self::choices_height(layout) + TARGET
    }

    fn show(&mut self, ui: &mut Ui, layout: &Layout, color: Color) {
        let (padding, heading, gap) = Self::spacing(layout);
        widgets::panel(ui, ui.max_rect());
        let mut room = ui.max_rect().shrink(padding);
        let mut head = room.cut_top(heading, gap);
        widgets::picture(ui, art::disc(color), head.cut_left(heading, 14.0).center(), heading);
        let head = Rect::from_center_size(head.center(), vec2(head.width(), 44.0));
        let (name_place, order_place) = if layout.phone {
            (Align2::LEFT_CENTER, Align2::RIGHT_CENTER)
        } else {
            (Align2::LEFT_TOP, Align2::LEFT_BOTTOM)
        };
        text::HEADING.line(ui, head, name_place, &say!("color-title", color = color));
        text::DETAIL.line(ui, head, order_place, &say!("move-order", color = color));

        let grid = room.cut_top(Self::choices_height(layout), gap);
        let choices = choices();
        for (index, &choice) in choices.iter().enumerate() {
            let label = match choice {
                Controller::Person | Controller::Remote => say!("person"),
                Controller::Computer(level) => names::level(level),
            };
            let (columns, rows) = Self::grid(layout);
            let rect = grid.cell(columns, rows, GAP, index);
            let id = choice.to_string();
            let button = Button::new(&id, label.clone())
                .named(say!("choice-for-color", color = color, choice = label))
                .chosen(self.controller == choice);
            let is_pressed = match choice {
                Controller::Person | Controller::Remote => button.show(ui, rect),
                Controller::Computer(level) => level_button::show(ui, rect, button, level),
            };
            if is_pressed {
                self.controller = choice;
            }
        }
        match self.controller {
            Controller::Person | Controller::Remote => {
                let coach_rect = room.cut_right((0.46 * room.width()).max(150.0), GAP);
                Field::name(say!("name-for-color", color = color)).show(ui, room, &mut self.name);
                let label = coach::button_label(self.coaching);
                let name = say!("coach-for-color", color = color);
                if Button::new("coach", label)
                    .named(name)
                    .chosen(self.coaching != Coaching::Off)
                    .show(ui, coach_rect)
                {
                    self.coaching = coach::setting_after(self.coaching);
                }
            }
            Controller::Computer(level) => {
                let line =
                    say!("computer-description", description = names::level_description(level));
                text::DETAIL
                    .size(15.0)
                    .fitted_to(ui, room.size() - vec2(8.0, 0.0), &line)
                    .paragraph(ui, room.shrink2(vec2(4.0, 0.0)), Align2::LEFT_CENTER, &line);
            }
        }
    }
}
