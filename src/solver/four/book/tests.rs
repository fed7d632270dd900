use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Book, EMBEDDED, Key, journal::Journal};
use crate::rules::{
    Game, Rules,
    four::{Board, Color, Position, Score},
};

/// The distinct positions after 0, 1, 2… moves: OEIS A212693.
const POSITIONS: [usize; 9] = [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275];
/// After 4 and 8 moves, those that red wins, draws and loses: markus7800/Connect4-Strong-Solver.
const OUTCOMES: [(usize, [usize; 3]); 2] = [(4, [690, 200, 230]), (8, [124_624, 14_676, 44_975])];

fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().map(|column| position.play(column).unwrap())
}

fn score(position: &Position) -> Option<i8> {
    Score::of_finished(position).or_else(|| Book::embedded().score(position)).map(Score::get)
}

#[test]
fn the_built_in_book_agrees_with_the_published_census_of_the_first_eight_moves() {
    let mut layers = vec![HashSet::from([Position::default()])];
    for discs in 0..8 {
        layers.push(layers[discs].iter().flat_map(successors).collect());
    }
    let scores: Vec<Vec<i8>> =
        layers.iter().map(|layer| layer.iter().filter_map(score).collect()).collect();
    assert_eq!(scores.iter().map(Vec::len).collect::<Vec<_>>(), POSITIONS);
    for (discs, published) in OUTCOMES {
        assert!(layers[discs].iter().all(|position| position.to_move() == Color::Red));
        let count = |sign| scores[discs].iter().filter(|score| score.signum() == sign).count();
        assert_eq!([1, 0, -1].map(count), published);
    }
}

#[test]
fn every_record_of_the_built_in_book_is_a_position_that_scores_as_its_best_move_does() {
    assert!(EMBEDDED.len() < 6_000_000);
    let mut with_every_move = 0;
    for (key, stored) in Book::read(EMBEDDED).unwrap().entries() {
        let position = key.position().unwrap();
        assert_eq!((Key::of(&position), position.is_over()), (key, false));
        let moves: Vec<_> = successors(&position).map(|next| Some(-score(&next)?)).collect();
        let best = moves.iter().flatten().max().copied();
        if moves.contains(&None) {
            assert!(best <= Some(stored.get()), "{position:?}");
        } else {
            assert_eq!(best, Some(stored.get()), "{position:?}");
            with_every_move += 1;
        }
    }
    // A record serves a position and its mirror image.
    assert!(with_every_move > POSITIONS[..8].iter().sum::<usize>() / 2);
}

/// `key` with its columns in reverse order.
fn mirrored(key: Key) -> Key {
    Key((0..Board::CLASSIC.width())
        .fold(0, |mirror, column| mirror << 7 | key.0 >> (7 * column) & 0x7f))
}

#[test]
fn a_damaged_key_gives_no_position_or_one_that_has_that_key_and_that_a_game_leads_to() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut decoded = 0;
    let mut refused = 0;
    for (sound, _) in Book::embedded().entries().step_by(50) {
        let key = Key(sound.0 ^ 1 << random.random_range(0..49) ^ 1 << random.random_range(0..49));
        let Some(position) = key.position() else {
            refused += 1;
            continue;
        };
        assert!([key, mirrored(key)].contains(&Key::of(&position)), "{key:?}");
        assert_eq!(Game::new(position).to_string().parse().ok(), Some(position), "{key:?}");
        decoded += 1;
    }
    assert!(decoded > 200 && refused > 200, "{decoded} decoded, {refused} refused");
}

#[test]
fn any_change_to_a_book_or_a_journal_gives_a_value_or_an_error() {
    let mut random = ChaCha8Rng::seed_from_u64(2026);
    let folder = tempfile::tempdir().unwrap();
    let sound = Book::write(Book::embedded().entries().step_by(50_000));
    let mut accepted = 0;
    for _ in 0..300 {
        let mut bytes = sound[..sound.len() - 7 * random.random_range(0..2)].to_vec();
        let at = random.random_range(0..bytes.len());
        bytes.splice(at..at + random.random_range(0..2), [random.random()]);
        if let Ok(book) = Book::read(&bytes) {
            assert_eq!(Book::write(book.entries()), bytes);
            for (key, _) in book.entries() {
                let decoded = key.position().map(|position| Key::of(&position));
                assert!(decoded.is_none_or(|decoded| [key, mirrored(key)].contains(&decoded)));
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
