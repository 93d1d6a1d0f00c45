"""What a wrong move at the live table costs, and what is said of it."""

import pytest

from trainer.practice.kinds.action import Move
from trainer.practice.table.duties import Duties
from trainer.rules import Coup, load_house

HOUSE, PLAYER_WINS = load_house("standard"), Coup.parse("A 7", "2 K")
TAKE, PAY = Move("take", 2, "banker"), Move("pay", 1, "player")


@pytest.fixture
def duties():
    bets = {1: ("player", 1_000), 2: ("banker", 2_000)}
    dues = {seat: [HOUSE.settle(*bet, PLAYER_WINS)] for seat, bet in bets.items()}
    return Duties(HOUSE, PLAYER_WINS, dues)


@pytest.mark.parametrize(
    ("move", "overpaid", "underpaid"),
    [
        (Move("pay", 2, "banker"), 4_000, 0),  # keeps the $20, and gets $20 more
        (Move("take", 1, "player"), 0, 2_000),  # loses the $10, and the $10 that it won
        (Move("clear"), 2_000, 1_000),
        (PAY, 0, 0),  # only too early
    ],
)
def test_the_cost_of_a_wrong_move(duties, move, overpaid, underpaid):
    assert duties.cost(move) == (overpaid, underpaid)


def test_taking_a_winner_is_explained_by_its_pay(duties):
    assert duties.blame(Move("take", 1, "player"), "action.take").why.startswith("Pay $10")
    assert duties.blame(TAKE, "action.take") is None


def test_each_duty_names_its_seat_and_what_became_of_its_bet(duties):
    assert duties.next().reason.endswith("Seat 2 loses on Banker.")
    duties.settle(TAKE)
    assert duties.next().reason.startswith("Seat 1 wins on Player")
