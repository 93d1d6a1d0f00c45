"""Every built question is checked against rules typed out here."""

from collections import Counter

import pytest

from tests.rules.houses import house_with
from tests.trainees import Clock, bet_of, notes_of, plan, stake_of
from trainer.language import reading_in
from trainer.practice.coach.history import History
from trainer.practice.coach.mastery import mastery
from trainer.practice.kinds import KINDS, describe, draw, payout, skills_of
from trainer.practice.plan import Plan
from trainer.practice.scene import ChipStack
from trainer.practice.setter import Setter
from trainer.practice.stakes import StakeRange
from trainer.reports.scene_text import question_lines, rule_row_lines
from trainer.rules import Coup, Record, Wager, load_house

HOUSES = ["standard", "big-table", "ez", "no-commission", "side-bets", "tiger"]
PIPS = dict(zip("A23456789TJQK", [*range(1, 10), 0, 0, 0, 0], strict=True))
DRAWS_AGAINST = {3: "012345679", 4: "234567", 5: "4567", 6: "67", 7: ""}
MADE_UP = """
name = "This morning"
decks = 1
currency = "₩"
unit = 100
minimum = 100000
maximum = 5000000
chips = { blue = 1000, red = 10000, gold = 100000, plaque = 1000000 }
[bets.banker]
pays = [{ winner = "banker", odds = "1:1", commission = "4%" }, { winner = "tie", odds = "push" }]
[bets.royal]
needs = ["banker"]
pays = [{ winner = "tie", total = 0, dealt = 6, pair = "both", odds = "5000:1" }]
"""


def added(hand):
    return sum(PIPS[card.rank] for card in hand)


def should_draw(coup, side):
    player, banker = added(coup.player[:2]) % 10, added(coup.banker[:2]) % 10
    if player >= 8 or banker >= 8:
        return False
    if side == "player" or player >= 6:
        return (player if side == "player" else banker) <= 5
    return str(PIPS[coup.player[2].rank]) in DRAWS_AGAINST.get(banker, "0123456789")


def is_legal(coup):
    return all(should_draw(coup, s) == (len(coup.hand(s)) == 3) for s in ("player", "banker"))


def built(house, start, times=1):
    setter = Setter(load_house(house), 7, StakeRange())
    skills = skills_of(setter, [start.partition(".")[0]])
    return [
        (s, s.build())
        for s in skills
        if s.name.startswith(start) and s.arises
        for _ in range(times)
    ]


@pytest.fixture
def made_up(tmp_path):
    path = tmp_path / "morning.toml"
    path.write_text(MADE_UP, encoding="utf-8")
    return path


@pytest.mark.parametrize("house", HOUSES)
def test_every_skill_builds_a_question_on_itself_that_accepts_its_own_answer(house):
    for kind in KINDS:
        for skill, question in built(house, kind):
            assert (question.kind, question.skill) == (kind, skill.name)
            assert question.accepts(question.form.read(question.expected))
            assert not question.accepts("?")
            assert describe(skill.name, question.scene.house) != skill.name


def test_draw_questions_have_legal_hands_and_the_tables_answer():
    for skill, question in built("standard", "draw", 5):
        coup = question.scene.coup
        assert question.expected == skill.answer
        assert (question.expected == "draw") == should_draw(coup, question.side)
        assert len(coup.banker) == 2
        assert (len(coup.player) == 3) == (
            question.side == "banker" and should_draw(coup, "player")
        )


def test_a_cells_name_says_what_its_cards_are():
    for _, question in built("standard", "draw.banker.3.v8", 10):
        coup = question.scene.coup
        assert (added(coup.banker) % 10, coup.player[2].rank) == (3, "8")


def test_a_miss_shows_the_row_of_the_tableau_with_its_cell_marked():
    question = draw.ask(load_house(), Coup.parse("Ah 4d 8c", "Ks 4h"), "banker")
    assert question.reason.startswith("Stand. Banker has 4 and Player's third card is an 8.")
    row = rule_row_lines(draw.rule_row(question.scene.coup, "banker"))
    assert row[1].split() == ["Banker", "4", *"SSDDDDDD", "[S]", "S"]


def test_totals_are_right_and_include_sums_of_ten_and_past_twenty():
    questions = [question for _, question in built("standard", "total", 10)]
    hands = [question.scene.coup.hand(question.side) for question in questions]
    assert [q.expected for q in questions] == [str(added(hand) % 10) for hand in hands]
    assert {(2, 10), (3, 10)} <= {(len(hand), added(hand)) for hand in hands}
    assert max(map(added, hands)) > 20


