//! Games as people, books, chats and spreadsheets write them.

use dropjump::rules::{
    Game, GameLine, LineError, Study, StudyLine, four,
    pegs::{self, Board},
};
use proptest::prelude::*;

use crate::support::{all_read_as, all_refused, any_board, choices, game_from, run, seeded};

#[test]
fn connect_four_is_read_as_books_and_chats_write_it() {
    all_read_as(
        "four 445",
        &[
            "1. 4 2. 4 3. 5",
            "1.4 2.4 3.5.",
            "1) 4\n2) 4\n3) 5",
            "1. 4 4 2. 5",
            "1. d1 d2\n2. e1",
            "d1 d2 e1",
            "D1-D2-E1.",
            "d1 d2\ne1",
            "d d e",
            "four dde",
            "4-4-5",
            "4 – 4 — 5",
            "[4, 4, 5]",
            "[\n  4,\n  4,\n  5\n]",
            "(4, 4, 5).",
            "['4', '4', '5']",
            "4\n4\n5\n",
            "4\r4\r5",
            "- 4\n- 4\n- 5",
            "Moves: 445",
            "moves:445",
            "Four\nMoves: 445",
            "“four 445”.",
            "'445.'",
            "`four 445`",
            "```text\nfour 445\n```",
            "４４５",
            "ｆｏｕｒ　４，４，５。",
            "four\u{a0}44\u{200b}5",
            "4️⃣ 4️⃣ 5️⃣",
            "# Monday\n4 # the centre\n4\n5#end",
            "Ann against Bob, game 2\n\nfour 445",
            "Four in a row\n=====\nFour - the rematch\nfour: 445",
            "2026-12-25\nfour\n445",
            "Pegs were boring\nfour 445",
            "Round 3\n1. 4 4\n2. 5",
            "Look at this\n<https://example.org/?pos=445#top>",
        ],
    );
}

#[test]
fn connect_four_is_read_as_a_spreadsheet_saves_it() {
    all_read_as(
        "four 445",
        &[
            "\u{feff}\"4\",\"4\",\"5\",\r\n,,,\r\n",
            "sep=;\r\n4;4;5\r\n",
            "four\t4\t4\t5\t\t",
            "game,moves\nfour,445",
            ",\"four 445\",",
            "4,,,,,,\n,,,,,,\n4,,,,,,\n5,,,,,,\n,,,,,,\n,,,,,,\n,,,,,,",
            "4.0,4.0,5.0",
            "4.000e+00\n4.000e+00\n5.000e+00",
            "Column\n4\n4\n5",
            "Move number,Column\n1,4\n2,4\n3,5",
            "Our game\nMove;Red;Yellow\n1;4;4\n2;5;",
            "Red,Yellow\n4,4\n5,",
            "Move Red Yellow\n1. 4 4\n2. 5",
            "Player,Column,Turn,Notes\nAnn,4,1.0,\"a 3, or a 5?\"\nBob,4,2.0,\nAnn,5,3.0,1st",
            "Moves,,\n4,4,5",
            "4e+00;4e+00;5e+00",
            "Moves:\n4 4 5",
        ],
    );
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    all_refused(
        "two games, or a numbered list?",
        &["4453\n44", "1 4\n2 4\n3 5", "1,4\r\n2,4", "four 4453\n44", "Moves: 44\n5", "d d e\nd c"],
    );
    all_refused(
        "two games",
        &[
            "four 44\nfour 53",
            "four 44 four 53",
            "four\nfour 44",
            "4453\nfour 44",
            "4453 -2\nfour 44",
            "four 4\nMoves: 4",
            "Moves: 4\nDone.\nMoves: 4",
            "four 44\npegs english B4-R",
            "pegs english B4-R pegs english",
            "pegs english B4-R\n4453",
            "1. 4 2. 4\n1. 5 2. 3",
            "[4, 4]\n[5, 3]",
            "column\n4\ncolumn\n5",
            "x.org/?pos=4\nx.org/?pos=5",
        ],
    );
    all_refused(
        "looks like a score",
        &[
            "4453 -2",
            "four 4453 −2",
            "4453,-2",
            "4453-2",
            "4453\n-2",
            "4 4 5 3 +2",
            "4453 0",
            "3344 18",
            "44444353335 3",
            "226744515337\t7",
            "- 1",
            "444444 -1 0 1 - 1 0 -1",
        ],
    );
    all_refused("count from 1", &["3302", "four 3 3 0", "[0, 1]", "1. 3 2. 0", "33333330"]);
    all_refused("the disc lands on d2, not in row 3", &["d1 d3"]);
    all_refused("a digit among letters", &["d 1 d 2", "d12"]);
    all_refused("number 3 where 2 should come", &["1. 4 3. 5", "move,column\n1,4\n3,5"]);
    all_refused("too many moves or too few", &["1. 4 4 2. 5 3. 1 1", "1. 445", "1. 4\n2."]);
    all_refused(
        "line 2 of the table has an empty cell",
        &["red,yellow\n4,\n5,", "no,move\n1,\n2,4"],
    );
    all_refused("the first is not", &["4 2. 4"]);
    all_refused("a spreadsheet has rounded", &["4.45344E+11", "four,1.23457e+11"]);
    all_refused("\"#\" is not a column", &["4,#N/A,5", "four 4,#N/A,5", "44#53"]);
    all_refused("if it is a title", &["n/a\n4\n5", "fuor 44\n5", "game,moves\n1,4453"]);
    all_refused("UTF-8", &["\u{fffd}four 44\u{fffd}", "f\0o\0u\0r\0"]);
    all_refused("the text is empty", &["# nothing", ",,,\n\"\""]);
}

