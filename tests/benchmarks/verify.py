"""How long `croupier verify` takes over a million coups, and in how much memory.

Run `python -m tests.benchmarks.verify`; add `--scale 10` to see how time grows with the file.
Each figure is a process's own CPU time. Memory is measured on Linux and macOS.
"""

import argparse
import csv
import json
import random
import tempfile
from functools import cache
from itertools import count, islice
from pathlib import Path

from tests.benchmarks.processes import compile_as_installed, run
from trainer.rules import Coup, Shoe, format_money, load_house
from trainer.rules.cards import spell

COUPS = 1_000_000
HEADER = "table,shoe,hand,dealer,seat,player,banker,player_total,banker_total,winner,bet,stake,paid"
DEALERS = ["Ana", "Zoë", "José", "Mei", "Tom", "Priya", "Luc", "Olga"]
STAKES = [*range(5, 100), *range(100, 1001, 25)]
WRONG_PAYS = 1 / 1000
BARE_PASS = """
import csv, sys, time
start = time.process_time()
with open(sys.argv[1], encoding="utf-8", newline="") as file:
    for row in csv.reader(file):
        pass
print(time.process_time() - start)
"""


def coups():
    """Whole shoes, dealt by the rules: each coup with its shoe's number and its own."""
    for number in count(1):
        shoe = Shoe(8, number)
        for hand in count(1):
            if len(shoe) < 14:
                break
            yield number, hand, Coup.deal(shoe)


def write_hands(path, size, wrong_pays=WRONG_PAYS):
    """Write coups with one bet each, and say how many of them are paid wrongly."""
    house, chance, planted = load_house(), random.Random(1), 0
    examples = {}

    @cache
    def due(bet, stake, winner):
        return house.settle(bet, stake, examples[winner]).pay

    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(HEADER.split(","))
        for shoe, hand, coup in islice(coups(), size):
            winner = coup.winner
            examples[winner] = coup
            [bet] = chance.choices(["banker", "player", "tie"], [5, 4, 1])
            stake, wrong = chance.choice(STAKES), chance.random() < wrong_pays
            planted += wrong
            where = [shoe % 12 + 1, shoe, hand, DEALERS[shoe % 8], chance.randint(1, 7)]
            cards = [spell(coup.player), spell(coup.banker)]
            calls = [coup.total("player"), coup.total("banker"), winner]
            paid = format_money(due(bet, 100 * stake, winner) + 500 * wrong)
            rows.writerow([*where, *cards, *calls, bet, stake, paid])
    return planted


def measure(path, size, repeats):
    planted = write_hands(path, size)
    bare, runs = [], []
    for _ in range(repeats):
        bare.append(float(run("-c", BARE_PASS, path)[0]))
        runs.append(run("-m", "trainer", "verify", path, "--house", "standard", "--json"))
    output, seconds, megabytes = min(runs, key=lambda found: found[1])
    found = json.loads(output)
    assert (found["coups"], found["faulty"], found["unreadable"]) == (size, planted, [])
    print(f"{size:,} coups, {path.stat().st_size / 1e6:.0f} MB, {planted:,} faults found")
    print(f"  csv.reader  {min(bare):6.2f} s")
    print(f"  verify      {seconds:6.2f} s  {seconds / min(bare):.1f}x (target for a million: 8x)")
    print(f"  memory      {megabytes:6.0f} MB (target for a million: 400 MB)")
    return seconds


def measure_odd_files(path, size):
    """Files that are odd on every row, each against a clean one with as many rows of coups."""

    def timed(*options):
        runs = [run("-m", "trainer", "verify", path, *options) for _ in range(2)]
        return min(runs, key=lambda found: found[1])

    write_hands(path, size, wrong_pays=0)
    header, *rows = path.read_text("utf-8").splitlines(keepends=True)
    clean = timed("--json")[1]
    print(f"{size:,} clean coups: {clean:.2f} s. Target for each of these: under 4x")

    def show(name, coups, faulty):
        output, seconds, megabytes = timed("--json")
        found = json.loads(output)
        assert (found["coups"], found["faulty"], found["unreadable"]) == (coups, faulty, [])
        print(f"  {name:26}{seconds:6.2f} s  {seconds / clean:.1f}x {megabytes:6.0f} MB")

    path.write_text(header + ",,,,,,,,,,,,\n" * size + rows[0], "utf-8")
    show("empty rows", 1, 0)
    path.write_text("".join(header + row for row in rows), "utf-8")
    show("a header before every row", size, 0)
    write_hands(path, size, wrong_pays=1)
    show("a wrong pay on every row", size, size)


def main():
    compile_as_installed()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=0.25, help="the second size, in millions")
    scale = parser.parse_args().scale
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.csv")
        million = measure(path, COUPS, repeats=3)
        scaled = measure(path, int(COUPS * scale), repeats=1)
        measure_odd_files(path, int(COUPS * min(scale, 1)))
    print(f"{scale:g}x the coups took {scaled / million:.2f}x the time (in proportion: {scale:g}x)")


if __name__ == "__main__":
    main()
