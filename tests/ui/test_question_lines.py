"""Nothing that a question depends on is cut off, in any house, at the smallest window."""

import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.trainees import plan, sit
from trainer.app.misses import miss_of
from trainer.files import Source
from trainer.practice.chip_faces import chip_faces
from trainer.practice.drill_file import read_drill
from trainer.practice.forms.picks import Picks
from trainer.practice.plan import Plan
from trainer.practice.scene import Layout, Limits, Rack, Stake, Worded
from trainer.reports.scene_text import in_words
from trainer.rules.chips import stack_for
from trainer.rules.house_file import read_house
from trainer.ui.question_lines import miss_lines, option_lines, scene_lines
from trainer.ui.screens import Scroller
from trainer.ui.text import styled, width, wrapped

NAMES = ["Golden Lotus of the Nine Seas", "龍" * 30, "幸运六 Lucky", "P"]


@st.composite
def houses(draw):
    """Up to the stated limits: 14 seats, 12 chips, long names and the largest amounts."""
    least = draw(st.sampled_from([1, 500, 100_000, 10**9]))
    colours = draw(st.sampled_from(["colour-number-{}", "筹码筹码筹码筹码筹码筹码筹码{}", "c{}"]))
    values = [1, 5, 10, 20, 25, 50, 100, 200, 250, 500, 790, 1000][: draw(st.integers(1, 12))]
    chips = ", ".join(f'"{colours.format(n)}" = {v * least}' for n, v in enumerate(values))
    sides = "".join(
        f'[bets.s{at}]\nname = "{name}"\npays = [{{ dealt = {4 + at % 3}, odds = "2:1" }}]\n'
        for at, name in enumerate(NAMES[: draw(st.integers(0, 4))])
    )
    text = f"""
        name = "{"W" * 40}"
        currency = "{draw(st.sampled_from(["$", "HK$", "VND", "人民币元整"]))}"
        minimum = {20 * least}
        maximum = {1000 * least}
        chips = {{ {chips} }}
        commission.collect = "{draw(st.sampled_from(["marked", "withheld"]))}"
        table.seats = {list(range(86, 86 + draw(st.sampled_from([1, 7, 14, 14]))))}
        shoe.passes = true
        bets.player.pays = [{{ winner = "player", odds = "1:1" }}]
        bets.banker.pays = [{{ winner = "banker", odds = "1:1", commission = "5%" }}]
        bets.tie.pays = [{{ winner = "tie", odds = "8:1" }}]
        {sides}"""
    return read_house(Source(Path("odd.toml"), text))


def text_of(lines):
    return "\n".join("".join(text for _, text in line) for line in lines)


def squeezed(text):
    return "".join(text.split())


def assert_whole(scene, lines):
    assert max(map(width, lines), default=0) <= 79
    text, house = text_of(lines), scene.house
    assert "…" not in text
    facts = [in_words(house, part) for part in scene.parts if isinstance(part, Worded)]
    if (stake := scene.find(Stake)) and not stake.as_chips:
        facts += [house.money(stake.amount), house.bets[stake.bet].name]
    if scene.find(Rack):
        facts += map(house.money, house.chips)
    if limits := scene.find(Limits):
        facts += [house.money(house.bets[key].maximum) for key in limits.bets]
    bare = squeezed(re.sub(r"SHOE \d*|[┌┐└┘│─░]", "", text))
    assert [fact for fact in facts if squeezed(fact) not in bare] == []
    if (layout := scene.find(Layout)) and layout.matters:
        seats = [s for s in layout.seats if s.taken and layout.in_hand in (None, s.number)]
        assert [s.number for s in seats if f"{s.number} " not in text] == []
        stakes = [stake for seat in seats for stake in seat.stakes.values()]
        if layout.as_chips:
            assert_chips_are_drawn(house, stakes, text)
        else:
            due = Counter(map(house.money, stakes))
            assert [figure for figure in due if text.count(figure) < due[figure]] == []


def assert_chips_are_drawn(house, stakes, text):
    boxes = "".join(line.partition("│")[2] for line in text.splitlines())
    for value, face in chip_faces(house).items():
        counts = [dict(stack_for(stake, house.chips)).get(value, 0) for stake in stakes]
        assert boxes.count(face.key.upper()) >= sum(n if n <= 10 else 1 for n in counts)


DRILLS = [
    'deal = "table"\nbusy = 100\ncount = 1',
    'deal = "live"\nbusy = 100\ncount = 1',
    "count = 7\ndeal = 'paper'\n[skills]\n"
    + "".join(f"{kind} = 1\n" for kind in ("payout", "audit", "stack", "buy-in", "remedy", "call")),
]


@settings(max_examples=8)
@given(houses(), st.integers(0, 999))
def test_every_scene_keeps_all_its_facts_within_79_cells(house, seed):
    for keys in DRILLS:
        drill = read_drill(Source(Path("busy.toml"), f'title = "Busy"\n{keys}'))
        for question, answer in sit(Plan(drill, house, seed), lambda _: ("?", 1)).misses[:30:2]:
            assert_whole(question.scene, scene_lines(question.scene, 79, 19))
            miss = miss_of(answer, house)
            explained = miss_lines(miss, [], 79, 21)
            assert_whole(miss.scene, explained)
            assert squeezed(question.reason) in squeezed(text_of(explained))
            for options in question.form.offered() if isinstance(question.form, Picks) else []:
                assert max(map(width, option_lines(options, 79))) <= 79


@pytest.mark.parametrize("house", ["big-table", "side-bets", "tiger"])
@pytest.mark.parametrize("drill", ["table", "live-table"])
def test_a_built_in_table_needs_no_scrolling(drill, house):
    for question in plan(drill, house, count=4).paper():
        rows = 17 if question.kind == "action" else 20
        assert len(scene_lines(question.scene, 79, rows)) <= rows


def test_what_does_not_fit_scrolls_and_says_so():
    lines, scroller, seen = [styled(f"line {n}") for n in range(30)], Scroller(), set()
    assert "↓ 21 more" in text_of(scroller.window(lines, 10))
    for _ in range(30):
        seen |= set(text_of(scroller.window(lines, 10)[:-1]).splitlines())
        scroller.press("down")
    assert seen == {f"line {n}" for n in range(30)}


@given(st.text("a 龍,", max_size=200), st.integers(2, 40))
def test_wrapping_loses_nothing_and_counts_cells(text, room):
    lines = wrapped(styled(text), room)
    assert max(map(width, lines), default=0) <= room
    assert squeezed(text_of(lines)) == squeezed(text)


def test_the_rulings_fit_in_two_columns():
    _, rulings = plan("irregularities").paper()[0].form.offered()
    assert len(option_lines(rulings, 79)) == 6


def test_chinese_fills_each_line_and_starts_none_with_a_stop():
    assert text_of(wrapped(styled("莊家 3 點。閒家補牌，然後看第三張牌。"), 18)).split("\n") == [
        "莊家 3 點。閒家補",
        "牌，然後看第三張",
        "牌。",
    ]
