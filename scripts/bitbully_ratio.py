#!/usr/bin/env python3
"""Times `dropjump solve four` beside BitBully, whole process, and prints the ratio.

    pip install bitbully==0.0.79
    cargo build --release --no-default-features
    scripts/bitbully_ratio.py target/release/dropjump positions.txt --first 200

Each line of the file starts with a game's moves. The two programs must agree on every score.
"""

import argparse
import statistics
import subprocess
import sys
import time


def answer_as_bitbully(with_book):
    from bitbully import BitBully, Board

    solver = BitBully() if with_book else BitBully(opening_book=None)
    for moves in sys.stdin.read().split():
        board = Board([int(column) - 1 for column in moves.strip("-")] or None)
        if with_book:
            scores = solver.score_all_moves(board)
            print(moves, *(scores.get(column, "-") for column in range(7)))
        else:
            print(moves, solver.mtdf(board))


def timed(command, positions):
    started = time.perf_counter()
    done = subprocess.run(command, input=positions, stdout=subprocess.PIPE, text=True, check=True)
    return time.perf_counter() - started, done.stdout.splitlines()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dropjump", help="the binary to time")
    parser.add_argument("file", help="the positions")
    parser.add_argument("--first", type=int, help="use only this many positions")
    parser.add_argument("--rounds", type=int, default=3, help="how often to run each program")
    parser.add_argument("--book", action="store_true", help="score every column, each program with its book")
    options = parser.parse_args()

    with open(options.file, encoding="utf-8-sig") as file:
        lines = [line.split()[0] for line in file if line.strip() and not line.startswith("#")]
    positions = "\n".join(lines[: options.first]) + "\n"
    ours = [options.dropjump, "solve", "four", "--threads", "1", "--all-moves" if options.book else "--no-book"]
    theirs = [sys.executable, __file__, "--as-bitbully"] + ["--book"] * options.book

    ratios = []
    for _ in range(options.rounds):
        our_seconds, our_answers = timed(ours, positions)
        their_seconds, their_answers = timed(theirs, positions)
        for our_answer, their_answer in zip(our_answers, their_answers, strict=True):
            if our_answer != their_answer:
                sys.exit(f"dropjump says {our_answer!r}, but BitBully says {their_answer!r}")
        ratios.append(our_seconds / their_seconds)
        print(f"dropjump {our_seconds:.2f} s, BitBully {their_seconds:.2f} s, ratio {ratios[-1]:.3f}", flush=True)
    print(f"median ratio {statistics.median(ratios):.3f}")


if __name__ == "__main__":
    if "--as-bitbully" in sys.argv:
        answer_as_bitbully("--book" in sys.argv)
    else:
        main()
