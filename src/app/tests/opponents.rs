//! Stars, the rating, and the endings of games against the levels.

use super::{
    fit::assert_everything_fits,
    harness::{Four, Harness},
};
use crate::{
    app::{
        games::four::{drawing::Drawing, portrait},
        play::{GamePlugin, MoveRequested, Mover, TableRequest},
        storage::Stored,
        ui::pen::Mood,
    },
    players::{Controller, Level},
    progress::Progress,
    rules::four::Color,
    store::Help,
};

/// Red has three in column 1, and yellow three in column 2.
const BOTH_HAVE_THREE: &str = "121212";
/// Red has let yellow line up three on the bottom row, with both ends open.
pub(super) const LOST_FOR_RED: &str = "131475";

impl Harness {
    /// Makes the moves of both sides, while the computer's own are held back.
    pub(super) fn play_out(&mut self, columns: &str) {
        self.pause_engine(true);
        for column in columns.chars() {
            let by = self.table::<Four>().turn().unwrap_or(Mover::Person);
            let request =
                MoveRequested::new(column.to_string().parse().unwrap(), by, self.table::<Four>());
            self.app.world_mut().write_message(request);
            self.wait(0.05);
        }
        self.stored();
        self.wait(1.5);
        self.pause_engine(false);
    }

    /// A game against the suggested opponent, with the coach off.
    pub(super) fn against_frog() -> Self {
        let mut game = Self::at_home();
        game.press("opponents coach red-coaching-off done play");
        game
    }

    /// The points of a new player, and those after each rated game.
    pub(super) fn rating_curve(&mut self) -> Vec<i16> {
        self.stored();
        self.wait(0.1);
        self.resource::<Stored<Progress>>().rating.points().collect()
    }
}

#[test]
fn a_new_player_is_in_a_game_after_one_click_and_is_shown_the_rule_until_a_first_ending() {
    let mut game = Harness::at_home();
    game.press("play");
    assert!(game.shows("Line up four") && game.resource::<Drawing>().examples.len() == 3);
    game.play_out("1212121");
    game.keys("n");
    game.wait(0.5);
    assert!(game.resource::<Drawing>().examples.is_empty());
}

#[test]
fn a_first_win_earns_stars_and_a_rating_and_leads_to_the_next_opponent() {
    for (width, height) in [(1280, 800), (640, 480), (480, 640), (360, 640), (640, 360)] {
        let mut game = Harness::against_frog();
        game.resize(width, height);
        game.play_out("1212121");
        game.wait_for("Your rating is up");
        assert!(game.shows("A first win!") && game.shows("2 of 3 stars"));
        assert_everything_fits(&mut game, &format!("at {width}×{height}"));
        game.keys("Enter");
        assert_eq!(
            game.table::<Four>().round().seats[1].controller,
            Controller::Computer(Level::Medium)
        );
    }
}

#[test]
fn an_ending_keeps_its_news_and_its_next_step_over_a_review() {
    let mut game = Harness::against_frog();
    game.play_out("1212121");
    game.wait_for("A first win!");
    game.press("review back");
    assert!(game.shows("A first win!") && game.shows("Play Fox"));
}

#[test]
fn a_win_moving_second_earns_the_third_star_and_a_loss_leads_to_the_review() {
    let mut game = Harness::against_frog();
    game.play_out("71717121");
    game.wait_for("Your rating is down");
    game.keys("Enter");
    assert_eq!(game.screen(), Four::ANALYSIS);

    game.press("back play-again");
    game.play_out("71717121");
    game.wait_for("3 of 3 stars");
    let curve = game.rating_curve();
    assert!(curve.len() == 3 && curve[1] < curve[0] && curve[2] > curve[1], "{curve:?}");
    assert_eq!(game.restart().rating_curve(), curve);
}

#[test]
fn leaving_a_game_is_rated_as_a_loss_only_when_the_loss_is_near() {
    for (columns, keys, losses) in [
        (LOST_FOR_RED, "Ctrl+z", 1),
        (LOST_FOR_RED, "n", 1),
        (LOST_FOR_RED, "h n", 1),
        (LOST_FOR_RED, "Esc", 0),
        (BOTH_HAVE_THREE, "Ctrl+z", 0),
        (BOTH_HAVE_THREE, "n", 0),
    ] {
        let mut game = Harness::against_frog();
        game.play_out(columns);
        game.keys(keys);
        if losses > 0 {
            assert_eq!(game.rating_curve().len(), 1, "the player is asked first");
            game.press("forfeit-anyway");
        }
        let curve = game.rating_curve();
        assert!(
            curve.len() == 1 + losses && curve.is_sorted_by(|a, b| a > b),
            "{columns} {keys}: {curve:?}"
        );
    }
}

#[test]
fn a_restart_costs_nothing_and_the_game_is_rated_when_it_ends() {
    let mut game = Harness::against_frog();
    game.play_out(LOST_FOR_RED);
    let mut game = game.restart();
    assert_eq!(game.rating_curve().len(), 1);
    game.play_out("26");
    assert_eq!(game.rating_curve().len(), 2);
}

#[test]
fn near_dangers_is_help_only_once_it_has_spoken() {
    let mut game = Harness::at_home();
    game.press("play");
    game.play_out("1212121");
    assert_eq!(game.rating_curve().len(), 2);

    // Red overlooks a win, but is in no danger.
    game.press("onward");
    game.play_out("1213174");
    game.wait_for("Take it back");
    game.press("take-back");
    game.play_out("1");
    game.wait_for("With help, it is not rated.");
    assert!(game.shows("1 of 3 stars") && game.rating_curve().len() == 2);
}

#[test]
fn a_face_tells_nothing_while_the_player_is_to_move() {
    let mood = |columns: &str| portrait::mood(&columns.parse().unwrap(), Color::Yellow);
    assert_eq!(["44", LOST_FOR_RED, BOTH_HAVE_THREE].map(mood), [Mood::Calm; 3]);
    assert_eq!(
        ["4", "12121", "1212121", "71717121"].map(mood),
        [Mood::Thinking, Mood::Startled, Mood::Sad, Mood::Glad]
    );
}

#[test]
fn a_helped_win_over_gem_leads_to_a_game_in_which_its_next_star_can_be_won() {
    for (width, height) in [(1280, 800), (360, 640), (640, 360)] {
        let mut game = Harness::at_home();
        game.press("opponents perfect play");
        game.resize(width, height);
        game.app.world_mut().write_message(TableRequest::<Four>::NoteHelp(Help::Hint));
        game.play_out("1212121");
        game.wait_for("Next star: move first, and win with no help.");
        assert_eq!(game.resource::<Stored<Progress>>().records.next_opponent(false), Level::Easy);
        assert_everything_fits(&mut game, &format!("at {width}×{height}"));
        assert_eq!(game.misfits_in_translations(), [""; 0]);
        game.keys("Enter");
        let seats = game.table::<Four>().round().seats.iter().map(|seat| seat.controller);
        assert!(seats.eq([Controller::Person, Controller::Computer(Level::Perfect)]));
        assert_eq!(game.table::<Four>().ply(), 0);
    }
}
