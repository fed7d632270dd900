//! Every stored file, and exports, with random damage.

use std::{fmt::Debug, sync::LazyLock};

use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

use super::{rewrites::pointers, *};
use crate::{
    coach::{four::openings::Repertoire, mistake::MistakeFinder, pegs::BoardCourse},
    rules::four::{self, Color},
};

/// One of each kind of fact that the fixture `version-3` lacks.
const OTHER_FACTS: [&str; 4] = [
    r#"{"ended_on":{"game":"a","at":"2027-05-01T10:05:00Z","terms":{"board":[10,4,5],"start":"swap"},"level":"hard","result":"win","aided":false}}"#,
    r#"{"lost_to":{"game":"a","cause":"trap"}}"#,
    r#"{"opening":{"moves":"44","card":{"answers":1,"seen":"2027-05-01","right_in_a_row":1,"made":"2027-05-01"}}}"#,
    r#"{"course":{"board":"english","card":{"answers":1,"seen":"2027-05-01","right_in_a_row":1,"made":"2027-05-01"}}}"#,
];

/// The name and text of each file of a player who has used everything, in every format.
static FILES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let home = Home::in_memory();
    for version in ["version-3", "played-2", "version-1", "version-2", "friends-1"] {
        home.put_fixture(version);
    }
    let mut files = home.files();
    files.retain(|(name, _)| !name.starts_with("games/2027") && !name.starts_with("facts/"));
    // With a file for each fact, every file is one JSON value.
    let (_, facts) =
        fixture("version-3").into_iter().find(|(name, _)| name.starts_with("facts/")).unwrap();
    files.extend(
        facts
            .lines()
            .chain(OTHER_FACTS)
            .zip(0..)
            .map(|(fact, number)| (format!("facts/{number}.jsonl"), fact.to_owned())),
    );
    files
});

static EXPORTS: LazyLock<[String; 2]> = LazyLock::new(|| {
    [sound_home().export(), include_str!("../../../tests/fixtures/export-1/export.json").to_owned()]
});

fn sound_home() -> Home {
    let home = Home::in_memory();
    for (name, text) in FILES.iter() {
        home.put(name, text);
    }
    home
}

#[derive(Clone, Debug)]
enum Damage {
    Bytes {
        at: Index,
        length: usize,
        new: String,
    },
    /// It leaves sound JSON, and so gets further into a reader than most changed bytes do.
    Value {
        at: Index,
        new: Value,
    },
}

impl Damage {
    fn done_to(&self, text: &str) -> String {
        match self {
            Self::Bytes { at, length, new } => {
                let mut bytes = text.as_bytes().to_vec();
                let start = at.index(bytes.len());
                let end = (start + length).min(bytes.len());
                bytes.splice(start..end, new.bytes());
                String::from_utf8_lossy(&bytes).into_owned()
            }
            Self::Value { at, new } => {
                let mut json: Value = serde_json::from_str(text).unwrap();
                let pointers = pointers(&json, "");
                *json.pointer_mut(at.get::<String>(&pointers)).unwrap() = new.clone();
                json.to_string()
            }
        }
    }
}

fn any_damage() -> impl Strategy<Value = Damage> {
    let edge_cases = vec![
        json!(null),
        json!(true),
        json!([]),
        json!({}),
        json!(0),
        json!(-0.5),
        json!(i16::MIN),
        json!(i16::MAX),
        json!(u32::MAX),
        json!(u64::MAX),
        json!("-009999-01-01"),
        json!("9999-12-31"),
        json!("9999-12-30T22:00:00Z"),
        json!("four"),
        json!("pegs english"),
    ];
    let value =
        prop_oneof![3 => prop::sample::select(edge_cases), 1 => ".{0,9}".prop_map(Value::from)];
    let text = prop_oneof![".{0,3}", "[0-9]{0,22}", "[-\",:\\[\\]{}]"];
    prop_oneof![
        (any::<Index>(), 0_usize..4, text).prop_map(|(at, length, new)| Damage::Bytes {
            at,
            length,
            new
        }),
        (any::<Index>(), value).prop_map(|(at, new)| Damage::Value { at, new }),
    ]
}

