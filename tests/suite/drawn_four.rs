//! Connect Four boards as people draw them and as programs print them.

use dropjump::rules::{
    Game, GameLine,
    four::{Cell, Color, Position},
};
use proptest::{prelude::*, sample::select};

use crate::support::{
    all_read_as, all_refused, any_board, choices, four, game_from, run, sample, seeded,
};

/// Three discs of each side in the outer columns, so that whoever is to move can win.
const LEVEL: &str = "171717";

/// The cells of `position`, in the symbols of the first mover, the other side and an empty cell.
fn cells(position: &Position, [first, second, empty]: [&str; 3]) -> Vec<Vec<String>> {
    let symbol = |cell| match cell {
        'R' => first.to_owned(),
        'Y' => second.to_owned(),
        _ => empty.to_owned(),
    };
    position.rows().split('/').map(|row| row.chars().map(symbol).collect()).collect()
}

fn joined(rows: &[Vec<String>], [left, gap, right]: [&str; 3], between: &str) -> String {
    let rows: Vec<String> =
        rows.iter().map(|row| format!("{left}{}{right}", row.join(gap))).collect();
    rows.join(between)
}

fn drawn(moves: &str, symbols: [&str; 3]) -> String {
    joined(&cells(&four(moves), symbols), ["", " ", ""], "\n")
}

fn line_of(position: &Position) -> String {
    GameLine::Four(Game::new(*position)).to_string()
}

/// Checks that each of `drawings` is read as `position`, below the settings of its board.
#[track_caller]
fn all_show(position: &Position, drawings: &[String]) {
    for drawing in drawings {
        let text = format!("{}\n{drawing}", position.board());
        all_read_as(&line_of(position), &[&text]);
    }
}

/// The ways to lay out a board whose cells are one symbol each.
fn layouts(rows: &[Vec<String>]) -> Vec<String> {
    let lines = |frame| joined(rows, frame, "\n");
    let labelled = |label: &dyn Fn(usize, &str) -> String| {
        lines(["", " ", ""])
            .lines()
            .enumerate()
            .map(|(index, row)| label(index, row) + "\n")
            .collect::<String>()
    };
    let width = rows[0].len();
    let rule = "+---".repeat(width) + "+";
    let stroke = "─".repeat(width);
    let letters: String = ('a'..).take(width).map(|letter| format!("|{letter}")).collect();
    let mut layouts = vec![
        lines(["", "", ""]),
        lines(["  ", " ", "  "]),
        lines(["", "\t", ""]),
        lines(["", ",", ","]),
        lines(["\"", "\";\"", "\""]),
        lines(["|", "", "|"]),
        lines(["║ ", " │ ", " ║"]),
        lines(["[", "][", "]"]),
        lines(["( ", " ) ( ", " )"]),
        joined(rows, ["", " ", ""], "\r\n\r\n"),
        format!("{rule}\n{}\n{rule}", joined(rows, ["| ", " | ", " |"], &format!("\n{rule}\n"))),
        format!("┌{stroke}┐\n{}\n└{stroke}┘", lines(["│", "", "│"])),
        format!("{letters}|\n{}\n{}", rule.replace('+', "|"), lines(["|", "|", "|"])),
        format!("[{}]", joined(rows, ["['", "', '", "']"], ", ")),
        format!("board = [\n{},\n]", joined(rows, ["  [\"", "\", \"", "\"]"], ",\n")),
        format!("array([{}], dtype=object)", joined(rows, ["[", " ", "]"], "\n       ")),
        serde_json::to_string_pretty(&serde_json::json!({ "board": rows })).unwrap(),
        format!("[{}]", joined(rows, ["\"", "", "\""], ", ")),
        labelled(&|index, row| format!("{} | {row} |", rows.len() - index)),
        labelled(&|index, row| format!("{index}: {row}")),
        labelled(&|index, row| format!("{} {row} {}", index + 1, index + 1)),
    ];
    let numbers = |first: usize, after: &str| {
        (first..first + width).map(|number| format!("{number}{after}")).collect::<String>()
    };
    for names in [numbers(1, " "), format!("|{}", numbers(0, "|")), numbers(1, "\u{fe0f}\u{20e3}")]
    {
        let board = lines(["", " ", ""]);
        layouts.push(format!("{names}\n\nAnn against Bob\n{board}"));
        layouts.push(format!("Puzzle 1\n{board}\n‾‾‾‾‾‾‾‾‾‾‾‾‾\n/         \\\n\n{names}"));
    }
    layouts
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_board_is_read_whatever_its_symbols_and_layout(
        board in any_board(),
        opening in choices(100),
        first in select(&["R", "x", "1", "🔴", "❤️", ":red_circle:"]),
        second in select(&["B", "O", "2", "@", "🔵", "⚫", ":large_blue_circle:"]),
        empty in select(&[".", "-", "_", "0", "e", "*", "+", "⬜", "⚪️", ":white_circle:"]),
    ) {
        prop_assume!(!opening.is_empty());
        let position = *game_from(Position::new(board), &opening).position();
        let mut all = layouts(&cells(&position, [first, second, empty]));
        if position.to_move() == Color::Yellow {
            all.extend(layouts(&cells(&position, [second, first, empty])));
        }
        let stated = if position.to_move() == Color::Red { second } else { first };
        let swapped = layouts(&cells(&position, [second, first, empty]));
        all.extend(swapped.iter().map(|board| format!("{board}\n{stated} to move")));
        all_show(&position, &all);
    }

    #[test]
    fn a_board_is_read_from_a_flat_list_and_from_the_uci_data_set(
        board in any_board(),
        opening in choices(100),
    ) {
        prop_assume!(!opening.is_empty());
        let position = *game_from(Position::new(board), &opening).position();
        let flat = cells(&position, ["1", "2", "0"]).concat();
        let rows = cells(&position, ["x", "o", "b"]);
        let symbol = |cell: Cell| rows[board.height() - 1 - cell.row()][cell.column().index()].as_str();
        let uci: Vec<&str> = board.cells().map(symbol).collect();
        let (start, end) = flat.split_at(flat.len() / 2);
        all_show(&position, &[
            flat.concat(),
            flat.join(","),
            flat.join("\n"),
            format!("{{\"board\": [{}]}}", flat.join(", ")),
            format!("[{}.\n {}.]", start.join(". "), end.join(". ")),
            uci.join(","),
            format!("{},draw", uci.join(",")),
        ]);
    }

    #[test]
    fn any_punctuation_can_be_a_symbol(
        board in any_board(),
        opening in choices(30),
        marks in prop::sample::subsequence("!\"$%&'()*+,-./:;<=>?@[\\]^_`{|}~".chars().collect::<Vec<_>>(), 3).prop_shuffle(),
    ) {
        let position = *game_from(Position::new(board), &opening).position();
        prop_assume!(position.to_move() == Color::Yellow);
        let marks: Vec<String> = marks.iter().map(char::to_string).collect();
        let rows = cells(&position, [&marks[0], &marks[1], &marks[2]]);
        all_show(&position, &[joined(&rows, ["", " ", ""], "\n")]);
    }
}

