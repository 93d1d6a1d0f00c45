"""Which column holds which field: as a layout says, or by a header in any common wording."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from trainer.language import _, listed, sentences
from trainer.records.cells.amounts import is_currency, mark_in
from trainer.records.cells.calls import WINNERS
from trainer.records.cells.spellings import (
    BET_COLUMN_WORDS,
    HEADERS,
    MERGED,
    PAY_FIELDS,
    VAGUE_HEADERS,
    squeezed,
    words_of,
)
from trainer.records.cells.wagers import find_bet
from trainer.records.layout import ASK, Layout, Named
from trainer.records.remarks import UnclearError
from trainer.rules import House
from trainer.words import did_you_mean, quoted

# The ways to record cards, in the order they are preferred.
CARD_FORMS = (
    ("player1", "player2", "player3", "banker1", "banker2", "banker3"),
    ("player", "banker"),
    ("dealt",),
    ("both_hands",),
)
CARD_FIELDS = frozenset(field for form in CARD_FORMS for field in form)

_CURRENCY = re.compile(r"[(\[][^)\]]{0,4}[)\]]\s*$|\b[A-Z]{3}$")  # Stake (HK$), Stake USD
_LONGEST_HEADER = 200
_MOST_LISTED = 20
_ROWS_SHOWN = 5

_FIELDS_OF: dict[str, dict[str, int]] = {}
for _field, _spellings in HEADERS.items():
    for _rank, _spelling in enumerate(_spellings):
        _FIELDS_OF.setdefault(_spelling, {}).setdefault(_field, _rank)


class Columns(Struct, frozen=True, dict=True):
    """A header, understood. Where a file has none, each of its cells is blank."""

    header: tuple[str, ...]
    places: dict[str, int] = {}  # each field's column
    named: Named = {}  # the fields that were settled by a layout
    ignored: frozenset[int] = frozenset()
    doubted: tuple[int, ...] = ()  # not read, but like the columns of further bets
    first_rows: tuple[list[str], ...] = ()  # for someone who is asked about them

    @cached_property
    def names(self) -> list[str]:
        """What a layout calls each column: its header, or its letter if that is not enough."""
        keys = Counter(map(_key, self.header))
        return [
            name.strip()
            if keys[_key(name)] == 1 and _endings(name) and name.strip() != ASK
            else f"column {letter(at)}"
            if _key(letter(at)) in keys
            else letter(at)
            for at, name in enumerate(self.header)
        ]

    @property
    def unread(self) -> list[int]:
        used = self.ignored.union(self.places.values())
        return [at for at in range(len(self.header)) if at not in used]

    @property
    def unused(self) -> list[str]:
        """The headers of the columns that are not read, on purpose or not."""
        read = set(self.places.values())
        return [name for at, name in enumerate(self.header) if at not in read and name.strip()]

    @property
    def card_places(self) -> list[int]:
        return [at for field, at in self.places.items() if field in CARD_FIELDS]

    @property
    def own_bets(self) -> list[str]:
        """The bets that have a column of stakes to themselves."""
        return [it.removeprefix("stake:") for it in self.places if it.startswith("stake:")]

    @property
    def names_bets(self) -> bool:
        """Whether one column names each bet, and another has its stake."""
        return "bet" in self.places and "stake" in self.places

    @property
    def has_stakes(self) -> bool:
        return self.names_bets or bool(self.own_bets)

    @property
    def lacks_pays(self) -> bool:
        """And no layout has left them out."""
        return not self.fields_of(*PAY_FIELDS) and self.named.keys().isdisjoint(PAY_FIELDS)

    def unnamed(self, *fields: str) -> list[str]:
        """Those that are read, though nobody has said that they are to be."""
        return [it for it in fields if it in self.places and it not in self.named]

    def fields_of(self, *sorts: str) -> list[str]:
        """The fields that are read, among these and their like for one bet: `paid`, `paid:tie`."""
        return [field for field in self.places if field.partition(":")[0] in sorts]

    def name_of(self, field: str) -> str:
        return self.names[self.places[field]]

    def fitted(self, row: list[str]) -> list[str]:
        """A row as wide as the header, and one empty cell more."""
        width = len(self.header)
        return row[:width] + [""] * max(width + 1 - len(row), 1)

    def above(self, rows: Sequence[list[str]]) -> "Columns":
        return replace(self, first_rows=tuple(rows[:_ROWS_SHOWN]))

    def moved(self, named: Named) -> "Columns":
        """With some fields put under other `names`, or left out."""
        moves = {field: self.names.index(it) for field, it in named.items() if it not in ("", ASK)}
        kept = (
            it for it in self.places.items() if it[0] not in named and it[1] not in moves.values()
        )
        return replace(self, places=dict(kept) | moves)


class HeaderError(UnclearError):
    """A sheet that cannot be read until the user says how."""

    def __init__(
        self, message: str, columns: Columns, *fixes: Layout, has_cards: bool = True
    ) -> None:
        super().__init__(message, *fixes)
        self.columns, self.has_cards = columns, has_cards


def letter(at: int) -> str:
    """A column's name in a spreadsheet."""
    return (letter(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)


def find_columns(
    header: Sequence[str], house: House, layout: Layout, *, is_header: bool = False
) -> Columns | None:
    """What a row says as a header; None if it does not say where the cards are.

    Letters fit any row, so they alone show the cards only in one that `is_header`.
    """
    is_its_own = bool(layout.headers) and layout.is_for(header)
    lettered = _by_letter(header, [*layout.columns.values(), *layout.ignore])
    named, ignore = layout.columns, layout.ignore
    if layout.headers and not is_its_own:  # on another sheet, say, only what fits is kept
        named = {field: it for field, it in named.items() if not it or is_among(it, header)}
        lettered = {}
    ignored = {at for at, name in enumerate(header) if any(is_among(it, [name]) for it in ignore)}
    ignored |= {lettered[it] for it in ignore if it in lettered}
    taken = ignored.union(lettered.values())
    names = ["" if at in taken else name for at, name in enumerate(header)]

    claims: dict[str, list[tuple[tuple[int, int], int]]] = {}
    for at, name in enumerate(names):
        for field, rank in fields_of(name, named).items():
            claims.setdefault(field, []).append((rank, at))
    if CARD_FIELDS.isdisjoint(claims) and not (is_header or is_its_own):
        return None
    claims |= {field: [((-1, 0), lettered[it])] for field, it in named.items() if it in lettered}
    if not (forms := [form for form in CARD_FORMS if all(field in claims for field in form)]):
        return None
    lists = [rank for rank, _at in claims.get("dealt", ())]
    if forms == [("dealt",)] and lists.count(min(lists)) > 1:
        return None  # `Cards` twice is a hand in each
    form = max(forms, key=lambda form: any(named.get(field) for field in form))
    thirds = ("player3", "banker3") if "player" in form else ()  # kept apart, as on the felt
    about_a_bet = {at for field in ("bet", "stake") for _rank, at in claims.get(field, ())}
    # `player.bet` beside `banker.bet` is a column for each bet, and not one that names it.
    own = {find_bet(house, way[1]) for at in about_a_bet for way in bet_columns(names[at])} - {None}
    names_bets = "bet" in claims and len(about_a_bet) > 1 and len(own) < 2
    places = {} if names_bets else _own_columns(names, house, named)
    ties = {}
    for field in dict.fromkeys([*HEADERS, *named]):
        if field in CARD_FIELDS and field not in (*form, *thirds):
            continue
        free = sorted(claim for claim in claims.get(field, ()) if claim[1] not in places.values())
        if free[1:] and free[0][0] == free[1][0]:
            ties[field] = free[0][1], free[1][1]
        elif free:
            places[field] = free[0][1]
        elif name := named.get(field, ""):
            lack = _("It has no column {column} for {field}.", column=quoted(name), field=field)
            hint = did_you_mean(name, header).strip() or columns_found(header)
            raise HeaderError(sentences(lack, hint), Columns(tuple(header)))
    columns = Columns(tuple(header), places, named, frozenset(ignored))
    for field, both in ties.items():
        message = _(
            "Two columns could be {field}: {headers}.",
            field=field,
            headers=listed(f"{quoted(header[at])} ({letter(at)})" for at in both),
        )
        raise HeaderError(message, columns, *(Layout({field: columns.names[at]}) for at in both))
    return columns


def is_among(name: str, header: Sequence[str]) -> bool:
    return any(_key(name) in _endings(cell) for cell in header)


def _by_letter(header: Sequence[str], names: list[str]) -> dict[str, int]:
    """The columns of those names that are letters, and are not headers too."""
    letters = {letter(at): at for at in range(len(header))} if names else {}
    places = {name: letters.get(name.removeprefix("column ")) for name in names}
    return {
        name: at for name, at in places.items() if at is not None and not is_among(name, header)
    }


def _own_columns(header: Sequence[str], house: House, named: Named) -> dict[str, int]:
    """The columns that each hold one bet's stakes or pays. Of two alike, neither is read."""
    claims: dict[str, list[int]] = {}
    for at, name in enumerate(header):
        ways = [(field, find_bet(house, bet)) for field, bet in bet_columns(name) if bet]
        keys = [f"{field}:{key}" for field, key in ways if key]
        if keys and all(rank[0] > 0 for rank in fields_of(name, named).values()):
            claims.setdefault(keys[0], []).append(at)
    known = {field: at for field, (at, *others) in claims.items() if not others}
    stakes = {field.partition(":")[2] for field in [*known, *named] if field.startswith("stake:")}
    pays = {field.partition(":")[2] for field in known if not field.startswith("stake:")}
    # Beside several bets, a lone `player_net` is the bettor's gain on them all.
    own = stakes if len(pays) >= min(len(stakes), 2) else set()
    places = {}
    for field, at in known.items() if stakes else ():
        part, bet = field.split(":", 1)
        if part == "stake" or bet in own:
            places[field] = at
        elif bet == "player":
            places[part] = at
    return {field: at for field, at in places.items() if field not in named}


def columns_found(header: Sequence[str]) -> str:
    names = [quoted(name.strip()) for name in header if name.strip()]
    names[_MOST_LISTED:] = ["…"] if names[_MOST_LISTED:] else []
    return _("Its columns are {headers}.", headers=listed(names)) if names else ""


def stacked(upper: Sequence[str], lower: Sequence[str], house: House, named: Named) -> list[str]:
    """Two rows of header as one. A heading spans the blank cells after it, where it says more."""
    header, heading = [], ""
    for above, below in zip_longest(map(str.strip, upper), map(str.strip, lower), fillvalue=""):
        heading = above or heading
        both = f"{heading}.{below}"
        if not below or below == MERGED:
            header.append(above)
        elif heading and (
            _key(both) in (*_FIELDS_OF, *map(_key, named.values()))
            or any(find_bet(house, way[1]) for way in bet_columns(f"{heading} {below}"))
            or lower.count(below) > 1
        ):
            header.append(both)
        else:
            header.append(below)
    return header


def fields_of(header: str, named: Named) -> dict[str, tuple[int, int]]:
    """The fields that a header may mean, each with its rank: the lowest is the likeliest."""
    endings = _endings(header)
    for dropped, ending in enumerate(endings if named else ()):
        if chosen := [field for field, name in named.items() if name and _key(name) == ending]:
            return dict.fromkeys(chosen, (-1, dropped))
    for dropped, ending in enumerate(endings):
        if ranks := _FIELDS_OF.get(ending):
            # Neither `bets.player` nor `Player ($)` is Player's cards.
            if ending in WINNERS and (is_about_bets(header) or currency_in(header)):
                break
            return {field: (dropped, rank) for field, rank in ranks.items() if field not in named}
    return {}


def other_meanings(header: str) -> tuple[str, ...]:
    """The fields that a vague header may hold, besides its usual one."""
    ending = next((it for it in _endings(header) if it in _FIELDS_OF or it in VAGUE_HEADERS), "")
    if not ending:  # the header of one bet's column
        ending = next((word for word in words_of(header) if word in ("payout", "winnings")), "")
    return VAGUE_HEADERS.get(ending, ())


def names_cards(fields: set[str]) -> bool:
    """Whether these fields hold the first cards of both hands."""
    return any(fields.issuperset(name for name in form if "3" not in name) for form in CARD_FORMS)


def is_about_bets(header: str) -> bool:
    return any(field for field, _bet in bet_columns(header))


def currency_in(header: str) -> str:
    mark = mark_in(header)
    return mark if is_currency(mark) else ""


def _key(header: str) -> str:
    return squeezed(header) or header.strip()


def _tails(header: str) -> list[str]:
    """A header whole, without a currency, and then each end of a dotted path."""
    if len(header) > _LONGEST_HEADER:
        return []
    bare = _CURRENCY.sub("", header)
    steps = bare.split(".")
    return [header, bare, *(".".join(steps[n:]) for n in range(1, len(steps)))]


@lru_cache(maxsize=10_000)
def _endings(header: str) -> list[str]:
    return [key for name in _tails(header) if (key := _key(name))]


@lru_cache(maxsize=10_000)
def bet_columns(header: str) -> list[tuple[str, str]]:
    """Each way to take a header as a field and the name of a bet: `Tie bet`, `bets.tie.paid`."""
    ways = []
    for words in map(words_of, _tails(header)[1:]):
        if fields := [field for word in words if (field := BET_COLUMN_WORDS.get(word))]:
            field = next((it for it in fields if it != "stake"), "stake")
            ways.append((field, " ".join(word for word in words if word not in BET_COLUMN_WORDS)))
    return ways
