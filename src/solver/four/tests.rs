use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{
    Instructions, Solver,
    book::{Book, Key, journal::Journal},
};
use crate::{
    players::seeds::Random,
    rules::{
        Rules,
        four::{Forecast, Position},
    },
    solver::Cancel,
};

/// Unfinished positions of random games.
fn positions(discs: usize, count: usize) -> Vec<Position> {
    let mut random = Random::seed_from_u64(discs as u64);
    let game = || {
        (0..discs).try_fold(Position::default(), |at, _| {
            at.play(*at.legal_moves().choose(&mut random)?).ok()
        })
    };
    std::iter::repeat_with(game)
        .flatten()
        .filter(|position| !position.is_over())
        .take(count)
        .collect()
}

#[test]
fn every_set_of_instructions_searches_the_same_tree() {
    let results: Vec<_> = (Instructions::available().into_iter())
        .map(|instructions| {
            let mut solver = Solver::new().without_book().with_instructions(instructions);
            let score = |position| solver.score(&position, &Cancel::default()).unwrap();
            (positions(14, 60).into_iter().map(score).collect::<Vec<_>>(), solver.nodes())
        })
        .collect();
    assert!(results[0].1 > 100_000 && results.iter().all(|result| *result == results[0]));
}

#[test]
fn a_horizon_shows_exactly_the_endings_that_lie_within_it() {
    let (mut near, mut exact, never) = (Solver::new(), Solver::new(), Cancel::default());
    for position in [15, 20].into_iter().flat_map(|discs| positions(discs, 100)) {
        let score = exact.score(&position, &never).unwrap();
        let moves_left = match score.forecast(&position) {
            Forecast::WinIn(discs) => 2 * discs - 1,
            Forecast::LoseIn(discs) => 2 * discs,
            Forecast::Draw => 42 - position.disc_count(),
        };
        for horizon in [4, 9, 14, 30] {
            match near.score_within(&position, horizon, &never).unwrap() {
                Some(seen) => assert!(seen == score && moves_left <= horizon + 1),
                None => assert!(moves_left > horizon),
            }
        }
    }
}

#[test]
fn the_built_in_book_is_sound_small_and_complete_to_eight_moves() {
    let bytes = include_bytes!("../../../assets/four.book");
    let book = Book::read(bytes).unwrap();
    assert!(bytes.len() < 6_000_000);
    for position in (0..=8).flat_map(|discs| positions(discs, 200)) {
        assert!(book.score(&position).is_some());
        assert_eq!(
            Key::of(&position).position().map(|decoded| Key::of(&decoded)),
            Some(Key::of(&position))
        );
    }
}

#[test]
fn any_change_to_a_book_or_a_journal_gives_a_value_or_an_error() {
    let (mut random, folder) = (Random::seed_from_u64(2026), tempfile::tempdir().unwrap());
    let (sound, mut accepted) = (Book::write(Book::embedded().entries().step_by(50_000)), 0);
    for _ in 0..300 {
        let mut bytes = sound[..sound.len() - 7 * random.random_range(0..2)].to_vec();
        let at = random.random_range(0..bytes.len());
        bytes.splice(at..at + random.random_range(0..2), [random.random()]);
        if let Ok(book) = Book::read(&bytes) {
            assert_eq!(Book::write(book.entries()), bytes);
            for (key, _) in book.entries() {
                assert!(key.position().is_none_or(|position| position.disc_count() <= 42));
            }
            accepted += 1;
        }
        let path = folder.path().join("journal");
        std::fs::write(&path, [b"dropjump book journal 1\n", &bytes[16..]].concat()).unwrap();
        let scores = || Journal::open(&path).unwrap().scores;
        assert_eq!(scores(), scores());
    }
    assert!((10..290).contains(&accepted));
}
