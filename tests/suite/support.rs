//! What several test modules need.

use std::{collections::HashSet, hash::Hash};

use dropjump::{
    players::{Computer, Level, play_out},
    rules::{Game, GameLine, Rules, four, pegs},
};
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

pub const DRAWN_GAME: &str = "442761225377252342545563474175371666631311";

/// Bergholt's solution of the English board, from 1912.
pub const BERGHOLT: &str = "d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 \
    b3-d3-f3-f5-d5-b5 c7-e7-e5-e3 c1-c3 c4-c2 e1-c1-c3 a3-a5-c5 c6-c4-c2-e2-e4-c4 b4-d4";

/// A shortest way to get stuck on the English board.
pub const DEAD_END: &str = "d2-d4 d5-d3 d7-d5 b4-d4 e4-c4 g4-e4";

/// Property tests are seeded, so a failure repeats and needs no file to remember it.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Up to `most` choices, each to pick one of the legal moves.
pub fn choices(most: usize) -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 0..=most)
}

/// Any size and length of line, and often the classic board.
pub fn any_board() -> impl Strategy<Value = four::Board> {
    let numbers = (four::Board::SIDES, four::Board::SIDES, four::Board::CONNECTS);
    let any = numbers.prop_filter_map("the line must fit", |(width, height, connect)| {
        four::Board::new(width, height, connect).ok()
    });
    prop_oneof![1 => Just(four::Board::CLASSIC), 2 => any]
}

pub fn peg_start() -> impl Strategy<Value = pegs::Position> {
    (prop::sample::select(pegs::Board::ALL), any::<Index>()).prop_map(|(board, hole)| {
        pegs::Position::with_empty_hole(board, *hole.get(board.holes())).unwrap()
    })
}

pub fn game_from<R: Rules>(start: R, choices: &[Index]) -> Game<R> {
    let mut game = Game::new(start);
    for choice in choices {
        let legal = game.position().legal_moves();
        if !legal.is_empty() {
            game.play(*choice.get(&legal)).unwrap();
        }
    }
    game
}

pub fn after<R: Rules>(start: R, moves: &[R::Move]) -> R {
    moves.iter().fold(start, |position, &next| position.play(next).unwrap())
}

pub fn successors<R: Rules>(position: &R) -> impl Iterator<Item = R> {
    position.legal_moves().into_iter().map(|legal| position.play(legal).unwrap())
}

/// The distinct positions after 0, 1, 2… moves.
pub fn layers<R: Rules + Hash>(start: R) -> impl Iterator<Item = HashSet<R>> {
    let mut layer: Option<HashSet<R>> = None;
    std::iter::from_fn(move || {
        layer = Some(
            layer
                .as_ref()
                .map_or([start].into(), |last| last.iter().flat_map(successors).collect()),
        );
        layer.clone()
    })
}

/// A text from `tests/fixtures/inputs/`.
pub fn sample(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/inputs");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

pub fn four(moves: &str) -> four::Position {
    moves.parse().unwrap()
}

/// Checks that `clean` and each of `forms` are read as the game that is written as `clean`.
#[track_caller]
pub fn all_read_as(clean: &str, forms: &[&str]) {
    for form in [clean].iter().chain(forms) {
        let read = form.parse::<GameLine>().map(|line| line.to_string());
        assert_eq!(read.as_deref(), Ok(clean), "{form:?}");
    }
}

#[track_caller]
pub fn all_refused(cause: &str, texts: &[&str]) {
    for text in texts {
        match text.parse::<GameLine>() {
            Ok(line) => panic!("{text:?} was read as {line}"),
            Err(error) => assert!(error.to_string().contains(cause), "{text:?} gave {error}"),
        }
    }
}

/// What a whole run of the binary printed.
pub struct Run {
    pub out: String,
    pub err: String,
    pub status: i32,
}

/// Runs the binary with `arguments`, split at spaces, and `typed` as its standard input.
pub fn run(arguments: &str, typed: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_dropjump"));
    let output = command
        .args(arguments.split(' '))
        .env_remove("CLICOLOR_FORCE")
        .env("DROPJUMP_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/unused"))
        .write_stdin(typed)
        .output()
        .unwrap();
    Run {
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code().unwrap(),
    }
}

/// The JSON of `dropjump review`.
pub fn review(line: &str) -> serde_json::Value {
    serde_json::from_str(&run("review - --json", line).succeeds().out).unwrap()
}

impl Run {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!((self.status, self.err.as_str()), (0, ""), "{}", self.out);
        self
    }

    #[track_caller]
    pub fn fails(self, status: i32, cause: &str) -> Self {
        assert_eq!(self.status, status, "{}", self.err);
        assert!(self.err.contains(cause), "no {cause:?} in {:?}", self.err);
        self
    }

    /// Checks that the output has `parts`, in that order.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        let mut rest = self.out.as_str();
        for part in parts {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in {rest:?}")).1;
        }
        self
    }
}

/// Seeded random games of `discs` moves, in which nobody has left a win to the other.
pub fn quiet_games(discs: usize, count: usize) -> Vec<String> {
    let mut random = ChaCha8Rng::seed_from_u64(discs as u64);
    let game = || {
        let mut game = Game::<four::Position>::default();
        for _ in 0..discs {
            let is_quiet = |next: four::Position| {
                !next.is_over() && next.winning_columns(next.to_move()).is_empty()
            };
            let mut columns = game.position().legal_moves();
            columns.retain(|&column| game.position().play(column).is_ok_and(is_quiet));
            game.play(*columns.choose(&mut random)?).unwrap();
        }
        Some(game.to_string())
    };
    std::iter::repeat_with(game).flatten().take(count).collect()
}

/// Games between the levels that need no deep search.
pub fn seeded_games(count: usize) -> Vec<String> {
    let levels = [Level::Random, Level::Gentle, Level::Beginner, Level::Easy, Level::Medium];
    let game = |number: usize| {
        let mut red = Computer::new("", 'R', levels[number % 5], number as u64);
        let mut yellow = Computer::new("", 'Y', levels[number / 5 % 5], 1000 + number as u64);
        let mut game = Game::<four::Position>::default();
        play_out(&mut game, &mut [&mut red, &mut yellow]).unwrap();
        game.to_string()
    };
    (0..count).map(game).collect()
}
