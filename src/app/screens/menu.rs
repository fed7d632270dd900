use bevy::{
    ecs::system::SystemParam,
    prelude::{
        App, AppExit, IntoScheduleConfigs, MessageWriter, NextState, OnEnter, Res, ResMut,
        Resource, in_state,
    },
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Sense, Ui, vec2},
};

use crate::{
    app::{
        flow::{Dialog, Kind, Layer, Screen},
        four,
        layout::{Cut, GAP, Layout, TARGET},
        play::{Playable, Summary, Table, TableRequest},
        storage::LastGames,
        theme::{
            Canvas,
            button::{self, Button},
            text, widgets,
        },
    },
    rules::{four::Position as Four, pegs::Position as Pegs},
};

/// What the Connect Four card shows before a disc has been dropped.
const SAMPLE_GAME: &str = "44444353335";

pub(super) fn plugin(app: &mut App) {
    let games = &app.world().resource::<LastGames>().0;
    let latest = games.iter().max_by_key(|file| file.started()).map(|file| file.game().line.kind());
    app.insert_resource(LastPlayed(latest.unwrap_or(Four::KIND)));
    for kind in [Four::KIND, Pegs::KIND] {
        app.add_systems(OnEnter(Screen::Board(kind)), move |mut last: ResMut<LastPlayed>| {
            last.0 = kind
        });
    }
    app.add_systems(
        EguiPrimaryContextPass,
        draw_menu.in_set(Layer::Screen).run_if(in_state(Screen::Menu)),
    );
}

/// The game whose card has the main button, and whose lessons and puzzles come first.
#[derive(Resource)]
struct LastPlayed(Kind);

#[derive(SystemParam)]
struct GameCard<'w, G: Playable> {
    table: Res<'w, Table<G>>,
    requests: MessageWriter<'w, TableRequest<G>>,
    last_played: Res<'w, LastPlayed>,
    layout: Res<'w, Layout>,
}

fn draw_menu(
    mut canvas: Canvas,
    mut four_card: GameCard<Four>,
    mut pegs_card: GameCard<Pegs>,
    mut screen: ResMut<NextState<Screen>>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut exit: MessageWriter<AppExit>,
) {
    let (mut ui, layout) = (canvas.ui("menu"), *canvas.layout);
    let (title_size, gap) = if layout.roomy { (50.0, 28.0) } else { (32.0, 12.0) };
    let largest = if layout.upright { vec2(680.0, 960.0) } else { vec2(940.0, 740.0) };
    let mut page = Rect::from_center_size(layout.page.center(), layout.page.size().min(largest));
    text::HEADING.size(title_size).line(
        &ui,
        page.cut_top(1.3 * title_size, 0.0),
        Align2::CENTER_CENTER,
        "Drop & Jump",
    );
    let tagline = text::DETAIL.size(if layout.roomy { 18.0 } else { 15.0 });
    tagline.line(
        &ui,
        page.cut_top(24.0, gap),
        Align2::CENTER_CENTER,
        "Two classic games, and a coach that knows the answer.",
    );

    let row = |rect: Rect, width: f32| {
        Rect::from_center_size(rect.center(), vec2(width.min(rect.width()), TARGET))
    };
    let [settings, help, quit] = row(page.cut_bottom(TARGET, 0.4 * gap + 3.0), 420.0).columns(GAP);
    let [lessons, puzzles, analyse, my_games] =
        row(page.cut_bottom(TARGET, gap), 680.0).columns(GAP);
    let card = |index| {
        if layout.upright { page.cell(1, 2, gap, index) } else { page.cell(2, 1, gap, index) }
    };

    let sample = SAMPLE_GAME.parse().unwrap_or_default();
    let from_four = four_card.show(
        &mut ui,
        card(0),
        ["Against a friend or the computer", "Choose players…"],
        sample,
    );
    let sample = *pegs_card.table.position();
    let mut chosen = from_four.or(pegs_card.show(
        &mut ui,
        card(1),
        ["Six boards, one peg to leave", "Choose board…"],
        sample,
    ));

    let kind = four_card.last_played.0;
    for (label, rect, next) in
        [("Lessons", lessons, Screen::Lessons(kind)), ("Puzzles", puzzles, Screen::Puzzles(kind))]
    {
        chosen = chosen.or(Button::new(label).show(&ui, rect).then_some(next));
    }
    if Button::new("Analyse").show(&ui, analyse) {
        four_card.requests.write(TableRequest::Begin(four::free_board()));
    }
    if let Some(next) =
        chosen.or(Button::new("My games").show(&ui, my_games).then_some(Screen::MyGames))
    {
        screen.set(next);
    }
    for (label, rect, next) in
        [("Settings", settings, Dialog::Settings), ("How to play", help, Dialog::HowToPlay)]
    {
        if Button::new(label).quiet().show(&ui, rect) {
            dialog.set(next);
        }
    }
    if Button::new("Quit").quiet().show(&ui, quit) {
        exit.write(AppExit::Success);
    }
}

