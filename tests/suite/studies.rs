//! Studies under random edits: against a plain tree, and through their text, their link and serde.

use dropjump::rules::{Game, GameLine, Rules, Study, StudyError, StudyLine, four};
use proptest::{prelude::*, sample::Index};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;

use crate::{
    plain::study::PlainStudy,
    support::{after, any_board, choices, game_from, peg_start, seeded},
};

const PAGE: &str = "https://example.org/";

#[derive(Clone, Debug)]
enum Edit {
    Add(Vec<Index>),
    Note(String),
    Promote,
    Delete,
}

fn any_text() -> impl Strategy<Value = String> {
    let pieces = r##"([(){}\\#+&%"'*,;nu4 \n\r\t\x00\x1b]|\\u0041|four 53|Move,Notes|O to move|https://a\.b/\?game=four\+1|[｛｝…🔴\u{2028}\u{202e}\u{feff}\u{fffd}]|\PC){0,8}"##;
    prop_oneof![9 => pieces, 1 => Just(format!("{}1,2", "0,".repeat(40)))]
}

/// Each with the choice of its place.
fn edits() -> impl Strategy<Value = Vec<(Index, Edit)>> {
    let edit = prop_oneof![
        4 => choices(6).prop_map(Edit::Add),
        3 => any_text().prop_map(Edit::Note),
        2 => Just(Edit::Promote),
        1 => Just(Edit::Delete),
    ];
    prop::collection::vec((any::<Index>(), edit), 0..16)
}

/// The study that `edits` make, once it is found to agree with the plain one.
fn edited<R: Rules>(start: R, edits: &[(Index, Edit)]) -> Study<R> {
    let mut study = Study::of_game(&Game::new(start));
    let mut plain = PlainStudy::new();
    for (place, edit) in edits {
        let path = place.get(&plain.paths()).clone();
        match edit {
            Edit::Add(choices) => {
                let path = [&path, game_from(after(start, &path), choices).moves()].concat();
                study.add(&path).unwrap();
                plain.add(&path);
            }
            Edit::Note(note) => {
                study.set_note(&path, note).unwrap();
                plain.note(&path).clone_from(note);
            }
            Edit::Promote => {
                study.promote(&path);
                plain.promote(&path);
            }
            Edit::Delete => {
                study.delete(&path);
                plain.delete(&path);
                assert_eq!(study.contains(&path), path.is_empty());
            }
        }
    }
    let main_line = plain.continuation(&[]);
    assert_eq!(study.main_line().moves(), main_line);
    let mut is_plain = true;
    for path in plain.paths() {
        assert_eq!(study.next_moves(&path), plain.next_moves(&path));
        assert_eq!(study.continuation(&path), plain.continuation(&path));
        assert_eq!(study.note(&path), plain.note(&path));
        assert_eq!(study.is_on_main_line(&path), main_line.starts_with(&path));
        is_plain &= main_line.starts_with(&path) && plain.note(&path).is_empty();
    }
    assert_eq!(study.is_plain(), is_plain);
    let entries = study.entries().into_iter().map(|it| (it.path, it.depth, it.opens_line));
    assert_eq!(entries.collect::<Vec<_>>(), plain.written(&[], 0));
    study
}

fn survives<R: Rules>(start: &GameLine, study: &Study<R>, names: &[Option<String>])
where
    Study<R>: Serialize + DeserializeOwned,
{
    let line = StudyLine::new(start, study).unwrap();
    let line = line.with_title(names[2].as_deref()).with_players(names);
    assert_eq!(line.study(), Some(study));
    let (text, link) = (line.to_string(), line.link(PAGE));
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    // JavaScript's `encodeURIComponent` leaves these as they are.
    let bare = link.replace("%28", "(").replace("%29", ")").replace("%27", "'");
    for written in [&text, &link, &format!("{line:#}"), &format!("See [this]({bare}).")] {
        assert_eq!(written.parse().as_ref(), Ok(&line), "{written:?}");
    }
    assert_eq!(text.parse(), Ok(line.main_line()));
    assert_eq!(StudyLine::from_query(&link[PAGE.len()..]), Some(Ok(line)));
    assert_eq!(serde_json::from_value::<Study<R>>(json!(study)).unwrap(), *study);
}

