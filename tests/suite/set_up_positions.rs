//! Connect Four positions that have no history: built from discs, written as rows, or drawn.

use dropjump::rules::{
    GameLine,
    four::{Board, Cell, Color, Column, Position, SetupError},
};
use proptest::prelude::*;

use crate::support::{all_read_as, all_refused, choices, four, game_from, run, seeded};

/// The position after 443.
const START: &str = "......./......./......./......./...Y.../..RR...";

/// A board whose lowest rows are `rows`.
fn board(rows: &str) -> String {
    format!("{}{rows}", "......./".repeat(Board::CLASSIC.height() - rows.split('/').count()))
}

/// Every way to stack `discs` in `columns` columns, as their heights.
fn stackings(discs: usize, columns: usize) -> Vec<Vec<usize>> {
    if columns == 0 {
        return if discs == 0 { vec![Vec::new()] } else { Vec::new() };
    }
    let with_first = |height| {
        let rests = stackings(discs - height, columns - 1);
        rests.into_iter().map(move |rest| [vec![height], rest].concat())
    };
    (0..=discs.min(Board::CLASSIC.height())).flat_map(with_first).collect()
}

#[test]
fn the_boards_that_can_be_set_up_are_as_many_as_published() {
    // OEIS A212693.
    for (discs, published) in [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275].iter().enumerate() {
        let mut accepted = 0;
        for heights in stackings(discs, Board::CLASSIC.width()) {
            for colors in 0..1_u32 << discs {
                let disc = |cell: Cell| {
                    let column = cell.column().index();
                    let index = heights[..column].iter().sum::<usize>() + cell.row();
                    (cell.row() < heights[column])
                        .then(|| Color::ALL[(colors >> index) as usize % 2])
                };
                accepted += i32::from(Position::from_discs(disc).is_ok());
            }
        }
        assert_eq!(accepted, *published, "{discs} discs");
    }
}

#[test]
fn each_impossible_board_is_refused_by_name() {
    let above_the_center = Cell::new(Column::CENTER, 1).unwrap();
    for (rows, error) in [
        ("...Y.../R......", SetupError::Floating(above_the_center)),
        ("RR.....", SetupError::Counts { red: 2, yellow: 0 }),
        ("Y......", SetupError::Counts { red: 0, yellow: 1 }),
        ("YYYY.../RRRR...", SetupError::BothHaveALine(4)),
        ("YYY..../RRRR..Y", SetupError::PlayAfterWin(Color::Red)),
        ("Y....../R....../R....../R.....R/R...YYY", SetupError::PlayAfterWin(Color::Red)),
        ("R....../Y......", SetupError::Unreachable),
        ("RY......", SetupError::RowLength { row: 6, expected: 7, found: 8 }),
        ("RB.....", SetupError::UnknownSymbol('B')),
    ] {
        assert_eq!(Position::from_rows(&board(rows)), Err(error), "{rows}");
    }
    assert_eq!(
        Position::from_rows("......./...R..."),
        Err(SetupError::RowCount { expected: 6, found: 2 })
    );
    all_refused("floating disc at d2", &[&board("...Y.../R......").replace('/', "\n")]);
}

#[test]
fn moves_may_follow_a_position() {
    let drawn = START.replace('/', "\n");
    all_read_as(
        &format!("four position={START} 53"),
        &[
            &format!("position = {START} 5, 3."),
            &format!("{START} e1 c2"),
            &format!("Four in a row\nfour position={} 2... 5 3. 3", START.replace("...", "…")),
            &format!("four position={START}\nMoves: 53"),
            &format!("Moves: position={START} 53"),
            &format!("four\n{drawn}\n5\n3"),
            &format!("Can you win?\n{drawn}\nYellow to move\n53"),
        ],
    );
    all_read_as("four 44", &[&format!("four position={} 44", board("......."))]);
    all_refused("looks like a score", &[&format!("position={START} -3")]);
    all_refused("row 6 from the top has 8", &[&format!("four position={START}.")]);
    all_refused(
        "two games",
        &[
            &format!("{drawn}\n\n{drawn}"),
            &format!("{drawn}\nand\n{drawn}"),
            &format!("4453\n{drawn}"),
            &format!("four 11\n{drawn}"),
            &format!("position={START}\nposition={START}"),
        ],
    );
}

