//! What is written reads back, now and in every later release.

use std::{fs, path::Path};

use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::{
    coach::puzzle::Difficulty,
    rules::{Game, Rules, four, pegs},
    store::{
        document::{parse, print},
        games::{Contents, Current},
    },
};

#[test]
fn the_files_of_version_1_open_whole() {
    let mut store =
        Store::in_folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1"));
    assert_eq!(
        lines(&mut store),
        [
            "four 44",
            "pegs french start=c1 finish=e1 E1-L",
            "four 4453",
            "pegs english D2-D D5-U D7-U B4-R E4-L G4-L",
            "four 3344251"
        ]
    );
    let [four, pegs] = &store.current_games()[..] else { panic!("there is one of each kind") };
    assert_eq!(four.started().to_string(), "2026-12-25T10:00:00Z");
    assert_eq!(four.game().line.undone_moves(), ["2", "6"]);
    assert_eq!(
        four.game().seats,
        [
            Seat {
                name: "Zoë".to_owned(),
                controller: Controller::Person,
                wins: 2,
                coaching: Coaching::Warnings
            },
            Seat { wins: 1, ..Seat::new("Computer", Controller::Computer(Level::Hard)) }
        ]
    );
    assert_eq!(four.game().help, [Help::Undo, Help::Hint, Help::Coach].into());
    assert_eq!(
        (pegs.game().line.undone_moves(), pegs.game().seats[0].coaching),
        (vec!["D3-U".to_owned()], Coaching::Values)
    );

    let records: Records = store.load();
    let tally = |wins, draws, losses| Tally { wins, draws, losses };
    assert_eq!(
        records.against(Level::Hard),
        Apart { unaided: tally(1, 2, 3), aided: tally(4, 0, 0) }
    );
    let scores: Vec<_> = records
        .peg_scores()
        .map(|(start, scores)| (start.to_string(), scores.unaided, scores.aided))
        .collect();
    assert_eq!(scores, [("pegs english".to_owned(), Some(26), None)]);

    let progress: Progress = store.load();
    let puzzles = progress.puzzles("four");
    assert_eq!(
        (
            progress.steps_done("pegs-six"),
            puzzles.solved(Difficulty::ALL[1]),
            puzzles.recent().len()
        ),
        (2, 6, 1)
    );
    assert_eq!(
        (puzzles.suggested(), puzzles.streak.unwrap().days_at(at("2026-12-25T12:00:00Z", 1))),
        (Difficulty::ALL[2], 12)
    );
    let expected = Settings {
        volume: 40,
        muted: true,
        theme: Theme::HighContrast,
        animation_speed: 170,
        reduced_motion: true,
        interface_size: 125,
        window: [900, 700],
    };
    assert_eq!((store.load::<Settings>(), problems(&mut store)), (expected, String::new()));
}

fn played<R: Rules>(start: R, choices: &[Index], back: Index) -> Game<R> {
    let mut game = Game::new(start);
    for choice in choices {
        let legal = game.position().legal_moves();
        if !legal.is_empty() {
            game.play(*choice.get(&legal)).unwrap();
        }
    }
    game.go_to(back.index(game.moves().len() + 1));
    game
}

/// Whatever is accepted must also be written and read back the same.
fn survives<T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug>(
    json: &str,
) {
    if let Ok(read) = parse::<T>(json) {
        assert_eq!(parse::<T>(&print(&read).unwrap()).unwrap(), read);
    }
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_game_reads_back_with_its_players_and_its_redo(
        choices in prop::collection::vec(any::<Index>(), 0..45), back: Index, hole: Index, name: String, wins: u32,
        board in prop::option::of(prop::sample::select(pegs::Board::ALL)),
    ) {
        let line = match board {
            None => GameLine::Four(played(four::Position::default(), &choices, back)),
            Some(board) => {
                let hole = *hole.get(board.holes());
                let game = played(pegs::Position::with_empty_hole(board, hole).unwrap(), &choices, back);
                GameLine::Pegs { game, finish: wins.is_multiple_of(2).then_some(hole) }
            }
        };
        let seats = vec![Seat { wins, ..Seat::new(&name, Controller::Person) }; line.seats()];
        let saved = SavedGame { line, seats, help: [Help::Hint].into(), is_analysis: wins % 3 == 0 };
        prop_assert_eq!(parse::<SavedGame>(&print(&saved).unwrap()).unwrap(), saved);
    }

    #[test]
    fn any_change_to_any_stored_file_gives_a_value_or_an_error(
        file: Index,
        edits in prop::collection::vec((any::<Index>(), 0_usize..4, prop_oneof![".{0,3}", "[0-9]{0,22}", "[-\",:\\[\\]{}]"]), 0..4),
    ) {
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1");
        let entries = [fixture.join("games"), fixture].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
        let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
        files.sort();
        let mut bytes = fs::read(file.get(&files)).unwrap();
        for (at, length, insert) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + length).min(bytes.len()), insert.bytes());
        }
        let json = crate::rules::text::decode(&bytes);
        for check in [survives::<Contents>, survives::<Current>, survives::<Records>, survives::<Progress>, survives::<Settings>] {
            check(&json);
        }
    }
}
