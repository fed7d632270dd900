//! The text of games on boards of other sizes, and with other lengths of line.

use dropjump::rules::{
    Game, GameLine, StudyLine,
    four::{Board, Position, SetupError},
};
use proptest::prelude::*;

use crate::support::{all_read_as, all_refused, any_board, choices, four, game_from, seeded};

/// The board of 5x4 after 332.
const ROWS: &str = "...../...../..Y../.RR..";

#[test]
fn settings_stand_before_the_moves_in_any_order_and_case() {
    all_read_as(
        "four size=9x6 connect=5 559",
        &[
            "size=9x6 connect=5 559",
            "FOUR Connect=5 SIZE=9X6 eei",
            "four: size = 9×6, connect = 5, 5 5 9",
            "\"four\";\"size=9x6\";\"connect=5\";\"559\"",
            "size=9x6\nconnect=5\n1. e1 e2 2. i1",
            "Club night\nsize=9x6 connect=5\nfour 559",
            "four\nsize=9x6 connect=5\n559",
            "size=9x6 connect=5,,\nMove,Red,Yellow\n1,5,5\n2,9,",
            "size=9x6 connect=5\nClub night\nMove,Red,Yellow\n1,5,5\n2,9,",
            "Moves: size=9x6 connect=5 559",
            "size=9x6 connect=5 [5, 5, 9]",
            "size=9x6 connect=5 55 (4 {or here}) 9",
            "See https://example.org/?game=four+size=9x6+connect=5+559.",
        ],
    );
    all_read_as("four size=8x7", &["size=8x7", "four size=8x7 -", "Moves: size=8x7 -"]);
    all_read_as("four 4453", &["size=7x6 connect=4 4453", "size=7x6 ddec"]);
    all_read_as(
        &format!("four size=5x4 position={ROWS} 5"),
        &[&format!("position={ROWS} size=5x4 e"), &format!("size=5x4 {ROWS} 5")],
    );
}

#[test]
fn a_title_is_no_setting_and_no_move() {
    all_read_as("four 44", &["size=large\nfour 44", "Size matters\nfour 44", "Four h j\nfour 44"]);
    all_read_as("pegs english B4-R", &["size=7x7\npegs english B4-R"]);
    let drawn = four("443").rows().replace('/', "\n");
    all_read_as(&format!("four position={}", four("443").rows()), &[&format!("{drawn}\nI won")]);
}

#[test]
fn bad_settings_are_refused_with_the_limits() {
    all_refused(
        "each from 4 to 10",
        &[
            "four size=11x6 4",
            "size=3x6",
            "size=big 44",
            "four size=8 44",
            "size=8x99999999999999999999",
        ],
    );
    all_refused("from 3 to 6", &["connect=7 44", "four connect=2", "size=4x4 connect=5 1"]);
    all_refused("size= is given twice", &["size=8x7 size=8x7 4", "size=8x7\nfour size=9x7 4"]);
    all_refused("size= must stand before the moves", &["four 4453 size=8x7", "4 size=8x7"]);
    all_refused("two games", &["size=8x7 4\nsize=8x7 5", "44\nsize=8x7 5"]);
    all_refused("looks like a score", &["size=8x7 4453 -2", "size=8x7 4444435333 22"]);
}

#[test]
fn ten_columns_and_ten_rows_are_read_as_people_write_them() {
    all_read_as(
        "four size=10x6 ajej",
        &[
            "size=10x6 1 10 5 10",
            "size=10x6 1-10-5-10",
            "size=10x6 1. 1 10 2. 5 10.",
            "size=10x6 a1j1e1j2",
        ],
    );
    all_read_as("four size=10x6 ddej", &["four size=10x6 445 10"]);
    all_read_as(
        "four size=4x10 4444444444",
        &["size=4x10 ddddddddd d10", "size=4x10 dddddddd d9d10"],
    );
    all_refused("\"10\" among other digits", &["size=10x6 4410", "size=10x6 105"]);
    all_refused("lands on d1, not in row 10", &["size=4x10 d10"]);
    assert_eq!(four("size=10x6 1 10"), four("size=10x6 aj"));
}

