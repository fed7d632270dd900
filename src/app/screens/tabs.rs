//! The frame of the four tabs: a side bar in a wide window, and else a bar at the foot.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, Sense, Stroke, vec2};
use serde::{Deserialize, Serialize};

use super::profiles::{Profiles, shown_name};
use crate::{
    app::{
        base::{Keep, OnBoard, Part, Step},
        play::GameRegistry,
        scene::{GAP, TARGET},
        storage::Stored,
        ui::{face, flow::Footer, focus, prelude::*},
    },
    progress::Progress,
    rules::GameKind,
    store::{Preferences, Profile},
    words,
};

const SIDE_BAR: f32 = 216.0;
/// A window of at least this size has the side bar.
const WITH_SIDE_BAR: egui::Vec2 = vec2(900.0, 480.0);

pub(super) fn plugin(app: &mut App) {
    app.init_draft::<ChosenGame>();
    app.add_systems(Update, note_board.in_set(Step::Show).run_if(state_changed::<OnBoard>));
}

/// The game that was played or chosen last. Its card has the main button, and its lessons and puzzles are shown.
#[derive(Resource, Serialize, Deserialize)]
pub(super) struct ChosenGame(pub(super) GameKind);

impl Default for ChosenGame {
    fn default() -> Self {
        Self(GameKind::Four)
    }
}

impl Part for ChosenGame {
    fn key() -> String {
        "game".to_owned()
    }
}

fn note_board(board: Res<State<OnBoard>>, mut chosen: ResMut<ChosenGame>) {
    chosen.0 = board.0.unwrap_or(chosen.0);
}

/// A run condition.
pub(super) fn is_chosen(kind: GameKind) -> impl Fn(Res<ChosenGame>) -> bool + Clone {
    move |chosen| chosen.0 == kind
}

#[derive(SystemParam)]
pub(super) struct Tabs<'w, 's> {
    pub(super) canvas: Canvas<'w, 's>,
    screen: Res<'w, State<Screen>>,
    profile: Res<'w, Stored<Profile>>,
    preferences: Res<'w, Stored<Preferences>>,
    progress: Res<'w, Stored<Progress>>,
    profiles: Res<'w, Profiles>,
}

/// The switch between the games, at the top of a tab.
#[derive(SystemParam)]
pub(super) struct GameSwitch<'w, 's> {
    registry: Res<'w, GameRegistry>,
    chosen: Res<'w, ChosenGame>,
    commands: Commands<'w, 's>,
}

impl GameSwitch<'_, '_> {
    pub(super) fn show(&mut self, ui: &mut Ui) {
        let buttons = self.registry.iter().map(|game| {
            (
                Button::new(game.kind.id(), (game.title)()).chosen(self.chosen.0 == game.kind),
                game.kind,
            )
        });
        if let Some(kind) = row::choose(ui, buttons) {
            // It changes after this frame's systems, so that only one game's page is drawn in it.
            self.commands
                .queue(move |world: &mut World| world.resource_mut::<ChosenGame>().0 = kind);
            ui.ctx().request_repaint();
        }
        ui.add_space(GAP / 2.0);
    }
}

/// The id of a tab's button, which is also that of its label, and its icon.
const TABS: [(&str, Icon); 4] = [
    ("tab-play", Icon::Play),
    ("tab-learn", Icon::Book),
    ("tab-puzzles", Icon::Puzzle),
    ("tab-you", Icon::Person),
];

impl Tabs<'_, '_> {
    /// Draws the frame, and in it the `contents` of the tab that is open. `name` keeps their scroll position.
    pub(super) fn show(&mut self, name: &str, contents: impl FnOnce(&mut Ui, &mut Footer)) {
        let ui = &mut self.canvas.ui(name);
        let layout = *self.canvas.layout;
        page::announce_title(ui, layout.page.with_max_y(layout.page.top() + TARGET), &self.title());
        let size = layout.window.size();
        if size.x >= WITH_SIDE_BAR.x && size.y >= WITH_SIDE_BAR.y {
            let bar = layout.window.with_max_x(SIDE_BAR);
            let room = layout.page.with_min_x(bar.right() + layout.page.left());
            flow::scroll(ui, page::column(room, page::WIDE), contents);
            self.show_side_bar(ui, bar);
        } else {
            let bar = self.show_foot_bar(ui);
            let room = layout.page.with_max_y(bar.top() - GAP / 2.0);
            flow::scroll(ui, page::column(room, page::WIDE), |ui, footer| {
                self.show_head(ui);
                contents(ui, footer);
            });
        }
    }