impl<G: Playable> GameCard<'_, G> {
    /// `tagline` and `sample` stand in for a game that has not begun. Returns the screen that the
    /// player asked for.
    fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        [tagline, setup]: [&str; 2],
        sample: G,
    ) -> Option<Screen> {
        let (title, Summary { title: players, standing }) =
            (G::TITLE, G::summary(self.table.round()));
        let about = match (self.table.has_begun(), self.layout.upright) {
            (true, true) => vec![players, standing],
            (true, false) => vec![format!("{players} · {standing}")],
            (false, _) => vec![tagline.to_owned()],
        };
        let shown = if self.table.has_begun() { *self.table.position() } else { sample };
        let ui = &widgets::part(ui, title, rect);
        widgets::panel(ui, rect);
        let padding = 1.4 * self.layout.padding();
        let mut picture = rect.shrink(padding);
        let (mut words, [play_rect, setup_rect]) = if self.layout.upright {
            let side = picture.cut_right(picture.width() * 0.48, padding);
            let height = 34.0 + 19.0 * about.len() as f32;
            let mut side = Rect::from_center_size(
                side.center(),
                vec2(side.width(), height + 10.0 + 2.0 * TARGET + GAP),
            );
            (side.cut_top(height, 10.0), [0, 1].map(|row| side.cell(1, 2, GAP, row)))
        } else {
            let mut buttons = picture.cut_bottom(TARGET, 0.7 * padding);
            let play = buttons.cut_left(0.44 * buttons.width(), GAP);
            (picture.cut_bottom(54.0, 0.7 * padding), [play, buttons])
        };
        shown.draw(ui, picture);
        text::HEADING.size(if self.layout.roomy { 26.0 } else { 22.0 }).line(
            ui,
            words,
            Align2::LEFT_TOP,
            title,
        );
        let detail = text::DETAIL.size(if self.layout.roomy { 15.0 } else { 13.0 });
        for line in about.iter().rev() {
            detail.line(ui, words.cut_bottom(19.0, 0.0), Align2::LEFT_BOTTOM, line);
        }

        let is_finished = self.table.has_begun() && self.table.position().is_over();
        let label = if is_finished {
            "Play again"
        } else if self.table.has_begun() {
            "Continue"
        } else {
            "Play"
        };
        let name = format!("Play {title}");
        let play =
            Button::new(label).named(&name).main(self.last_played.0 == G::KIND).show(ui, play_rect);
        let wants_setup = Button::new(setup).show(ui, setup_rect);
        if play && is_finished {
            self.requests.write(TableRequest::NewGame);
        }
        let wants_board =
            button::target(ui, picture, &format!("{title} board"), Sense::CLICK).clicked() || play;
        wants_board.then_some(G::SCREEN).or(wants_setup.then_some(G::SETUP))
    }
}