#[test]
fn messages_name_the_columns_and_cells_of_their_board() {
    all_refused("the columns are 1 to 5", &["size=5x4 6", "size=5x4 a f"]);
    all_refused("the columns are 1 to 7", &["four d1 h1", "four 48"]);
    all_refused("so they are 1 to 10", &["size=10x6 4 0"]);
    all_refused("as a to h, or as 1 to 8", &["size=8x7 d 4"]);
    all_refused(
        "a board has 20 cells, but the list has 19",
        &[&format!("size=5x4 {}", "0,".repeat(19))],
    );
    all_refused("a row has 8 cells", &[&format!("size=8x4 position={ROWS}")]);
    let drawn = ROWS.replace('/', "\n");
    all_refused("name the moves a to e", &[&format!("size=5x4\n0 1 2 3 4\n{drawn}\n3")]);
}

#[test]
fn a_cell_is_not_read_as_two_columns() {
    let error = "d1 d2".parse::<Position>().unwrap_err();
    assert_eq!(error.to_string(), "move 1: \"d\" is not a column; the columns are 1 to 7");
}

#[test]
fn a_drawing_of_another_size_is_refused_with_the_way_to_state_it() {
    for size in ["4x4", "5x4", "7x5", "8x7", "6x9", "10x10"] {
        let rows = four(&format!("size={size} 332")).rows();
        let bars = format!("|{}|", rows.replace('/', "|\n|").replace('.', " "));
        let cells: Vec<Vec<char>> = rows.split('/').map(|row| row.chars().collect()).collect();
        all_refused(
            &format!("; if the board is {size}, put size={size} before it"),
            &[&rows.replace('/', "\n"), &bars, &format!("{cells:?}")],
        );
    }
    let ragged = ROWS.replace('/', "\n") + ".";
    assert!(!ragged.parse::<GameLine>().unwrap_err().to_string().contains("size="));
}

#[test]
fn a_study_on_ten_columns_is_printed_in_letters() {
    let study: StudyLine = "Title: Wide\nsize=10x6 5 5 10 (9 {or here} 1) 2".parse().unwrap();
    assert_eq!(study.to_string(), "Title: Wide\nfour size=10x6 ee j (i {or here} a) b");
}

#[test]
fn a_large_position_that_no_game_reaches_is_refused() {
    let board = Board::new(10, 10, 6).unwrap();
    // Red can neither have begun, nor have moved last. There are very many orders in between.
    let middle = "RRYYRRYYRR/YYRRYYRRYY/".repeat(4);
    let yellow_below = format!("RRRRR.RRRR/{middle}YYYYY.YYYY").replace("RRYYRRYYRR", "RRYYR.YYRR");
    let yellow_below = yellow_below.replace("YYRRYYRRYY", "YYRRY.RRYY");
    assert_eq!(board.read_rows(&yellow_below), Err(SetupError::Unreachable));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_reads_back_from_its_line_its_link_and_serde(
        board in any_board(),
        opening in prop_oneof![choices(0), choices(100)],
        rest in choices(100),
    ) {
        let start = *game_from(Position::new(board), &opening).position();
        let mut game = game_from(start, &rest);
        prop_assert_eq!(&four(&game.to_string()), game.position());
        let line = GameLine::Four(game.clone());
        prop_assert_eq!(line.to_string().parse(), Ok(line.clone()));
        prop_assert_eq!(line.link("https://example.org/").parse(), Ok(line));
        game.go_to(rest.len() / 2);
        let stored = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<Game<Position>>(&stored).unwrap(), game);
    }

    #[test]
    fn any_drawing_of_another_size_is_refused_with_its_size(
        board in any_board().prop_filter("another size", |it| (it.width(), it.height()) != (7, 6)),
        moves in choices(100),
    ) {
        let drawn = game_from(Position::new(board), &moves).position().rows().replace('/', "\n");
        let message = drawn.parse::<GameLine>().unwrap_err().to_string();
        let advice = format!("put size={}x{} before it", board.width(), board.height());
        prop_assert!(message.contains(&advice), "{drawn}\n{message}");
    }
}