    fn title(&self) -> String {
        let open = Screen::TABS.into_iter().zip(TABS).find(|&(tab, _)| **self.screen == tab);
        open.map(|(_, (id, _))| say!(id)).unwrap_or_default()
    }

    fn buttons(&self) -> impl Iterator<Item = (Button<'static>, Icon)> {
        Screen::TABS.into_iter().zip(TABS).map(|(tab, (id, icon))| {
            let is_open = **self.screen == tab;
            let button = button!(id).quiet().chosen(is_open);
            (if is_open { button } else { button.opens(tab) }, icon)
        })
    }

    /// Where the player's face leads: to the other profiles, or with only one, to its page.
    fn profile_screen(&self) -> Screen {
        if self.profiles.all.len() > 1 { Screen::Profiles } else { Screen::You }
    }

    fn show_side_bar(&self, ui: &mut Ui, bar: Rect) {
        let colors = ui.palette();
        ui.painter().rect_filled(bar, 0.0, colors.panel);
        ui.painter().vline(bar.right(), bar.y_range(), Stroke::new(1.0, colors.edge));
        let inside = bar.shrink2(vec2(12.0, 20.0));
        let ui = &mut flow::within(ui, inside);
        let rating = if self.profile.child {
            String::new()
        } else {
            words::career::rating(self.progress.rating.latest())
        };
        let tile =
            Tile::new("profile").picture(48.0, |ui, rect| face::draw(ui, rect, self.profile.face));
        let tile = tile.title(shown_name(&self.profile, &self.preferences)).detail(rating);
        tile.on_press(|ui| ui.open(self.profile_screen())).show(ui);
        ui.add_space(GAP);
        for (button, icon) in self.buttons() {
            let rect = flow::space(ui, 50.0);
            button.icon(icon).listed().show_in(ui, rect);
        }
        let settings =
            button!("settings").icon(Icon::Settings).quiet().listed().opens(Screen::Settings);
        let height = settings.height(ui, inside.width());
        settings.show_in(ui, inside.with_min_y(inside.bottom() - height));
    }

    /// Returns its place. Where the labels do not fit, the tabs are icons.
    fn show_foot_bar(&self, ui: &mut Ui) -> Rect {
        let window = self.canvas.layout.window;
        let width = window.width().min(page::NARROW) / TABS.len() as f32 - 4.0;
        let has_labels = self
            .buttons()
            .all(|(button, icon)| button.tool(icon).natural_width(ui) <= width + 12.0);
        let is_low = window.height() < WITH_SIDE_BAR.y;
        let bar = window
            .with_min_y(window.bottom() - if has_labels && !is_low { 64.0 } else { TARGET + 8.0 });
        ui.painter().rect_filled(bar, 0.0, ui.palette().panel);
        ui.painter().hline(bar.x_range(), bar.top(), Stroke::new(1.0, ui.palette().edge));
        let inside = page::column(bar, page::NARROW).shrink2(vec2(2.0, 4.0));
        for (index, (button, icon)) in self.buttons().enumerate() {
            let button = match (has_labels, is_low) {
                (true, false) => button.tool(icon),
                (true, true) if width > 130.0 => button.icon(icon),
                _ => button.icon_alone(icon),
            };
            button.show_in(ui, widgets::part_of(inside, TABS.len(), index).shrink2(vec2(2.0, 0.0)));
        }
        bar
    }

    /// The tab's title, the settings and the player's face, which a side bar would have.
    fn show_head(&self, ui: &mut Ui) {
        let row = flow::space(ui, TARGET);
        let square = |index: f32| {
            Rect::from_min_size(
                row.right_top() - vec2(index * (TARGET + 2.0), 0.0),
                vec2(TARGET, TARGET),
            )
        };
        text::HEADING.size(22.0).silent().paint(ui, row, Align2::LEFT_CENTER, &self.title());
        button!("settings")
            .icon_alone(Icon::Settings)
            .quiet()
            .opens(Screen::Settings)
            .show_in(ui, square(2.0));
        let name = shown_name(&self.profile, &self.preferences);
        let response = focus::target(ui, square(1.0), "profile", &name, Sense::click());
        face::draw(ui, square(1.0).shrink(2.0), self.profile.face);
        focus::show_ring(ui, &response, TARGET / 2.0);
        if response.clicked() {
            ui.open(self.profile_screen());
        }
    }
}
