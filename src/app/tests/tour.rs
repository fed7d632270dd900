//! A walk over every screen and dialog, with checks that hold on all of them.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, accesskit::Role};

use super::{
    harness::Harness,
    sight::{Writing, contrast},
};
use crate::{
    app::{
        flow::Dialog,
        layout::{Layout, TARGET},
        storage::Stored,
    },
    store::{Settings, Theme},
};

/// Buttons to press, keys after `#`, and words to wait for after `?`.
const TOUR: &str = "Review | ?At move | Go to the turning point | ?Yellow’s 4: blunder | #7 | ?Trying 7 | Retry my mistakes | Hint \
    | ?Play column | #7 | ?Not that one | ‹ Back | ‹ Back | Share | Settings | Done | ‹ Menu | Analyse | #4 | ?Column 7: | Play on from here… \
    | Hard | Coach | Yellow: Values | Done | Hint | ?Column 7: | ‹ Menu | How to play | Got it | Choose players… | Red: Easy | Start | ‹ Menu \
    | Choose board… | Figures… | Close | Diamond | ?Start from | Play | Coach | ‹ Menu | Choose board… | Triangle | Watch \
    | ?Review | Review | ?Jump | The l | ‹ Back | ‹ Menu | My games | ?Delete game 2 | Delete game 1 | Keep it | Records \
    | ?Perfect | Peg Solitaire | ‹ Back | ‹ Menu | Lessons | Clear six | Solution | ?The solution | ‹ Back | Connect Four | The centre | #4 \
    | ?Well done | ‹ Back | ‹ Menu | Puzzles | Daily puzzle | ?Win in 4. | ‹ Back | Peg Solitaire | Warm-up | ?Leave one peg | Hint | ?Jump ";

fn walk(game: &mut Harness, mut check: impl FnMut(&mut Harness, &str)) {
    for step in TOUR.split('|').map(str::trim) {
        check(game, step);
        match step.split_at_checked(1) {
            Some(("#", keys)) => game.keys(keys),
            Some(("?", words)) => game.wait_for(words),
            _ => {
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
    let mut parts = game.nodes(&[Role::Button, Role::TextInput, Role::Status]);
    // Lists scroll, a hole is as large as its board allows, and the cursor is only spoken.
    parts.retain(|(name, rect)| {
        !(name.starts_with("Move ")
            || name.starts_with("Hole ")
            || name.contains(" game ") && name.len() < 18
            || rect.height() > 0.9 * layout.board.height() * layout.zoom
                && name.contains(['.', ':']))
    });
    let has_dialog = **game.resource::<State<Dialog>>() != Dialog::Closed;
    for (index, (name, rect)) in parts.iter().enumerate() {
        assert!(
            rect.size().min_element() > TARGET - 0.6 || name.ends_with('.'),
            "{name} {place}: {rect:?}"
        );
        assert_eq!(window.union(*rect), window, "{name} {place}");
        let overlapped = parts[..index]
            .iter()
            .find(|(_, other)| other.intersect(*rect).size().min_element() > 0.5);
        assert_eq!(overlapped.filter(|_| !has_dialog), None, "{name} {place}");
    }
}

#[test]
fn everything_fits_on_every_screen_at_every_size() {
    for (width, height) in
        [(640, 480), (480, 640), (800, 600), (1280, 800), (800, 1280), (3840, 2160)]
    {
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
        let (mut game, mut seen) = (Harness::open("3344251"), 0);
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
        ["Choose players…", "Yellow: Person", "Red's name"]
            .into_iter()
            .for_each(|button| game.press(button));
        game.keys(
            &"Ωμέγα_ЖЖЖЖЖЖЖЖŴŴŴŴŴŴŴŴéñøł".chars().map(String::from).collect::<Vec<_>>().join(" "),
        );
        game.press("Start");
        game.keys("3 3 4 4 2 5 1");
        game.wait(1.0);
        for button in ["Review", "‹ Back", "‹ Menu", "My games", "‹ Menu"] {
            assert_everything_fits(&mut game, button);
            game.press(button);
        }
        assert!(game.shows("Ωμέγα_ЖЖЖЖЖЖЖЖŴŴŴŴŴŴŴŴéñ against"));
    }
}
