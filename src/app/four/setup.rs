//! Who plays red, and who yellow.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageWriter, NextState, Res, ResMut, Resource, in_state,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use super::{coach, seats, seats_after};
use crate::{
    app::{
        flow::{Layer, Screen},
        layout::{Cut, GAP, Layout, TARGET},
        play::{Playable, Presentable, Round, Table, TableRequest},
        theme::{Canvas, Picture, button::Button, text, widgets},
    },
    players::{Controller, Level},
    rules::{
        Game,
        four::{Color, Position},
    },
    store::{Coaching, Seat},
};

pub(super) fn plugin(app: &mut App) {
    let seats = app.world().resource::<Table<Position>>().round().seats.clone();
    let entry = |Seat { name, controller, coaching, .. }: &Seat| {
        let is_typed =
            *controller == Controller::Person && name != "You" && !name.starts_with("Player ");
        Entry {
            controller: *controller,
            name: if is_typed { name.clone() } else { String::new() },
            coaching: *coaching,
        }
    };
    app.insert_resource(Form([entry(&seats[0]), entry(&seats[1])]));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_setup.in_set(Layer::Screen).run_if(in_state(Position::SETUP)),
    );
}

/// Red, then yellow. It is kept from one visit to the next.
#[derive(Resource)]
struct Form([Entry; 2]);

struct Entry {
    controller: Controller,
    name: String,
    coaching: Coaching,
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
) {
    let (mut ui, layout) = (canvas.ui("four setup"), *canvas.layout);
    let mut page = layout.page;
    if widgets::header(&ui, page.cut_top(TARGET, GAP), "Menu", Position::TITLE, "Who plays?") {
        screen.set(Screen::Menu);
    }
    let gap = if layout.roomy { 28.0 } else { GAP };
    let card_height = Entry::height(&layout);
    let cards_size = if layout.upright {
        vec2(560.0, 2.0 * card_height + gap)
    } else {
        vec2(940.0, card_height)
    };
    let mut page = Rect::from_center_size(
        page.center(),
        (cards_size + vec2(0.0, gap + TARGET)).min(page.size()),
    );
    let [swap, start] =
        Rect::from_center_size(page.cut_bottom(TARGET, gap).center(), vec2(440.0, TARGET))
            .columns(12.0);
    for (color, entry) in Color::ALL.into_iter().zip(&mut form.0) {
        let rect = if layout.upright {
            page.cell(1, 2, gap, color.seat())
        } else {
            page.cell(2, 1, gap, color.seat())
        };
        entry.show(&mut widgets::part(&mut ui, color.title(), rect), &layout, color);
    }
    if Button::new("Swap colours").show(&ui, swap) {
        form.0.reverse();
    }
    if Button::new("Start").main(true).show(&ui, start) {
        let mut seats =
            seats(form.0.each_ref().map(|entry| (entry.controller, entry.name.as_str())));
        let mut before = seats_after(table.round());
        // The same two players keep their running score, whichever colours they take.
        let are_same = |seats: &[Seat], before: &[Seat]| {
            seats
                .iter()
                .zip(before)
                .all(|(a, b)| (&a.name, a.controller) == (&b.name, b.controller))
        };
        if !are_same(&seats, &before) {
            before.reverse();
        }
        let keeps_score = are_same(&seats, &before);
        for ((seat, entry), before) in seats.iter_mut().zip(&form.0).zip(before) {
            (seat.coaching, seat.wins) =
                (entry.coaching, if keeps_score { before.wins } else { 0 });
        }
        requests.write(TableRequest::Begin(Round::new(Game::default(), seats, ())));
    }
}

impl Entry {
    /// The padding, the heading's height and the gap between the parts of a card.
    fn spacing(layout: &Layout) -> (f32, f32, f32) {
        match (layout.roomy, layout.upright) {
            (true, _) => (26.0, 64.0, 20.0),
            (false, false) => (14.0, 48.0, 14.0),
            (false, true) => (12.0, 40.0, GAP),
        }
    }

    /// The columns and rows of the choices.
    fn grid(layout: &Layout) -> (usize, usize) {
        let columns = if layout.upright && !layout.roomy { 5 } else { 3 };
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
        widgets::picture(ui, Picture::Disc(color), head.cut_left(heading, 14.0).center(), heading);
        let head = Rect::from_center_size(head.center(), vec2(head.width(), 44.0));
        text::HEADING.line(ui, head, Align2::LEFT_TOP, color.title());
        text::DETAIL.line(
            ui,
            head,
            Align2::LEFT_BOTTOM,
            if color == Color::Red { "Moves first" } else { "Moves second" },
        );

        let (grid, choices) = (room.cut_top(Self::choices_height(layout), gap), choices());
        for (index, &choice) in choices.iter().enumerate() {
            let label = match choice {
                Controller::Person => "Person",
                Controller::Computer(level) => level.title(),
            };
            let (columns, rows) = Self::grid(layout);
            let rect = grid.cell(columns, rows, GAP, index);
            if Button::new(label)
                .named(&format!("{}: {label}", color.title()))
                .chosen(self.controller == choice)
                .show(ui, rect)
            {
                self.controller = choice;
            }
        }
        match self.controller {
            Controller::Person => {
                let coach_rect = room.cut_right(150.0, GAP);
                widgets::name_field(
                    ui,
                    room,
                    &format!("{}'s name", color.title()),
                    "Name",
                    &mut self.name,
                );
                let (label, name) =
                    (coach::button_label(self.coaching), format!("{}'s coach", color.title()));
                if Button::new(label)
                    .named(&name)
                    .chosen(self.coaching != Coaching::Off)
                    .show(ui, coach_rect)
                {
                    self.coaching = [Coaching::Warnings, Coaching::Values, Coaching::Off]
                        [self.coaching as usize];
                }
            }
            Controller::Computer(level) => {
                let line = format!("The computer. {}", level.description());
                text::DETAIL.size(15.0).paragraph(
                    ui,
                    room.shrink2(vec2(4.0, 0.0)),
                    Align2::LEFT_CENTER,
                    &line,
                );
            }
        }
    }
}
