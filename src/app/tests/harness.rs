use std::{
    path::Path,
    time::{Duration, Instant},
};

use bevy::{
    a11y::AccessibilityPlugin,
    camera::RenderTargetInfo,
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
    window::{RequestRedraw, WindowEvent},
};
use bevy_egui::EguiContext;
use jiff::fmt::temporal::Pieces;
use tempfile::TempDir;

use super::{inline_engine::InlineEngine, loopback::LoopbackOnly};
use crate::{
    app::{
        add_games,
        base::{Phase, Screen, Waker, WallClock},
        engine::Engine,
        games::{
            four::{self, friend::Network},
            pegs::{self, board::Place, geometry::Geometry},
        },
        input::{ModifierLog, Modifiers},
        platform::{catalogues, files, network::DesktopNetwork, system_fonts},
        play::{GamePlugin, Table},
        scene::{Animation, Layout, View},
        storage::{StartupData, StoredGames},
    },
    rules::{self, four::Cell},
    solver::Shared,
    store::{LocalTime, Store},
};

pub(super) type Four = rules::four::Position;
pub(super) type Pegs = rules::pegs::any::Position;

const FRAME: Duration = Duration::from_millis(25);

/// Every test begins on this Monday, so that the menu has the same daily puzzles.
const FIRST_DAY: &str = "2027-05-03T12:00+01:00";

fn local_time(written: &str) -> LocalTime {
    let pieces = Pieces::parse(written).unwrap();
    LocalTime { instant: written.parse().unwrap(), offset: pieces.to_numeric_offset().unwrap() }
}

pub(super) struct Harness {
    pub(super) app: App,
    window: Entity,
    is_engine_paused: Shared<bool>,
    /// After the app, so that the last write still finds it.
    home: TempDir,
}

/// Setting up, and letting time pass.
impl Harness {
    pub(super) fn at_menu() -> Self {
        Self::new(None, tempfile::tempdir().unwrap())
    }

    pub(super) fn open(line: &str) -> Self {
        Self::new(Some(line.parse().unwrap()), tempfile::tempdir().unwrap())
    }

    /// Closes the app, and opens it again on the same files.
    pub(super) fn restart(self) -> Self {
        drop(self.app);
        Self::new(None, self.home)
    }

    fn new(game: Option<rules::GameLine>, home: TempDir) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, AssetPlugin::default(), InputPlugin))
            .add_plugins((AccessibilityPlugin, WindowPlugin::default()))
            .init_asset::<Image>()
            .init_asset::<Shader>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        let engine = InlineEngine::default();
        let is_engine_paused = engine.is_paused.clone();
        app.insert_resource(Waker::new(|| {})).insert_resource(Engine::new(engine));
        StartupData::read(Store::in_folder(home.path().to_owned())).install(&mut app);
        app.insert_resource(WallClock { stopped_at: Some(local_time(FIRST_DAY)) });
        app.insert_resource(Network(Box::new(LoopbackOnly(DesktopNetwork {
            waker: Waker::new(|| {}),
            folder: Ok(home.path().to_owned()),
            listen: Some("127.0.0.1".to_owned()),
        }))));
        add_games(&mut app, game, Some(1));
        app.add_plugins((
            catalogues::plugin,
            files::plugin,
            system_fonts::plugin,
            super::inspect::plugin,
        ));
        app.finish();
        app.update();
        let world = app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().enable_accesskit();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut harness = Self { app, window, is_engine_paused, home };
        harness.resize(1280, 800);
        harness
    }

    pub(super) fn resize(&mut self, width: u32, height: u32) {
        let world = self.app.world_mut();
        world.get_mut::<Window>(self.window).unwrap().resolution = (width, height).into();
        world.query::<&mut Camera>().single_mut(world).unwrap().computed.target_info =
            Some(RenderTargetInfo { physical_size: UVec2::new(width, height), scale_factor: 1.0 });
        self.wait(0.3);
    }

    pub(super) fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME.as_secs_f32()).round() as usize {
            self.app.update();
        }
    }

    /// Sets the date, the time of day and the time zone: `2027-05-03T12:00+01:00`.
    pub(super) fn set_clock(&mut self, written: &str) {
        self.app.insert_resource(WallClock { stopped_at: Some(local_time(written)) });
        self.wait(0.1);
    }

    /// Starts a new engine, with empty tables and no answers.
    pub(super) fn replace_engine(&mut self) {
        let engine = InlineEngine::default();
        self.is_engine_paused = engine.is_paused.clone();
        self.app.insert_resource(Engine::new(engine));
    }

    /// While it is paused, the engine takes requests but answers none.
    pub(super) fn pause_engine(&mut self, is_paused: bool) {
        *self.is_engine_paused.lock() = is_paused;
    }

    /// Runs frames until `holds`. The files are read and written on other threads, so that may take
    /// any number of frames on a busy machine. Only a test that fails reaches the deadline.
    #[track_caller]
    pub(super) fn wait_until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while Instant::now() < deadline {
            if holds(self) {
                return;
            }
            self.app.update();
            std::thread::yield_now();
        }
        panic!(
            "waited in vain, with {:?}",
            self.writings().into_iter().map(|writing| writing.words).collect::<Vec<_>>()
        );
    }
}