@pytest.mark.parametrize("house", HOUSES)
def test_every_pay_line_gets_a_legal_coup_and_a_stake_within_limits(house):
    met = set()
    for skill, question in built(house, "payout", 3):
        scene = question.scene
        assert is_legal(scene.coup)
        if skill.name.endswith(".over-maximum"):
            assert question.expected == f"{bet_of(question).maximum // 100}.00"
            continue
        assert bet_of(question).minimum <= stake_of(question) <= bet_of(question).maximum
        assert any(note.startswith("Beside it") for note in notes_of(question)) == bool(
            bet_of(question).needs
        )
        line = bet_of(question).line_for(scene.coup)
        named = skill.name.split(".")[3] == (line.key if line else "lose")
        assert named != skill.name.endswith(".near")
        met.add((bet_of(question).key, line))
    assert met >= {(key, line) for key, bet in load_house(house).bets.items() for line in bet.pays}


def near_misses(house, line):
    return [question for _, question in built(house, f"payout.side.{line}.near", 30)]


def test_dragon_7_meets_a_two_card_7():
    coups = [q.scene.coup for q in near_misses("ez", "dragon-7.banker-total-7-cards-3")]
    assert any(
        c.winner == "banker" and len(c.banker) == 2 and c.total("banker") == 7 for c in coups
    )


def test_a_pair_meets_two_different_courts():
    questions = near_misses("no-commission", "player-pair.player-pair")
    assert {question.expected for question in questions} == {"take"}
    assert any({card.rank for card in q.scene.coup.player[:2]} <= set("JQK") for q in questions)


def test_dragon_bonus_meets_a_natural_that_wins_by_nine_and_pays_even_money():
    questions = near_misses("side-bets", "dragon-bonus-player.player-margin-9-no-natural")
    naturals = [question for question in questions if question.scene.coup.natural]
    assert naturals
    assert all(q.expected == f"{stake_of(q) // 100}.00" for q in naturals)


def test_a_bet_made_up_this_morning_is_drilled_from_a_one_deck_shoe(made_up):
    for _, question in built(made_up, "payout.side.royal", 10):
        coup, stake = question.scene.coup, stake_of(question)
        assert is_legal(coup)
        assert len(set(coup.dealt)) == len(coup.dealt)
        wins = (
            len(coup.dealt) == 6
            and added(coup.player) % 10 == added(coup.banker) % 10 == 0
            and all(hand[0].rank == hand[1].rank for hand in (coup.player, coup.banker))
        )
        assert question.expected == (f"{stake * 50}.00" if wins else "take")
        assert f"Bet: royal ₩{stake // 100:,}" in question_lines(question)


@pytest.mark.parametrize("drill", ["commission", "chips", "audit", "coup", "audition", "table"])
def test_every_drill_runs_in_a_house_with_no_player_bet_and_big_money(made_up, drill):
    questions = plan(drill, made_up).paper()
    assert len(questions) >= 16
    assert all(q.accepts(q.form.read(q.expected)) for q in questions)


