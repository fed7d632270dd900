//! Places that play and trade exports at random, against a model in which each knows a set of facts.

use std::collections::BTreeSet;

use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

use super::{
    export::{export, import, puzzles_solved, solve_puzzle},
    *,
};

const PLACES: usize = 3;
/// The ways in which a game can go, each with whether Ann wins.
const WAYS: [(&str, bool); 3] = [(WON, true), ("four 1213141", true), (LOST, false)];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    Unaided {
        family: String,
        is_won: bool,
    },
    /// Which of its endings counts is left open.
    Aided {
        family: String,
    },
    /// A win from the first release, whose game is gone.
    OldWin {
        place: usize,
        number: usize,
    },
    Puzzle(usize),
}

#[derive(Clone, Debug)]
enum Step {
    Begin {
        is_aided: bool,
    },
    Play {
        game: Index,
        way: Index,
        moves: usize,
    },
    Delete(Index),
    SolvePuzzle,
    Export,
    /// One of all the exports so far, however old.
    Import(Index),
    ImportFrom(usize),
}

struct Place<'a> {
    home: &'a Home,
    facts: BTreeSet<Fact>,
}

#[derive(Clone)]
struct Snapshot {
    text: String,
    facts: BTreeSet<Fact>,
    games: Vec<GameFile>,
}

fn step() -> impl Strategy<Value = Step> {
    let play = (any::<Index>(), any::<Index>(), 1..9_usize);
    prop_oneof![
        2 => any::<bool>().prop_map(|is_aided| Step::Begin { is_aided }),
        8 => play.prop_map(|(game, way, moves)| Step::Play { game, way, moves }),
        1 => any::<Index>().prop_map(Step::Delete),
        1 => Just(Step::SolvePuzzle),
        1 => Just(Step::Export),
        1 => any::<Index>().prop_map(Step::Import),
        4 => (0..PLACES).prop_map(Step::ImportFrom),
    ]
}

impl<'a> Place<'a> {
    fn new(home: &'a Home, place: usize) -> Self {
        home.put("records.json", json!({"four": {"easy": {"unaided": {"wins": place}}}}));
        Self { home, facts: (0..place).map(|number| Fact::OldWin { place, number }).collect() }
    }

    fn games(&self) -> Vec<GameFile> {
        let mut store = self.home.store();
        let mut games: Vec<GameFile> =
            store.game_ids().iter().filter_map(|id| store.load_game(id)).collect();
        // The names of forks are random.
        games.sort_by_key(|file| (file.started(), file.game().line.to_string()));
        games
    }

    /// An aided game is taken back to its start first.
    fn play(&mut self, file: GameFile, way: Index, moves: usize) {
        let help: Vec<Help> = file.game().help.iter().copied().collect();
        let line = if help.is_empty() { file.game().line.to_string() } else { "four 1".to_owned() };
        let ways: Vec<_> = WAYS.iter().filter(|(way, _)| way.starts_with(&line)).collect();
        let &(way, is_won) = *way.get(&ways);
        let next = &way[..way.len().min(line.len() + moves)];
        let family = file.id.family().to_owned();
        self.home.store().save_game(&game(next, &help), &mut Some(file)).unwrap();
        if next == way && help.is_empty() {
            self.facts.insert(Fact::Unaided { family, is_won });
        } else if next == way {
            self.facts.insert(Fact::Aided { family });
        }
    }

    fn export(&self) -> Snapshot {
        Snapshot { text: export(self.home), facts: self.facts.clone(), games: self.games() }
    }

    fn import(&mut self, snapshot: &Snapshot) {
        let before = self.games();
        import(self.home, &snapshot.text);
        self.facts.extend(snapshot.facts.iter().cloned());
        let after = self.games();
        let goes_on_from = |file: &GameFile, earlier: &GameFile| {
            file.id.family() == earlier.id.family()
                && file.game().line.to_string().starts_with(&earlier.game().line.to_string())
        };
        for game in before.iter().chain(&snapshot.games) {
            assert!(after.iter().any(|file| goes_on_from(file, game)), "{game:?} is lost");
        }
        for added in after.iter().filter(|file| before.iter().all(|old| old.id != file.id)) {
            assert!(!before.iter().any(|old| goes_on_from(old, added)), "{added:?} is no news");
        }
    }

    fn check(&self) {
        let mut expected = [0; 4];
        for fact in &self.facts {
            match fact {
                Fact::Unaided { is_won: true, .. } | Fact::OldWin { .. } => expected[0] += 1,
                Fact::Unaided { is_won: false, .. } => expected[1] += 1,
                Fact::Aided { .. } => expected[2] += 1,
                Fact::Puzzle(_) => expected[3] += 1,
            }
        }
        let [wins, losses, aided_wins, aided_losses] = self.home.results();
        let puzzles = puzzles_solved(self.home).into();
        assert_eq!([wins, losses, aided_wins + aided_losses, puzzles], expected);
    }
}

fn run(homes: [&Home; PLACES], steps: &[(usize, Step)]) {
    let mut places: Vec<Place> = (0..).zip(homes).map(|(at, home)| Place::new(home, at)).collect();
    let mut exports = vec![places[0].export()];
    for (number, (at, step)) in steps.iter().enumerate() {
        if let Step::ImportFrom(other) = *step {
            exports.push(places[other].export());
        }
        let place = &mut places[*at];
        let games = place.games();
        match *step {
            Step::Begin { is_aided } => {
                let help: &[Help] = if is_aided { &[Help::Undo] } else { &[] };
                place.home.store().save_game(&game("four 1", help), &mut None).unwrap();
            }
            Step::Play { .. } | Step::Delete(_) if games.is_empty() => {}
            Step::Play { game, way, moves } => place.play(game.get(&games).clone(), way, moves),
            Step::Delete(game) => place.home.store().delete_game(&game.get(&games).id).unwrap(),
            Step::SolvePuzzle => {
                solve_puzzle(place.home, &number.to_string());
                place.facts.insert(Fact::Puzzle(number));
            }
            Step::Export => exports.push(place.export()),
            Step::Import(export) => place.import(export.get(&exports)),
            Step::ImportFrom(_) => place.import(exports.last().unwrap()),
        }
        place.check();
    }
    // After two rounds of the circle every place has heard of everything.
    for from in (0..PLACES).chain(0..PLACES) {
        let snapshot = places[from].export();
        places[(from + 1) % PLACES].import(&snapshot);
    }
    for place in &places {
        place.check();
        assert_eq!(place.home.results(), places[0].home.results());
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 40,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_place_counts_once_each_thing_that_it_has_heard_of(
        steps in prop::collection::vec((0..PLACES, step()), 20..80),
    ) {
        on_each_backend(|home| run([home, &Home::in_memory(), &Home::in_memory()], &steps));
    }
}