#[test]
fn a_last_number_is_a_move_in_a_short_group_or_after_four() {
    all_read_as("four 44532", &["4453 2", "44 53 2", "445 32"]);
    all_read_as("four 444443533353", &["four 44444353335 3"]);
}

#[test]
fn pegs_are_read_as_books_and_spreadsheets_write_them() {
    all_read_as(
        "pegs english finish=d4 B4-R E4-L",
        &[
            "pegs english 1. b4-d4 2. e4-c4 finish=d4",
            "pegs english B4-R finish = d4 E4-L.",
            "pegs english B4-R E4-L start=d4 finish=d4.",
            "Pegs with Ann\n“pegs english finish=d4\n1) b4–d4 # first\n2) e4–c4”",
            "pegs,english,finish=d4\r\n1,B4-R,\r\n2,E4-L,\r\n,,\r\n",
            "pegs english finish=d4\nJump;From;To\n1;b4;d4\n2;e4;c4",
            "pegs english finish=d4\nMoves: [b4-r, e4-l]",
        ],
    );
    all_read_as(
        "pegs triangle finish=c5 A3-UR C3-L",
        &[
            "pegs triangle 4-1 6-4 finish=13",
            "pegs 6 start=1 finish=c5 1. 4-1 2. 6-4.",
            "pegs 6 finish=c5 4 1 6 4",
            "pegs 6 finish=c5\n1 4-1\n2 6-4",
            "pegs 6 finish=c5 4 ur 6>4",
        ],
    );
    all_read_as("pegs triangle start=a3 A1-DL", &["pegs 6 start=4 1 4", "pegs 6 start=4 1 dl"]);
    all_read_as(
        "pegs triangle position=./../.../..../PP... A5-R",
        &[
            "pegs triangle position=o/oo/ooo/oooo/XXooo 11-13",
            "pegs triangle a5-r position=./../…/…./PP…",
        ],
    );
    all_refused("cannot be part of a position", &["pegs 6 position=./../.../..../xx..."]);
    all_refused("numbered 1 to 15", &["pegs 6 16-1", "pegs 6 finish=0"]);
    all_refused("is not a move", &["pegs english 4-1", "pegs english oops\nb4-r"]);
    all_refused("number 3 where 2 should come", &["pegs english 1. b4-r 3. e4-l"]);
    all_refused("is not a board", &["pegs englsh\n1. b4-r", "pegs"]);
}

#[test]
fn a_pasted_dialogue_gives_its_game() {
    for flags in ["", " --names Four,Pegs --symbols B,G --columns-from 0", " --symbols 🔴,🟡"] {
        let shown = run(&format!("four{flags}"), "4\nhelp\n4\n1\nundo\n5\nquit\n").succeeds().out;
        let moves = if flags.contains("--columns-from") { "four 556" } else { "four 445" };
        all_read_as(moves, &[&shown, &format!("$ dropjump four\n{shown}ann@home:~$ ")]);
        all_refused("two games", &[&shown.repeat(2)]);
    }
}

