//! The files that each release has written open whole.

use super::{counting::peg_scores, *};

#[test]
fn the_files_of_version_1_open_whole() {
    on_each_backend(check_version_1);
}

fn check_version_1(home: &Home) {
    home.put_fixture("version-1");
    let mut store = home.store();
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
                name: Some("Zoë".to_owned()),
                number: None,
                controller: Controller::Person,
                wins: 2,
                coaching: Coaching::Warnings,
                has_resigned: false
            },
            Seat { wins: 1, ..Seat::unnamed(Controller::Computer(Level::Hard)) }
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
        ByHelp { unaided: tally(1, 2, 3), aided: tally(4, 0, 0) }
    );
    assert_eq!(peg_scores(&mut store), [("pegs english".to_owned(), Some(26), None)]);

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
    assert_eq!(home.failures().writes, 0);
}

#[test]
fn the_files_of_version_2_open_whole() {
    on_each_backend(check_version_2);
}

fn check_version_2(home: &Home) {
    home.put_fixture("version-2");
    let mut store = home.store();
    let from_position = "four position=......./......./......./......./...Y.../..RR... 5";
    assert_eq!(lines(&mut store), [from_position, LOST, WON]);
    let [current] = &store.current_games()[..] else { panic!("there is no peg game") };
    assert_eq!(current.game().line.undone_moves(), ["2"]);
    assert_eq!(current.game().seats[0].coaching, Coaching::NearDangers);

    // The ledger has a win that has arrived in the records, and a loss that has not.
    assert_eq!(home.results(), [3, 1, 0, 0]);
    let preferences: Preferences = store.load();
    assert_eq!(preferences.coaching("four"), Some(Coaching::NearDangers));
    assert_eq!(preferences.coaching("pegs"), None);
    assert!(preferences.maximised);
    let waiting = store.load::<WaitingPuzzles>().get("four", Difficulty::ALL[1]);
    assert_eq!(waiting.unwrap().to_string(), "four 44443634");
    let [board] = &store.load::<MyBoards>().all()[..] else { panic!("there is one board") };
    assert_eq!((board.name.as_str(), board.finish), ("Zoë's boot", "c3".parse().ok()));
    assert_eq!(board.start.to_string(), "P/P/.P.");
    let (_, scores) = store.load::<Records>().peg_scores().next().unwrap();
    assert_eq!(scores.unaided, Some(PegScore { pegs: 1, moves: Some(12) }));
    assert_eq!(store.load::<Settings>(), Settings { theme: Theme::Light, ..Settings::default() });
    assert_eq!(problems(&mut store), "");
}