#[test]
fn a_drawn_board_may_have_a_frame_and_names() {
    let top = "| | | | | | | |\n".repeat(4);
    let spaced = ". . . . . . .\n".repeat(4);
    let numbered: String = (3..=6).rev().map(|row| format!("{row} . . . . . . .\n")).collect();
    all_read_as(
        &format!("four position={START}"),
        &[
            &format!(" 1 2 3 4 5 6 7\n{top}| | | |B| | | |\n| | |G|G| | | |\nDrop a disc: "),
            &format!("{top}| | | |Y| | | |\n| | |R|R| | | |\n+-+-+-+-+-+-+-+\n|0|1|2|3|4|5|6|"),
            &format!("-------\n{spaced}. . . O . . .\n. . X X . . .\n-------\n1234567"),
            &format!("{numbered}2 . . . y . . .\n1 . . r r . . .\n  a b c d e f g"),
            &format!("A;B;C;D;E;F;G\n{};;;Y;;;\n;;R;R;;;\n;;;;;;\n", ";;;;;;\n".repeat(4)),
            &format!("{spaced}. . . X . . .\n. . O O . . ."),
        ],
    );
    all_refused("who moved first", &[&format!("{top}| | | |B| | | |\n| | | |G| | | |")]);
    all_refused("two kinds of disc", &[&format!("{spaced}. . . Y . . .\n. . X R . . .")]);
    all_refused("the position has 5", &[&format!("{spaced}. . . R . . .")]);
    all_refused("row 5 from the top has 6", &[&format!("{spaced}. . . Y . .\n. . R R . . .")]);
    all_refused("disc counts", &[&format!("{spaced}. . . . . . .\n. Y Y Y . . R")]);
}

#[test]
fn the_terminal_plays_on_from_a_position_and_its_last_line_reads_back() {
    let shown = run(&format!("four --moves position={START}"), "5\n3\nquit\n").succeeds().out;
    assert!(shown.ends_with(&format!("\nMoves: position={START} 53\n")), "{shown}");
    all_read_as(&format!("four position={START} 53"), &[&shown]);
    let again = run(&format!("four --moves position={START},53"), "quit\n").succeeds().out;
    assert_eq!(again.lines().last(), shown.lines().last());
    assert_eq!(four("443").rows(), START);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_from_a_position_reads_back(opening in choices(42), rest in choices(20)) {
        prop_assume!(!opening.is_empty());
        let start = *game_from(Position::default(), &opening).position();
        prop_assert_eq!(Position::from_discs(|cell| start.disc(cell)), Ok(start));
        let line = GameLine::Four(game_from(start, &rest));
        prop_assert_eq!(line.to_string().parse(), Ok(line));
    }

    #[test]
    fn a_board_reads_the_same_in_any_symbols(
        opening in choices(42),
        (red, yellow) in prop::sample::select(&[("R", "Y"), ("X", "O"), ("🔴", "🟡")]),
        empty in prop::sample::select(&[".", "_", "-", "0", "⚪", "⚪️"]),
        gap in prop::sample::select(&["", " ", "\t", ",", "|"]),
    ) {
        prop_assume!(!opening.is_empty());
        let position = *game_from(Position::default(), &opening).position();
        let rows = position.rows();
        let draw = |red: &str, yellow: &str| {
            let symbol = |cell| match cell {
                'R' => red,
                'Y' => yellow,
                _ => empty,
            };
            let draw_row = |row: &str| row.chars().map(symbol).collect::<Vec<_>>().join(gap);
            rows.split('/').map(draw_row).collect::<Vec<_>>().join("\r\n")
        };
        let clean = format!("four position={rows}");
        all_read_as(&clean, &[&draw(red, yellow)]);
        if position.to_move() == Color::Yellow {
            all_read_as(&clean, &[&draw(yellow, red)]);
        }
    }
}