#[test]
fn a_huge_table_is_refused_without_reading_each_row_against_each_heading() {
    let [headings, rows] = [",".repeat(400_000), "4\n".repeat(200_000)];
    assert!(format!("move{headings}\n{rows}").parse::<GameLine>().is_err());
    assert!(format!("{headings}move\n{rows}").parse::<GameLine>().is_err());
}

#[test]
fn a_missing_file_is_reported_as_missing() {
    for name in
        ["2024-game.txt", "4453.txt", "2024-12-25", "1st", "7/44", "d1.csv", "4#a.txt", "bad"]
    {
        let ended =
            run(&format!("review {name}"), "").fails(1, &format!("there is no file {name}"));
        assert!(!ended.err.contains("column"), "{}", ended.err);
    }
    run("review 44x", "").fails(1, "move 3: \"x\" is not a column");
}

fn each_joined(moves: &[String], write: impl Fn(usize, &str) -> String, gap: &str) -> String {
    (1..).zip(moves).map(|(number, text)| write(number, text)).collect::<Vec<_>>().join(gap)
}

fn forms_of_four(game: &Game<four::Position>) -> Vec<String> {
    let columns: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
    let mut heights = [0; 10];
    let name_cell = |column: &four::Column| {
        heights[column.index()] += 1;
        format!("{}{}", &"abcdefghij"[column.index()..][..1], heights[column.index()])
    };
    let cells: Vec<String> = game.moves().iter().map(name_cell).collect();
    let letters: Vec<String> = cells.iter().map(|cell| cell[..1].to_owned()).collect();
    let mut forms =
        vec![format!("Moves: {}", letters.join(" ")), format!("[{}]", columns.join(", "))];
    if game.start().board().width() < 10 {
        forms.push(format!("Moves: {}", columns.concat()));
    }
    for moves in [columns, cells, letters] {
        let pairs: Vec<String> = moves.chunks(2).map(|pair| pair.join(" ")).collect();
        forms.extend([" ", "-", "\n", ";", "\t", ", "].map(|gap| moves.join(gap)));
        for gap in [" ", "\r\n"] {
            forms.push(each_joined(&moves, |number, text| format!("{number}. {text}"), gap));
            forms.push(each_joined(&pairs, |number, text| format!("{number}. {text}"), gap));
        }
    }
    forms
}

fn forms_of_triangle(game: &Game<pegs::Position>) -> Vec<String> {
    let on_the_toy = |hole: pegs::Hole| hole.row() * (hole.row() + 1) / 2 + hole.column() + 1;
    let numbered = |jump: &pegs::Jump| {
        format!("{}-{}", on_the_toy(jump.from), on_the_toy(jump.landing().unwrap()))
    };
    let numbers: Vec<String> = game.moves().iter().map(numbered).collect();
    let names: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
    let rows = game.start().to_string().replace('P', "x").replace('.', "o");
    let mut forms = Vec::new();
    for moves in [numbers, names] {
        let list = each_joined(&moves, |number, text| format!("{number}. {text}"), "\n");
        forms.push(format!("pegs triangle {} position={rows} finish=a1", moves.join(" ")));
        forms.push(format!("pegs triangle finish=1 position={rows}\n{list}"));
    }
    forms
}

