//! The real window, on an X server of its own, played with xdotool and read from its pixels.
//!
//! A screenshot may catch any moment of an animation, and a busy machine may stall at any moment.
//! So things are found by their whole shape, which confetti or a half-faded screen cannot imitate,
//! and each step waits for its result, never for a time.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

const WIDTH: usize = 1280;
const HEIGHT: usize = 800;

/// Only a test that fails waits this long.
const TIMEOUT: Duration = Duration::from_secs(120);
/// Less than any button, and several times the largest flake of confetti.
const BUTTON_WIDTH: usize = 100;
const BUTTON_HEIGHT: usize = 36;
/// The Connect Four frame, in cells.
const FRAME_WIDTH: f32 = 7.32;
const FRAME_HEIGHT: f32 = 6.32;

type Point = (usize, usize);

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    _server: Running,
    display: String,
    folder: TempDir,
}

/// The screen's pixels: blue, green, red and a spare byte each.
struct Screenshot(Vec<u8>);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Paint {
    Red,
    Yellow,
    Blue,
    Wood,
    Accent,
    Other,
}

impl Desktop {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nocursor",
            "-screen",
            "0",
            &format!("{WIDTH}x{HEIGHT}x24"),
            "-fbdir",
        ])
        .arg(folder.path());
        let mut server = Running(
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { _server: server, display: format!(":{}", number.trim()), folder }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command.current_dir(self.folder.path()).env("DROPJUMP_HOME", self.folder.path());
        command
    }

    fn xdotool(&self, arguments: &str) {
        assert!(self.command("xdotool").args(arguments.split(' ')).status().unwrap().success());
    }

    /// Two clicks in a row must be on different places, or they could count as a double click.
    fn click(&self, (x, y): Point) {
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    #[track_caller]
    fn wait_for<T>(&self, what: &str, find: impl Fn(&Screenshot) -> Option<T>) -> T {
        // Xvfb keeps the screen in this file, with the pixels last.
        let screen = self.folder.path().join("Xvfb_screen0");
        let found = poll(|| {
            let mut dump = std::fs::read(&screen).unwrap();
            find(&Screenshot(dump.split_off(dump.len() - 4 * WIDTH * HEIGHT)))
        });
        found.unwrap_or_else(|| {
            let kept = concat!(env!("CARGO_TARGET_TMPDIR"), "/screen.xwd");
            std::fs::copy(&screen, kept).unwrap();
            panic!("the screen never showed {what}; see {kept}");
        })
    }

    fn stored_games(&self) -> String {
        let listed = self.command(env!("CARGO_BIN_EXE_dropjump")).arg("games").output().unwrap();
        String::from_utf8_lossy(&listed.stdout).into_owned()
    }
}

/// Asks `find` again and again, until it has an answer or the time is up.
fn poll<T>(mut find: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + TIMEOUT;
    while Instant::now() < deadline {
        if let Some(found) = find() {
            return Some(found);
        }
        thread::sleep(Duration::from_millis(50));
    }
    None
}

impl Screenshot {
    fn paint(&self, (x, y): Point) -> Paint {
        match self.0[4 * (y * WIDTH + x)..][..3] {
            [0..130, 0..130, 200..=255] => Paint::Red,
            [0..150, 170..=255, 230..=255] => Paint::Yellow,
            [170..=255, 70..200, 0..130] => Paint::Blue,
            [20..90, 50..140, 100..195] => Paint::Wood,
            [0xb0..=0xc0, 0xcc..=0xd8, 0x5a..=0x70] => Paint::Accent,
            _ => Paint::Other,
        }
    }

    /// The corners of the box round everything in `paint` that is more than a thin line.
    fn bounds(&self, paint: Paint) -> Option<(Point, Point)> {
        let points = (0..WIDTH - 4).flat_map(|x| (0..HEIGHT - 4).map(move |y| (x, y)));
        let solid = |&(x, y): &Point| {
            [(x, y), (x + 4, y), (x, y + 4), (x + 4, y + 4), (x + 2, y + 2)]
                .iter()
                .all(|&at| self.paint(at) == paint)
        };
        points.filter(solid).map(|(x, y)| ((x, y), (x + 4, y + 4))).reduce(
            |(low, high), (from, to)| {
                ((low.0.min(from.0), low.1.min(from.1)), (high.0.max(to.0), high.1.max(to.1)))
            },
        )
    }

