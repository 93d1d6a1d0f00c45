"""A seed gives the paper that it gave in release 1.0, or laptops would sit different papers."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
from tests.trainees import plan, stake_of
for house, exam in ("ez", "audition"), ("big-table", "table-audition"), ("side-bets", "audition"):
    for q in plan(exam, house, 2026).paper():
        print(house, exam, q.skill, q.scene.coup, stake_of(q), q.expected, sep="\\t")
"""
# On these, the smallest chip cannot pay every stake: those questions have another stake now.
CORRECTED = ("commission.odd", "payout.main.banker", "payout.side.big.")


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_questions_but_for_money_that_no_rack_can_make(hash_seed):
    environment = os.environ | {
        "PYTHONHASHSEED": hash_seed,
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment, text=True)
    kept = Path(__file__).with_name("papers_1_0.tsv").read_text(encoding="utf-8")
    for then, now in zip(kept.splitlines(), output.splitlines(), strict=True):
        house, _, skill, cards, stake, _ = then.split("\t")
        unpayable = skill.startswith(CORRECTED) and int(stake) % (2500 if "big" in skill else 500)
        if house == "side-bets" and unpayable:
            assert now.split("\t")[3] == cards
        else:
            assert now == then
