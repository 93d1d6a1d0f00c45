"""How long the whole `croupier odds` command takes, beside `croupier --help`.

Run `python -m tests.benchmarks.odds`. The commands take turns, and each figure is a median.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.processes import compile_as_installed
from trainer.rules import load_house

ROUNDS = 9


def ten_times(house):
    """A house file with ten times the pay lines: the new ones mix a pair with a result."""
    wanted = 10 * sum(len(bet.pays) for bet in house.bets.values())
    wins = [
        f'{{ winner = "{side}", total = {total}, margin = {margin}, pair = "both", odds = "9:1" }}'
        for side in ("player", "banker")
        for total in range(2, 10)
        for margin in range(1, total + 1)
    ]
    text, more = house.text, (wins * 4)[: wanted - wanted // 10]
    for start in range(0, len(more), 12):
        text += f"[bets.more-{start}]\npays = [{', '.join(more[start : start + 12])}]\n"
    return text


def seconds(arguments, home):
    """One run's time by the clock, and its CPU time (which Windows reports as 0)."""
    command = [sys.executable, "-m", "trainer", *arguments]
    began, cpu = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run(
        command, env=os.environ | {"CROUPIER_HOME": home}, capture_output=True, check=True
    )
    return time.perf_counter() - began, sum(os.times()[2:4]) - cpu


def main():
    compile_as_installed()
    with tempfile.TemporaryDirectory() as home:
        large = Path(home, "large.toml")
        large.write_text(ten_times(load_house("side-bets")), encoding="utf-8")
        lines = sum(len(bet.pays) for bet in load_house(large).bets.values())
        commands = {
            "croupier --help": ["--help"],
            "odds, side-bets": ["odds", "--house", "side-bets"],
            "odds, tiger": ["odds", "--house", "tiger"],
            f"odds, 12 decks, {lines} lines": ["odds", "--house", str(large), "--decks", "12"],
        }
        rounds = [[seconds(command, home) for command in commands.values()] for _ in range(ROUNDS)]
    figures = [
        [median(times) for times in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)
    ]
    for name, (clock, cpu) in zip(commands, figures, strict=True):
        print(f"{name:28} {clock:5.2f} s  {clock / figures[0][0]:4.1f}x   (CPU {cpu:.2f} s)")
    print("Target for side-bets: under 3x, or under 0.5 s.")


if __name__ == "__main__":
    main()
