"""A file in someone else's layout is asked about, never misread, and the advice is right."""

import json

import pytest

from tests.records.shift import (
    BETS,
    CARDS,
    CLEAN,
    FAULTS,
    RANKS,
    as_csv,
    as_json,
    coded,
    each_card,
    named,
)
from trainer.folders import user_folder

WINNER = named("winner")
CALLED = CARDS | WINNER


def won(side, yes="true", no="false"):
    return lambda coup: yes if coup["winner"] == side else no


def own(bet, field):
    return lambda coup: coup[field] if coup["bet"] == bet else ""


def house_net(coup):
    return -coup["net"]


def cards(write, **how):
    return CLEAN | {side.title(): each_card(side, write, **how) for side in ("player", "banker")}


def by_suit(card):
    return 13 * "shdc".index(card.suit) + RANKS.index(card.rank)


def by_rank_from_two(card):
    return 4 * ((RANKS.index(card.rank) - 1) % 13) + "cdhs".index(card.suit)


def wrapped(card):
    return {"CardName": str(card).upper(), "Value": card.value}


PATRON = {
    "Player ID": lambda it: 4000 + it["hand"] % 3,
    "Player Cards": "player",
    "Banker Cards": "banker",
    "Result": "winner",
}
VENDOR = coded("bet", player="BAC_Player", banker="BAC_Banker", tie="BAC_Tie")
CODES = coded("bet", player=101, banker=102, tie=103)
NUMBERED = coded("winner", player=1, banker=2, tie=3)
ASKED = {
    "winner's header": as_csv(CARDS | {"Game Outcome": "winner"} | BETS),
    "winner in another language": as_csv(CARDS | {"Vencedor": "winner"} | BETS),
    "winner's codes": as_csv(CLEAN | {"Winner": NUMBERED}),
    "winner's header and codes": as_csv(CARDS | {"WS": NUMBERED} | BETS),
    "three flags": as_csv(
        CARDS | {"player_win": won("player"), "banker_win": won("banker"), "tie": won("tie")} | BETS
    ),
    "two flags": as_json(
        CARDS | {"isPlayerWin": won("player", 1, 0), "isBankerWin": won("banker", 1, 0)} | BETS
    ),
    "crosses": as_csv(
        PATRON
        | {
            "Result": lambda it: "",
            "P": won("player", "X", ""),
            "B": won("banker", "X", ""),
            "T": won("tie", "X", ""),
        }
        | BETS
    ).replace("Result", "Notes"),
    "flags under unknown headers": as_csv(
        CARDS | {"PW": won("player", "Y", "N"), "BW": won("banker", "Y", "N")} | BETS
    ),
    "crosses under unknown headers": as_csv(
        CARDS | {"F1": won("banker", "X", ""), "F2": won("player", "X", "")} | BETS
    ),
    "the call beside the system's winner": as_csv(
        CARDS | {"Winner": lambda it: it["coup"].winner, "Called": "winner"} | BETS
    ),
    "the pay beside the system's": as_csv(
        CALLED
        | named("bet", "stake")
        | {"Payout": lambda it: it["paid"] - 10 * (it["hand"] == 3), "Dealer paid": "paid"}
    ),
    "the house's gain": as_csv(CALLED | named("bet", "stake") | {"Win/Loss": house_net}),
    "the house's gain, by its name": as_csv(CALLED | named("bet", "stake") | {"GGR": house_net}),
    "paid has its stake": as_csv(CLEAN | {"Paid": "returned"}),
    "returned lacks its stake": as_csv(CALLED | named("bet", "stake") | {"Returned": "paid"}),
    "third cards apart": as_csv(
        CLEAN
        | {"Player": lambda it: it["player"][:5], "Banker": lambda it: it["banker"][:5]}
        | {"BX": lambda it: it["banker"][6:], "PX": lambda it: it["player"][6:]}
    ),
    "cards from 1, and 0 for none": as_csv(
        cards(lambda card: str(by_suit(card) + 1), join=lambda it: " ".join([*it, "0"][:3]))
    ),
    "cards twice": as_csv(
        CLEAN, header=[["No", "Cards", "Cards", "Winner", "Bet", "Stake", "Paid"]]
    ),
    "winning bet": as_csv(CARDS | {"Winning bet": "winner"} | BETS),
    "result is the gain": as_csv(
        CARDS | named("bet", "stake") | {"Result": "net", "Call": "winner"}
    ),
    "position is the bet": as_csv(CALLED | {"Position": "bet", "Risk": "stake", "Delta": "net"}),
    "a gain that is never a loss": as_csv(CALLED | named("bet", "stake") | {"Win/Loss": "paid"}),
    "bet's codes": as_csv(CLEAN | {"Bet": VENDOR}),
    "bet's header": as_csv(CALLED | {"Selection": "bet"} | named("stake", "paid")),
    "bet's header and codes": as_csv(CALLED | {"Market": VENDOR} | named("stake", "paid")),
    "bet holds the stake": as_csv(CALLED | {"Choice": "bet", "Bet": "stake", "Payout": "returned"}),
    "stake's header": as_csv(CALLED | {"Bet": "bet", "Turnover": "stake", "Paid": "paid"}),
    "pay's header": as_csv(
        CALLED | named("bet", "stake") | {"Balance": lambda it: 900, "Win": "paid"}
    ),
    "pay with its stake": as_csv(CALLED | named("bet", "stake") | {"Credited": "returned"}),
    "signed pay": as_csv(CALLED | named("bet", "stake") | {"+/-": "net"}),
    "no known header but the cards": as_csv(
        CARDS | {"Kazanan": "winner", "Taraf": "bet", "Miktar": "stake", "Odeme": "returned"}
    ),
    "patron": as_csv(PATRON | {"Bet Type": "bet", "Player Bet": "stake", "Player Win": "paid"}),
    "patron's payout": as_csv(
        PATRON | {"Bet Type": "bet", "Player Bet": "stake", "Player Payout": "returned"}
    ),
    "patron's net": as_json(PATRON | {"Pick": "bet", "player_wager": "stake", "player_net": "net"}),
    "patron's bet and stake": as_csv(
        PATRON | {"Player Bet": "bet", "Player Stake": "stake", "Player Profit": "net"}
    ),
    "patron's bet and amount": as_csv(
        PATRON | {"Player Bet": "bet", "Bet Amount": "stake", "Paid": "paid"}
    ),
    "a pay for each bet": as_csv(
        CALLED
        | {
            f"{bet} {word}": own(bet, field)
            for bet in ("player", "banker", "tie")
            for word, field in (("bet", "stake"), ("win", "paid"))
        }
    ),
    "cards from 1": as_csv(cards(lambda card: str(by_suit(card) + 1))),
    "cards from 0": as_json(cards(by_suit, join=list)),
    "cards by rank": as_csv(cards(lambda card: f"{by_rank_from_two(card):02}", join=",".join)),
    "wrapped in JSON": as_json(cards(wrapped, join=list)),
    "wrapped in a cell": as_csv(cards(wrapped, join=json.dumps)),
    "no header": as_csv(CLEAN, header=[]),
    "no header, under a title": as_csv(CLEAN, header=[["Pit 2, Friday"]]),
    "Banker first, with no header": as_csv(
        named("banker", "player", "bet", "winner", "net", "stake"), header=[]
    ),
    "blank headers": as_csv(CLEAN, header=[["Hand", "", "", "Winner", "Bet", "Stake", "Paid"]]),
    "repeated headers": as_csv(
        CLEAN, header=[["Shift"], ["No", "Box", "Box", "Call", "Bet", "$", "$"]]
    ),
    "dashes": as_csv(CLEAN).replace(",", " - "),
    "tildes, under a title": "Pit 2, Friday\n" + as_csv(CLEAN).replace(",", "~"),
}


