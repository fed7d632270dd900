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
        flow::{Dialog, Layer, Screen},
        four,
        layout::{Cut, GAP, Layout, TARGET},
        pegs,
        play::{Playable, Table, TableRequest},
        theme::{
            Canvas,
            button::{self, Button},
            text, widgets,
        },
    },
    rules,
};

/// What the Connect Four card shows before a disc has been dropped.
const SAMPLE_GAME: &str = "44444353335";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LastPlayed(Screen::Four));
    for screen in [Screen::Four, Screen::Pegs] {
        app.add_systems(OnEnter(screen), move |mut last: ResMut<LastPlayed>| last.0 = screen);
    }
    app.add_systems(
        EguiPrimaryContextPass,
        draw_menu.in_set(Layer::Screen).run_if(in_state(Screen::Menu)),
    );
}

/// The game whose card has the main button.
#[derive(Resource)]
struct LastPlayed(Screen);

#[derive(SystemParam)]
struct GameCard<'w, G: Playable> {
    table: Res<'w, Table<G>>,
    requests: MessageWriter<'w, TableRequest<G>>,
    last_played: Res<'w, LastPlayed>,
    layout: Res<'w, Layout>,
}

fn draw_menu(
    mut canvas: Canvas,
    mut four_card: GameCard<rules::four::Position>,
    mut pegs_card: GameCard<rules::pegs::Position>,
    mut screen: ResMut<NextState<Screen>>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut exit: MessageWriter<AppExit>,
) {
    let (mut ui, layout) = (canvas.ui("menu"), *canvas.layout);
    let (title_size, gap) = if layout.roomy { (50.0, 34.0) } else { (32.0, 12.0) };
    let largest = if layout.upright { vec2(680.0, 900.0) } else { vec2(940.0, 690.0) };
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

    let [help, quit] =
        Rect::from_center_size(page.cut_bottom(TARGET, gap).center(), vec2(300.0, TARGET))
            .columns(12.0);
    let card = |index| {
        if layout.upright { page.cell(1, 2, gap, index) } else { page.cell(2, 1, gap, index) }
    };

    let table = &four_card.table;
    let shown =
        if table.has_begun() { *table.position() } else { SAMPLE_GAME.parse().unwrap_or_default() };
    let about = match &table.round().seats[..] {
        [red, yellow] if table.has_begun() => format!("{} against {}", red.name, yellow.name),
        _ => "Against a friend or the computer".to_owned(),
    };
    let from_four =
        four_card.show(&mut ui, card(0), [four::TITLE, &about, "Choose players…"], |ui, rect| {
            four::thumbnail::draw(ui, rect, &shown);
        });

    let shown = *pegs_card.table.position();
    let about = match shown.peg_count() {
        _ if !pegs_card.table.has_begun() => "Six boards, one peg to leave".to_owned(),
        count => format!("{} board, {count} left", shown.board().title()),
    };
    let from_pegs =
        pegs_card.show(&mut ui, card(1), [pegs::TITLE, &about, "Choose board…"], |ui, rect| {
            pegs::thumbnail::draw(ui, rect, &shown);
        });

    if let Some(chosen) = from_four.or(from_pegs) {
        screen.set(chosen);
    }
    if Button::new("How to play").quiet().show(&ui, help) {
        dialog.set(Dialog::HowToPlay);
    }
    if Button::new("Quit").quiet().show(&ui, quit) {
        exit.write(AppExit::Success);
    }
}

impl<G: Playable> GameCard<'_, G> {
    /// Returns the screen that the player asked for.
    fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        [title, about, setup]: [&str; 3],
        draw: impl FnOnce(&Ui, Rect),
    ) -> Option<Screen> {
        let ui = &widgets::part(ui, title, rect);
        widgets::panel(ui, rect);
        let padding = 1.6 * self.layout.padding();
        let mut picture = rect.shrink(padding);
        let (words, [play_rect, setup_rect]) = if self.layout.upright {
            let side = picture.cut_right(picture.width() * 0.48, padding);
            let mut side = Rect::from_center_size(
                side.center(),
                vec2(side.width(), 68.0 + 2.0 * TARGET + GAP),
            );
            (side.cut_top(56.0, 12.0), [0, 1].map(|row| side.cell(1, 2, GAP, row)))
        } else {
            let mut buttons = picture.cut_bottom(TARGET, 0.7 * padding);
            let play = buttons.cut_left(0.44 * buttons.width(), GAP);
            (picture.cut_bottom(54.0, 0.7 * padding), [play, buttons])
        };
        draw(ui, picture);
        text::HEADING.size(if self.layout.roomy { 26.0 } else { 22.0 }).line(
            ui,
            words,
            Align2::LEFT_TOP,
            title,
        );
        text::DETAIL.size(if self.layout.roomy { 15.0 } else { 13.0 }).line(
            ui,
            words,
            Align2::LEFT_BOTTOM,
            about,
        );

        let is_finished = self.table.has_begun() && self.table.position().is_over();
        let label = if is_finished {
            "Play again"
        } else if self.table.has_begun() {
            "Continue"
        } else {
            "Play"
        };
        let name = format!("Play {title}");
        let play = Button::new(label)
            .named(&name)
            .main(self.last_played.0 == G::SCREEN)
            .show(ui, play_rect);
        let wants_setup = Button::new(setup).show(ui, setup_rect);
        if play && is_finished {
            self.requests.write(TableRequest::NewGame);
        }
        let wants_board =
            button::target(ui, picture, &format!("{title} board"), Sense::CLICK).clicked() || play;
        wants_board.then_some(G::SCREEN).or(wants_setup.then_some(G::SETUP))
    }
}
