from pathlib import Path

import pytest

from tests.trainees import every_answer, plan
from trainer.errors import CroupierError
from trainer.files import Source
from trainer.practice.kinds import call
from trainer.rules import Coup, load_house
from trainer.rules.house_file import read_house

STANDARD = load_house()
GLASGOW = read_house(
    Source(
        Path("glasgow.toml"),
        STANDARD.text + '[calls]\ntotal = "{total} to the {hand}"\ntie = "Égalité"\n',
    )
)


def asked(player, banker, house=STANDARD):
    return call.ask(house, Coup.parse(player, banker))


def is_right(question, typed):
    return question.accepts(question.form.read(typed))


@pytest.mark.parametrize(
    ("player", "banker", "said"),
    [
        ("K 5", "K 3", "Player 5. Banker 3. Card for Player."),
        ("K 6", "K 3", "Player 6. Banker 3. Card for Banker."),
        ("K 7", "K 6", "Player 7. Banker 6. Player wins, 7 over 6."),
        ("K 2", "4 5", "Player 2. Banker 9. Banker wins, 9 over 2."),
        ("A 4 8", "K 3", "Player 3. Tie, 3 all."),
        ("A 2 6", "K 6", "Player 9. Card for Banker."),
        ("K 2 5", "4 Q 4", "Banker 8. Banker wins, 8 over 7."),
    ],
)
def test_the_whole_call_can_be_picked_in_three_parts_at_most(player, banker, said):
    question = asked(player, banker)
    keys = question.form.keys_for(said)
    assert question.expected == question.form.read(keys) == said
    assert len(question.form.follow(keys)[0]) <= 3
    assert list(filter(question.accepts, every_answer(question.form))) == [said]


def test_typed_in_full_case_punctuation_and_number_words_make_no_difference():
    question = asked("K 7", "K 6")
    assert is_right(question, "player seven, BANKER SIX - player wins seven over 6!")
    assert is_right(question, "Player 7 Banker 6 Player stands Banker stands Player wins 7 over 6")
    assert is_right(asked("K 7", "K 7", GLASGOW), "7 to the player, seven to the banker, egalite")


@pytest.mark.parametrize(
    "typed",
    [
        "Banker 3. Player 5. Card for Player.",
        "Player 5. Banker 3.",
        "Player 5. Banker 3. Player stands. Card for Player.",
        "Player 5. Banker 3. Banker stands. Card for Player.",
        "Player 5. Banker 3. Banker wins, 3 over 5.",
        "Player 5. Banker 4. Card for Player.",
    ],
)
def test_a_call_in_the_wrong_order_unfinished_or_untrue_is_wrong(typed):
    assert not is_right(asked("K 5", "K 3"), typed)


@pytest.mark.parametrize("typed", ["banana", "Player 5, Banker 3", "1", "999", ""])
def test_what_is_not_in_the_houses_words_is_asked_again(typed):
    with pytest.raises(CroupierError):
        asked("K 5", "K 3", GLASGOW).form.read(typed)


def test_calling_a_card_for_a_natural_is_a_draw_on_a_natural():
    question = asked("K 2", "4 5")
    assert question.blame("Player 2. Banker 9. Card for Player.").skill == "action.natural"
    assert question.blame("Player 2. Banker 8. Banker wins, 8 over 2.") is None


def test_what_is_on_offer_says_nothing_about_the_cards():
    lists = {question.form.options for question in plan("calls", count=40).paper()}
    assert len(lists) == 3  # after four cards, after Player's third, and after Banker's third
    assert len(every_answer(asked("K 5", "K 3").form)) == 10 * 10 * 5


@pytest.mark.parametrize(
    ("hands", "keys", "said"),
    [
        (("K 7", "K 6"), "86wp", "Player 8. Banker 6. Player wins, 8 over 6."),
        (("K 2 5", "4 Q 4"), "6wb", "Banker 6. Banker wins, 6 over 7."),
        (("A 4 8", "K 3"), "4t", "Player 4. Tie, 4 all."),
    ],
)
def test_a_result_repeats_the_totals_that_were_said(hands, keys, said):
    assert asked(*hands).form.read(keys) == said


def test_whatever_can_be_picked_is_read_back_in_any_house():
    calls = '[calls]\nlanguage = "zh-Hant"\nstands = true\nnatural = "{hand}天牌{total}對{other}"'
    form = asked("K 2", "4 5", read_house(Source(Path("own.toml"), STANDARD.text + calls))).form
    assert form.read("29cp") == "閒家2點。莊家9點。閒家補牌。"
    for answer in every_answer(form)[-300::7]:
        assert form.read(answer) == form.read(form.keys_for(answer)) == answer


def test_a_house_may_name_the_hands_and_word_a_natural_in_its_own_way():
    calls = '[calls]\nplayer = "閒"\nbanker = "莊"\nnatural = "{hand} wins, natural {total}"'
    house = read_house(Source(Path("own.toml"), STANDARD.text + calls))
    natural, drawn = asked("K 2", "4 5", house), asked("K 2 5", "4 Q 4", house)
    assert natural.expected == "閒 2. 莊 9. 莊 wins, natural 9."
    assert is_right(natural, "閒2 莊9 莊 wins natural nine")
    assert not is_right(natural, "閒2 莊9 莊 wins 9 over 2")
    assert drawn.expected == "莊 8. 莊 wins, 8 over 7."


@pytest.mark.parametrize("totals", ["6 over 7", "7 over 7"])
def test_a_win_called_backwards_is_wrong_and_not_unreadable(totals):
    assert not is_right(asked("K 7", "K 6"), f"Player 7. Banker 6. Player wins, {totals}.")


def test_where_stands_and_naturals_are_called_they_must_be_said():
    calls = "[calls]\nstands = true\nnaturals = true"
    house = read_house(Source(Path("own.toml"), STANDARD.text + calls))
    assert not is_right(asked("K 6", "K 3", house), "Player 6 Banker 3 Card for Banker")
    assert is_right(asked("K 6", "K 3", house), "Player 6 Player stands Banker 3 Card for Banker")
    assert not is_right(asked("K 8", "K 3", house), "Player 8 Banker 3 Player wins 8 over 3")
    for hands in [("K 6", "K 6"), ("K 5", "K 3"), ("K 9", "K 8"), ("K 5 3", "K 7")]:
        question = asked(*hands, house)
        assert question.expected in every_answer(question.form)