def offered(found):
    """The layout in a run's advice."""
    said = (
        [found]
        if isinstance(found, str)
        else [it["message"] for it in found["unreadable"] + found["notes"]]
    )
    [layout] = [it.partition("\n\n")[2] for it in said if "--layout" in it]
    return layout


@pytest.fixture
def with_layout(verify, tmp_path):
    def run(content, layout, *options):
        (tmp_path / "source.toml").write_text(layout, "utf-8")
        return verify(content, "--layout", tmp_path / "source.toml", *options)

    return run


def codes(found):
    return [code for _, code in found["codes"]]


def assert_right(found):
    assert (codes(found), found["coups"], found["status"]) == (FAULTS, 40, 1)
    assert found["wrong_pays"] == {"overpaid": "10.00", "underpaid": "0.00"}


@pytest.mark.parametrize("kind", ASKED)
def test_what_is_not_read_is_asked_about_and_the_layout_offered_reads_it(verify, with_layout, kind):
    found = verify(ASKED[kind])
    if not isinstance(found, str):
        assert found["status"] == 2
        assert len(set(codes(found)) & set(FAULTS)) == len(found["faults"])
        assert all(line <= 4 for line, _ in found["codes"])
    assert_right(with_layout(ASKED[kind], offered(found)))


@pytest.mark.parametrize(
    "others",
    [
        {"Bet ID": lambda it: 7000 + it["hand"], "Balance": lambda it: 500 + it["net"]},
        {"Valid bet": "stake", "Turnover": "stake", "Pit": lambda it: "B"},
        {"Bet result": lambda it: "Won" if it["paid"] else "Lost", "Total bet": "stake"},
        {"Player pair": lambda it: it["hand"] % 2, "Natural": lambda it: it["coup"].natural},
        {"Side bet": lambda it: 0},
        {"Net": "net", "Valid bet": "stake"},
        {"Result": lambda it: it["coup"].winner, "Pay due": lambda it: max(it["net"], 0)},
    ],
)
def test_columns_of_other_things_are_not_asked_about(verify, others):
    assert_right(verify(as_csv(CLEAN | others)))


