//! Seeded random actions over every screen. `DROPJUMP_SOAK` sets how many.

use std::{alloc::System, collections::HashSet, sync::Arc};

use bevy::{ecs::resource::IsResource, input::ButtonState, prelude::*};

use bevy_egui::egui::{Color32, accesskit::Action::ScrollIntoView};
use parking_lot::Mutex;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use stats_alloc::StatsAlloc;

use super::{
    friend::WITH_FRIEND,
    harness::{Four, Harness, Pegs},
};
use crate::{
    app::base::{Activity, Screen},
    net::{Action, Connection, Greeting, Link, Pass, Session, Token},
    players::seeds::Random,
    rules::{GameKind, Rules, four::Column},
};

const KEYS: [&str; 18] = [
    "1", "3", "4", "5", "Left", "Right", "Up", "Space", "Tab", "Ctrl+z", "Ctrl+z", "Ctrl+y", "n",
    "h", "Home", "End", "Esc", "Enter",
];
const SIZES: [(u32, u32); 6] =
    [(640, 480), (480, 640), (360, 640), (640, 360), (900, 700), (200, 150)];
/// Screens that take several presses to reach.
const FAR_SCREENS: [Screen; 8] = [
    Screen::ProfileForm,
    Screen::Opening,
    Screen::Invitation,
    Screen::Journey,
    Screen::Course,
    Screen::Card,
    Screen::Board(GameKind::Four, Activity::Analysis),
    Screen::Board(GameKind::Pegs, Activity::Analysis),
];
/// The heap with its caches of pictures full.
const MOST_MEGABYTES: usize = 112;
/// What the heap may gain in the second half of a long run, in pictures of new boards and stored games.
const SPARE_MEGABYTES: usize = 16;

#[global_allocator]
static HEAP: StatsAlloc<System> = StatsAlloc::system();

/// A friend who accepts every invitation that the window shows, and then acts at random.
#[derive(Default)]
struct Guest {
    invitation: Option<Token>,
    seat: Option<(Arc<Mutex<Session>>, Connection)>,
}

impl Guest {
    fn act(&mut self, game: &Harness, random: &mut Random) {
        let writings =
            if game.screen() == Screen::Invitation { game.writings() } else { Vec::new() };
        if let Some(Link { host, pass: Pass::Invitation(invitation) }) =
            writings.iter().find_map(|writing| writing.words.parse().ok())
            && self.invitation.replace(invitation) != Some(invitation)
        {
            let greeting = Greeting::Join { name: None, invitation, agrees: true };
            let session = Arc::new(Mutex::new(Session::new(host, Token::random(), greeting)));
            self.seat = Some((session.clone(), Connection::open(session, || {}).unwrap()));
        }
        let action = match random.random_range(0..100) {
            0 => Action::Resign,
            1..4 => Action::AskTakeback,
            4..8 => Action::Decline,
            8..20 => Action::AskRematch,
            20..35 => Action::Accept,
            _ => Action::Move { column: *Column::ALL.choose(random).unwrap() },
        };
        let Some((session, connection)) = &self.seat else { return };
        let view = session.lock().standing().view.clone();
        if let Some(view) = view.filter(|_| game.screen() == WITH_FRIEND) {
            session.lock().act(&view, action);
            connection.flush();
        }
    }
}