fn names() -> impl Strategy<Value = Vec<Option<String>>> {
    prop::collection::vec(prop::option::weighted(0.3, any_text()), 3)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_study_of_connect_four_survives(
        board in any_board(),
        setup in choices(3),
        edits in edits(),
        names in names(),
    ) {
        let start = *game_from(four::Position::new(board), &setup).position();
        survives(&GameLine::Four(Game::new(start)), &edited(start, &edits), &names);
    }

    #[test]
    fn a_study_of_pegs_survives(start in peg_start(), setup in choices(2), edits in edits(), names in names()) {
        let start = *game_from(start, &setup).position();
        let finish = start.shape().holes().into_iter().next().filter(|_| edits.len() % 2 == 0);
        survives(&GameLine::Pegs { game: Game::new(start), finish }, &edited(start, &edits), &names);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_a_study_that_reads_back_or_an_error(
        text in r#"(four |size=10x4 |pegs english |Move,Notes\n|Red: |\?game=|)([(){}\\#,"\n .%-]|[1-7]|[1-7] |b4-r|d2-d|\([1-7]\)|\{\PC\}|\PC){0,10}"#,
    ) {
        match text.parse::<StudyLine>() {
            Ok(line) => prop_assert_eq!(line.to_string().parse(), Ok(line)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

fn path(columns: &str) -> Vec<four::Column> {
    columns.split_inclusive(|_| true).map(|column| column.parse().unwrap()).collect()
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut game: Game<four::Position> = "4453".parse().unwrap();
    game.go_to(1);
    let mut study = Study::of_game(&game);
    study.set_note(&[], &"🔴".repeat(StudyError::MOST_CHARACTERS)).unwrap();
    let before = study.clone();
    assert_eq!(study.add(&path("4444444")), Err(StudyError::IllegalMove(7)));
    assert_eq!(study.set_note(&path("5"), ""), Err(StudyError::NoSuchMove));
    assert_eq!(study.set_note(&path("4453"), "!"), Err(StudyError::NotesTooLong));
    study.promote(&path("45"));
    study.delete(&path("45"));
    assert_eq!(study, before);
}

#[test]
fn the_link_to_the_largest_study_can_be_pasted() {
    let mut study = Study::of_game(&Game::<four::Position>::default());
    let columns = study.start().legal_moves();
    let path = |number: usize| [2401, 343, 49, 7, 1].map(|unit| columns[number / unit % 7]);
    assert_eq!((0..).find_map(|it| study.add(&path(it)).err()), Some(StudyError::TooManyMoves));
    study.set_note(&[], &"\u{2028}".repeat(StudyError::MOST_CHARACTERS)).unwrap();
    let line = StudyLine::new(&"four".parse().unwrap(), &study).unwrap();
    let link = line.link(PAGE);
    assert!(link.len() < 1_000_000);
    assert!(link.parse() == Ok(line));
}

#[test]
fn serde_refuses_what_is_not_a_tree_of_legal_moves() {
    let read = |plies: &[usize], moves: &str| {
        let flat = json!({
            "start": "-", "start_note": "", "plies": plies, "moves": path(moves),
            "notes": vec![""; moves.len()],
        });
        serde_json::from_value::<Study<four::Position>>(flat).is_ok()
    };
    assert!(read(&[0, 1, 0], "445"));
    assert!(!read(&[0, 2, 0], "445") && !read(&[0, 1, 0], "444") && !read(&[0], "44"));
    assert!(!read(&[0, 1, 2, 3, 4, 5, 6], "4444444"));
}
