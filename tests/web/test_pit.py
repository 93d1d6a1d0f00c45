"""The pit: a disputed coup, and a shift, about whose layout the desk asks only once."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.records.shift import BETS, CARDS, CLEAN, as_csv, coded
from tests.records.test_layouts import ASKED
from tests.web.forms import soup, words
from trainer.folders import user_folder

EXAMPLES = Path(__file__).parents[2] / "data" / "examples"
RIGHT = "40 coups checked by the Standard house: 3 with a fault."


def drop(desk, content, name="monday.csv"):
    data = content if isinstance(content, bytes) else content.encode()
    return desk.post(
        "/desk/pit/shifts", data={"files": (BytesIO(data), name)}, follow_redirects=True
    )


def answer(desk, page, answers=None):
    """Send the layout's form as it stands, but for some answers, which go by their labels."""
    form, answers, sent = soup(page).select_one("#layout form"), dict(answers or {}), {}
    for box in form.select("select, input"):
        label = form.select_one(f"label[for='{box['id']}']").text
        shown = box.select_one("[selected]") if box.name == "select" else box
        sent.setdefault(box["name"], []).append(answers.pop(label, shown["value"]))
    assert not answers
    return desk.post(form["action"], data=sent, follow_redirects=True)


def saved():
    return sorted(path.stem for path in user_folder().glob("layouts/*.toml"))


@pytest.mark.parametrize(
    "kind",
    [
        "winner's header and codes",
        "three flags",
        "the call beside the system's winner",
        "bet's codes",
        "patron's payout",
        "cards by rank",
        "wrapped in JSON",
        "blank headers",
        "repeated headers",
        "tildes, under a title",
    ],
)
def test_what_is_offered_reads_the_file_and_the_next_one_like_it(desk, kind):
    page = drop(desk, ASKED[kind])
    assert RIGHT not in words(page)
    assert "--" not in words(page)
    assert RIGHT in words(answer(desk, page))
    assert saved() == ["monday"]
    assert RIGHT in words(drop(desk, ASKED[kind], "tuesday.csv"))
    assert RIGHT in words(drop(desk, as_csv(CLEAN)))


def test_a_saved_layout_serves_the_command_too(desk, croupier):
    answer(desk, drop(desk, ASKED["patron"]), {"Save this layout as": "Vendor A/B"})
    assert RIGHT in croupier("verify", "--layout", "vendor-a-b", input=ASKED["patron"]).stdout


def test_a_sheet_with_no_header_keeps_its_first_coup(desk):
    page = drop(desk, ASKED["no header"])
    assert soup(page).select(".first-rows td")[1].text == "Ks 6d"
    assert RIGHT in words(answer(desk, page))
    again = drop(desk, ASKED["no header"])
    chosen = desk.post(
        f"{again.request.path}/layout", data={"layout": "monday"}, follow_redirects=True
    )
    assert RIGHT in words(chosen)


def test_words_are_explained_from_a_list(desk):
    page = drop(desk, as_csv(CLEAN | {"Bet": coded("bet", player=1, banker=2, tie=3)}))
    page = answer(desk, page, {"1": "player", "2": "banker"})
    assert 'the word "3" is not known' in words(page)
    assert RIGHT in words(answer(desk, page, {"3": "tie"}))
    assert saved() == ["monday"]


def test_repeated_headers_are_told_apart_by_their_letters(desk):
    page = drop(
        desk, as_csv(CLEAN, header=[["B", "Hand", "Hand", "Call", "Call", "Stake", "Paid"]])
    )
    answers = {"B: Hand": "player", "C: Hand": "banker", "D: Call": "winner", "E: Call": "bet"}
    assert RIGHT in words(answer(desk, page, answers | {"A: B": "hand"}))


def test_two_columns_alike_are_all_that_is_asked_about_and_only_once(desk):
    header = ["Hand", "Player", "Banker", "Winner", "Bet", "Amount", "Amount"]
    page = drop(desk, as_csv(CLEAN, header=[header]))
    assert words(page).count("Two columns") == 1
    assert RIGHT in words(answer(desk, page, {"F: Amount": "stake", "G: Amount": "paid"}))


def test_a_column_like_a_winner_is_left_out_only_on_purpose(desk):
    page = drop(desk, as_csv(CARDS | {"Outcome text": lambda it: f"#{it['hand']}"} | BETS))
    page = answer(desk, page)
    assert "is not read" in words(page)
    assert "2 with a fault." in words(answer(desk, page, {"D: Outcome text": "-"}))


def test_a_layout_never_takes_the_place_of_another_sources(desk):
    answer(desk, drop(desk, ASKED["patron"]))
    other = drop(desk, ASKED["three flags"])
    refused = answer(desk, other, {"Save this layout as": "Monday"})
    assert (refused.status_code, saved()) == (422, ["monday"])
    answer(desk, other)
    assert saved() == ["monday", "monday-2"]
    desk.post("/desk/pit/layouts/delete", data={"layout": "monday"})
    assert saved() == ["monday-2"]


def test_a_layout_finds_its_file_in_another_encoding(desk):
    content = as_csv(CLEAN, header=[["局", "閒家", "莊家", "結果", "投注", "金額", "派彩"]]).encode(
        "big5"
    )
    page = drop(desk, content)
    assert "not UTF-8" in words(page)
    assert RIGHT in words(answer(desk, page, {"The text's encoding": "big5"}))
    assert RIGHT in words(drop(desk, content))