def test_commission_follows_the_houses_rounding():
    for _, question in built("big-table", "commission", 10):
        quarters = -(-stake_of(question) // 500)  # a quarter on every 5, or part of one
        assert question.expected == f"{quarters / 4:.2f}"
        assert "House: Big table, commission marked" in question_lines(question)[-2]


@pytest.mark.parametrize(
    ("house", "given", "cost"),
    [
        ("standard", "35.00", (175, 0)),
        ("standard", "push", (0, 3325)),
        ("standard", "take", (0, 6825)),
        ("big-table", "33.25", (0, 175)),
    ],
)
def test_a_wrong_payout_has_its_cost(house, given, cost):
    house = load_house(house)
    question = payout.ask(house, Coup.parse("K 2 5", "4 Q 4"), house.bets["banker"], 3500)
    assert question.cost(given) == cost


def test_stakes_grow_from_round_to_awkward():
    house = load_house()
    stakes = Setter(house, 1, StakeRange()).stakes
    picked = [stakes.pick(house.bets["banker"]) for _ in range(60)]
    assert [stake % 2000 for stake in picked[:3]] == [0, 0, 0]
    assert any(stake % 1000 == 500 for stake in picked)
    assert {3500, 8500, 17500, 34000} <= set(stakes.every(house.bets["banker"]))


def test_a_drills_own_stakes_are_kept_to():
    house = load_house()
    stakes = Setter(house, 1, StakeRange(1000, 4000, 750)).stakes
    assert stakes.every(house.bets["banker"]) == [1500, 3000]  # no chips pay 5% off 22.50


def test_chips_are_asked_only_where_they_can_make_the_pay():
    for _, question in built("side-bets", "chips", 10):
        scene = question.scene
        piles = [pile.split("x") for pile in question.expected.split()]
        paid = sum(int(count) * int(chip.replace(".", "")) for count, chip in piles)
        assert paid == scene.house.settle(bet_of(question).key, stake_of(question), scene.coup).pay


def test_a_stack_is_worth_its_chips():
    for _, question in built("standard", "stack", 5):
        worth = sum(chip * count for chip, count in question.scene.find(ChipStack).stack)
        assert question.expected == f"{worth / 100:.2f}"


@pytest.mark.parametrize("house", HOUSES)
def test_an_audit_holds_exactly_the_mistake_it_is_named_for(house):
    for skill, question in built(house, "audit", 12):
        assert f"audit.{question.expected}" == skill.name
        # A miscalled winner is paid as called, so there "the money" is a right answer too.
        also_right = set(filter(question.accepts, question.form.keys.values())) - {
            question.expected
        }
        assert also_right <= ({"money"} if skill.name == "audit.winner" else set())
        assert is_legal(question.scene.coup) == (skill.name != "audit.cards")


def test_the_audit_uses_the_houses_side_bets():
    assert any("Dragon 7" in " ".join(question_lines(q)) for _, q in built("ez", "audit.money", 30))


def test_half_of_an_audit_paper_is_right():
    assert Counter(q.expected == "ok" for q in plan("audit").paper()) == {True: 10, False: 10}


def test_an_audit_holds_no_single_bet_to_the_differential():
    paper = Plan(plan("audit").drill, house_with("table.differential = 5"), 1).paper()
    assert sum(question.expected == "ok" for question in paper) == 10


@pytest.mark.parametrize(
    "wagers",
    [
        (Wager("player", 10_000, net=9_000), Wager("tie", 1_000, shares_pay=True)),
        (Wager("player", 60_000, seat="1"), Wager("player", 60_000, seat="1")),
        (Wager("player", 1_000, paid=9_000, net=1_000),),
    ],
)
def test_a_real_coup_is_judged_only_by_what_the_question_shows(wagers):
    record = Record(Coup.parse("A 7", "2 K"), wagers=wagers)
    [question] = plan("audit").with_records([record]).paper()
    assert question.expected == "ok"
    assert "$90" not in " ".join(question_lines(question))


def test_a_real_bet_over_the_differential_is_shown_with_it():
    record = Record(Coup.parse("A 7", "2 K"), wagers=(Wager("player", 10_000),))
    audit = Plan(plan("audit").drill, house_with("table.differential = 50"), 1)
    [question] = audit.with_records([record]).paper()
    assert question.expected == "money"
    assert "at most $50 apart" in " ".join(question_lines(question))


@pytest.mark.parametrize(
    ("house", "wager", "expected", "sign"),
    [
        ("big-table", Wager("tie", 1_000, net=-1_000, seat="1"), "ok", "Tie"),
        ("tiger", Wager("banker", 55_000, net=-55_000), "money", "in steps of HK$100"),
    ],
)
def test_a_real_coups_sign_gives_just_the_rules_that_decide_it(house, wager, expected, sign):
    record = Record(Coup.parse("A 7", "2 K"), wagers=(wager,))
    [question] = Plan(plan("audit").drill, load_house(house), 1).with_records([record]).paper()
    shown = " ".join(question_lines(question))
    assert question.expected == expected
    assert sign in shown
    assert "beside" not in shown


def test_whole_coups_ask_every_call_in_order_and_naturals_give_nothing_away():
    questions = plan("coup", count=150).paper()  # more than one shoe
    for number in range(1, 151):
        asked = [question for question in questions if question.coup == number]
        coup = asked[-1].scene.coup
        assert is_legal(coup)
        assert [question.prompt for question in asked] == [
            *["Player total?", "Banker total?", "Player: draw or stand?"],
            *["Player total?"] * (len(coup.player) == 3),
            "Banker: draw or stand?",
            *["Banker total?"] * (len(coup.banker) == 3),
            *["Winner?", "Pay, push or take?"],
        ]
        assert len(asked[0].scene.coup.dealt) == 4  # nothing is left from the coup before


def test_only_totals_draws_and_winners_are_the_same_in_every_house():
    shared = {key for key, kind in KINDS.items() if not kind.of_the_house}
    assert shared == {"total", "draw", "winner"}


@pytest.mark.parametrize(
    "skill", ["roulette.spin", "total.four.ace", "draw", "payout.x", "payout.main.tie.new.thing"]
)
def test_a_skill_that_this_release_never_heard_of_goes_by_its_name(skill):
    assert describe(skill, load_house()) == skill


def test_a_bet_is_described_by_its_name_and_not_its_key(tmp_path):
    path = tmp_path / "own.toml"
    path.write_text(
        'name = "Own"\n[bets.sb1]\nname = "Lucky Six"\npays = [{ total = 6, odds = "9:1" }]'
    )
    assert describe("payout.side.sb1.lose", load_house(path)) == "Lucky Six bet that loses"


def test_the_title_of_every_rule_follows_the_reader():
    skills, today = skills_of(Setter(load_house(), 0, StakeRange()), KINDS), Clock()().date()
    english = {rule.title for rule in mastery(skills, History(), today)}
    with reading_in("zh-Hant"):
        assert english & {rule.title for rule in mastery(skills, History(), today)} == set()
