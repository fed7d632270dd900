//! A walk over every screen and dialog, with checks that hold on all of them.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, accesskit::Role};

use super::{
    harness::Harness,
    inspect::{Writing, contrast},
};
use crate::{
    app::{
        base::Dialog,
        scene::{Layout, TARGET},
        storage::Stored,
    },
    store::{Settings, Theme},
};

/// Buttons to press, keys after `#`, and words to wait for after `?`. A button that ends in `?` is
/// there only at some sizes. Each part begins at the menu,
/// but for the first.
const TOUR: [&str; 14] = [
    "Review | ?Move 4 | Show me | ?Best play · 4 | Back to the game | Try to defend | #7 | ?You defend with yellow. The trap \
    | Back to the game | Find a better move | Hint | ?Play column | #7 | ?Not that one | ‹ Back | ?Move 4 | Moments? | All moves \
    | ?Move 4 is graded | Go to the turning point? | #7 | Back to the game | ‹ Back | Share | Settings | Done | ‹ Menu",
    "Analyse | Connect Four | #4 | ?Column 7 for | Why column 1 | ?If yellow | Set up… | Column 1, row 2 | Clear the board | ‹ Back \
    | Play on from here… | Hard | Coach | Yellow: Values | Done | Hint | Hint | ?Play column | ?Column 7 for | ‹ Menu",
    "How to play | Got it | Opponents… | Bear | You start | Coach | Two at this screen | Start | Coach | Red: Near dangers | Yellow: Off | Done \
    | #1 4 2 4 1 4 2 | ?Take it back | Take it back | ‹ Menu \
    | Opponents… | Watch | Red: Easy | Start | ‹ Menu",
    "Boards… | Figures… | Close | Boards…? | Diamond | ?Start from | Play | Coach | Hint | ?Peg to move | ‹ Menu",
    "Boards… | Boards…? | Triangle | Analyse | ?The last peg can end | Set up… | Watch | ?Review | Review | ?Find a better jump \
    | Better | Cause | Watch the | Back to the game | ‹ Back | ‹ Menu",
    "Boards… | Boards…? | More boards… | Draw your own… | Mirror | More…? | Triangular | More…? | Make a solvable \
    | Keep or share… | Keep it in | Use this board | Boards…? | More boards… | Hexagon | ‹ Menu",
    "Play a friend | You start | Invite a friend | ?Send this link | ‹ Back | Forget game 1 | Keep it | Stop hosting | ‹ Menu \
    | Settings | Host… | Done | Done",
    "My games | ?Delete game 2 | Delete game 1 | Keep it | ‹ Menu",
    "Progress | Records? | Connect Four | ?Dice | Overview? | Peg Solitaire | Next board | ‹ Menu",
    "Journey | Problem 1 | ‹ Menu | Journey | 10. The great? | Next chapter? | ‹ Menu",
    "Puzzles | Connect Four | By idea | The only defence | ?Find the only | ‹ Back | ‹ Back | Past dailies | Previous month \
    | ‹ Back | For you | ?Win in | ‹ Back | ‹ Menu",
    "Lessons | Peg Solitaire | Clear six | Solution | ?The solution | ‹ Back | Connect Four | The centre | #4 | ?Well done | ‹ Back | ‹ Menu",
    "Puzzles | Daily puzzle | ?Win in 4. | ‹ Back | ‹ Menu",
    "Puzzles | Peg Solitaire | By difficulty | Warm-up | ?Leave one peg | Hint | ?Jump ",
];

fn walk(game: &mut Harness, mut check: impl FnMut(&mut Harness, &str)) {
    for step in TOUR.iter().flat_map(|part| part.split('|')).map(str::trim) {
        check(game, step);
        match step.split_at_checked(1) {
            Some(("#", keys)) => game.keys(keys),
            Some(("?", words)) => game.wait_for(words),
            _ if step.strip_suffix('?').is_some_and(|name| !game.shows(name)) => {}
            _ => {
                let step = step.trim_end_matches('?');
                let controls = game.controls();
                let mut names = controls.iter().map(|(name, _)| name);
                let name = names
                    .clone()
                    .find(|name| *name == step)
                    .or(names.find(|name| name.starts_with(step)));
                game.press(name.unwrap_or_else(|| panic!("no {step} in {controls:?}")));
            }
        }
        game.wait(0.4);
    }
}

/// The widgets that need not fit, by the start of their ids.
const EXEMPT: [&str; 7] = [
    // The move list scrolls, so its rows may lie outside it.
    "move-",
    // So does the list of games.
    "stored-game-",
    // A hole is as large as its board allows.
    "hole-",
    // So are a cell of the editor, and a column's value.
    "cell-",
    "reason-",
    // These two are only spoken, and take the whole board as their place.
    "latest-move",
    "cursor",
];