/// Acting as a player. Places are in logical pixels.
impl Harness {
    pub(super) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub(super) fn hover(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.app.update();
    }

    pub(super) fn mouse(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
        self.app.update();
    }

    /// A click within one frame, as a touchpad's tap is, that may be followed by another at once.
    pub(super) fn quick_click(&mut self, position: Vec2) {
        self.hover(position);
        self.send(MouseButtonInput {
            button: MouseButton::Left,
            state: ButtonState::Pressed,
            window: self.window,
        });
        self.mouse(ButtonState::Released);
        self.wait(0.05);
    }

    pub(super) fn click(&mut self, position: Vec2) {
        self.quick_click(position);
        self.wait(0.35);
    }

    #[track_caller]
    pub(super) fn press(&mut self, name: &str) {
        let position = self.button(name);
        self.click(position);
    }

    /// For a button whose name is in another language.
    #[track_caller]
    pub(super) fn press_id(&mut self, id: &str) {
        let buttons = self.widgets(&[bevy_egui::egui::accesskit::Role::Button]);
        self.click(buttons.iter().find(|button| button.id == id).expect(id).rect.center());
    }

    #[track_caller]
    pub(super) fn press_each(&mut self, names: &[&str]) {
        for name in names {
            self.press(name);
        }
    }

    pub(super) fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id: 7 });
        self.wait(0.05);
    }

    pub(super) fn tap(&mut self, position: Vec2) {
        self.touch(TouchPhase::Started, position);
        self.touch(TouchPhase::Ended, position);
        self.wait(0.35);
    }

    /// One key going down or up, while the window system says that `modifiers` are held.
    pub(super) fn key(&mut self, logical_key: Key, state: ButtonState, modifiers: Modifiers) {
        if state.is_pressed() {
            self.app.world_mut().resource_mut::<ModifierLog>().at_key_presses.push_back(modifiers);
        }
        let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        let window = self.window;
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Keys such as `4 Left Ctrl+z`, all within one frame, as a slow machine would get them.
    pub(super) fn keys(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            let is_command = chord.starts_with("Ctrl+");
            let modifiers = Modifiers {
                shift: chord.contains("Shift+"),
                control: is_command && !cfg!(target_os = "macos"),
                alt: false,
                super_key: is_command && cfg!(target_os = "macos"),
            };
            for name in chord.split('+') {
                self.key(key(name), ButtonState::Pressed, modifiers);
            }
            for name in chord.rsplit('+') {
                self.key(key(name), ButtonState::Released, modifiers);
            }
        }
        self.wait(0.05 * (1 + chords.split(' ').count()) as f32);
    }
}

