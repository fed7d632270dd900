//! The boards to choose from: the player's own, the presets, and the traditional figures.

use bevy::prelude::{App, Res, ResMut};

use super::{
    Form,
    editor::{self, Editor},
};
use crate::{
    app::{
        play::{GamePlugin, GameView},
        storage::Stored,
        ui::prelude::*,
    },
    rules::pegs::{Board, Figure, Position, Shape},
    store::MyBoards,
    words::names,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Boards, draw_gallery);
}

fn draw_gallery(
    mut canvas: Canvas,
    mut form: ResMut<Form>,
    mut editor: ResMut<Editor>,
    boards: Res<Stored<MyBoards>>,
) {
    let ui = &mut canvas.ui("boards");
    let side = if canvas.layout.roomy { 128.0 } else { 84.0 };
    let tile_of = |id: String, name: String, position: Position| {
        Tile::new(id)
            .upright(true)
            .picture(side, move |ui, rect| position.draw(ui, rect))
            .title(name)
    };
    let mut chosen = None;
    page::show(ui, &page::Header::new(say!("boards")), page::WIDE, |ui, _| {
        let mut shapes: Vec<Shape> = Shape::presets().collect();
        shapes.sort_by_key(|&shape| shape != Board::English);
        let tiles = shapes.iter().map(|&shape| {
            tile_of(shape.name().id().to_owned(), names::board(shape), Position::new(shape))
        });
        chosen = tile::grid(ui, side + 24.0, tiles).map(|index| Form::of(shapes[index]));

        flow::section(ui, &say!("my-boards"));
        let own: Vec<_> = boards.all().into_iter().rev().collect();
        let draw = match editor.unfinished_board() {
            Some(position) => tile_of("open-editor".to_owned(), say!("resume-editor"), position),
            None => Tile::new("open-editor").upright(true).title(say!("open-editor")).picture(
                side,
                |ui, rect| {
                    Icon::Edit.draw(ui, rect.center(), 0.45 * rect.width(), ui.palette().accent);
                },
            ),
        };
        let tiles = own
            .iter()
            .enumerate()
            .map(|(index, it)| tile_of(format!("own-board-{index}"), it.name.clone(), it.start));
        let tiles = tiles.chain([draw.on_press(|ui| {
            editor.close_kept_board();
            ui.open(editor::SCREEN);
        })]);
        if let Some(board) = tile::grid(ui, side + 24.0, tiles).and_then(|index| own.get(index)) {
            chosen = Some(Form::editing(board.start, board.finish));
        }

        flow::section(ui, &say!("figures-heading"));
        text::DETAIL.show(ui, &say!("figures-detail"));
        let tiles = Figure::ALL
            .iter()
            .map(|&it| tile_of(format!("figure-{}", it.id()), names::figure(it), it.position()));
        if let Some(figure) = tile::grid(ui, side + 24.0, tiles).map(|index| Figure::ALL[index]) {
            chosen = Some(Form::editing(figure.position(), Some(figure.finish())));
        }
    });
    if let Some(chosen) = chosen {
        *form = chosen;
        ui.open(Position::SETUP);
    }
}
