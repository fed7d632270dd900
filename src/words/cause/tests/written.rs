use super::{clause, in_every_language};
use crate::{
    rules::{Ambiguity, GameLine, LineError, StudyError, four::Board, line::Numbering},
    words::cause,
};

const ENGLISH_BOARD: &str = "  XXX\n  XXX\nXXXXXXX\nXXXOXXX\nXXXXXXX\n  XXX\n  XXX";
/// Three discs of each side, so that either could be to move.
const LEVEL: &str = "X.....O/X.....O/X.....O";

/// The window's English is what the terminal prints, but for the style of quotes.
#[track_caller]
fn check(error: &LineError, gist: &str, facts: &[&str]) {
    let english = clause(facts, || cause::line(error));
    assert!(english.contains(gist), "{gist}: {english}");
    assert!(!english.starts_with(char::is_uppercase), "{english}");
    let plain = |text: &str| text.replace(['’', '\''], "\"");
    assert_eq!(plain(&english), plain(&error.to_string()));
}

#[track_caller]
fn refused(text: &str, gist: &str, facts: &[&str]) {
    check(&text.parse::<GameLine>().unwrap_err(), gist, facts);
}

/// The six rows of a board whose lowest rows are given.
fn rows(lowest: &str) -> String {
    "......./".repeat(6 - lowest.split('/').count()) + lowest
}