fn decorated(form: &str) -> [String; 5] {
    [
        form.to_owned(),
        format!("{form}."),
        format!("\u{feff}“{form}”\r\n\r\n"),
        format!("# a game\n{form} # the end\n,,,\n"),
        form.replace(' ', "\u{a0}").replace('4', "４").to_uppercase(),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_written_form_gives_its_clean_line(choices in choices(42), hole in 0..15_usize) {
        prop_assume!(!choices.is_empty());
        let game = game_from(four::Position::default(), &choices);
        for form in forms_of_four(&game) {
            let titled = format!("Game 12 of 2026\nfour {form}");
            for text in decorated(&form).into_iter().chain([titled]) {
                prop_assert_eq!(text.parse(), Ok(GameLine::Four(game.clone())), "{:?}", text);
            }
        }
        let start = pegs::Position::with_empty_hole(Board::Triangle, Board::Triangle.holes()[hole]);
        let game = game_from(start.unwrap(), &choices);
        let line = GameLine::Pegs { game: game.clone(), finish: "a1".parse().ok() };
        for text in forms_of_triangle(&game).iter().flat_map(|form| decorated(form)) {
            prop_assert_eq!(text.parse::<GameLine>(), Ok(line.clone()), "{:?}", text);
        }
    }

    #[test]
    fn a_table_gives_its_game_and_its_notes(
        choices in choices(42),
        notes in prop::collection::vec(prop::option::of("[a-z][a-z,;\"(){}#\n ]{0,9}[a-z]"), 42),
        gap in "[,;\t]",
    ) {
        prop_assume!(!choices.is_empty());
        let game = game_from(four::Position::default(), &choices);
        let mut study = Study::of_game(&game);
        let mut table = format!("Move{gap}Column{gap}Notes\r\n");
        for ((number, column), note) in (1..).zip(game.moves()).zip(&notes) {
            let note = note.as_deref().unwrap_or_default();
            study.set_note(&game.moves()[..number], note).unwrap();
            table += &format!("{number}{gap}{column}.0{gap}\"{}\"\r\n", note.replace('"', "\"\""));
        }
        let read = table.parse::<StudyLine>().unwrap();
        prop_assert_eq!(read.study(), Some(&study), "{:?}", table);

        let pairs: Vec<String> = game.moves().chunks(2)
            .map(|pair| pair.iter().map(ToString::to_string).collect::<Vec<_>>().join(&gap))
            .collect();
        let rows = each_joined(&pairs, |number, row| format!("{number}{gap}{row}"), "\r\n");
        let table = format!("Move{gap}Red{gap}Yellow\r\n{rows}\r\n");
        prop_assert_eq!(table.parse(), Ok(GameLine::Four(game)), "{:?}", table);
    }

    #[test]
    fn each_written_form_is_read_on_any_board(board in any_board(), choices in choices(100)) {
        prop_assume!(!choices.is_empty());
        let game = game_from(four::Position::new(board), &choices);
        let settings = format!("size={}x{} connect={}", board.width(), board.height(), board.connect());
        for form in forms_of_four(&game) {
            for text in [format!("{settings}\n{form}"), format!("A title\nfour {settings} {form}")] {
                prop_assert_eq!(text.parse(), Ok(GameLine::Four(game.clone())), "{:?}", text);
            }
        }
    }

    #[test]
    fn columns_on_one_line_read_as_the_strict_parser_reads_them(moves in "[1-8, \t]{0,30}") {
        let strict = moves.parse().map(GameLine::Four).map_err(LineError::Four);
        let read = format!("four {moves}").parse::<GameLine>();
        prop_assert_eq!(read.is_ok(), strict.is_ok());
        prop_assert_eq!(read.ok(), strict.ok());
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_gives_a_game_that_reads_back_or_a_clean_error(
        text in "(four|pegs 6|pegs 4|Moves:|position=|finish=|start=|move,red|red,yellow|\\?pos=|\
                 size=|size=4x4 |size=10x10 |connect=3 |10|[RY.]{4}\n|\
                 1\\.|2\\.|e\\+|[0-9]|[a-j]|[-.,;:=#/|\\[\\]()\"]| | |\n|\n|\\PC|\\x1b|\
                 \\.{7}\n|\\.{7}/|[RY.]{7}\n|(\\|[RB 🔴]){7}\\|\n|,{6}\n){0,14}",
    ) {
        match text.parse::<GameLine>() {
            Ok(line) => prop_assert_eq!(line.to_string().parse(), Ok(line)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn a_table_with_a_bad_number_or_an_unclear_header_is_refused_for_that() {
    all_refused("line 2 of the table has \"nan\"", &["Move,Red,Yellow\nNaN,3,3\n2,4,4"]);
    all_refused(
        "the order of the moves",
        &[
            "yellow,red\n4,3",
            "Yellow,Red,Move\n3,3,1",
            "Move;Red\n1;3\n2;4",
            "Notes,Yellow,Red,Move\nSolid,3,3,1\n,5,2,2",
            "Notes,Yellow,Red\nSolid,3,3",
        ],
    );
}
