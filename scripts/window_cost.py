#!/usr/bin/env python3
"""Measures the window beside an empty one, and with 10,000 stored games beside ten.

    cargo build --release
    scripts/window_cost.py target/release

It needs Linux, Xvfb and xdotool, and starts an X server of its own.
"""

import argparse
import contextlib
import json
import mmap
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT = 1280, 800
# Both programs write their title in white across this row.
TITLE_ROW = 50
BUTTONS = {
    "Lessons": (100, 186),
    "Puzzles": (100, 244),
    "Analyse": (980, 115),
    "You": (100, 302),
    "My games": (1080, 130),
    "Connect Four": (490, 38),
}
COLUMNS = "44444353335"
REST_SECONDS = 10


class Desktop:
    def __init__(self, folder):
        arguments = (
            f"Xvfb -displayfd 1 -noreset -nocursor -screen 0 {WIDTH}x{HEIGHT}x24 -fbdir".split()
        )
        self.server = subprocess.Popen(
            [*arguments, folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        display = ":" + self.server.stdout.readline().decode().strip()
        self.environment = {**os.environ, "DISPLAY": display, "WINIT_X11_SCALE_FACTOR": "1"}
        self.environment.pop("WAYLAND_DISPLAY", None)
        with open(Path(folder, "Xvfb_screen0"), "rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def row(self, y):
        start = len(self.screen) - 4 * WIDTH * (HEIGHT - y)
        return self.screen[start : start + 4 * WIDTH]

    def shows_title(self):
        return max(self.row(TITLE_ROW)[1::4]) > 200

    def xdotool(self, arguments):
        subprocess.run(["xdotool", *arguments.split()], env=self.environment, check=True)

    def keys(self, names):
        self.xdotool(" ".join(f"key {name} sleep 0.5" for name in names.split()))

    def click(self, button):
        self.xdotool("mousemove {} {} sleep 0.3 click 1".format(*BUTTONS[button]))

    @contextlib.contextmanager
    def running(self, program, home):
        """Gives the process once it has drawn, with `first_frame` and a function `frame_times`."""
        wait_until(lambda: not self.shows_title())
        environment = {**self.environment, "DROPJUMP_HOME": str(home), "DROPJUMP_FRAME_TIMES": "1"}
        with tempfile.NamedTemporaryFile() as log, open(log.name) as unread:
            started = time.perf_counter()
            process = subprocess.Popen(
                program, env=environment, stdout=log, stderr=subprocess.DEVNULL
            )
            try:
                process.first_frame = wait_until(self.shows_title) - started
                process.frame_times = lambda: [int(line) / 1000 for line in unread.readlines()]
                self.xdotool("search --onlyvisible --name . windowfocus")
                time.sleep(1.5)
                yield process
            finally:
                process.kill()
                process.wait()


def wait_until(holds):
    deadline = time.perf_counter() + 30
    while not holds():
        if time.perf_counter() > deadline:
            raise TimeoutError("the window did not answer")
        time.sleep(0.001)
    return time.perf_counter()


def megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def home_with(program, folder, games):
    """All the games but the latest are finished ones against a level, which the rating counts."""
    home = Path(tempfile.mkdtemp(dir=folder))
    (home / "games").mkdir()
    for number in range(games):
        is_latest = number == games - 1
        line, opponent = ("four 4453", "human") if is_latest else ("four 1212121", "easy")
        players = [{"name": "Ann", "player": "human"}, {"name": "Bob", "player": opponent}]
        name = f"20260101-000000.{number:06}-00000000.json"
        game = {"started": "2026-01-01T00:00:00Z", "line": line, "players": players}
        game["counted"] = {"unaided": None if is_latest else "win"}
        (home / "games" / name).write_text(json.dumps({"version": 1, **game}))
    (home / "current.json").write_text(json.dumps({"version": 1, "games": {"four": name}}))
    (home / "records.json").write_text(json.dumps({"version": 1}))
    # This migrates the folder, so that every game has its facts.
    environment = {**os.environ, "DROPJUMP_HOME": str(home)}
    subprocess.run([*program, "progress"], env=environment, stdout=subprocess.DEVNULL, check=True)
    os.sync()
    return home, home / "games" / name


def compare(names, measure, runs):
    """Measures two things by turns, and prints each figure's medians and their ratio."""
    results = [[measure(which) for which in (0, 1)] for _ in range(runs)]
    print(f"\n{'':34}{names[0]:>14}{names[1]:>14}   ratio")
    for figure in results[0][0]:
        base, other = (
            statistics.median(pair[which][figure] for pair in results) for which in (0, 1)
        )
        print(f"{figure:34}{base:14.2f}{other:14.2f}{other / base:8.2f}")


def start_up(desktop, program, home):
    with desktop.running(program, home) as process:
        return {"first frame, ms": 1000 * process.first_frame, "memory, MB": megabytes(process)}


def use_the_store(desktop, program, home, current):
    with desktop.running(program, home) as process:
        # The window opens where it last was. The one unfinished game is first on the shelf.
        desktop.xdotool("key Escape key Escape sleep 1 mousemove 480 100 click 1 sleep 1")
        saves = []
        for key in ["1", "ctrl+z"] * 4:
            before, pressed = current.read_text(), time.perf_counter()
            desktop.xdotool(f"key --delay 0 {key}")
            saves.append(wait_until(lambda: current.read_text() != before) - pressed)
            time.sleep(1)
        desktop.xdotool("key Escape sleep 1")
        desktop.click("You")
        desktop.click("My games")
        desktop.xdotool("sleep 1 mousemove 640 400 sleep 0.5")
        process.frame_times()
        before = cpu_seconds(process)
        desktop.xdotool("click --repeat 12 --delay 60 5 click --repeat 12 --delay 60 4 " * 3)
        frames = process.frame_times()
        return {
            "first frame, ms": 1000 * process.first_frame,
            "from a key to its file, ms": 1000 * statistics.median(saves),
            "scrolling, own ms a frame": statistics.median(frames),
            "scrolling, all CPU ms a frame": 1000 * (cpu_seconds(process) - before) / len(frames),
        }


def visit_places(desktop):
    """Goes from place to place, and yields the name of each once it is there."""

    def open_from_home(*buttons):
        desktop.keys("Escape Escape Escape")
        for button in buttons:
            desktop.click(button)
            time.sleep(1)

    desktop.keys("Escape Escape Tab Tab Tab Tab Tab Escape")
    yield "Play"
    desktop.xdotool("mousemove 480 100 click 1 sleep 1")
    desktop.keys("n 3 3 4 4 2 5 1")
    yield "Connect Four"
    desktop.keys("Down Return Down Down Left Left Right Right")
    yield "review"
    open_from_home()
    desktop.keys("Tab Tab Tab Return Left Left Return Right Right Return")
    yield "Peg Solitaire"
    open_from_home("Lessons", "Connect Four")
    yield "Learn"
    desktop.keys("Return h")
    yield "a lesson"
    open_from_home("Puzzles")
    yield "Puzzles"
    open_from_home("Lessons", "Analyse")
    desktop.keys(" ".join(COLUMNS))
    yield "Analyse"
    open_from_home("You", "My games")
    yield "My games"


def tour(desktop, program, home):
    print(
        f"\n{'':16}own ms: median    99 in 100     most   % of a core at rest   the next key shows"
    )
    with desktop.running(program, home) as process:
        # Reading the frame times drops them, so each place gets only those of the way to it.
        process.frame_times()
        for place in visit_places(desktop):
            time.sleep(6)
            frames = sorted(process.frame_times())
            before = cpu_seconds(process)
            time.sleep(REST_SECONDS)
            resting = 100 * (cpu_seconds(process) - before) / REST_SECONDS
            still = desktop.row(HEIGHT // 2)
            desktop.xdotool("key F1 sleep 0.7")
            woke = desktop.row(HEIGHT // 2) != still
            desktop.xdotool("key Escape sleep 0.7")
            times = statistics.median(frames), frames[len(frames) * 99 // 100], frames[-1]
            print(
                "{:24}{:6.2f}{:13.2f}{:9.2f}{:22.1f}{!s:>21}".format(place, *times, resting, woke)
            )
            process.frame_times()


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("build", type=Path, help="the folder that holds dropjump")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--peer", type=Path, help="another dropjump, to start by turns with it")
    options = parser.parse_args()
    game = [options.build / "dropjump"]
    empty = [*game, "tool", "empty-window"]
    with tempfile.TemporaryDirectory() as folder:
        desktop = Desktop(folder)
        try:
            homes = [home_with(game, folder, games) for games in (10, 10_000)]
            # The driver compiles each shader once, and keeps it on the disk.
            for program in (empty, game):
                start_up(desktop, program, homes[0][0])
            compare(
                ["empty window", "the Play tab"],
                lambda which: start_up(desktop, (empty, game)[which], homes[0][0]),
                5 * options.runs,
            )
            if options.peer:
                # Each gets a folder of its own, since an older one cannot read a newer one's files.
                pair = [(it, tempfile.mkdtemp(dir=folder)) for it in ([options.peer], game)]
                start_up(desktop, *pair[0])
                compare(
                    ["the peer", "this build"],
                    lambda which: start_up(desktop, *pair[which]),
                    5 * options.runs,
                )
            compare(
                ["10 games", "10,000 games"],
                lambda which: use_the_store(desktop, game, *homes[which]),
                options.runs,
            )
            tour(desktop, game, homes[0][0])
        finally:
            desktop.server.terminate()


if __name__ == "__main__":
    main()
