#!/usr/bin/env python3
"""Times `dropjump solve four` beside another solver, and prints the ratio of their CPU times.

    cargo build --release --no-default-features
    target/release/dropjump bench four --size 8x7 --list > positions.txt
    scripts/peer_ratio.py target/release/dropjump positions.txt -- ./peer-8x7

The file has a game on each line, all on one board, as `bench four --list` prints them.

The peer is a program that is already built for that board. It reads one game a line, as moves
alone: digits from 1, letters from a on a board of ten columns, or - for none. For each it prints a
line that ends with the exact score, on our scale. The two programs must agree on every score.
"""

import argparse
import os
import statistics
import subprocess
import sys

# Long enough that no position is left unknown.
TIME_LIMIT = "3600"


def timed(command: list[str], lines: list[str]) -> tuple[float, list[str]]:
    """The CPU seconds of the whole process, and the last word of each line that it prints."""
    before = os.times()
    text = "\n".join(lines) + "\n"
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True)
    after = os.times()
    user = after.children_user - before.children_user
    system = after.children_system - before.children_system
    return user + system, [line.split()[-1] for line in done.stdout.splitlines()]


def moves_of(game: str) -> str:
    """The moves, without the board's settings."""
    return "".join(word for word in game.split() if "=" not in word) or "-"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("dropjump", help="the binary to time")
    parser.add_argument("file", help="the positions")
    parser.add_argument("peer", nargs="+", help="the peer's command, after --")
    parser.add_argument("--rounds", type=int, default=3, help="how often to run each program")
    options = parser.parse_args()

    with open(options.file, encoding="utf-8-sig") as file:
        games = [line.strip() for line in file if line.strip()]
    ours = [options.dropjump, "solve", "four", "--no-book", "--time-limit", TIME_LIMIT]

    ratios = []
    for _ in range(options.rounds):
        our_seconds, our_scores = timed(ours, games)
        their_seconds, their_scores = timed(options.peer, [moves_of(game) for game in games])
        if len(their_scores) != len(games):
            sys.exit(f"the peer gave {len(their_scores)} answers for {len(games)} positions")
        for game, our_score, their_score in zip(games, our_scores, their_scores, strict=True):
            if our_score != their_score:
                sys.exit(f"{game}: dropjump says {our_score}, but the peer says {their_score}")
        if their_seconds == 0:
            sys.exit("the positions are too quick to time")
        ratios.append(our_seconds / their_seconds)
        times = f"dropjump {our_seconds:.2f} s, peer {their_seconds:.2f} s"
        print(f"{times}, ratio {ratios[-1]:.3f}", flush=True)
    print(f"median ratio {statistics.median(ratios):.3f}")


if __name__ == "__main__":
    main()
