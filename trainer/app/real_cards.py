"""Practice with real cards: the trainee types each card, makes each call, and is told."""

from msgspec import Struct
from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.records.cells.calls import read_winner
from trainer.records.cells.cards import ONE_CARD, read_cards
from trainer.rules import Coup
from trainer.rules.cards import Hand, spell
from trainer.rules.coup import NAMES, SIDES
from trainer.words import counted, quoted

_DRAWS = {"d": True, "h": True, "draw": True, "hit": True, "s": False, "stand": False}
_UNDO = ("u", "undo")


class _Felt(Struct, frozen=True):
    """The practice at one moment. Undoing a card goes back to an earlier one."""

    coup_number: int = 1
    cards: Hand = ()
    decided: int = 0  # how many hands' decisions have been called
    calls: int = 0
    right: int = 0

    @property
    def coup(self) -> Coup:
        return Coup.deal(self.cards)

    @property
    def cards_wanted(self) -> int:
        if len(self.cards) < 4:
            return 4 - len(self.cards)
        return int(self.coup.next_card in SIDES[: self.decided])


class Reply(Struct, frozen=True):
    text: str = ""
    right: bool | None = None  # where a call was marked


class RealCards:
    """The conversation, whatever it is typed on."""

    def __init__(self) -> None:
        self._felt = _Felt()
        self._before_each_card: list[_Felt] = []

    @property
    def question(self) -> str:
        felt = self._felt
        if not felt.cards:
            return f"\nCoup {felt.coup_number}. Cards, as they leave the shoe?"
        if len(felt.cards) < 4:
            return f"So far: {spell(felt.cards)}. Card for {NAMES[SIDES[len(felt.cards) % 2]]}?"
        if felt.cards_wanted:
            return f"Card for {NAMES[SIDES[felt.decided - 1]]}?"
        if felt.decided < len(SIDES):
            return f"{felt.coup}\n{NAMES[SIDES[felt.decided]]}: draw or stand?"
        return f"{felt.coup}\nWinner?"

    @property
    def keys(self) -> str:
        if self._felt.cards_wanted:
            return "cards like K 4 10 or Kh 4s"
        if self._felt.decided < len(SIDES):
            return "d draw   s stand   ? don't know"
        return "p Player   b Banker   t Tie   ? don't know"

    @property
    def score(self) -> str:
        return f"{self._felt.right} of {counted(self._felt.calls, 'call')} right."

    def answer(self, text: str) -> Reply:
        """Take a line, and give the reply. One that cannot be read changes nothing."""
        try:
            if text.casefold() in _UNDO:
                return Reply(self._undo())
            return self._deal(text) if self._felt.cards_wanted else self._call(text)
        except CroupierError as error:
            return Reply(str(error))

    def _undo(self) -> str:
        if not self._before_each_card:
            return "There is no card to undo."
        self._felt = self._before_each_card.pop()
        return "The last card is taken back."

    def _deal(self, text: str) -> Reply:
        try:
            cards = read_cards(text, ONE_CARD)  # so that 10 is a ten, and not an ace and a 0
        except CroupierError:
            cards = read_cards(text, range(1, self._felt.cards_wanted + 1))
        for card in cards:
            self._before_each_card.append(self._felt)
            self._felt = replace(self._felt, cards=(*self._felt.cards, card))
        return Reply()

    def _call(self, text: str) -> Reply:
        felt, unsure = self._felt, text == "?"
        if felt.decided < len(SIDES):
            if not unsure and text.casefold() not in _DRAWS:
                raise CroupierError(f"{quoted(text)} is not a call. Type d to draw or s to stand.")
            ruling = felt.coup.ruling(SIDES[felt.decided])
            right = not unsure and _DRAWS[text.casefold()] == ruling.draws
            reason = f"{'Draw' if ruling.draws else 'Stand'}. {ruling.reason}"
            after = replace(felt, decided=felt.decided + 1)
        else:
            right = not unsure and read_winner(text) == felt.coup.winner
            reason = f"{felt.coup.result}."
            after = _Felt(felt.coup_number + 1)
        self._felt = replace(after, calls=felt.calls + 1, right=felt.right + right)
        return Reply(reason, right)
