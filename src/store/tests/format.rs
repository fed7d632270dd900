//! What is written reads back, and no text makes the store panic.
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::rules::{Game, Rules, four, pegs};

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

/// Everything that the window can read, but for the problems.
fn contents(store: &mut Store) -> impl PartialEq + std::fmt::Debug + use<> {
    let ids = store.game_ids();
    let games: Vec<_> =
        ids.iter().filter_map(|id| store.load_game(id)).map(|file| file.game().clone()).collect();
    (games, store.progress(), store.load::<Settings>())
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_game_reads_back_with_its_players_and_its_redo(
        choices in prop::collection::vec(any::<Index>(), 0..45), back: Index, hole: Index, name: String, wins: u32,
        board in prop::option::of(prop::sample::select(pegs::Board::NUMBERED)),
    ) {
        let line = match board {
            None => GameLine::Four(played(four::Position::default(), &choices, back)),
            Some(board) => {
                let hole = *hole.get(board.holes());
                let game = played(pegs::Position::with_empty_hole(board, hole).unwrap(), &choices, back);
                GameLine::of_pegs(game, wins.is_multiple_of(2).then_some(hole))
            }
        };
        let seats = vec![Seat { wins, ..Seat::named(&name, Controller::Person) }; line.seats()];
        let saved = SavedGame { line, study: None, seats, help: [Help::Hint].into(), is_analysis: wins % 3 == 0, start: four::Start::ALL[wins as usize % 5 % 3] };
        let mut store = Home::in_memory().store();
        let mut file = None;
        store.save_game(&saved, &mut file).unwrap();
        let read = store.load_game(&file.unwrap().id).unwrap();
        prop_assert_eq!(read.game(), &saved);
    }

    #[test]
    fn whatever_is_read_from_a_changed_file_is_written_and_read_back_the_same(
        file: Index,
        edits in prop::collection::vec((any::<Index>(), 0_usize..4, prop_oneof![".{0,3}", "[0-9]{0,22}", "[-\",:\\[\\]{}]"]), 0..3),
    ) {
        let files = [fixture("version-1"), fixture("version-2"), fixture("version-3")].concat();
        let (name, text) = file.get(&files);
        let mut bytes = text.clone().into_bytes();
        for (at, length, insert) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + length).min(bytes.len()), insert.bytes());
        }
        let home = Home::in_memory();
        home.put(name, String::from_utf8_lossy(&bytes));
        let before = contents(&mut home.store());
        toggle_everything(&mut home.store());
        toggle_everything(&mut home.store());
        prop_assert_eq!(contents(&mut home.store()), before);
    }
}

/// Makes a change to the games and the settings that a second call takes back.
fn toggle_everything(store: &mut Store) {
    store.update(|settings: &mut Settings| settings.muted = !settings.muted).unwrap();
    for id in store.game_ids() {
        if let Some(file) = store.load_game(&id) {
            let mut game = file.game().clone();
            game.seats[0].wins ^= 1;
            store.save_game(&game, &mut Some(file)).unwrap();
        }
    }
}

#[test]
fn a_streak_with_its_numbers_spelled_otherwise_is_kept() {
    on_each_backend(|home| {
        let streak = json!({"days": "12", "last": "2026-12-24", "offset_seconds": 3600.0});
        home.put("progress.json", json!({"puzzles": {"four": {"streak": streak}}}));
        let mut store = home.store();
        assert_eq!(store.progress().streak_days(at("2026-12-25T12:00:00Z", 1)), 12);
        assert_eq!(problems(&mut store), "");
    });
}
