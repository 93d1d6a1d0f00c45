"""What is left to do with the bets of one coup, and which moves are right now."""

from copy import copy

from msgspec import Struct

from trainer.practice.kinds.action import Move
from trainer.practice.kinds.seats import Settlements, pay_order_rule
from trainer.practice.question import Blame
from trainer.rules.coup import Coup
from trainer.rules.house import House, Settlement
from trainer.rules.money import Cost, cost_of
from trainer.rules.working import explain


class Duty(Struct, frozen=True):
    moves: list[Move]  # any of them is right
    skill: str
    reason: str


class Duties:
    """Take the losers in any order. Then pay seat by seat, main bets first, and mark."""

    def __init__(self, house: House, coup: Coup, settlements: Settlements) -> None:
        self._house, self._coup = house, coup
        self.open = {(seat, due.bet.key): due for seat, dues in settlements.items() for due in dues}
        self.unmarked = [
            (seat, due)
            for (seat, _), due in self.open.items()
            if house.commission.marked and due.commission
        ]

    def as_they_stand(self) -> "Duties":
        """A copy that later moves do not change: a question may be asked again as a miss."""
        kept = copy(self)
        kept.open, kept.unmarked = dict(self.open), list(self.unmarked)
        return kept

    def next(self) -> Duty | None:
        if takes := self._moves("lose"):
            reason = f"Take every losing bet before you pay. {self._told(takes[0])}"
            return Duty(takes, "take", reason)
        marks = [Move("mark", seat) for seat, _ in self.unmarked]
        if pays := self._moves("win"):
            pays = [move for move in pays if move.seat == pays[0].seat]
            pays = [move for move in pays if self._due(move).bet.is_main] or pays
            rules = f"{pay_order_rule(self._house)} At a seat, pay the main bet first."
            return Duty([*pays, *marks], "pay", f"{self._told(pays[0])} {rules}")
        if marks:
            return Duty(marks, "mark", f"Seat {marks[0].seat} won, and owes commission. Mark it.")
        return None

    def settle(self, move: Move) -> Settlement:
        """Cross off a move that is right."""
        if move.verb == "mark":
            first = next(each for each in self.unmarked if each[0] == move.seat)
            self.unmarked.remove(first)
            return first[1]
        return self.open.pop((move.seat or 0, move.bet or ""))

    def blame(self, move: Move, skill: str) -> Blame | None:
        if move.verb == "pay" and self._moves("lose"):
            return Blame("action.take-first")
        if move.verb == "clear" and (self._moves("lose") or self._moves("win")):
            return Blame("action.skipped-seat", "Some bets are not settled yet.")
        if move.bet and self._due(move).result != ("win" if move.verb == "pay" else "lose"):
            return Blame(skill, explain(self._house, self._due(move), self._coup))
        return None

    def cost(self, move: Move) -> Cost:
        if move.verb == "clear":  # whatever is not settled stays as it lies
            unmarked = (due.commission for _, due in self.unmarked)
            return cost_of(*(-due.net for due in self.open.values()), *unmarked)
        if move.bet:
            due = self._due(move)
            if move.verb == "take":
                return cost_of(-due.stake - due.net)
            if due.result != "win":
                return cost_of(due.stake - due.net)  # as if paid even money
        return 0, 0

    def _moves(self, result: str) -> list[Move]:
        return [
            Move("pay" if result == "win" else "take", seat, bet)
            for (seat, bet), due in self.open.items()
            if due.result == result
        ]

    def _due(self, move: Move) -> Settlement:
        return self.open[move.seat or 0, move.bet or ""]

    def _told(self, move: Move) -> str:
        name = self._due(move).bet.name
        if move.verb == "pay":
            return f"Seat {move.seat} wins on {name}, and is paid next."
        return f"Seat {move.seat} loses on {name}."