#[test]
fn the_sample_boards_have_their_right_values() {
    let samples = ["numbers-below.txt", "zero-one-two.txt", "red-and-blue.txt"].map(sample);
    all_read_as(&line_of(&four("44433525")), &samples.each_ref().map(String::as_str));
    all_read_as(&format!("{} 1", line_of(&four(LEVEL))), &[&sample("o-to-move.txt")]);
}

#[test]
fn an_empty_cell_may_be_blank_or_a_word() {
    let position = four("44433525");
    let rows = |symbols| cells(&position, symbols);
    all_read_as(
        &line_of(&position),
        &[
            &joined(&rows(["X", "O", " "]), ["[", "] [", "]"], "\n"),
            &joined(&rows(["X", "O", " "]), ["| ", " ", " |"], "\n"),
            &joined(&rows(["X", "O", " "]), ["|", "", "|"], "\n"),
            &joined(&rows(["X", "O", " "]), ["", " | ", ""], "\n"),
            &joined(&rows(["X", "O", "_"]), ["|_", "_|_", "_|"], "\n"),
            &joined(&rows(["1", "2", ""]), ["", ",", ""], "\n"),
            &joined(&rows(["R", "B", ""]), ["", ";", ""], "\n"),
            &joined(&rows(["1.0E+00", "2e+00", "0"]), ["", ",", ""], "\n"),
            &joined(&rows([" 1", "-1", " 0"]), ["", " ", ""], "\n"),
            &format!("[{}]", joined(&rows(["'X'", "'O'", "' '"]), ["[", " ", "]"], "\n")),
            &format!("[{}]", joined(&rows(["1.", "2.", "0."]), ["[", " ", "]"], "\n")),
            &format!("[{}]", joined(&rows(["'red'", "'yellow'", "None"]), ["[", ",", "]"], ",")),
            &joined(&rows(["🔴", "🟡", "⚫"]), ["🟦", "", "🟦"], "\n"),
            &drawn("44433525", ["X", "O", "o"]),
            &drawn("44433525", ["x", "o", "."]).replacen('x', "X", 1),
        ],
    );
}

#[test]
fn a_stated_turn_says_who_moved_first() {
    let clean = line_of(&four(LEVEL));
    for (symbols, statements) in [
        (
            ["O", "X", "."],
            &[
                "O to move",
                "# O to play and win",
                "It’s O’s turn.",
                "Turn: O",
                "Ann (O) to move",
                "Last move: X, next: O",
                "O moved first",
                "side_to_move=O",
                "First player: O",
                "X just played",
                "Yellow to move",
                "Can you win? You are O, and O is next.",
            ][..],
        ),
        (
            ["🟡", "🔴", "⚪"],
            &[
                "Yellow's turn",
                "Yellows turn",
                "🟡 to move",
                "Next player: yellow",
                "Yellow to move, and red wins next turn",
            ],
        ),
        (
            [":blue_circle:", ":red_circle:", ":white_circle:"],
            &["Blue's move", ":blue_circle: to play"],
        ),
        (
            ["2", "1", "0"],
            &["2 to move", "Player 2's turn", "Current player: 2", "2 to move and win in 1"],
        ),
        (["B", "A", "."], &["B to move", "B's turn"]),
        (["@", "%", "."], &["@ to move"]),
        (["X", "O", "."], &["Your turn", "Ann's turn", "Turn 2", "Win in 2 moves", "Red to move"]),
    ] {
        let board = drawn(LEVEL, symbols);
        for statement in statements {
            all_read_as(
                &clean,
                &[&format!("{statement}\n{board}"), &format!("{board}\n{statement}")],
            );
        }
    }
}