/// Checks that `change` is stored, unless the damage makes the file look like a later release's.
fn check_change<D: Document + Debug>(home: &Home, change: impl Fn(&mut D)) {
    let mut store = home.store();
    let mut expected: D = store.load();
    if !store.take_problems().iter().any(|problem| matches!(problem.fault, Fault::Newer(_))) {
        change(&mut expected);
    }
    store.update(change).unwrap();
    assert_eq!(store.load::<D>(), expected);
}

/// Works out what the window shows of the stored values, none of which may make it panic.
fn look_at_everything(home: &Home, now: LocalTime) {
    let mut store = home.store();
    let progress = store.progress();
    let practice = progress.practice(GameKind::Four);
    progress.rating.points().for_each(drop);
    progress.streak_days(now);
    progress.achievements();
    practice.dailies.is_solved(now.date());
    for line in practice.mistakes.due(now.date()).into_iter().filter_map(|line| line.parse().ok()) {
        four::Position::retry_mistake(&line);
    }
    progress.causes();
    progress.openings.counts(&Repertoire::of(Color::Red).families()[..1], now.date());
    for course in BoardCourse::all() {
        progress.days_to_test(course, now.date());
        progress.answer_test(course, true, now.date());
    }
    practice.puzzles.suggested();
    progress.records.next_opponent(false);
    progress.records.next_problem();
    store.load::<MyBoards>().all();
    store.load::<WaitingPuzzles>().get(GameKind::Four, Difficulty::ALL[1]);
    store.current_games();
}

#[test]
fn the_added_facts_are_sound_before_they_are_damaged() {
    for line in OTHER_FACTS {
        serde_json::from_str::<Fact>(line).expect(line);
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 600,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn with_any_file_damaged_everything_loads_and_what_is_new_is_stored(
        file: Index,
        damage in any_damage(),
    ) {
        let home = &sound_home();
        let (name, text) = file.get(&FILES[..]);
        home.put(name, damage.done_to(text));

        let now = at("2027-05-09T12:00:00Z", 1);
        look_at_everything(home, now);
        check_change(home, |preferences: &mut Preferences| preferences.name = "Ann".to_owned());
        check_change(home, |seats: &mut FriendSeats| {
            seats.add(&FriendSeat::new("new".to_owned(), String::new(), None));
        });
        home.store().record(|it| it.solve_daily(GameKind::Pegs, now.date(), now, now)).unwrap();
        prop_assert!(home.progress().practice(GameKind::Pegs).dailies.is_solved(now.date()));
        check_change(home, |waiting: &mut WaitingPuzzles| {
            waiting.keep(Difficulty::DAILY, &ALMOST_WON.parse().unwrap());
        });

        let mut store = home.store();
        let saved = save(&mut store, WON).unwrap();
        let read = store.load_game(&saved.id).unwrap();
        prop_assert_eq!(read.game(), saved.game());
        prop_assert!(Export::parse(&home.export()).is_ok());
    }

    #[test]
    fn a_damaged_export_changes_nothing_or_brings_games_that_open(export: Index, damage in any_damage()) {
        let text = damage.done_to(export.get::<String>(&*EXPORTS));
        let home = &Home::in_memory();
        let mut store = home.store();
        if let Ok(imported) = home.try_import(&text) {
            prop_assert!(imported.added.iter().all(|id| store.load_game(id).is_some()));
            prop_assert!(home.try_import(&text).unwrap().added.is_empty());
            look_at_everything(home, at("2027-05-09T12:00:00Z", 1));
        } else {
            let writes = home.failures().writes;
            prop_assert_eq!(writes, 0);
        }
    }
}
