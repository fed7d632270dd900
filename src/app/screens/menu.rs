//! The menu.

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
        base::{CannotQuit, Dialog, GameKind, Layer, Screen},
        play::{GamePlugin, Summary, Table, TableRequest},
        scene::{Cut, GAP, Layout, TARGET},
        storage::LastGames,
        ui::{Button, Canvas, button, text, widgets},
    },
    catalogue::say,
    rules::{four::Position as Four, pegs::any::Position as Pegs},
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
struct LastPlayed(GameKind);

#[derive(SystemParam)]
struct GameCard<'w, G: GamePlugin> {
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
    cannot_quit: Option<Res<CannotQuit>>,
) {
    let mut ui = canvas.ui("menu");
    let layout = *canvas.layout;
    let (title_size, gap) = if layout.roomy { (50.0, 28.0) } else { (32.0, 12.0) };
    let largest = if layout.upright { vec2(680.0, 960.0) } else { vec2(940.0, 740.0) };
    let mut page = Rect::from_center_size(layout.page.center(), layout.page.size().min(largest));
    text::HEADING.size(title_size).line(
        &ui,
        page.cut_top(1.3 * title_size, 0.0),
        Align2::CENTER_CENTER,
        &say!("app-title"),
    );
    let tagline = text::DETAIL.size(if layout.roomy { 18.0 } else { 15.0 });
    if layout.is_short() {
        page.cut_top(4.0, 0.0);
    } else {
        let words = say!("tagline");
        tagline.fitted_to(&ui, vec2(page.width(), 24.0), &words).line(
            &ui,
            page.cut_top(24.0, gap),
            Align2::CENTER_CENTER,
            &words,
        );
    }

    let row = |rect: Rect, width: f32| {
        Rect::from_center_size(rect.center(), vec2(width.min(rect.width()), TARGET))
    };
    let last_row = row(page.cut_bottom(TARGET, 0.4 * gap + 3.0), 420.0);
    let columns = if cannot_quit.is_some() { 2 } else { 3 };
    let [settings, help, quit] = [0, 1, 2].map(|index| last_row.cell(columns, 1, GAP, index));
    let [lessons, puzzles, analyse, my_games] =
        row(page.cut_bottom(TARGET, gap), 680.0).columns(GAP);
    let card = |index| {
        if layout.upright { page.cell(1, 2, gap, index) } else { page.cell(2, 1, gap, index) }
    };

    let sample = SAMPLE_GAME.parse().unwrap_or_default();
    let from_four =
        four_card.show(&mut ui, card(0), [say!("four-tagline"), say!("choose-players")], sample);
    let sample = *pegs_card.table.position();
    let mut chosen = from_four.or(pegs_card.show(
        &mut ui,
        card(1),
        [say!("pegs-tagline"), say!("choose-board")],
        sample,
    ));

    let kind = four_card.last_played.0;
    for (id, rect, next) in
        [("lessons", lessons, Screen::Lessons(kind)), ("puzzles", puzzles, Screen::Puzzles(kind))]
    {
        chosen = chosen.or(button!(id).show(&ui, rect).then_some(next));
    }
    if button!("analyse").show(&ui, analyse) {
        dialog.set(super::analyse::DIALOG);
    }
    if let Some(next) =
        chosen.or(button!("my-games").show(&ui, my_games).then_some(Screen::MyGames))
    {
        screen.set(next);
    }
    for (id, rect, next) in
        [("settings", settings, Dialog::Settings), ("how-to-play", help, Dialog::HowToPlay)]
    {
        if button!(id).quiet().show(&ui, rect) {
            dialog.set(next);
        }
    }
    if cannot_quit.is_none() && button!("quit").quiet().show(&ui, quit) {
        exit.write(AppExit::Success);
    }
}

impl<G: GamePlugin> GameCard<'_, G> {
    /// `tagline` and `sample` stand in for a game that has not begun. Returns the screen that the
    /// player asked for.
    fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        [tagline, setup]: [String; 2],
        sample: G,
    ) -> Option<Screen> {
        let title = G::title();
        let Summary { title: players, standing } = G::summary(self.table.round());
        let has_words_beside = self.layout.upright || self.layout.phone;
        let about = match (self.table.has_begun(), has_words_beside) {
            (true, true) => format!("{players}\n{standing}"),
            (true, false) => say!("summary-in-one-line", title = players, standing = standing),
            (false, _) => tagline,
        };
        let shown = if self.table.has_begun() { *self.table.position() } else { sample };
        let ui = &widgets::part(ui, G::KIND, rect);
        widgets::panel(ui, rect);
        let padding = if self.layout.phone { 1.0 } else { 1.4 } * self.layout.padding();
        let mut picture = rect.shrink(padding);
        let detail = text::DETAIL.size(if self.layout.roomy { 15.0 } else { 13.0 });
        let (mut words, [play_rect, setup_rect]) = if has_words_beside {
            let share = if self.layout.phone { 0.55 } else { 0.48 };
            let side = picture.cut_right(picture.width() * share, padding);
            let most_height = side.height() - 10.0 - 2.0 * TARGET - GAP;
            let height = (34.0 + detail.height(ui, side.width(), &about)).min(most_height);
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
        let heading = text::HEADING.size(if self.layout.roomy { 26.0 } else { 22.0 });
        let taken = heading.line(ui, words, Align2::LEFT_TOP, &title);
        words.cut_top(taken.height(), 0.0);
        if has_words_beside {
            detail.fitted_to(ui, words.size(), &about).paragraph(
                ui,
                words,
                Align2::LEFT_BOTTOM,
                &about,
            );
        } else {
            detail.line(ui, words, Align2::LEFT_BOTTOM, &about);
        }

        let is_finished = self.table.has_begun() && self.table.position().is_over();
        let label = if is_finished {
            say!("play-again")
        } else if self.table.has_begun() {
            say!("continue")
        } else {
            say!("play")
        };
        let name = say!("play-game", game = title);
        let play = Button::new("play", label)
            .named(name)
            .main(self.last_played.0 == G::KIND)
            .show(ui, play_rect);
        let wants_setup = Button::new("setup", setup).show(ui, setup_rect);
        if play && is_finished {
            self.requests.write(TableRequest::NewGame);
        }
        let wants_board =
            button::target(ui, picture, "board", &say!("game-board", game = title), Sense::CLICK)
                .clicked()
                || play;
        wants_board.then_some(G::SCREEN).or(wants_setup.then_some(G::SETUP))
    }
}