@pytest.mark.parametrize(
    "title", ["Stakes", "Bets", "Player bets,Friday", ",,Payouts", "Table,7,Dealer,Mei"]
)
def test_a_title_is_not_glued_to_the_header(verify, title):
    other = {"Tie": won("tie", 1, 0), "Shift": lambda it: 2}
    assert_right(verify(f"{title}\n{as_csv(CLEAN | other)}"))


@pytest.mark.parametrize(
    ("column", "count"),
    [
        ({"who": NUMBERED}, 4),
        ({"WS": NUMBERED}, 12),
        ({"WS": lambda it: NUMBERED(it) * 10 + it["hand"] % 3}, 40),
        ({"WS": lambda it: 3 - NUMBERED(it) if it["hand"] % 7 == 0 else NUMBERED(it)}, 40),
    ],
)
def test_a_winners_codes_are_noticed_even_where_they_cannot_be_told(verify, column, count):
    found = verify(as_csv(CARDS | column, count=count))
    assert (found["status"], codes(found)) == (2, ["banker-should-draw"])
    assert f'"{next(iter(column))}"' in found["refused"][1]


def test_a_column_of_failed_formulas_is_not_an_empty_one(verify):
    found = verify(as_csv(CARDS | {"Game Outcome": lambda it: "#REF!"}))
    assert '"Game Outcome"' in found["refused"][1]


def test_a_column_of_commission_accuses_no_pay_in_full(verify):
    found = verify("player,banker,bet,stake,paid,Comm\nK 7,K 9,B,20,20,1\nK 9,K 7,B,20,0,\n")
    assert (found["status"], found["faults"]) == (2, [])
    assert "a house that marks it" in found["said"]


def test_values_that_have_lost_their_zeros_are_not_taken_for_numbered_cards(verify):
    found = verify("player,banker\n56,70\n9,61\n72,43\n43,8\n")
    assert (found["coups"], found["faults"], list(found["refused"])) == (1, [], [2, 3, 5])