/// Every button fits a finger, and it and every remark fit the window and have their place to themselves.
#[track_caller]
pub(super) fn assert_everything_fits(game: &mut Harness, place: &str) {
    let layout = *game.resource::<Layout>();
    let window = Rect::new(
        0.0,
        0.0,
        layout.window.width() * layout.zoom,
        layout.window.height() * layout.zoom,
    );
    let cut_short: Vec<Writing> = game
        .writings()
        .into_iter()
        .filter(|writing| writing.is_cut_short && !writing.words.contains("Ωμέγα"))
        .collect();
    assert!(cut_short.is_empty(), "{cut_short:?} {place}");
    let mut widgets = game.widgets(&[Role::Button, Role::TextInput, Role::Status]);
    widgets.retain(|widget| !EXEMPT.iter().any(|id| widget.id.starts_with(id)));
    let has_dialog = **game.resource::<State<Dialog>>() != Dialog::Closed;
    for (index, widget) in widgets.iter().enumerate() {
        let is_control = widget.role != Role::Status;
        assert!(
            !is_control || widget.rect.size().min_element() > TARGET - 0.6,
            "{widget:?} {place}"
        );
        assert_eq!(window.union(widget.rect), window, "{widget:?} {place}");
        // A notice lies over the board, and in the editor the board is one large button.
        let overlapped = widgets[..index]
            .iter()
            .filter(|other| (widget.id.as_str(), other.id.as_str()) != ("notice", "grid"))
            .find(|other| other.rect.intersect(widget.rect).size().min_element() > 0.5);
        assert_eq!(overlapped.filter(|_| !has_dialog), None, "{widget:?} {place}");
    }
}

#[test]
fn everything_fits_on_every_screen_at_every_size_of_a_desktop() {
    assert_the_tour_fits(&[
        (640, 480),
        (480, 640),
        (800, 600),
        (1280, 800),
        (800, 1280),
        (3840, 2160),
    ]);
}

#[test]
fn everything_fits_on_a_phone_either_way_up() {
    assert_the_tour_fits(&[(390, 844), (360, 640), (844, 390), (640, 360)]);
}

fn assert_the_tour_fits(sizes: &[(u32, u32)]) {
    for &(width, height) in sizes {
        let mut game = Harness::open("3344251");
        game.resize(width, height);
        walk(&mut game, |game, step| {
            assert_everything_fits(game, &format!("at {width}×{height}, before {step}"))
        });
    }
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half_in_every_theme() {
    // WCAG's own examples: the most there is, and the lightest grey that passes on white.
    assert_eq!(
        [Color32::BLACK, Color32::from_gray(0x76)]
            .map(|ink| (10.0 * contrast(ink, Color32::WHITE)).round()),
        [210.0, 45.0]
    );
    for theme in [Theme::Dark, Theme::Light, Theme::HighContrast] {
        let mut game = Harness::open("3344251");
        let mut seen = 0;
        game.app
            .world_mut()
            .resource_mut::<Stored<Settings>>()
            .change(move |settings| settings.theme = theme);
        game.resize(1000, 700);
        walk(&mut game, |game, step| {
            for writing in game.writings() {
                assert!(writing.contrast >= 4.5, "{writing:?} in {theme:?}, before {step}");
                seen += 1;
            }
        });
        assert!(seen > 1000);
    }
}

#[test]
fn every_screen_comes_to_rest_and_has_a_name_for_every_control() {
    walk(&mut Harness::open("3344251"), |game, step| {
        for (_, node) in game.tree().nodes {
            let is_control = matches!(node.role(), Role::Button | Role::TextInput);
            assert!(
                !is_control || node.label().is_some_and(|name| !name.is_empty()),
                "before {step}"
            );
        }
        game.wait_until(|game| !game.asks_for_frames() || step.starts_with('?'));
    });
}

#[test]
fn long_names_in_other_scripts_break_nothing() {
    for (width, height) in [(640, 480), (480, 640)] {
        let mut game = Harness::at_menu();
        game.resize(width, height);
        ["Opponents…", "Two at this screen", "Red's name"]
            .into_iter()
            .for_each(|button| game.press(button));
        game.keys(
            &"Ωμέγα_ЖЖЖЖЖЖЖЖŴŴŴŴŴŴŴŴéñøł".chars().map(String::from).collect::<Vec<_>>().join(" "),
        );
        game.press("Start");
        game.keys("3 3 4 4 2 5 Esc");
        assert!(game.shows("Ωμέγα_ЖЖЖЖЖЖЖЖŴŴŴŴŴŴŴŴéñ against"));
        assert_everything_fits(&mut game, "the menu");
        game.press("Play Connect Four");
        game.keys("1");
        game.wait(1.0);
        for button in ["Review", "‹ Back", "‹ Menu", "My games", "‹ Menu"] {
            assert_everything_fits(&mut game, button);
            game.press(button);
        }
    }
}
