//! The sheet in which a board is chosen, and how a game on it begins.

use bevy::prelude::{App, Deref, DerefMut, Resource};
use serde::{Deserialize, Serialize};

use super::{analysis::Analysis, thumbnail::Thumbnail};
use crate::{
    app::{
        base::{Keep, Part},
        engine::Engine,
        ui::prelude::*,
    },
    coach::four::winners::published_outcome,
    engine::{Priority, four::ScoreOf},
    players::fair_start,
    rules::four::{Board, Cell, Color, Outcome, Position, Score, Start, Terms},
    words,
};

const DIALOG: Dialog = Dialog::named("board");

/// The boards that are offered by name: the name's id, the columns, the rows and the line.
const NAMED_BOARDS: [(&str, [usize; 3]); 5] = [
    ("board-small", [5, 4, 3]),
    ("board-classic", [7, 6, 4]),
    ("board-roomy", [8, 7, 4]),
    ("board-large", [8, 8, 4]),
    ("board-five", [9, 6, 5]),
];
/// The id of each of a board's three numbers.
const NUMBERS: [&str; 3] = ["board-columns", "board-rows", "board-line"];

pub(super) fn plugin(app: &mut App) {
    app.init_draft::<ChosenTerms>();
}

/// The terms of the next game that is set up.
#[derive(Resource, Default, Deref, DerefMut, Serialize, Deserialize)]
pub(super) struct ChosenTerms(Terms);

impl Part for ChosenTerms {
    fn key() -> String {
        "four-terms".to_owned()
    }
}

/// Opens the sheet of [`choose_board`].
pub(super) fn board_button(board: Board) -> Button<'static> {
    button(Terms { board, start: Start::Usual })
}

/// Opens the sheet of [`choose_terms`].
pub(super) fn button(terms: Terms) -> Button<'static> {
    let label = say!("board-choice", board = words::four::terms(terms));
    Button::new("board", label).icon(Icon::Grid).opens_dialog(DIALOG)
}

pub(super) fn choose_board(ui: &Ui, board: &mut Board, engine: &mut Engine) {
    sheet::show(ui, DIALOG, &say!("board-heading"), |ui, footer| {
        show_boards(ui, board, engine);
        button!("done").main(true).closing().show(footer.begin(ui));
    });
}

pub(super) fn choose_terms(ui: &Ui, terms: &mut Terms, engine: &mut Engine) {
    sheet::show(ui, DIALOG, &say!("board-and-start"), |ui, footer| {
        show_boards(ui, &mut terms.board, engine);
        show_starts(ui, terms);
        button!("done").main(true).closing().show(footer.begin(ui));
    });
}

fn show_boards(ui: &mut Ui, chosen: &mut Board, engine: &mut Engine) {
    let named =
        NAMED_BOARDS.map(|(id, numbers)| (id, Board::try_from(numbers).unwrap_or_default()));
    let tiles = named.map(|(id, board)| {
        let tile = Tile::new(id).upright(true).chosen(board == *chosen);
        let tile = tile.picture(56.0, move |ui, rect| draw_a_line(ui, Thumbnail { board, rect }));
        tile.line(text::STRONG.size(14.0), say!(id)).detail(words::four::board_size(board))
    });
    if let Some(index) = tile::grid(ui, 84.0, tiles) {
        *chosen = named[index].1;
    }
    for (index, id) in NUMBERS.into_iter().enumerate() {
        let changed = |step| {
            let mut numbers: [usize; 3] = (*chosen).into();
            numbers[index] = numbers[index].checked_add_signed(step)?;
            Board::try_from(numbers).ok()
        };
        let value = <[usize; 3]>::from(*chosen)[index];
        *chosen = row::stepper(ui, id, value, [changed(-1), changed(1)]).unwrap_or(*chosen);
    }
    let outcomes = [None, Some(Outcome::Win(Color::Red)), Some(Outcome::Win(Color::Yellow))];
    show_in_steady_room(ui, &best_play(*chosen, engine), outcomes.map(words::four::best_play));
}

/// Shows `words` in the room of the longest of `others`, so that no button moves between presses.
fn show_in_steady_room(ui: &mut Ui, words: &str, others: [String; 3]) {
    let height = |words: &str| text::DETAIL.height(ui, ui.available_width(), words);
    let tallest = others.iter().map(|other| height(other)).fold(height(words), f32::max);
    let room = flow::space(ui, tallest);
    text::DETAIL.paint(ui, room, Align2::LEFT_TOP, words);
}

/// A winning line in the bottom row, which shows how long it is.
fn draw_a_line(ui: &Ui, thumbnail: Thumbnail) {
    let board = thumbnail.board;
    let first = (board.width() - board.connect()) / 2;
    let is_in_line = |cell: Cell| {
        cell.row() == 0 && (first..first + board.connect()).contains(&cell.column().index())
    };
    thumbnail.draw(ui, |cell| is_in_line(cell).then_some(Color::Red));
}

/// Who wins `board` with best play: as published, or else as the solver finds in a moment.
fn best_play(board: Board, engine: &mut Engine) -> String {
    if let Some(outcome) = published_outcome(board) {
        return words::four::best_play(Some(outcome));
    }
    let empty = Position::new(board);
    match engine.ask(Priority::Coach, ScoreOf(empty)).copied() {
        Some(Score::DRAW) => words::four::best_play(Some(Outcome::Draw)),
        Some(score) => {
            let winner = if score > Score::DRAW { Color::Red } else { Color::Yellow };
            words::four::best_play(Some(Outcome::Win(winner)))
        }
        None if Analysis(engine).is_unknown(&empty) => words::four::best_play(None),
        None => say!("thinking"),
    }
}

fn show_starts(ui: &mut Ui, terms: &mut Terms) {
    let has_fair_start = fair_start::discs(terms.board).is_some();
    if terms.start == Start::Fair && !has_fair_start {
        terms.start = Start::Usual;
    }
    text::STRONG.show(ui, &say!("start-heading"));
    let buttons = Start::ALL.map(|start| {
        let button = Button::new(format!("start-{}", start.id()), words::four::start(start));
        (button.chosen(start == terms.start).enabled(start != Start::Fair || has_fair_start), start)
    });
    terms.start = row::choose(ui, buttons).unwrap_or(terms.start);
    let meaning = |start| match start {
        Start::Usual => say!("start-usual-meaning"),
        Start::Swap => say!("start-swap-meaning"),
        Start::Fair => say!("start-fair-meaning"),
    };
    let with_lack = |start| words::sentences([meaning(start), say!("no-fair-start")]);
    let words = if has_fair_start { meaning(terms.start) } else { with_lack(terms.start) };
    let longest = [with_lack(Start::Usual), with_lack(Start::Swap), meaning(Start::Fair)];
    show_in_steady_room(ui, &words, longest);
}
