//! Setting up a position for the analysis board, disc by disc, as from a real board.

use std::collections::BTreeMap;

use bevy::prelude::{App, Res, ResMut, Resource};
use bevy_egui::egui::{Rect, Sense, Stroke, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{terms, thumbnail::Thumbnail};
use crate::{
    app::{
        base::{Keep, Part},
        engine::Engine,
        play::{
            GamePlugin, GameView, Round, Table,
            analysis::{self, Page},
        },
        ui::{CORNER, ON_BOARD, focus, prelude::*},
    },
    rules::{
        Game,
        four::{Board, Cell, Color, Outcome, Position, SetupError},
    },
};

pub(super) const SCREEN: Screen = Screen::Editor(Position::KIND);

/// The room round the board for the numbers of its columns and rows.
const LABEL_ROOM: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.init_draft::<Editor>().add_screen(SCREEN, draw_editor);
}

/// The stored form of [`Editor`].
#[derive(Serialize, Deserialize)]
struct Draft {
    board: Board,
    discs: Vec<(Cell, Color)>,
    is_changed: bool,
}

#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(from = "Draft", into = "Draft")]
pub(super) struct Editor {
    board: Board,
    /// Discs outside a smaller board are kept, and reappear on a larger one.
    discs: BTreeMap<Cell, Color>,
    is_changed: bool,
    /// What a click puts in a cell.
    brush: Option<Color>,
    /// The position that the discs form. Validating it takes a search, so it is cached.
    position: Result<Position, SetupError>,
}

impl Part for Editor {
    fn key() -> String {
        "four-position".to_owned()
    }
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            board: Board::CLASSIC,
            discs: BTreeMap::new(),
            is_changed: false,
            brush: Some(Color::Red),
            position: Ok(Position::default()),
        }
    }
}

impl From<Draft> for Editor {
    fn from(Draft { board, discs, is_changed }: Draft) -> Self {
        let mut editor = Self { board, ..Self::default() };
        editor.change(|all| all.extend(discs));
        Self { is_changed, ..editor }
    }
}

impl From<Editor> for Draft {
    fn from(Editor { board, discs, is_changed, .. }: Editor) -> Self {
        Self { board, discs: discs.into_iter().collect(), is_changed }
    }
}

impl Editor {
    /// Shows `position`, unless changes wait here from an earlier visit.
    pub(super) fn begin_with(&mut self, position: &Position) {
        if !self.is_changed {
            self.board = position.board();
            self.discs =
                self.board.cells().filter_map(|cell| Some((cell, position.disc(cell)?))).collect();
            self.position = Ok(*position);
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut BTreeMap<Cell, Color>)) {
        change(&mut self.discs);
        self.is_changed = true;
        self.position = self.board.set_up(|cell| self.discs.get(&cell).copied());
    }

    /// A second click with the same colour takes the disc away again.
    fn paint(&mut self, cell: Cell) {
        let color = self.brush.filter(|color| self.discs.get(&cell) != Some(color));
        self.change(|discs| match color {
            Some(color) => _ = discs.insert(cell, color),
            None => _ = discs.remove(&cell),
        });
    }

    fn remark(&self) -> Remark {
        match self.position {
            Ok(position) if position.disc_count() == 0 => {
                Remark::new(Tone::Neutral, say!("editor-empty"), say!("editor-help"))
            }
            Ok(position) => {
                let headline = match position.outcome() {
                    Some(Outcome::Win(color)) => say!("editor-won", color = color),
                    Some(Outcome::Draw) => say!("summary-drawn"),
                    None => say!("editor-to-move", color = position.to_move()),
                };
                Remark::new(Tone::Good, headline, say!("editor-help"))
            }
            Err(error) => {
                Remark::new(Tone::Caution, say!("editor-impossible"), name_the_fault(error))
            }
        }
    }
}