fn key(name: &str) -> Key {
    match name {
        "Left" => Key::ArrowLeft,
        "Right" => Key::ArrowRight,
        "Up" => Key::ArrowUp,
        "Down" => Key::ArrowDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "F1" => Key::F1,
        "Enter" => Key::Enter,
        "Space" => Key::Space,
        "Tab" => Key::Tab,
        "Esc" => Key::Escape,
        "Ctrl" if cfg!(target_os = "macos") => Key::Super,
        "Ctrl" => Key::Control,
        "Shift" => Key::Shift,
        character => Key::Character(character.into()),
    }
}

/// Looking.
impl Harness {
    pub(super) fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub(super) fn table<G: GamePlugin>(&self) -> &Table<G> {
        self.resource()
    }

    pub(super) fn line<G: GamePlugin>(&self) -> String {
        G::line(self.table::<G>().round()).to_string()
    }

    pub(super) fn home(&self) -> &Path {
        self.home.path()
    }

    /// The lines of the stored games, once all that waits has been written.
    pub(super) fn stored(&mut self) -> Vec<String> {
        let job = self.resource::<StoredGames>().read(|store| {
            store
                .game_ids()
                .iter()
                .map(|id| store.load_game(id).unwrap().game().line.to_string())
                .collect::<Vec<_>>()
        });
        self.wait_until(|_| job.result().is_some());
        job.result().unwrap().clone()
    }

    pub(super) fn screen(&self) -> Screen {
        **self.resource::<State<Screen>>()
    }

    pub(super) fn is_game_over(&self) -> bool {
        self.app
            .world()
            .get_resource::<State<Phase>>()
            .is_some_and(|phase| **phase == Phase::GameOver)
    }

    pub(super) fn all<C: Component, T>(&mut self, read: impl Fn(&C, EntityRef) -> T) -> Vec<T> {
        let world = self.app.world_mut();
        world
            .query::<(&C, EntityRef)>()
            .iter(world)
            .map(|(component, entity)| read(component, entity))
            .collect()
    }

    pub(super) fn is_animating(&mut self) -> bool {
        !self.all::<Animation, _>(|_, _| ()).is_empty()
    }

    pub(super) fn asks_for_frames(&mut self) -> bool {
        self.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        self.app.update();
        !self.resource::<Messages<RequestRedraw>>().is_empty()
    }

    pub(super) fn on_screen(&self, world: Vec2) -> Vec2 {
        let point = self.resource::<View>().to_point(world);
        Vec2::new(point.x, point.y) * self.resource::<Layout>().zoom
    }

    pub(super) fn column(&self, number: usize) -> Vec2 {
        self.on_screen(Vec2::new(four::board::column_x(rules::four::Column::ALL[number - 1]), 0.0))
    }

    pub(super) fn hole(&self, name: &str) -> Vec2 {
        self.on_screen(
            Geometry::of(self.table::<Pegs>().position().shape()).hole(name.parse().unwrap()),
        )
    }

    #[track_caller]
    pub(super) fn assert_entities_match_the_rules(&mut self) {
        let mut discs = self.all::<four::board::Disc, _>(|disc, _| (disc.cell, disc.color));
        let places = self.all::<pegs::board::Peg, _>(|peg, _| peg.place);
        let cells = self.all::<four::board::BoardCell, _>(|_, _| ()).len();
        let holes = self.all::<pegs::board::BoardHole, _>(|_, _| ()).len();
        let mut pegs: Vec<_> = places
            .iter()
            .filter_map(|place| match place {
                Place::Hole(hole) => Some(*hole),
                Place::Rim(_) => None,
            })
            .collect();
        discs.sort();
        pegs.sort();

        let four = self.table::<Four>().position();
        let on_four = self.screen() == Four::SCREEN;
        let expected =
            Cell::all().filter_map(|cell| Some((cell, four.disc(cell)?))).filter(|_| on_four);
        assert_eq!((discs, cells), (expected.collect(), if on_four { 42 } else { 0 }));

        let game = self.table::<Pegs>().game();
        let expected = (
            game.position().pegs().collect(),
            game.start().peg_count(),
            game.start().shape().hole_count(),
        );
        assert_eq!(
            (pegs, places.len(), holes),
            if self.screen() == Pegs::SCREEN { expected } else { (Vec::new(), 0, 0) }
        );
    }
}