    /// The bounds of `paint`, if they are as wide as a board and have the shape of a whole one.
    fn board(&self, paint: Paint, height_over_width: f32) -> Option<(Point, Point)> {
        self.bounds(paint).filter(|&((left, top), (right, bottom))| {
            let width = (right - left) as f32;
            let height = (bottom - top) as f32;
            width > 600.0 && (height / width - height_over_width).abs() < 0.015
        })
    }

    /// The middle of a rectangle whose whole outline has the accent colour.
    fn main_button(&self) -> Option<Point> {
        let is_accent = |point| self.paint(point) == Paint::Accent;
        let is_corner = |&(left, top): &Point| {
            let right = left + BUTTON_WIDTH;
            let bottom = top + BUTTON_HEIGHT;
            (left..=right).all(|x| is_accent((x, top)) && is_accent((x, bottom)))
                && (top..=bottom).all(|y| is_accent((left, y)))
        };
        (0..WIDTH - BUTTON_WIDTH)
            .flat_map(|x| (0..HEIGHT - BUTTON_HEIGHT).map(move |y| (x, y)))
            .find(is_corner)
            .map(|(left, top)| (left + BUTTON_WIDTH / 2, top + BUTTON_HEIGHT / 2))
    }
}

const NO_VULKAN: [(&str, &str); 2] = [("VK_DRIVER_FILES", "none"), ("VK_ICD_FILENAMES", "none")];

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test runs it"]
fn opengl_alone_draws_the_game() {
    let desktop = Desktop::start();
    let mut game = desktop.command(env!("CARGO_BIN_EXE_dropjump"));
    let _game = Running(game.args(["open", "44"]).envs(NO_VULKAN).spawn().unwrap());
    desktop.wait_for("the frame and a disc", |screen| {
        screen.bounds(Paint::Blue).and(screen.bounds(Paint::Yellow))
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test runs it"]
fn with_no_display_or_no_adapter_the_terminal_games_are_named() {
    let desktop = Desktop::start();
    let [mut no_display, mut no_adapter] =
        [(); 2].map(|()| desktop.command(env!("CARGO_BIN_EXE_dropjump")));
    no_display.env_remove("DISPLAY");
    no_adapter.envs(NO_VULKAN).env("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
    for (mut game, cause) in
        [(no_display, "no display"), (no_adapter, "no usable graphics adapter")]
    {
        let ended = game.output().unwrap();
        let said = String::from_utf8_lossy(&ended.stderr);
        assert!(
            said.contains(cause) && said.contains("`dropjump four`") && !said.contains("panicked"),
            "{said}"
        );
        assert_eq!(ended.status.code(), Some(1));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test runs it"]
fn the_real_window_plays_both_games() {
    let desktop = Desktop::start();
    let mut game = desktop.command(env!("CARGO_BIN_EXE_dropjump"));
    let game = Running(game.args(["open", "four"]).spawn().unwrap());

    let ((left, top), (right, bottom)) = desktop
        .wait_for("the frame", |screen| screen.board(Paint::Blue, FRAME_HEIGHT / FRAME_WIDTH));
    desktop.xdotool("search --name ^Drop.&.Jump$ windowfocus");
    let pitch = (right - left) as f32 / FRAME_WIDTH;
    // To the right of a cell's middle, clear of the disc's mark.
    let cell = |column: usize, row: usize| {
        let x = (left + right) as f32 / 2.0 + pitch * (column as f32 - 3.78);
        (x as usize, ((top + bottom) as f32 / 2.0 + pitch * (3.5 - row as f32)) as usize)
    };
    let discs = [(3, 1), (3, 2), (4, 1), (4, 2), (2, 1), (5, 1), (1, 1)];
    for ((column, row), paint) in
        discs.into_iter().zip([Paint::Red, Paint::Yellow].into_iter().cycle())
    {
        // Red plays by mouse and yellow by key, so no column is clicked twice in a row.
        if paint == Paint::Red {
            desktop.click(cell(column, 6));
        } else {
            desktop.xdotool(&format!("key {column}"));
        }
        desktop.wait_for("the disc in its cell", |screen| {
            (screen.paint(cell(column, row)) == paint).then_some(())
        });
    }
    let rematch =
        desktop.wait_for("the rematch button beside a lit line and dimmed discs", |screen| {
            let is_lit = (1..=4).all(|column| screen.paint(cell(column, 1)) == Paint::Red);
            screen.main_button().filter(|_| is_lit && screen.paint(cell(5, 1)) != Paint::Yellow)
        });
    let red_discs = |screen: &Screenshot| {
        (1..=4).filter(|&column| screen.paint(cell(column, 1)) == Paint::Red).count()
    };
    desktop.xdotool("key ctrl+c");
    desktop.click(rematch);
    desktop.wait_for("an empty board", |screen| (red_discs(screen) == 0).then_some(()));
    desktop.xdotool("key ctrl+v");
    desktop.wait_for("the pasted game", |screen| (red_discs(screen) == 4).then_some(()));

    desktop.xdotool("key Escape");
    desktop.wait_for("the menu", |screen| screen.main_button().filter(|&(x, _)| x < WIDTH / 2));
    // The picture on the second card leads to the English board.
    desktop.click((WIDTH * 5 / 8, HEIGHT / 3));
    let ((left, _), (right, bottom)) =
        desktop.wait_for("the wooden board", |screen| screen.board(Paint::Wood, 1.0));
    let radius = (right - left) / 2;
    let [b4, c4, d4] =
        [2, 1, 0].map(|steps| (left + radius - steps * radius * 24 / 100, bottom - radius));
    let pegs = |screen: &Screenshot| [b4, c4, d4].map(|hole| screen.paint(hole) == Paint::Blue);
    desktop.wait_for("the start", |screen| (pegs(screen) == [true, true, false]).then_some(()));
    desktop.click(b4);
    desktop.click(d4);
    desktop.wait_for("the jump", |screen| (pegs(screen) == [false, false, true]).then_some(()));

    // The games are stored while the window is open: a kill gives it no chance to write anything.
    let expected = "pegs english B4-R\nfour 3344251\nfour 3344251\n";
    poll(|| (desktop.stored_games() == expected).then_some(()));
    drop(game);
    assert_eq!(desktop.stored_games(), expected);
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test runs it"]
fn one_interrupt_from_the_terminal_closes_an_idle_window() {
    let desktop = Desktop::start();
    // A script's background job ignores interrupts, and the game would inherit that.
    let arguments = ["--default-signal=INT", env!("CARGO_BIN_EXE_dropjump"), "open", "44"];
    let mut game = Running(desktop.command("env").args(arguments).spawn().unwrap());
    desktop.wait_for("the frame", |screen| screen.board(Paint::Blue, FRAME_HEIGHT / FRAME_WIDTH));
    let id = game.0.id();
    poll(|| waits_for_events(id).then_some(())).expect("the loop goes to sleep");
    let kill = Command::new("sh").args(["-c", &format!("kill -INT {id}")]).status();
    assert!(kill.unwrap().success());
    poll(|| game.0.try_wait().unwrap()).expect("the window closes");
    assert_eq!(desktop.stored_games(), "four 44\n");
}

/// Whether every thread of the process is asleep.
fn waits_for_events(process: u32) -> bool {
    std::fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten().all(|thread| {
        let status = std::fs::read_to_string(thread.path().join("status")).unwrap_or_default();
        status.contains("State:\tS")
    })
}

#[cfg(unix)]
#[test]
#[ignore = "needs GLib's gio; scripts/test runs it"]
fn the_desktop_entry_starts_a_program_whatever_its_path_holds() {
    use std::{fs, os::unix::fs::PermissionsExt};

    let home = tempfile::tempdir().unwrap();
    for name in ["my games", "100%", "%f %%", "a=b", r#"it's "$HOME" `id` \n"#] {
        let folder = home.path().join(name);
        let program = folder.join("dropjump");
        fs::create_dir(&folder).unwrap();
        fs::write(&program, "#!/bin/sh\n: >\"$0.ran\"\n").unwrap();
        fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/desktop_entry");
        let entry = home.path().join("dropjump.desktop");
        fs::write(&entry, Command::new(script).arg(&program).output().unwrap().stdout).unwrap();
        assert!(
            Command::new("gio").arg("launch").arg(&entry).status().unwrap().success(),
            "{name}"
        );
        poll(|| folder.join("dropjump.ran").exists().then_some(())).expect(name);
    }
}