fn name_the_fault(error: SetupError) -> String {
    match error {
        SetupError::Floating(cell) => {
            say!("editor-floating", column = cell.column(), row = cell.row() + 1)
        }
        SetupError::Counts { red, yellow } if yellow == red + 1 => {
            say!("editor-yellow-began", red = red, yellow = yellow)
        }
        SetupError::Counts { red, yellow } => say!("editor-counts", red = red, yellow = yellow),
        SetupError::BothHaveALine(_) => say!("editor-both-have-a-line"),
        SetupError::PlayAfterWin(color) => say!("editor-play-after-win", color = color),
        // The other errors arise only when parsing a written position.
        _ => say!("editor-unreachable"),
    }
}

fn draw_editor(
    mut canvas: Canvas,
    mut editor: ResMut<Editor>,
    table: Res<Table<Position>>,
    mut engine: ResMut<Engine>,
) {
    let ui = &mut canvas.ui("editor");
    let header = page::Header::new(say!("editor-title")).subtitle(Position::title()).with_more();
    page::beside_board(ui, &header, |ui, footer| {
        show_brushes(ui, &mut editor);
        terms::board_button(editor.board).show(ui);
        editor.remark().show(ui);
        let analyse = button!("editor-analyse").inviting().enabled(editor.position.is_ok());
        if analyse.show(footer.begin(ui))
            && let Ok(position) = editor.position
        {
            *editor = Editor::default();
            ui.send(Navigate::Back);
            if position != *table.position() {
                let round = Round { is_kept: true, ..Round::analysis(Game::new(position), ()) };
                ui.send(Navigate::Replace(analysis::route_of(round, Page::Values)));
            }
        }
    });
    show_board(ui, canvas.layout.board.shrink(LABEL_ROOM), &mut editor);
    let mut board = editor.board;
    terms::choose_board(ui, &mut board, &mut engine);
    if board != editor.board {
        editor.board = board;
        editor.change(|_| {});
    }
    sheet::show(ui, Dialog::MORE, &say!("more"), |ui, _| {
        if button!("swap-colors").quiet().listed().closing().show(ui) {
            editor.change(|discs| discs.values_mut().for_each(|color| *color = color.other()));
        }
        if button!("editor-clear").quiet().listed().closing().show(ui) {
            editor.change(BTreeMap::clear);
        }
    });
}

fn show_brushes(ui: &mut Ui, editor: &mut Editor) {
    let brushes = [Some(Color::Red), Some(Color::Yellow), None].map(|brush| {
        let button = brush.map_or_else(
            || button!("editor-erase"),
            |color| Button::new(color.id(), say!("color-title", color = color)),
        );
        (button.chosen(editor.brush == brush), brush)
    });
    editor.brush = row::choose(ui, brushes).unwrap_or(editor.brush);
}

fn show_board(ui: &Ui, rect: Rect, editor: &mut Editor) {
    let thumbnail = Thumbnail { board: editor.board, rect };
    thumbnail.draw(ui, |cell| editor.discs.get(&cell).copied());
    let width = thumbnail.cell_width();
    for cell in editor.board.cells() {
        let center = thumbnail.cell_center(cell);
        let (column, row) = (cell.column(), cell.row() + 1);
        let label = text::STRONG.color(ui.palette().muted);
        let offset = 0.66 * width + LABEL_ROOM / 2.0;
        if row == 1 {
            label.centered_at(ui, center + vec2(0.0, offset), &column.to_string());
        }
        if column.index() == 0 {
            label.centered_at(ui, center - vec2(offset, 0.0), &row.to_string());
        }
        let name = match editor.discs.get(&cell) {
            Some(color) => say!("spoken-editor-disc", column = column, row = row, color = color),
            None => say!("spoken-editor-empty", column = column, row = row),
        };
        let square = Rect::from_center_size(center, Vec2::splat(width));
        let response =
            focus::target(ui, square, &format!("cell-{}", cell.name()), &name, Sense::click());
        let is_at_fault = editor.position == Err(SetupError::Floating(cell));
        if is_at_fault || response.hovered() {
            let ink = if is_at_fault { ON_BOARD.caution } else { ON_BOARD.muted };
            ui.painter().circle_stroke(center, 0.44 * width, Stroke::new(0.05 * width, ink));
        }
        focus::show_ring(ui, &response, CORNER);
        if response.clicked() {
            editor.paint(cell);
        }
    }
}
