import json

import pytest

RIGHT = {"player": ["K", 7, None], "banker": "K-9", "winner": "B"}
WRONG = RIGHT | {"winner": "P"}


@pytest.mark.parametrize(
    "content",
    [
        json.dumps([RIGHT, WRONG], indent=2),
        json.dumps({"table": 4, "cards": 416, "hands": [RIGHT, WRONG]}, indent=1),
        json.dumps([{"shoe": 1, "coups": [RIGHT]}, {"shoe": 2, "coups": [WRONG]}]),
        json.dumps([{"data": {"deal": RIGHT}}, {"data": {"deal": WRONG}}]),
        f'{{"hands": [\n{json.dumps(RIGHT)},\n{json.dumps(WRONG)}\n]}}',
        f"{json.dumps(RIGHT)}\r\n{json.dumps(WRONG)}\r\n\r\n",
    ],
    ids=range(6),
)
def test_coups_are_found_and_numbered_however_they_are_wrapped(verify, content):
    found = verify(content)
    assert (found["coups"], found["codes"], found["refused"]) == (2, [(2, "wrong-winner")], {})


def test_a_record_may_nest_its_hands_and_list_its_bets(verify):
    record = {
        "player": {
            "cards": [{"rank": "K", "suit": "hearts"}, {"rank": 7, "suit": "♠"}],
            "total": 7,
        },
        "banker": {"cards": ["K", "9"], "total": 8.0},
        "bets": [
            {"bet": "banker", "stake": 7, "net": 6.6499999999999995},
            {"bet": "tie", "stake": 5, "net": 0},
        ],
    }
    found = verify(json.dumps(record))
    assert (found["coups"], found["codes"]) == (1, [(1, "wrong-total"), (1, "wrong-pay")])
    assert found["wrong_pays"] == {"overpaid": "5.00", "underpaid": "0.00"}


def test_a_json_number_never_has_a_thousands_mark(verify):
    row = '{"player": "K 9", "banker": "K 7", "bet": "player", "stake": %s, "paid": 5}\n'
    found = verify(row % "5.000" + row % "5.125")
    assert (found["coups"], found["codes"]) == (2, [])
    assert "finer than a hundredth" in found["refused"][2]


def test_a_dotted_path_names_a_nested_column(verify):
    content = json.dumps({"log": [{"felt": {"left": "K 7", "right": "K 5"}}]})
    assert '"log.felt.left"' in verify(content)
    found = verify(content, "--column", "player=felt.left", "--column", "banker=log.felt.right")
    assert found["codes"] == [(1, "banker-should-draw")]


@pytest.mark.parametrize("broken", ['{"player": "K', "7"])
def test_a_broken_line_of_json_lines_leaves_the_rest_to_be_checked(verify, broken):
    found = verify(f'{{"event": "shuffle"}}\n{broken}\n{json.dumps(WRONG)}\n')
    assert (found["skipped"], list(found["refused"])) == (1, [2])
    assert found["codes"] == [(3, "wrong-winner")]


def test_json_lines_cut_off_at_the_top_are_still_json_lines(verify):
    found = verify(f'{{"player": "K 7",\n{json.dumps(RIGHT)}\n{json.dumps(WRONG)}\n')
    assert (list(found["refused"]), found["codes"]) == ([1], [(3, "wrong-winner")])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"[\n{json.dumps(RIGHT)},\n]", "JSON breaks"),
        (f"// hands\n[{json.dumps(RIGHT)}]", "no comments"),
        ("[" * 200_000, "nested more than 50"),
        ('{"a":' * 60 + "1" + "}" * 60, "nested more than 50"),
        (json.dumps([{str(key): 1} for key in range(1001)]), "1,000 different keys"),
        ("[]", "empty"),
    ],
    ids=range(6),
)
def test_json_that_cannot_be_used_is_refused_with_its_cause(verify, content, cause):
    assert cause in verify(content)


def test_no_item_of_a_list_of_bets_is_dropped_in_silence(verify):
    bet = {"bet": "banker", "stake": 20, "paid": 19}
    records = [RIGHT | {"bets": [bet, other]} for other in ("tie 5", {"paid": 40}, None)]
    found = verify(json.dumps(records))
    assert list(found["refused"]) == [1]
    assert [note["line"] for note in found["not_checked"]] == [2]


def test_keys_may_change_case_from_one_record_to_the_next(verify):
    found = verify(json.dumps([RIGHT, {key.title(): value for key, value in WRONG.items()}]))
    assert (found["coups"], found["codes"]) == (2, [(2, "wrong-winner")])


def test_cards_may_lie_inside_a_hand_object(verify):
    record = {"playerHand": {"cards": ["K", "7"], "total": 6}, "bankerHand": {"cards": ["K", "9"]}}
    assert verify(json.dumps([record]))["codes"] == [(1, "wrong-total")]