fn drawn(lowest: &str) -> String {
    let spaced = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
    rows(lowest).split('/').map(spaced).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_text_with_no_game_or_with_two() {
    refused(" ", "the text is empty", &["four 4453"]);
    refused("chess e4", "is not a game;", &["chess"]);
    refused("pegs english goal=d4", "is not known", &["goal="]);
    refused("pegs english start=d4 start=d3", "the start is given twice", &[]);
    refused("pegs english finish=d4 finish=d1", "the finish is given twice", &[]);
    refused("f\0o\0u\0r\0", "not valid text", &["UTF-8"]);
    refused("four 44\n\nfour 53", "the second on line 3", &[]);
    refused("4453\n44", "over several lines", &["1. 4 2. 4"]);
    refused("fuor 44\n5", "if it is a title", &["fuor 44"]);
}

#[test]
fn a_bad_link() {
    let link = |query: &str| format!("https://example.org/{query}");
    refused(&link(""), "has no game", &["?game=four+4453"]);
    refused(&link("?game=four+448"), "in the link cannot be read: move 3", &["8"]);
    refused(&link("?game=four+44 53"), "could be more moves", &["53"]);
    check(&GameLine::from_query("?game=4&game=5").unwrap().unwrap_err(), "given twice", &[]);
}

#[test]
fn a_bad_study() {
    refused("four 44 (3", "line 1, character 9: this side line is never closed", &[")"]);
    refused("four 44 {3", "this note is never closed", &["}"]);
    refused("four 44 }", "closes nothing", &[]);
    refused("four (3) 4", "after a whole move", &[]);
    refused("four 44 ()", "has no move", &[]);
    refused("four 44 (45)", "should replace", &[]);
    refused("four 44 (38)", "side line at line 1, character 9: move 2", &["8"]);
    refused(&format!("four 4{}", "(3".repeat(101)), "at most 100 deep", &[]);
    check(&LineError::StudyTooLong, "at most 100000 bytes", &[]);
    check(&StudyError::TooManyMoves.into(), "at most 5000 moves", &[]);
    check(&StudyError::NotesTooLong.into(), "at most 50000 characters", &[]);
    check(&StudyError::IllegalMove(7).into(), "move 7", &[]);
    check(&StudyError::NoSuchMove.into(), "does not have", &[]);
}

#[test]
fn a_bad_list_or_table() {
    refused("1. 4 3. 5", "number 3 where 2", &[]);
    refused("4 2. 4", "the first is not", &[]);
    refused("1. 445", "too many moves or too few", &[]);
    refused("no,move\n1,\n2,4", "line 2 of the table has an empty cell", &[]);
    refused("Move,Red,Yellow\nNaN,3,3\n2,4,4", "line 2 of the table", &["nan"]);
    refused("yellow,red\n4,3", "the order of the moves", &["Red", "Yellow"]);
    refused("4.45344E+11", "has rounded", &["4.45344e+11"]);
}

#[test]
fn a_bad_move_in_connect_four() {
    refused("four 448", "move 3: \"8\" is not a column", &[]);
    refused("four 4444444", "move 7: column 4 is full", &[]);
    refused("four 12121213", "move 8: the game is already over", &[]);
    refused("3302", "move 3: \"0\"", &[]);
    refused("4453 -2", "looks like a score", &["-2"]);
    refused("d 1 d 2", "a digit among letters", &[]);
    refused("d1 d3", "not in row 3", &["d2"]);
    let from_zero = |text| GameLine::read(text, Numbering::FromZero).unwrap_err();
    check(&from_zero("37"), "they are 0 to 6", &["7"]);
    check(&from_zero("0000000"), "move 7: column 0 is full", &[]);
    check(&from_zero("Moves: 44"), "leave out", &["Moves:", "--columns-from"]);
}

#[test]
fn a_bad_board_of_connect_four() {
    let set_up = |lowest| format!("four position={}", rows(lowest));
    refused(&set_up("R?....."), "cannot be part of a position", &["?"]);
    refused("four position=......./...R...", "the position has 2", &[]);
    refused(&set_up("RY......"), "row 6 from the top has 8", &[]);
    refused(&set_up("...Y.../R......"), "floating", &["d2"]);
    refused(&set_up("RR....."), "red has 2 and yellow has 0", &[]);
    refused(&set_up("YYYY.../RRRR..."), "both sides", &[]);
    refused(&set_up("YYY..../RRRR..Y"), "after red had won", &[]);
    refused(&set_up("R....../Y......"), "by turns", &[]);
    let unusual = drawn(LEVEL).replace('X', "A").replace('O', "B");
    refused(&unusual, "who moved first", &["A", "B", "to move"]);
    refused(&format!("X to move\n{}", drawn("...O.../..XX...")), "contradicts", &[]);
    refused(&drawn("...O.../..##..."), "begins a comment", &["#"]);
    refused(&format!("[{}1]", "0,".repeat(40)), "the list has 41", &[]);
    refused(&drawn("🔴.....🔵/🔴.....🔵/🔴.....🟢").replace('.', "⚪"), "a third", &["🟢"]);
    refused(&format!("four 711717\n{unusual}"), "does not come from the moves", &[]);
}

#[test]
fn a_bad_game_on_another_board() {
    refused("size=11x6", "is not a size", &["11x6", "10"]);
    refused("connect=7", "is not a length", &["7"]);
    refused("size=4x4 connect=5", "does not fit", &["4x4"]);
    refused("size=4x4 size=5x5", "given twice", &["size="]);
    refused("four 44 size=8x7", "before the moves", &["size="]);
    refused("size=9x6 40", "they are 1 to 9", &["9"]);
    refused("size=9x6 d 4", "a to i, or as 1 to 9", &["9"]);
    refused("size=10x6 4410", "among other digits", &["10"]);
    refused("size=4x4 connect=3 position=..../..../YYY./RRR.", "three in a line", &[]);
    refused("....\n....\n.O..\n.XX.", "if the board is 4x4", &["size=4x4"]);
    check(
        &LineError::TwoReadings(Ambiguity::Margins(Board::new(4, 4, 4).unwrap())),
        "4 cells",
        &["4"],
    );
}

#[test]
fn a_bad_peg_board() {
    refused("pegs englsh", "is not a board", &["englsh", "hexagon37"]);
    refused("pegs english start=middle", "is not a hole", &["middle"]);
    refused("pegs english start=a1", "on the English board", &["a1"]);
    refused("pegs 6 16-1", "numbered 1 to 15", &["16"]);
    refused("pegs 6 position=./P?/PPP/PPPP/PPPPP", "cannot be part of a position", &["?"]);
    refused("pegs english position=PPP/P.P", "7 rows, but the position has 2", &[]);
    refused("pegs 6 position=./PP/PP/PPPP/PPPPP", "row 3 of the board has 3 holes", &[]);
    refused("pegs 6 position=./../.../..../.....", "no pegs", &[]);
    refused("pegs custom", "needs a position", &["_PP_/PP.P/PPPP"]);
    refused("pegs custom position=PP?.P", "_ for no hole", &["?"]);
    refused(&format!("pegs custom position={}P.", "PPPPPPPPP/".repeat(8)), "74 holes", &["64"]);
    refused("pegs custom position=PPPPPPPPPPP.P", "13 places wide", &["12"]);
    refused(&ENGLISH_BOARD.replacen("XXXXXXX", "XXXXQXX", 1), "besides its symbols", &[]);
    refused("P P P P\n P P . P\nP P P P\nP P P P", "do not line up", &[]);
    refused("pegs square36 start=g7", "on this board", &["g7"]);
}

#[test]
fn a_bad_jump() {
    refused("B4-R E4-L", "with no board", &["pegs english"]);
    refused("pegs triangle 1-4", "the usual start", &["start=a3"]);
    let second = |jump| format!("pegs english B4-R {jump}");
    refused(&second("oops"), "move 2: \"oops\" is not a move", &["oops"]);
    refused(&second("E4-UL"), "no such direction", &["UL"]);
    refused(&second("B4-R"), "no peg", &["b4"]);
    refused(&second("A4-R"), "nothing to jump over", &["b4"]);
    refused(&second("D2-D"), "is taken", &["d4"]);
    refused(&second("D2-U"), "off the board", &["d2"]);
    refused(&second("d1-c4"), "is not a jump", &["d1", "c4"]);
    let error = second("A1-R").parse::<GameLine>().unwrap_err();
    let english = in_every_language(&["a1"], || cause::line(&error));
    assert_eq!(english, "move 2: there is no hole a1 on this board");
}

#[test]
fn a_text_with_two_readings() {
    let level = drawn(LEVEL);
    let set_up = rows(LEVEL).replace('X', "R").replace('O', "Y");
    refused(&format!("Y to move\nfour position={set_up}"), "the stated turn is right", &[]);
    refused(&format!("0 1 2 3 4 5 6\n{level}\n3"), "name the moves", &["--columns-from"]);
    refused(&format!("{level}\n1\nX to move"), "that after the moves", &[]);
    refused(&(",,,,,,,\n".repeat(4) + ",,,,O,,,\n,,,X,X,,,"), "further right", &["size=8x6"]);
    refused(&ENGLISH_BOARD.replace('X', "o").replace('O', "x"), "is a peg, or", &["x", "o"]);
    refused(&ENGLISH_BOARD.replace(' ', ""), "a custom one", &["english"]);
    let from_below = ENGLISH_BOARD.lines().zip((1..=7).rev());
    let from_below: String = from_below.map(|(row, number)| format!("{number} {row}\n")).collect();
    refused(&(from_below + "d2-d4"), "as the drawing does", &[]);
    let either = Ambiguity::EmptyCell("@".to_owned(), "%".to_owned());
    check(&LineError::TwoReadings(either), "is the empty cell", &["@", "%"]);
}