def test_one_sources_separator_is_not_used_on_anothers_file_with_the_same_headers(desk):
    answer(desk, drop(desk, ASKED["dashes"]))
    assert RIGHT in words(answer(desk, drop(desk, ASKED["cards from 1"])))


def test_bad_files_do_not_push_out_a_good_shift(desk):
    good = drop(desk, as_csv(CLEAN)).request.path
    for bad in ["a,b\n1,2\n"] * 4 + [""] * 3:
        drop(desk, bad)
    assert RIGHT in words(desk.get(good))


def test_a_pdf_is_refused_and_not_shown(desk):
    page = drop(desk, b"%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\n", "shift.pdf")
    assert "shift.pdf: It is a PDF" in words(page)
    assert "obj" not in words(page)


def test_a_files_text_stays_text(desk):
    header = [["Hand", "Player", "Banker", '<b>"Outcome"</b>\\', "Bet", "Stake", "Paid"]]
    page = drop(desk, as_csv(CLEAN, header=header))
    assert not soup(page).select("main b")
    answer(desk, page)
    assert RIGHT in words(drop(desk, as_csv(CLEAN, header=header)))


def chosen(response):
    lists = soup(response).select("select[name=field]")
    return [each.select_one("[selected]")["value"] for each in lists]


def test_a_shift_gets_the_findings_of_the_command(desk, croupier, tmp_path, monkeypatch):
    page = drop(desk, (EXAMPLES / "shift.csv").read_bytes(), "shift.csv")
    monkeypatch.chdir(EXAMPLES)
    croupier("verify", "shift.csv", "--output", tmp_path / "findings.csv")
    wanted = (tmp_path / "findings.csv").read_bytes()
    assert desk.get(f"{page.request.path}/findings").data == wanted
    desk.post(page.request.path, data={"field": chosen(page)})
    assert desk.get(f"{page.request.path}/findings").data == wanted


def test_columns_are_corrected_from_a_list(desk):
    shift = b"Left,Right,Result\nK 2 5,4 Q 4,Player\n"
    page = drop(desk, shift, "monday.csv")
    assert "say what each column holds" in words(page)

    def read(*fields):
        return desk.post(page.request.path, data={"field": [*fields]}, follow_redirects=True)

    twice = read("player", "player", "")
    assert "cannot both be" in words(twice)
    assert chosen(twice) == ["player", "player", ""]
    assert "Wrong winner" in words(read("player", "banker", "winner"))
    left_out = read("player", "banker", "")
    assert "no faults" in words(left_out)
    assert chosen(left_out) == ["player", "banker", "-"]


@pytest.mark.parametrize(
    ("flag", "shift"),
    [
        ("--column", "player,banker,bet\nK 2 5,4 Q 4,Banker"),
        ("--column", "player,banker,winner,winner\nK 2 5,4 Q 4,Banker,Banker"),
        ("--column", "player,banker,bet,stake,payout\nK 2 5,4 Q 4,Player,35,0"),
        ("--separator", "player~banker\nK 2 5~4 Q 4"),
        ("--encoding", "\0\0\1" * 40),
        ("--zero", "p1,p2,p3,b1,b2,b3\nK,7,0,Q,6,0"),
        ("--decimal", "player,banker,bet,stake,paid\nK 7,Q 6,Player,1.000,1.000"),
        ("--house", "player,banker,bet,stake,paid\nK 7,Q 6,Unicorn,10,0"),
    ],
)
def test_where_the_command_names_a_flag_the_desk_names_a_control_on_its_page(
    desk, croupier, flag, shift
):
    assert flag in croupier("verify", "-", input=shift).output
    page = drop(desk, shift.encode(), "monday.csv")
    said = words(page)
    assert "--" not in said
    labels = {each.text for each in soup(page).select("label, summary, form h2, nav a")}
    controls = set(re.findall("“(.*?)”", said))
    assert controls <= labels
    assert controls or "say what each column holds" in said


def test_a_misdeal_gets_its_ruling_cost_and_remedy(desk):
    coup = {"player": ["K", "6♥", "5"], "banker": ["4", "10", ""], "called": "banker"}
    bets = {"bet": ["banker", "tie"], "stake": ["$35", ""], "paid": ["35", ""]}
    said = words(desk.get("/desk/pit/coup", query_string=coup | bets))
    assert "Fault: Player should stand" in said
    assert "overpaid $1.75" in said
    assert "Player's extra card becomes Banker's third card" in said


CELLS = st.sampled_from(
    ["", "K", "10♦", "4", "9", "banker", "tie", "35", "-5", "take", "\0", "K 2"]
)


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(
    st.dictionaries(
        st.sampled_from(["player", "banker", "called", "bet", "stake", "paid"]),
        st.lists(CELLS, max_size=4),
    )
)
def test_any_coup_gets_a_ruling_or_a_reason(desk, typed):
    coup = {"player": ["K", "2", "5"], "banker": ["4", "Q"], "bet": ["banker"], "stake": ["35"]}
    page = soup(desk.get("/desk/pit/coup", query_string=coup | typed))
    assert page.select("#ruling article, #ruling [role=alert]")
