"""A layout as a form: a list for each column and each word, and a few settings."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from trainer.app.desk.pit import Shift
from trainer.errors import CroupierError
from trainer.language import N_, Labels, _
from trainer.records.columns import letter
from trainer.records.layout import ASK, NUMBERINGS, Layout, Numbering, word_key
from trainer.rules import House
from trainer.rules.cards import DECK, RANKS, Card
from trainer.rules.coup import NAMES
from trainer.words import quoted

MOST_COLUMNS = 100  # that can be corrected
LEFT_OUT = "-"  # in a column's list; in a word's, it stands for an empty cell

_FIELDS = Labels[str](
    {
        "player": N_("Player's cards"),
        "banker": N_("Banker's cards"),
        "player1": N_("Player's first card"),
        "player2": N_("Player's second card"),
        "player3": N_("Player's third card"),
        "banker1": N_("Banker's first card"),
        "banker2": N_("Banker's second card"),
        "banker3": N_("Banker's third card"),
        "dealt": N_("All cards, as they left the shoe"),
        "both_hands": N_("Player's cards, then Banker's"),
        "player_total": N_("Player's total, as called"),
        "banker_total": N_("Banker's total, as called"),
        "winner": N_("The winner, as called"),
        "player_won": N_("Player won: yes or no"),
        "banker_won": N_("Banker won: yes or no"),
        "tie_won": N_("A tie: yes or no"),
        "bet": N_("Which bet"),
        "stake": N_("The stake"),
        "paid": N_("Paid, without the stake"),
        "returned": N_("Paid, with the stake"),
        "net": N_("The bettor's gain or loss"),
        "house_net": N_("The house's gain or loss"),
        "table": N_("Table"),
        "time": N_("Time"),
        "shoe": N_("Shoe number"),
        "hand": N_("Coup number"),
        "seat": N_("Seat"),
        "dealer": N_("Dealer"),
    }
)
_OF_ONE_BET = {
    "stake": N_("{bet}: the stake"),
    "paid": N_("{bet}: paid, without the stake"),
    "returned": N_("{bet}: paid, with the stake"),
    "net": N_("{bet}: gain or loss"),
}
_TYPED = ("sheet", "separator", "encoding", "card_key")  # each changes what the columns are
_LONGEST = 100  # characters of an answer
_HEADER = {"": None, "yes": True, "no": False}


class Choice(Struct, frozen=True):
    """One list of the form."""

    name: str
    label: str
    options: dict[str, str]
    chosen: str
    is_asked: bool = False  # its answer is lacking, or is only offered

    def __post_init__(self) -> None:
        self.options.setdefault(self.chosen, self.chosen)  # a layout's file may say more than these


class LayoutForm:
    def __init__(self, shift: Shift) -> None:
        self._house, self._read, self.offered = shift.house, shift.found.layout, shift.offered
        self._columns = columns = shift.columns
        self._doubts_encoding = any(fix.encoding for it in shift.found.cautions for fix in it.fixes)
        rows = list(map(columns.fitted, columns.first_rows))
        filled = [
            at
            for at, name in enumerate(columns.header)
            if name.strip() or any(it[at] for it in rows)
        ]
        self._places = [] if self._opens_otherwise(self.offered) else filled[:MOST_COLUMNS]
        self.heads = [(letter(at), columns.header[at].strip()) for at in self._places]
        self.rows = [[row[at] for at in self._places] for row in rows]
        self._words = [(sort, word) for sort, words in self.offered.words.items() for word in words]

    @property
    def columns(self) -> list[Choice]:
        fields, names = self._fields(), self._columns.names
        read = {at: field for field, at in self._columns.places.items()}
        offered = {name: field for field, name in self.offered.columns.items() if field in fields}
        taken_over = {field for name, field in offered.items() if name in names}
        choices = []
        for at, (column, header) in zip(self._places, self.heads, strict=True):
            now = read.get(at, LEFT_OUT if at in self._columns.ignored else "")
            chosen = offered.get(names[at], LEFT_OUT if now in taken_over else now)
            # A column that is read, or asked about, can only be left out on purpose.
            unread = {} if chosen else {"": _("Not read")}
            options = unread | {LEFT_OUT: _("Leave it out")} | fields
            label = f"{column}: {header}" if header else column
            choices.append(Choice("field", label, options, chosen, chosen != now))
        return choices

    @property
    def words(self) -> list[Choice]:
        choices = []
        for sort, word in self._words:
            meant = self.offered.words[sort][word]
            chosen = "" if meant == ASK else meant or LEFT_OUT
            meanings = _meanings(self._house, sort)
            options = {"": _("Not known"), **meanings, LEFT_OUT: _("An empty cell")}
            is_new = word_key(word) not in map(word_key, self._read.words.get(sort, {}))
            choices.append(Choice(f"{sort}:{word}", word, options, chosen, is_new))
        return choices

    @property
    def settings(self) -> list[Choice]:
        layout, unsure = self.offered, {"": _("Not sure")}
        header = next(key for key, value in _HEADER.items() if value is layout.header)
        zeros = {"card": _("A card worth nothing"), "padding": _("No card")}
        marks = {"point": _("A point: 33.25"), "comma": _("A comma: 33,25")}
        known, yes_or_no = self._numberings(), {"yes": _("Yes"), "no": _("No")}
        numberings = {"": _("No")} | {key: _in_words(it) for key, it in known.items()}
        numbering = next((key for key, it in known.items() if it == layout.numbered_cards), "")
        is_offered = layout.numbered_cards != self._read.numbered_cards
        return [
            Choice("header", _("A row names the columns"), unsure | yes_or_no, header),
            Choice("numbering", _("Cards go by number"), numberings, numbering, is_offered),
            Choice("zero", _("A third card of 0 is"), unsure | zeros, layout.zero or ""),
            Choice("decimal", _("Cents come after"), unsure | marks, layout.decimal or ""),
        ]

    @property
    def is_unusual(self) -> bool:
        settings = replace(self.offered, columns={}, words={}, ignore=(), headers=())
        return self._doubts_encoding or settings != Layout()

    def layout(self, typed: Mapping[str, str], fields: Sequence[str]) -> Layout:
        """What was answered: a field for each of `columns`, and the rest by their names."""
        words: dict[str, dict[str, str]] = {}
        for sort, word in self._words:
            if (meaning := typed.get(f"{sort}:{word}", "")) not in ("", ASK):
                words.setdefault(sort, {})[word] = meaning[:_LONGEST]
        texts = {key: typed.get(key, "")[:_LONGEST] for key in _TYPED}
        keys: dict[str, Any] = {
            key: (it if key == "separator" else it.strip()) or None for key, it in texts.items()
        }
        for key, values in (("zero", ("card", "padding")), ("decimal", ("point", "comma"))):
            keys[key] = typed.get(key) if typed.get(key) in values else None
        layout = Layout(
            words=words,
            header=_HEADER.get(typed.get("header", "")),
            numbered_cards=self._numberings().get(typed.get("numbering", "")),
            **keys,
        )
        return layout if self._opens_otherwise(layout) else layout | self._named(fields, layout)

    def _opens_otherwise(self, layout: Layout) -> bool:
        return any(getattr(layout, key) != getattr(self._read, key) for key in _TYPED)

    def _named(self, fields: Sequence[str], layout: Layout) -> Layout:
        columns, known = self._columns, self._fields()
        has_header = any(columns.header) and layout.header is not False
        named: dict[str, str] = {}
        ignore = []
        for at, shown, field in zip(self._places, self.columns, fields, strict=False):
            name = columns.names[at] if has_header else letter(at)
            if field in named:
                message = _(
                    "{one} and {other} cannot both be {field}. Change one of them.",
                    one=quoted(named[field]),
                    other=quoted(name),
                    field=quoted(shown.options[field]),
                )
                raise CroupierError(message)
            if field in known or field == shown.chosen not in ("", LEFT_OUT):
                named[field] = name
            elif field or shown.chosen:
                ignore.append(name)
        return Layout(named, ignore=tuple(ignore), headers=columns.header if has_header else ())

    def _fields(self) -> dict[str, str]:
        """Whatever a column can hold."""
        return dict(_FIELDS) | {
            f"{field}:{key}": _(words, bet=bet.label)
            for key, bet in self._house.bets.items()
            for field, words in _OF_ONE_BET.items()
        }

    def _numberings(self) -> dict[str, Numbering]:
        every = dict.fromkeys([*NUMBERINGS, *filter(None, [self._read.numbered_cards])])
        return {str(number): it for number, it in enumerate(every)}


def _meanings(house: House, sort: str) -> dict[str, str]:
    bets = {key: bet.label for key, bet in house.bets.items()}
    of_sort = {
        "winner": dict(NAMES),
        "flag": {"yes": _("Yes"), "no": _("No")},
        "bet": bets,
        "pay": {"push": _("A push"), "take": _("The bet was taken")},
        "cards": {str(card): card.face for card in (*map(Card, RANKS), *DECK)},
    }
    return of_sort.get(sort, dict(NAMES) | bets)


def _in_words(numbering: Numbering) -> str:
    first, cards = numbering.first, list(numbering.cards.values())
    return "  ".join(f"{first + n}={Card(*cards[n]).face}" for n in (0, 1, 4, 51))
