"""The buttons under the thumb, for each class of form.

A button types the terminal's keys, so the form reads a tapped answer just as it reads a typed one.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from trainer.language import reworded
from trainer.practice.forms.call import Call
from trainer.practice.forms.chips import Chips
from trainer.practice.forms.form import DONT_KNOW, Amount, Digit, Form, Number, Seats
from trainer.practice.forms.picks import Option, Picks
from trainer.practice.kinds.action import Actions, Move
from trainer.practice.scene import Layout, Scene


class Key(Struct, frozen=True):
    types: str
    label: str
    then: int | None = None  # the panel that it brings up


class Panel(Struct, frozen=True):
    keys: tuple[Key, ...]
    totals: str = ""  # where its keys are the ten totals: the words that go with them


Place = tuple[str, int | None, str | None]  # a verb, a seat and a bet
Moves = tuple[tuple[Place, Key], ...]


class Dealing(Struct, frozen=True):
    """What can be done at the table, by touching it."""

    moves: Moves
    verbs: tuple[tuple[str, Key], ...]  # each verb by itself
    to_call: str  # while new cards wait for their call: how it begins

    @property
    def labels(self) -> dict[str, str]:
        return {key.types: key.label for _place, key in self.moves}


class Pad(Struct, frozen=True):
    sort: Literal["choices", "digit", "number", "amount", "seats", "chips", "picks", "dealing"]
    words: tuple[Key, ...] = ()  # each is a whole answer
    seats: tuple[str, ...] = ()
    many: Literal["", "in-order", "any-order"] = ""  # if several seats may be named
    panels: tuple[Panel, ...] = ()  # the last is on show first
    dealing: Dealing | None = None
    # Second keys for an answer, such as h for draw, and the key that each stands for.
    other_keys: tuple[tuple[str, str], ...] = ()


def pad_for(form: Form, scene: Scene) -> Pad:
    firsts = ((key, form.keys_for(word)) for key, word in form.keys.items())
    others = tuple((key, first) for key, first in firsts if key != first)
    return replace(_buttons(form, scene), other_keys=others)


def _buttons(form: Form, scene: Scene) -> Pad:
    match form:
        case Digit():
            return Pad("digit")
        case Number():
            return Pad("number")
        case Amount():
            return Pad("amount", _words(form))
        case Seats(one=True):
            return Pad("seats", _words(form), tuple(form.seats))
        case Seats():
            return Pad(
                "seats",
                _words(form),
                tuple(form.seats),
                "in-order" if form.ordered else "any-order",
            )
        case Chips():
            return Pad("chips")
        case Actions():
            return Pad("dealing", dealing=_dealing(form, scene))
        case Picks():
            return Pad("picks", panels=_panels(form))
        case _:
            return Pad("choices", _words(form))


def _key(types: str, label: str, then: int | None = None) -> Key:
    return Key(types, reworded(label), then)  # the form may be older than its reader's language


def _words(form: Form) -> tuple[Key, ...]:
    return tuple(_key(key, word) for key, word in form.hints if key != DONT_KNOW)


def _panels(form: Picks) -> tuple[Panel, ...]:
    """A list that follows many options is sent once, as a call's endings are."""
    panels: list[Panel] = []
    places: dict[int, int] = {}  # by the identity of a list

    def add(options: Sequence[Option]) -> int:
        if id(options) not in places:
            keys = tuple(_key(o.key, o.label, add(o.then) if o.then else None) for o in options)
            short = form.in_short(options)
            places[id(options)] = len(panels)
            panels.append(Panel(keys, "" if short is options else reworded(short[0].label)))
        return places[id(options)]

    add(form.options)
    return tuple(panels)


def _dealing(form: Actions, scene: Scene) -> Dealing:
    def place(move: Move) -> Place:
        return move.verb, move.seat, move.bet

    moves = {place(move): _key(form.keys_for(it), form.show(it)) for it, move in form.moves.items()}
    firsts = {option.key: _key(option.key, option.label) for option in form.options}
    verbs = {verb: firsts[key.types[0]] for (verb, _seat, _bet), key in moves.items()}
    layout, coup, to_call = scene.find(Layout), scene.coup, ""
    if coup and layout and not layout.call:
        to_call = Call(scene.house, coup).offered()[0][0].label
    return Dealing(tuple(moves.items()), tuple(verbs.items()), to_call)
