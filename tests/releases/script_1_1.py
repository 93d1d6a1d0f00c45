"""A script written against release 1.1, with files that one of its users might have stored.

Never edit it, or its output beside it: every later release must run it unchanged.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from trainer.rules import Coup, Record, Wager, check, format_money, load_house, odds

FILES = {
    "harbour.toml": """
        name = "Harbour"
        table = { differential = 2000, over_maximum = "to-maximum" }
        shoe = { burn = "decks" }
        remedies = { seen_card = "burn", face_up_card = "as-seen-card" }
        calls = { total = "{total} to the {hand}", natural = "{hand} wins, natural {total}" }
        [bets.player]
        excludes = ["banker"]
        pays = [{ winner = "player", odds = "1:1" }, { winner = "tie", odds = "push" }]
        [bets.banker]
        pays = [
          { winner = "banker", odds = "1:1", commission = "5%" },
          { winner = "tie", odds = "push" },
        ]
        [bets.seven]
        pays = [
          { pair = "twin", odds = "lose" },
          { banker_total = 7, banker_cards = 3, odds = "9:1" },
        ]
        """,
    "friday.toml": """
        title = "Friday"
        count = 4
        attempts = 2
        fatal = ["remedy"]
        stakes = { stacks = true }
        skills = { call = 1, remedy = 1, buy-in = 1, colour-up = 1 }
        pass = { call = { accuracy = 90 } }
        """,
    "spring.toml": """
        title = "Spring"
        house = "harbour.toml"
        steps = ["totals", { drill = "live-table", clean = 4, of = 5 }]
        exams = ["friday.toml"]
        practical = ["Shuffle"]
        accuracy = { answers = 100, gain = 97, keep = 95 }
        """,
}


def api(folder: Path) -> None:
    house = load_house(folder / "harbour.toml")
    coup = Coup.parse("Kh 7d", "4s 2h")
    print(format_money(house.settle("player", 150_000, coup).pay))
    both = (Wager("player", 1000, seat="1"), Wager("banker", 1000, seat="1"))
    print(sorted({fault.code for fault in check(house, Record(coup, wagers=both)).faults}))
    print(f"{float(odds(load_house('tiger')).bets['tiger-pair'].edge):.2%}")


def commands(folder: Path) -> None:
    def croupier(*arguments: str, typed: str = "") -> subprocess.CompletedProcess[str]:
        home = {"CROUPIER_HOME": str(folder / "home")}
        command = [sys.executable, "-m", "trainer", *arguments]
        return subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", env=os.environ | home
        )

    print(croupier("use", str(folder)).returncode)
    exam = croupier("drill", "friday", "--trainee", "Ana", "--seed", "7", typed="?\n" * 4)
    print(exam.returncode, croupier("mark", "Ana", "shuffle", "pass").returncode)
    [ana] = json.loads(croupier("report", "--json").stdout)["trainees"]
    print(ana["ready"], ana["house"], [step["drill"] for step in ana["steps"]])
    print(ana["exam"]["result"], sorted(kind["kind"] for kind in ana["exam"]["kinds"]))


with tempfile.TemporaryDirectory() as scratch:
    for name, text in FILES.items():
        Path(scratch, name).write_text(text, encoding="utf-8")
    api(Path(scratch))
    commands(Path(scratch))
