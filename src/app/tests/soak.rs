use bevy::{input::ButtonState, prelude::*};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::harness::{Four, Harness, Pegs};
use crate::{app::flow::Screen, players::seeds::Random, rules::Rules};

const KEYS: [&str; 13] =
    ["1", "3", "4", "5", "Left", "Up", "Space", "Tab", "Ctrl+z", "Ctrl+z", "Ctrl+y", "n", "Esc"];

#[test]
fn after_any_mix_of_moves_undo_and_switching_the_entities_match_the_rules() {
    let (mut game, mut random) = (Harness::open("four"), Random::seed_from_u64(2026));
    game.resize(640, 480);
    for _ in 0..1500 {
        match (random.random_range(0..10), game.screen()) {
            (0..5, Screen::Four) => game.quick_click(game.column(random.random_range(1..=7))),
            (0..5, Screen::Pegs) => {
                if let Some(jump) =
                    game.table::<Pegs>().position().legal_moves().choose(&mut random)
                {
                    game.quick_click(game.hole(&jump.from.to_string()));
                    game.quick_click(game.hole(&jump.landing().unwrap().to_string()));
                }
            }
            (0..7, _) => {
                let mut controls = game.controls();
                controls.sort_by(|a, b| a.0.cmp(&b.0));
                game.click(controls.choose(&mut random).unwrap().1.center());
            }
            (7, _) => {
                game.hover(Vec2::new(
                    random.random_range(0.0..640.0),
                    random.random_range(0.0..480.0),
                ));
                game.mouse(if random.random() {
                    ButtonState::Pressed
                } else {
                    ButtonState::Released
                });
            }
            _ => game.keys(KEYS.choose(&mut random).unwrap()),
        }
        game.assert_entities_match_the_rules();
    }
    assert!(game.table::<Four>().revision() > 100 && game.table::<Pegs>().revision() > 100);
}