def test_a_few_plain_winnings_under_win_or_loss_accuse_nobody(verify, with_layout):
    content = "player,banker,bet,stake,Win/Loss\nK 9,K 7,player,20,20\nK 7,K 9,player,20,0\n"
    found = verify(content)
    assert (found["status"], found["faults"]) == (2, [])
    assert with_layout(content, offered(found))["status"] == 0


@pytest.mark.parametrize("header", ["Jackpot stake", "JP"])
def test_a_further_bet_that_is_not_read_accuses_no_pay(verify, header):
    jackpot = {
        header: lambda it: 5 * (it["hand"] > 30),
        "Net": lambda it: it["net"] - 5 * (it["hand"] > 30),
    }
    found = verify(as_csv(CALLED | named("bet", "stake") | jackpot))
    assert (codes(found), list(found["refused"])) == (FAULTS, list(range(32, 42)))
    assert f'"{header}"' in offered(found)


@pytest.mark.parametrize(
    ("columns", "key"),
    [
        (CLEAN | {"Bet": coded("bet", player=1, banker=2, tie=3)}, '1 = "?"'),
        (CARDS | {"Outcome text": lambda it: f"#{it['hand']}"}, 'winner = "?"'),
        (CALLED | {"Backed": CODES, "Player Wager": "stake", "Paid": "paid"}, 'bet = "?"'),
        (CALLED | {"Backed": CODES, "Risk": "stake", "Delta": "net"}, 'stake = "?"'),
        (CALLED | named("bet", "stake") | {"Win": lambda it: 77}, 'paid = "?"'),
        (cards(lambda card: str(100 + by_suit(card))), "[words.cards]"),
    ],
)
def test_an_answer_that_the_file_does_not_bear_out_is_left_to_the_user(
    verify, with_layout, columns, key
):
    layout = offered(verify(as_csv(columns)))
    assert key in layout
    assert 'found "?"' in with_layout(as_csv(columns), layout)


def test_one_odd_word_is_not_explained_by_the_cards(verify):
    odd = {"Winner": lambda it: "Bnaker" if it["hand"] == 1 else it["winner"]}
    assert 'Bnaker = "?"' in offered(verify(as_csv(CLEAN | odd)))


def test_a_code_counts_only_in_a_column_of_its_sort(with_layout):
    columns = CLEAN | {
        "Winner": coded("winner", player=0, banker=20, tie=40),
        "Bet": coded("bet", player=20, banker=0, tie="e"),
        "Paid": lambda it: "Xx" if it["net"] < 0 else it["paid"],
        "Player": lambda it: it["player"].replace("Ks", "Rs"),
    }
    layout = (
        """[words]\n0 = "player"\n20 = "banker"\n40 = "push"\nE = "tie"\nXX = "take"\nRs = "Ks"\n"""
    )
    assert_right(with_layout(as_csv(columns), layout + '[words.bet]\n20 = "player"\n0 = "banker"'))


def test_a_column_can_be_left_out_on_purpose(verify, with_layout):
    content = ASKED["winner's header"]
    for found in (
        verify(content, "--column", "winner="),
        with_layout(content, 'ignore = ["game outcome"]'),
        with_layout(content, 'ignore = ["D"]'),
    ):
        assert (found["status"], codes(found)) == (1, ["banker-should-draw", "wrong-pay"])


def test_options_override_a_layouts_keys(with_layout):
    content = as_csv(CALLED | named("bet", "stake") | {"Back": "returned"}).replace(",", "~")
    layout = 'separator = ":"\n[columns]\npaid = "Back"'
    assert_right(with_layout(content, layout, "--separator", "~", "--column", "returned=Back"))


