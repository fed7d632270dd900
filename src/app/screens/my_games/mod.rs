//! Past and unfinished games.

mod shelf;

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageWriter, NextState, OnEnter, OnExit, Res, ResMut, Resource,
    in_state,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, ScrollArea, Ui, vec2},
};

use self::shelf::Shelf;
use crate::{
    app::{
        flow::{Dialog, Layer, Screen},
        layout::{Cut, GAP, TARGET},
        play::{Catalog, Summary},
        sharing::{FileWanted, GameDeleted, OpenGame, Share},
        storage::Archive,
        theme::{Canvas, Remark, Tone, button::Button, text, widgets},
    },
    store::{GameFile, LocalTime},
};

const DELETE: Dialog = Dialog::Local("delete");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().init_resource::<Doomed>();
    app.add_systems(OnEnter(Screen::MyGames), |mut shelf: ResMut<Shelf>, archive: Res<Archive>| {
        shelf.refresh(&archive)
    });
    app.add_systems(OnExit(Screen::MyGames), |mut shelf: ResMut<Shelf>| *shelf = Shelf::default());
    app.add_systems(
        EguiPrimaryContextPass,
        (
            draw_list.in_set(Layer::Screen).run_if(in_state(Screen::MyGames)),
            confirm_deletion.in_set(Layer::Overlay).run_if(in_state(DELETE)),
        ),
    );
}

/// The game that the dialog asks about.
#[derive(Resource, Default)]
struct Doomed(Option<GameFile>);

#[derive(Clone, Copy)]
enum Action {
    Continue,
    Review,
    Copy,
    Delete,
}

fn draw_list(
    mut canvas: Canvas,
    (mut shelf, mut doomed): (ResMut<Shelf>, ResMut<Doomed>),
    (archive, catalog): (Res<Archive>, Res<Catalog>),
    mut opened: MessageWriter<OpenGame>,
    mut share: MessageWriter<Share>,
    mut files: MessageWriter<FileWanted>,
    mut screen: ResMut<NextState<Screen>>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let (mut ui, layout, count) = (canvas.ui("my games"), *canvas.layout, shelf.count());
    let mut header = layout.page.with_max_y(layout.page.top() + TARGET);
    let [open, records] =
        header.cut_right(if layout.page.width() > 560.0 { 260.0 } else { 220.0 }, GAP).columns(GAP);
    if widgets::header(
        &ui,
        header,
        "Menu",
        "My games",
        &count.map(|count| count.to_string()).unwrap_or_default(),
    ) {
        screen.set(Screen::Menu);
    }
    if Button::new("Open a file…").quiet().show(&ui, open) {
        files.write(FileWanted::ToOpen);
    }
    if Button::new("Records").show(&ui, records) {
        screen.set(Screen::Records(catalog[0].kind));
    }

    let mut sheet = layout.sheet(vec2(960.0, f32::INFINITY));
    if let [.., latest] = archive.problems() {
        let headline = match archive.problems().len() {
            1 => "A file was not loaded".to_owned(),
            files => format!("{files} files were not loaded"),
        };
        Remark::new(Tone::Caution, headline, latest).show(&ui, &mut sheet);
    }
    // An empty list, even for a frame, would lose the place that it was scrolled to.
    let Some(count) = count else { return };
    if count == 0 {
        text::HEADING.line(
            &ui,
            sheet.translate(vec2(0.0, -40.0)),
            Align2::CENTER_CENTER,
            "No games yet",
        );
        text::DETAIL.size(16.0).line(
            &ui,
            sheet.translate(vec2(0.0, -8.0)),
            Align2::CENTER_CENTER,
            "Every game that you play is kept here.",
        );
    }
    let height = if sheet.width() < 720.0 { 122.0 } else { 104.0 };
    ScrollArea::vertical().auto_shrink(false).show_rows(
        &mut widgets::part(&mut ui, "list", sheet),
        height,
        count,
        |ui, shown| {
            shelf.look_at(shown.clone(), &archive);
            let first_whole = shown.start + usize::from(shown.start > 0);
            for index in shown {
                let rect = ui
                    .allocate_space(vec2(sheet.width() - 10.0, height))
                    .1
                    .shrink2(vec2(0.0, GAP / 2.0));
                widgets::panel(ui, rect);
                let Some(file) = shelf.game(index) else { continue };
                match show_game(
                    &widgets::part(ui, &format!("game {index}"), rect),
                    file,
                    &catalog,
                    index + 1,
                    index == first_whole,
                ) {
                    Some(Action::Continue) => _ = opened.write(OpenGame::Continue(file.clone())),
                    Some(Action::Review) => _ = opened.write(OpenGame::Review(file.clone())),
                    Some(Action::Copy) => _ = share.write(Share::Copy(file.game().line.clone())),
                    Some(Action::Delete) => {
                        doomed.0 = Some(file.clone());
                        dialog.set(DELETE);
                    }
                    None => {}
                }
            }
        },
    );
}