#[test]
fn a_board_with_two_readings_or_none_is_refused_with_its_cause() {
    let level = drawn(LEVEL, ["X", "O", "."]);
    all_refused(
        "who moved first: either",
        &[
            &drawn(LEVEL, ["A", "B", "."]),
            &drawn(LEVEL, ["R", "X", "."]),
            &format!("What should O play?\n{level}"),
            &format!("It is not X's turn\n{level}"),
            &format!("Green to move\n{level}"),
            &format!("Ann has O\nAnn to move\n{level}"),
            &format!("O = red\nRed to move\n{level}"),
            &format!("O to move\n{level}\nX to move"),
        ],
    );
    all_refused(
        "the stated turn contradicts the board",
        &[
            &format!("X to move\n{}", drawn("443", ["X", "O", "."])),
            &format!("{}\nYellow's turn", drawn("4", ["🟡", "🔴", "⚪"])),
        ],
    );
    all_refused("or the stated turn is right", &[&format!("Y to move\n{}", line_of(&four(LEVEL)))]);
    all_refused("columns from 0, or from 1", &[&format!("0 1 2 3 4 5 6\n{level}\n3")]);
    all_refused("or that after the moves", &[&format!("{level}\n1\nX to move")]);
    all_refused(
        "begins a comment",
        &[&drawn("443", ["#", "O", "."]), &(drawn("443", ["X", "O", "#"]) + "\n4")],
    );
    all_read_as("four 4", &[&format!("# {}\n4", level.replace('\n', "\n# "))]);
    all_refused(
        "or further right",
        &[&joined(&cells(&four("443"), ["X", "O", ""]), [",", ",", ""], "\n")],
    );
    all_refused("the list has 41", &[&format!("[{}1]", "0,".repeat(40))]);
    let board = drawn("44433525", ["🔴", "🔵", "⚪"]);
    let upside_down: Vec<&str> = board.lines().rev().collect();
    all_refused("floating disc", &[&upside_down.join("\n")]);
    all_refused("\"🟢\" is a third", &[&board.replacen('🔵', "🟢", 1)]);
    all_refused("the position has 7", &[&format!("⚪ ⚪ ⚪ ⚪ ⚪ ⚪ ⚪\n{board}\n1. 4")]);
    all_refused("the position has 5", &[&board.split_once('\n').unwrap().1.replace(' ', "")]);
    all_refused(
        "row 1 from the top has 9",
        &[&joined(&cells(&four("443"), ["X", "O", "."]), ["|.|", "|", "|.|"], "\n")],
    );
    all_refused(
        "does not come from the moves",
        &[&format!("four 711717\n{}", drawn(LEVEL, ["A", "B", "."]))],
    );
}

#[test]
fn review_reads_and_shows_columns_from_0() {
    let json = |flags: &str, game: &str| run(&format!("review - --json{flags}"), game);
    let from_one = json("", "12121").succeeds().out;
    let dialogue = run("four --columns-from 0", "0\n1\n0\n1\n0\nquit\n").out;
    for game in [
        "01010",
        "four 0 1 0 1 0",
        "1. 0 1 2. 0 1 3. 0",
        "a b a b a",
        "x.org/?game=four+12121",
        &dialogue,
    ] {
        assert_eq!(json(" --columns-from 0", game).succeeds().out, from_one, "{game}");
    }
    json(" --columns-from 0", "37").fails(1, "they are 0 to 6");
    json(" --columns-from 0", "0000000").fails(1, "move 7: column 0 is full");
    json(" --columns-from 0", "Moves: 44").fails(1, "columns from 0, or from 1");
    run("review 3 --columns-from 0", "").succeeds().says(&[" 1. Red    3 "]);
    run("review 0 --columns-from 0", "").succeeds().says(&["Better: 3", "column 0"]);
    // With no window in the build, or no display, only a refusal can be seen.
    run("open 7 --columns-from 0", "").fails(1, "they are 0 to 6");
}

#[test]
fn solve_takes_a_board_on_one_line() {
    let position = four("4453");
    let flat = cells(&position, ["1", "2", "0"]).concat();
    let lines = format!("{}\n{} -2\n[{}]\n", flat.join(","), flat.concat(), flat.join(", "));
    let answer = format!("position={} -2\n", position.rows());
    assert_eq!(run("solve four", lines).succeeds().out, answer.repeat(3));
}