def test_letters_name_columns_with_or_without_a_header(verify):
    fields = zip(["player", "banker", "winner", "bet", "stake", "paid"], "BCDEFG", strict=True)
    options = [f"--column={field}={letter}" for field, letter in fields]
    initials = CLEAN | {"Winner": lambda it: it["winner"][0].upper()}
    assert_right(verify(as_csv(initials), *options))
    assert_right(verify(as_csv(initials, header=[]), *options))


def test_suits_of_numbered_cards_are_read_only_if_their_order_is_given(with_layout):
    content = "player,banker,bet,stake,paid\n9 9,1 2,Perfect pair,10,0\n"
    house = "--house", "side-bets"
    unknown = with_layout(content, "[numbered_cards]", *house)
    assert (codes(unknown), len(unknown["not_checked"])) == ([], 1)
    assert codes(with_layout(content, 'numbered_cards.suits = "shdc"', *house))[-1] == "wrong-pay"


def test_a_saved_layout_goes_by_its_name_in_verify_and_in_a_drill(croupier, verify, tmp_path):
    (user_folder() / "layouts").mkdir(parents=True)
    (user_folder() / "layouts" / "Vendor.toml").write_text('separator = " - "')
    assert_right(verify(ASKED["dashes"], "--layout", "vendor"))
    assert '"vendor"' in verify(ASKED["dashes"], "--layout", "vender")
    drill = "drill", "audit", "--plain", "--from", tmp_path / "hands", "--count", "40"
    assert 'separator = " - "' in croupier(*drill).stderr
    assert "40" in croupier(*drill, "--layout", "vendor", input="o\n" * 40).stdout


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ('seperator = ";"', 'Did you mean "separator"'),
        ('columns.winer = "D"', 'Did you mean "winner"'),
        ('columns."stake:?" = "G"', "the bet's name in place of the ?"),
        ("columns.winner = 4", "columns.winner: found 4"),
        ('columns = {paid = "G", net = "g"}', "a column holds one field"),
        ('encoding = "big6"', "encoding: There is no encoding"),
        ('words.BAC.Tie = "tie"', "words.bac: put a word with dots in quotes"),
        ('numbered_cards.ranks = "A234"', "numbered_cards.ranks"),
        ("header = maybe", "line 1"),
    ],
)
def test_a_mistake_in_a_layout_is_named(with_layout, layout, cause):
    said = with_layout(as_csv(CLEAN), layout)
    assert said.startswith("source.toml: ")
    assert cause in said


def test_a_file_that_is_not_utf_8_is_said_to_be_so(verify):
    signs = dict(zip("shdc", "♠♥♦♣", strict=True))
    content = as_csv(cards(lambda card: card.rank + signs[card.suit])).encode() + b"\xe9\n"
    found = verify(content)
    assert (found["status"], found["faults"]) == (2, [])
    assert "not UTF-8, and was read as cp1252" in found["said"]
    assert "--layout" not in found["said"]
    assert_right(verify(content, "--encoding", "utf-8"))
    assert "not UTF-8" in verify("閒,莊\nK 7,K 9\n".encode("big5"))
    assert verify(as_csv(CLEAN).encode("utf-16"))["notes"] == []


@pytest.mark.parametrize("start", [b"%PDF-1.7\n", b"\x89PNG\r\n", b"<!DOCTYPE html>"])
def test_a_page_or_a_picture_is_refused_and_not_shown(verify, start):
    said = verify(start + b"rubbish,here\n" * 9)
    assert "has no cells" in said
    assert "rubbish" not in said


def test_a_text_file_that_has_lost_its_leading_zeros_accuses_nobody(verify):
    lost = "player,banker\n56,70\n72,43\n"
    assert (verify(lost)["codes"], list(verify(lost)["refused"])) == ([], [2])
    assert verify(lost + "09,61\n")["codes"] == [(2, "player-should-draw")]


def test_of_separators_that_fit_alike_the_first_in_the_line_is_offered(verify):
    for marks in ("~^*!", "!*^~"):
        line = "".join(f"word{mark}" for mark in marks) + "word\n"
        assert offered(verify(3 * line)).strip() == f'separator = "{marks[0]}"'
