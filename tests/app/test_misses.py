import pytest

from trainer.app.misses import Miss


@pytest.mark.parametrize(
    ("answer", "gap", "why"),
    [
        ("Pay $33.25.", " ", "5% of $35 is $1.75. Take it off."),
        ("The call is “Player 1. Banker 8.”", " ", "Player: 1."),
        ("El anuncio es «Player 1. Banker 8.»", " ", "Punto: 1."),
        ("應唱「Player 1. Banker 8.」", "", "閒家：1。"),
        ("应唱：“闲家1点。庄家8点。”", "", "闲家：1。"),
        ("賠$320。", "", "和局的賠率是1賠8。"),
    ],
)
def test_the_answer_has_a_line_to_itself(answer, gap, why):
    assert Miss("", None, "", "", answer + gap + why, None).reasons == [answer, why]
    assert Miss("", None, "", "", answer, None).reasons == [answer]