fn act(game: &mut Harness, random: &mut Random) {
    match random.random_range(0..200) {
        0 => {
            let &(width, height) = SIZES.choose(random).unwrap();
            game.resize(width, height);
        }
        1..100 if game.is_on_board::<Four>() => {
            let width = game.table::<Four>().position().board().width();
            game.quick_click(game.column(random.random_range(1..=width)))
        }
        1..100 if game.is_on_board::<Pegs>() => {
            if let Some(jump) = game.table::<Pegs>().position().legal_moves().choose(random) {
                game.quick_click(game.hole(&jump.from.to_string()));
                game.quick_click(game.hole(&jump.landing().unwrap().to_string()));
            }
        }
        1..150 => {
            let mut controls = game.controls();
            // Holes and moves would crowd the buttons out.
            let is_rare = |id: &str| id.starts_with("hole-") || id.starts_with("move-");
            let keeps_rare = random.random_ratio(1, 5);
            controls.retain(|control| keeps_rare || !is_rare(&control.id));
            controls.sort_by(|a, b| a.id.cmp(&b.id));
            match controls.choose(random) {
                Some(hidden) if hidden.seen.is_empty() => game.act_on(&hidden.id, ScrollIntoView),
                Some(control) => game.quick_click(control.seen.center()),
                None => {}
            }
        }
        150..160 => {
            game.hover(Vec2::new(random.random_range(0.0..640.0), random.random_range(0.0..640.0)));
            game.mouse(if random.random() { ButtonState::Pressed } else { ButtonState::Released });
        }
        _ => game.keys(KEYS.choose(random).unwrap()),
    }
}

/// How many entities exist on the Play tab. Resources are entities too, but there is one of each at most.
fn count_at_home(game: &mut Harness) -> usize {
    game.resize(640, 480);
    game.go_home();
    let world = game.app.world_mut();
    world.query_filtered::<(), Without<IsResource>>().iter(world).count()
}

/// What is allocated and not yet freed, less two parts that rise and fall within limits of their own.
/// The engine may hold tens of megabytes in a search that it has put aside. egui's atlas of glyphs
/// doubles until it is 16 MB, and starts again when that is full.
fn steady_megabytes(game: &mut Harness) -> usize {
    game.replace_engine();
    let [width, height] = game.egui().fonts(|fonts| fonts.font_image_size());
    // bevy_egui holds two more copies of it.
    let atlas = 3 * width * height * size_of::<Color32>();
    let heap = HEAP.stats();
    (heap.bytes_allocated - heap.bytes_deallocated - atlas) >> 20
}

#[test]
#[ignore = "measures the memory of its process, so scripts/test runs it alone"]
fn after_any_actions_the_entities_match_the_rules_and_nothing_piles_up() {
    let long_run = std::env::var("DROPJUMP_SOAK").ok().map(|actions| actions.parse().unwrap());
    let mut game = Harness::at_home();
    let mut random = Random::seed_from_u64(2026);
    let at_first = count_at_home(&mut game);
    let mut places = HashSet::new();
    let mut memory = Vec::new();
    let mut guest = Guest::default();
    // Random actions seldom reach a game with a friend, so the long run starts in one. The short
    // run does not, since a host runs in real time and would make it vary.
    if long_run.is_some() {
        game.press("a-friend invite-a-friend");
        game.invitation();
        guest.act(&game, &mut random);
        game.wait_until(|game| game.screen() == WITH_FRIEND);
    }
    let mut actions_with_a_friend = 0;
    for _ in 0..10 {
        for _ in 0..long_run.unwrap_or(4000) / 10 {
            act(&mut game, &mut random);
            guest.act(&game, &mut random);
            actions_with_a_friend += usize::from(game.screen() == WITH_FRIEND);
            game.wait(0.05);
            game.assert_entities_match_the_rules();
            places.insert(game.screen());
        }
        assert_eq!(count_at_home(&mut game), at_first);
        memory.push(steady_megabytes(&mut game));
    }
    println!("{} places; {actions_with_a_friend} actions with a friend", places.len());
    println!("megabytes after each tenth: {memory:?}");
    // A short run misses some screens.
    assert!(places.len() >= if long_run.is_some() { 25 } else { 15 });
    let missed: Vec<_> = FAR_SCREENS.iter().filter(|screen| !places.contains(screen)).collect();
    assert!(long_run.is_none() || missed.is_empty(), "never on {missed:?}");
    assert!(long_run.is_none() || actions_with_a_friend > 0);
    assert!(memory.iter().all(|&megabytes| megabytes <= MOST_MEGABYTES));
    // In a short run the caches are still filling.
    assert!(long_run.is_none() || memory[9] <= memory[4] + SPARE_MEGABYTES);
}