fn show_game(
    ui: &Ui,
    file: &GameFile,
    catalog: &Catalog,
    number: usize,
    is_on_top: bool,
) -> Option<Action> {
    let (mut room, game) = (ui.max_rect().shrink(10.0), file.game());
    catalog.draw(ui, room.cut_left(1.14 * room.height(), 14.0), &game.line);
    let buttons = if room.width() > 570.0 {
        room.cut_right(370.0, GAP)
    } else {
        room.cut_bottom(TARGET, 4.0)
    };
    let buttons = Rect::from_center_size(buttons.center(), vec2(buttons.width(), TARGET));
    show_words(ui, room, file, catalog);
    let first = if game.line.is_over() { "Open" } else { "Continue" };
    let actions = [
        (first, Action::Continue),
        ("Review", Action::Review),
        ("Copy", Action::Copy),
        ("Delete", Action::Delete),
    ];
    let mut pressed = None;
    for ((label, action), rect) in actions.into_iter().zip(buttons.columns::<4>(6.0)) {
        let (name, button) = (
            format!("{label} game {number}"),
            Button::new(label).first_stop(is_on_top && matches!(action, Action::Continue)),
        );
        let button =
            if matches!(action, Action::Copy | Action::Delete) { button.quiet() } else { button };
        pressed = pressed.or(button.named(&name).show(ui, rect).then_some(action));
    }
    pressed
}

fn show_words(ui: &Ui, room: Rect, file: &GameFile, catalog: &Catalog) {
    let Some(Summary { title, standing }) = catalog.summary(file) else { return };
    let begun = LocalTime::at(file.started());
    let date = begun.offset.to_datetime(begun.instant).strftime("%-d %b %Y, %H:%M").to_string();
    let is_tall = room.height() > 60.0;
    let mut room = Rect::from_center_size(
        room.center(),
        vec2(room.width(), if is_tall { 64.0 } else { 42.0 }),
    );
    text::STRONG.size(16.5).line(ui, room.cut_top(24.0, 0.0), Align2::LEFT_TOP, &title);
    let taken = text::DETAIL.line(
        ui,
        room,
        if is_tall { Align2::LEFT_BOTTOM } else { Align2::RIGHT_TOP },
        &date,
    );
    if !is_tall {
        room.cut_right(taken.width(), GAP);
    }
    text::BODY.size(14.5).fitted(ui, room.width(), &standing).line(
        ui,
        room,
        Align2::LEFT_TOP,
        &standing,
    );
}

fn confirm_deletion(
    mut canvas: Canvas,
    (mut shelf, doomed): (ResMut<Shelf>, Res<Doomed>),
    (archive, catalog): (Res<Archive>, Res<Catalog>),
    mut deleted: MessageWriter<GameDeleted>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let Some(file) = &doomed.0 else { return };
    let (size, mut is_confirmed) =
        (vec2(widgets::dialog_width(&canvas.layout), 150.0 + TARGET), false);
    let is_closed = widgets::dialog(&canvas.ui("delete"), size, "Keep it", |ui, mut room| {
        text::HEADING.line(ui, room.cut_top(44.0, 0.0), Align2::LEFT_TOP, "Delete this game?");
        is_confirmed = Button::new("Delete it for good").show(ui, room.cut_bottom(TARGET, 18.0));
        catalog.draw(ui, room.cut_left(1.14 * room.height(), 16.0), &file.game().line);
        show_words(ui, room, file, &catalog);
    });
    if is_confirmed {
        archive.delete(file.id.clone());
        shelf.remove(&file.id);
        deleted.write(GameDeleted(file.id.clone()));
    }
    if is_closed || is_confirmed {
        dialog.set(Dialog::Closed);
    }
}
