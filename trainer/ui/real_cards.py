"""A prompt for someone dealing real cards: they type each card, make each call, and are told."""

import os
import shutil
import sys
import textwrap
from collections.abc import Callable

import click
from msgspec import Struct
from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.records.cells.calls import read_winner
from trainer.records.cells.cards import ONE_CARD, read_cards
from trainer.rules import Coup
from trainer.rules.cards import Hand, spell
from trainer.rules.coup import SIDES
from trainer.words import counted, quoted

_DRAWS = {"d": True, "h": True, "draw": True, "hit": True, "s": False, "stand": False}
_UNDO = ("u", "undo")
_FINISH = ("quit", "exit")  # q alone is a queen
_ALWAYS = "u undo a card   Esc finish"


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
            return f"So far: {spell(felt.cards)}. Card for {SIDES[len(felt.cards) % 2].title()}?"
        if felt.cards_wanted:
            return f"Card for {SIDES[felt.decided - 1].title()}?"
        if felt.decided < len(SIDES):
            return f"{felt.coup}\n{SIDES[felt.decided].title()}: draw or stand?"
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

    def answer(self, text: str) -> str:
        """Take a line, and give the reply. One that cannot be read changes nothing."""
        try:
            if text.casefold() in _UNDO:
                return self._undo()
            return self._deal(text) if self._felt.cards_wanted else self._call(text)
        except CroupierError as error:
            return str(error)

    def _undo(self) -> str:
        if not self._before_each_card:
            return "There is no card to undo."
        self._felt = self._before_each_card.pop()
        return "The last card is taken back."

    def _deal(self, text: str) -> str:
        try:
            cards = read_cards(text, ONE_CARD)  # so that 10 is a ten, and not an ace and a 0
        except CroupierError:
            cards = read_cards(text, range(1, self._felt.cards_wanted + 1))
        for card in cards:
            self._before_each_card.append(self._felt)
            self._felt = replace(self._felt, cards=(*self._felt.cards, card))
        return ""

    def _call(self, text: str) -> str:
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
        return f"{'Right' if right else 'Wrong'}. {reason}"


def practise() -> None:
    """Run until the input ends. Nothing is kept."""
    practice = RealCards()
    on_terminal = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    read = _terminal_reader(practice) if on_terminal else _read_plain
    click.echo("Deal real cards, type them in, and call each decision. Suits may be left out.")
    if not on_terminal:
        click.echo("Type u to undo a card, ? if you don't know, and quit to finish.")
    while True:
        click.echo(practice.question)
        try:
            text = read().strip()
        except (EOFError, KeyboardInterrupt):
            break
        if text.casefold() in _FINISH:
            break
        if text and (reply := practice.answer(text)):
            _say(reply, on_terminal)
    click.echo(f"\n{practice.score}")


def _say(reply: str, on_terminal: bool) -> None:
    if on_terminal:
        reply = textwrap.fill(reply, shutil.get_terminal_size().columns - 1)
        if not os.environ.get("NO_COLOR"):
            for word, colour in (("Right.", "green"), ("Wrong.", "red")):
                if reply.startswith(word):
                    reply = click.style(word, colour, bold=True) + reply.removeprefix(word)
    click.echo(reply)


def _read_plain() -> str:
    click.echo("> ", nl=False)
    if line := sys.stdin.readline():
        return line
    raise EOFError


def _terminal_reader(practice: RealCards) -> Callable[[], str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.key_binding import KeyBindings

    keys = KeyBindings()
    keys.add("escape", eager=True)(lambda event: event.app.exit(exception=EOFError))
    session = PromptSession[str](
        "> ", key_bindings=keys, bottom_toolbar=lambda: f" {practice.keys}   {_ALWAYS}"
    )
    session.app.ttimeoutlen = 0.05
    return session.prompt
