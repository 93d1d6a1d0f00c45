"""Every question and every explanation fits 80×24 with nothing that matters cut."""

import pytest

from tests.trainees import plan, sit
from trainer.rules import load_house
from trainer.ui.question_view import explanation, question_lines
from trainer.ui.text import width

ROOM = 21  # rows between the title and the status line


def drawn(question, answer):
    for below in ([], explanation(question, answer)):
        lines = question_lines(question, [], below, ROOM)
        assert len(lines) <= ROOM
        assert max(map(width, lines)) <= 80
        yield " ".join(" ".join("".join(text for _, text in line) for line in lines).split())


@pytest.fixture
def houses(tmp_path):
    side_bets = load_house("side-bets").text
    crowded = tmp_path / "crowded.toml"
    crowded.write_text(f"table.seats = {list(range(1, 15))}\nshoe.passes = true\n{side_bets}")
    won = tmp_path / "won.toml"
    won.write_text(
        'currency = "₩"\nunit = 100\nminimum = 100000\nmaximum = 9000000\n'
        "chips = { blue = 1000, red = 10000, gold = 100000, plaque = 1000000 }\n"
        'name = "Won"\ncommission.collect = "marked"\n'
        + load_house().text.partition("passes = false")[2]
        + '[bets.lotus]\nname = "Golden Lotus of the Nine Seas"\n'
        + 'pays = [{ pair = "either", odds = "5:1" }]',
        encoding="utf-8",
    )
    return ["big-table", "side-bets", crowded, won]


def test_a_busy_table_shows_every_bet(houses, tmp_path):
    busy = tmp_path / "busy.toml"
    busy.write_text('title = "Busy"\ndeal = "table"\nbusy = 100')
    for house in houses:
        for question, answer in sit(plan(busy, house, count=8), lambda _: ("?", 1)).misses:
            scene = question.scene
            asked, explained = drawn(question, answer)
            assert question.prompt in explained
            assert all(note in asked for note in scene.notes)
            for seat in scene.layout.seats:
                for key, stake in seat.stakes.items():
                    bet = scene.house.bets[key]
                    assert f"{'' if bet.is_main else bet.name} {scene.house.money(stake)}" in asked


@pytest.mark.parametrize("drill", ["audition", "chips", "audit"])
def test_a_drill_keeps_its_cards_and_notes_when_a_miss_is_explained(houses, drill):
    for house in houses:
        for question, answer in sit(plan(drill, house), lambda _: ("?", 1)).misses:
            for text in drawn(question, answer):
                assert all(note in text for note in question.scene.notes)
                assert ("┌────┐" in text) == bool(question.scene.coup)
