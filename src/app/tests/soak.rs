//! Seeded random actions over every screen. `DROPJUMP_SOAK` sets how many.

use std::{collections::HashSet, mem::discriminant};

use bevy::{ecs::resource::IsResource, input::ButtonState, prelude::*};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::harness::{Four, Harness, Pegs};
use crate::{
    app::{flow::Screen, play::Playable},
    players::seeds::Random,
    rules::Rules,
};

const KEYS: [&str; 18] = [
    "1", "3", "4", "5", "Left", "Right", "Up", "Space", "Tab", "Ctrl+z", "Ctrl+z", "Ctrl+y", "n",
    "h", "Home", "End", "Esc", "Enter",
];
const SIZES: [(u32, u32); 4] = [(640, 480), (480, 640), (900, 700), (200, 150)];
/// What the heap may gain in the second half of a run. The solvers' remembered answers are capped
/// well below it.
const SPARE_MEGABYTES: usize = 32;

fn act(game: &mut Harness, random: &mut Random) {
    match (random.random_range(0..200), game.screen()) {
        (0, _) => {
            let &(width, height) = SIZES.choose(random).unwrap();
            game.resize(width, height);
        }
        (1..100, Four::SCREEN) => game.quick_click(game.column(random.random_range(1..=7))),
        (1..100, Pegs::SCREEN) => {
            if let Some(jump) = game.table::<Pegs>().position().legal_moves().choose(random) {
                game.quick_click(game.hole(&jump.from.to_string()));
                game.quick_click(game.hole(&jump.landing().unwrap().to_string()));
            }
        }
        (1..150, _) => {
            let mut controls = game.controls();
            // The clipboard is the user's own, and holes and moves would crowd the buttons out.
            let is_rare = |name: &str| name.starts_with("Hole ") || name.starts_with("Move ");
            let keeps_rare = random.random_ratio(1, 5);
            controls
                .retain(|(name, _)| !name.starts_with("Copy") && (keeps_rare || !is_rare(name)));
            controls.sort_by(|a, b| a.0.cmp(&b.0));
            game.quick_click(controls.choose(random).unwrap().1.center());
        }
        (150..160, _) => {
            game.hover(Vec2::new(random.random_range(0.0..640.0), random.random_range(0.0..640.0)));
            game.mouse(if random.random() { ButtonState::Pressed } else { ButtonState::Released });
        }
        _ => game.keys(KEYS.choose(random).unwrap()),
    }
}

/// How many entities exist at the menu. Resources are entities too, but there is one of each at most.
fn count_at_the_menu(game: &mut Harness) -> usize {
    game.resize(640, 480);
    game.keys("Esc Esc Esc Esc Esc Esc");
    game.wait(0.5);
    assert_eq!(game.screen(), Screen::Menu);
    let world = game.app.world_mut();
    world.query_filtered::<(), Without<IsResource>>().iter(world).count()
}

/// Where the system tells, what this process has asked for, touched or not.
fn megabytes() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: usize = status
        .lines()
        .find_map(|line| line.strip_prefix("VmData:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kilobytes / 1024)
}

#[test]
fn after_any_actions_the_entities_match_the_rules_and_nothing_piles_up() {
    let long_run = std::env::var("DROPJUMP_SOAK").ok().map(|actions| actions.parse().unwrap());
    let (mut game, mut random) = (Harness::at_menu(), Random::seed_from_u64(2026));
    let (at_first, mut places, mut memory) =
        (count_at_the_menu(&mut game), HashSet::new(), Vec::new());
    for _ in 0..10 {
        for _ in 0..long_run.unwrap_or(4000) / 10 {
            act(&mut game, &mut random);
            game.wait(0.05);
            game.assert_entities_match_the_rules();
            let four_mode = discriminant(&game.table::<Four>().round().mode);
            places.insert((
                game.screen(),
                four_mode,
                discriminant(&game.table::<Pegs>().round().mode),
            ));
        }
        assert_eq!(count_at_the_menu(&mut game), at_first);
        memory.extend(megabytes());
    }
    println!("{} places; megabytes after each tenth: {memory:?}", places.len());
    // Twelve screens, and on the boards five other modes than play. A short run misses a few.
    assert!(places.len() >= if long_run.is_some() { 17 } else { 12 });
    // In a short run the other tests share the process.
    if long_run.is_some() && !memory.is_empty() {
        assert!(memory[9] <= memory[4] + SPARE_MEGABYTES);
    }
}
