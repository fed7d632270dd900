use dropjump::rules::{
    Game, GameLine,
    four::{self, Forecast, Score},
    pegs::{self, Board},
};
use proptest::prelude::*;

use crate::support::{all_read_as, choices, four, game_from, peg_start, seeded};

const CROSS: &str = ".../.P./..PPP../...P.../...P.../.../...";

#[test]
fn connect_four_lines_read_as_people_write_them() {
    all_read_as("four", &["-", "four -", " FOUR\r\n", "https://example.org/?pos="]);
    all_read_as(
        "four 4453",
        &[
            "4453",
            "4 4 5 3",
            "4,4, 5,3",
            "\u{feff}Four\t44 53\r\n\r\n",
            "https://example.org/en/?pos=4453",
        ],
    );
}

#[test]
fn jumps_read_as_people_write_them() {
    let spellings = [
        "b4-r e4-l",
        "b4 r e4 l",
        "b4r e4l",
        "B4 Right, E4 LEFT",
        "b4-d4 e4-c4",
        "b4 d4 e4 c4",
        "b4d4 e4c4",
        "b4 - d4\r\ne4 – c4",
        "start=d4 b4-right e4-c4",
    ];
    for spelling in spellings {
        all_read_as(
            "pegs english B4-R E4-L",
            &[&format!("pegs english {spelling}"), &format!("PEGS 4 {spelling}")],
        );
    }
    all_read_as(
        "pegs english D2-D",
        &["pegs english d2d", "pegs english d2 d", "pegs english d2d4"],
    );
    all_read_as(
        "pegs triangle A3-UR",
        &["pegs 6 a3ur", "pegs 6 a3 up right", "pegs 6 a3 up-right", "pegs 6 a3-a1"],
    );
}

#[test]
fn a_chain_counts_as_separate_jumps() {
    let opening = "pegs english D6-U F5-L E7-U E4-D E2-D G3-L D3-R";
    let chains = ["g5-g3-e3", "g5 g3 e3", "g5-u-e3", "g5-g3 g3-e3"]
        .map(|chain| format!("{opening} {chain}"));
    all_read_as(&format!("{opening} G5-U G3-L"), &chains.each_ref().map(String::as_str));
}

#[test]
fn a_peg_line_keeps_its_start_and_finish() {
    all_read_as("pegs french start=c1 E1-L", &["pegs French START = C1 e1-c1"]);
    all_read_as(
        &format!("pegs english position={CROSS} finish=d4 D3-L"),
        &[&format!("pegs english finish=D4 position={} d3l", CROSS.to_lowercase())],
    );
}

#[test]
fn errors_name_the_move_and_the_cause() {
    for (line, error) in [
        (" \n", "the text is empty"),
        ("chess e4", "\"chess\" is not a game"),
        ("four 448", "move 3: \"8\" is not a column"),
        ("four 44\u{1b}", "move 3: \"\\u{1b}\" is not a column"),
        ("4444444", "move 7: column 4 is full"),
        ("33442511", "move 8: the game is already over"),
        ("pegs hexagon", "\"hexagon\" is not a board"),
        ("pegs english start=a1", "there is no hole a1 on the English board"),
        ("pegs english finish=middle", "\"middle\" is not a hole"),
        ("pegs english start=d4 start=d3", "the start is given twice"),
        ("pegs english goal=d4", "\"goal=\" is not known"),
        ("pegs triangle position=./PP", "the board has 5 rows, but the position has 2"),
        (
            "pegs triangle position=./PP/PP/PPPP/PPPPP",
            "row 3 of the board has 3 holes, but the position gives 2",
        ),
        ("pegs triangle position=./PP/PXP/PPPP/PPPPP", "'x' cannot be part of a position"),
        ("pegs triangle position=./../.../..../.....", "the position has no pegs"),
        ("pegs english b4-r b4-r", "move 2: there is no peg at b4"),
        ("pegs english b4-c4", "move 1: b4 to c4 is not a jump"),
        ("pegs english z9-r", "move 1: there is no such hole as z9"),
        ("pegs english b4", "move 1: \"b4\" is not a move"),
        ("pegs english b4-r e4 sideways", "move 2: \"e4 sideways\" is not a move"),
    ] {
        let found = line.parse::<GameLine>().unwrap_err().to_string();
        assert!(found.starts_with(error), "{line:?} gave {found:?}");
    }
}

#[test]
fn a_score_is_told_in_the_winners_discs() {
    let forecast = |score, moves| Score::new(score).unwrap().forecast(&four(moves));
    assert_eq!(forecast(1, "-"), Forecast::WinIn(21));
    assert_eq!(forecast(-1, "4"), Forecast::LoseIn(20));
    assert_eq!(forecast(18, "334425"), Forecast::WinIn(1));
    assert_eq!(forecast(-18, "33445"), Forecast::LoseIn(1));
    assert_eq!(forecast(0, "3").to_string(), "Draw");
    assert_eq!(Score::new(49), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back(start in peg_start(), opening in choices(20), rest in choices(42)) {
        let later_start = *game_from(start, &opening).position();
        let finish = start.shape().holes().get(opening.len()).copied();
        for line in [
            GameLine::Four(game_from(four::Position::default(), &rest)),
            GameLine::Pegs { game: game_from(start, &rest), finish: None },
            GameLine::Pegs { game: game_from(later_start, &rest), finish },
        ] {
            prop_assert_eq!(line.to_string().parse::<GameLine>(), Ok(line));
        }
    }

    #[test]
    fn a_game_from_a_later_start_is_written_from_the_empty_board(opening in choices(42)) {
        let position = *game_from(four::Position::default(), &opening).position();
        prop_assert_eq!(four(&Game::new(position).to_string()), position);
    }

    #[test]
    fn any_text_gives_a_game_or_a_clean_error(
        head in "(four |pegs english |pegs 6 |pegs 4 start=|pegs 6 position=|)",
        tail in "([a-gP./=, 0-9-]|up|\\PC|\\x1b){0,24}",
    ) {
        if let Err(error) = format!("{head}{tail}").parse::<GameLine>() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
        if let Ok(jump) = tail.parse::<pegs::Jump>() {
            prop_assert_eq!(jump.to_string().parse(), Ok(jump));
        }
        if let Ok(board) = tail.parse::<Board>() {
            prop_assert!(Board::ALL.contains(&board));
        }
    }
}
