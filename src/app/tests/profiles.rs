//! Profiles in the window, and what a child's is like.

use super::harness::{Four, Harness, Pegs};
use crate::{
    app::{base::Screen, games::four::drawing::Drawing, play::GamePlugin},
    players::{Controller, Level},
    rules::Rules,
};

fn add_child(game: &mut Harness, name: &str) {
    game.go_home();
    game.press("tab-you add-player profile-child");
    game.type_in("profile-name", name);
    game.press("save-profile");
    game.wait_for("Play Rabbit");
    game.wait(0.4);
}

#[test]
fn nobody_is_asked_who_is_playing_until_there_are_two_and_each_keeps_their_own_place() {
    let mut game = Harness::open("4453").restart();
    assert_eq!(game.screen(), Four::GAME);
    add_child(&mut game, "Mia");
    assert!(game.stored().is_empty() && game.control("continue-1").is_none());
    game.press("boards triangle");

    let mut game = game.restart();
    assert_eq!(game.screen(), Screen::Profiles);
    assert_eq!(game.name_of("play-as"), "Play as Mia");
    game.press("play-as");
    assert_eq!(game.screen(), Pegs::SETUP);
    game.go_home();
    game.press("profile profile-1");
    game.wait_until(|game| game.screen() == Screen::You);
    assert_eq!(game.stored(), ["four 4453"]);
}

#[test]
fn two_profiles_cannot_have_one_name() {
    let mut game = Harness::at_home();
    add_child(&mut game, "Mia");
    game.press("profile add-player");
    game.type_in("profile-name", "mia");
    game.press("save-profile");
    assert!(game.shows("Another player has that name") && game.screen() == Screen::ProfileForm);
}

#[test]
fn a_child_starts_at_the_rabbit_sees_no_rating_and_ends_with_a_big_again() {
    let mut game = Harness::at_home();
    game.resize(390, 780);
    add_child(&mut game, "Mia");
    let assert_no_rating = |game: &mut Harness| {
        for words in ["Rating", "rating", "Rated", "rated"] {
            assert!(!game.mentions(words), "{words} on {:?}", game.screen());
        }
    };
    game.press("play");
    assert_eq!(
        game.table::<Four>().round().seats[1].controller,
        Controller::Computer(Level::Gentle)
    );
    assert_no_rating(&mut game);
    game.play_out("1212121");
    assert_no_rating(&mut game);
    let again = game.control("play-again").unwrap();
    assert!(again.name == "Again" && again.rect.height() >= 70.0 && again.seen == again.rect);
    game.go_home();
    for id in ["opponents", "back", "tab-puzzles", "for-you", "back", "tab-you", "pegs", "profile"]
    {
        assert_no_rating(&mut game);
        game.press(id);
    }
    assert_no_rating(&mut game);
}

#[test]
fn a_childs_warning_marks_one_cell_and_a_solved_problem_leads_on() {
    let mut game = Harness::at_home();
    add_child(&mut game, "Mia");
    game.press("play");
    game.play_out("717121");
    game.make::<Four>("7".parse().unwrap());
    game.wait_for("Touch the cell with the arrow");
    let drawing = game.resource::<Drawing>();
    assert_eq!(drawing.pointer.map(|cell| cell.name()).as_deref(), Some("a4"));
    assert!(drawing.threats.is_empty() && drawing.note.is_none());

    game.go_home();
    game.press("play-problem");
    for _ in 0..2 {
        game.make::<Pegs>(game.table::<Pegs>().position().legal_moves()[0]);
    }
    game.wait_for("Solved");
    assert!(game.control("onward").unwrap().rect.height() >= 70.0);
}
