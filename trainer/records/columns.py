"""Which column holds which field, from a header in any common wording."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.records.cells.spellings import HEADERS, squeezed
from trainer.words import did_you_mean, listed, quoted

Named = Mapping[str, str]  # the user's own header for a field; an empty one leaves the field out

# The three ways to record cards, in the order they are preferred.
_CARD_FORMS = (
    ("player1", "player2", "player3", "banker1", "banker2", "banker3"),
    ("player", "banker"),
    ("dealt",),
)
CARD_FIELDS = frozenset(field for form in _CARD_FORMS for field in form)
LABELS = ("table", "time", "shoe", "hand", "seat", "dealer")  # where and when

_CURRENCY = re.compile(r"[(\[][^)\]]{0,4}[)\]]\s*$|\b[A-Z]{3}$")  # Stake (HK$), Stake USD
_LONGEST_HEADER = 200
_MOST_LISTED = 20

_FIELDS_OF: dict[str, dict[str, int]] = {}
for _field, _spellings in HEADERS.items():
    for _rank, _spelling in enumerate(_spellings):
        _FIELDS_OF.setdefault(_spelling, {}).setdefault(_field, _rank)


class Columns(Struct, frozen=True):
    """A header, understood."""

    header: tuple[str, ...]
    places: dict[str, int]

    @property
    def unused(self) -> list[str]:
        used = set(self.places.values())
        return [name for at, name in enumerate(self.header) if name.strip() and at not in used]


def read_field(name: str) -> str:
    """The field that `--column` names."""
    for field in HEADERS:
        if squeezed(name) == squeezed(field):
            return field
    hint = did_you_mean(name.lower(), HEADERS) or f" The fields are {listed(HEADERS)}."
    raise CroupierError(f"There is no field named {quoted(name)}.{hint}")


def fields_of(header: str, named: Named) -> dict[str, tuple[int, int]]:
    """The fields that a header may mean, each with its rank: the lowest is the likeliest."""
    endings = _endings(header)
    for dropped, ending in enumerate(endings):
        if chosen := [field for field, name in named.items() if name and _key(name) == ending]:
            return dict.fromkeys(chosen, (-1, dropped))
    for dropped, ending in enumerate(endings):
        if ranks := _FIELDS_OF.get(ending):
            return {field: (dropped, rank) for field, rank in ranks.items() if field not in named}
    return {}


def names_cards(fields: set[str]) -> bool:
    """Whether these fields hold the first cards of both hands."""
    return any(fields.issuperset(name for name in form if "3" not in name) for form in _CARD_FORMS)


def _key(header: str) -> str:
    return squeezed(header) or header.strip()


@lru_cache(maxsize=10_000)
def _endings(header: str) -> list[str]:
    """A header as it is compared: whole, without a currency, then each end of a dotted path."""
    if len(header) > _LONGEST_HEADER:
        return []
    steps = header.split(".")
    names = [
        header,
        _CURRENCY.sub("", header),
        *(".".join(steps[n:]) for n in range(1, len(steps))),
    ]
    return [key for name in names if (key := _key(name))]


def find_columns(header: Sequence[str], named: Named) -> Columns | None:
    """What a row says as a header; None if it does not say where the cards are."""
    claims: dict[str, list[tuple[tuple[int, int], int]]] = {field: [] for field in HEADERS}
    for at, name in enumerate(header):
        for field, rank in fields_of(name, named).items():
            claims[field].append((rank, at))
    forms = [form for form in _CARD_FORMS if all(claims[field] for field in form)]
    if not forms:
        return None
    form = max(forms, key=lambda form: any(named.get(field) for field in form))
    thirds = ("player3", "banker3") if "player" in form else ()  # kept apart, as on the felt
    places: dict[str, int] = {}
    for field, claimed in claims.items():
        if field in CARD_FIELDS and field not in (*form, *thirds):
            continue
        free = sorted(claim for claim in claimed if claim[1] not in places.values())
        if free[1:] and free[0][0] == free[1][0]:
            raise CroupierError(
                f"Two columns could be {field}: {quoted(header[free[0][1]])} and "
                f"{quoted(header[free[1][1]])}. Rename one, or choose with --column {field}=HEADER."
            )
        if free:
            places[field] = free[0][1]
        elif named.get(field):
            hint = did_you_mean(named[field], header) or f" Its columns are {_found(header)}."
            raise CroupierError(f"It has no column {quoted(named[field])} for {field}.{hint}")
    return Columns(tuple(header), places)


def no_header(rows: Sequence[Sequence[str]], named: Named) -> str:
    """What to tell someone whose first rows hold no header that can be used."""
    header = max(rows, key=lambda row: sum(map(bool, row)), default=())  # the first full row
    if not any(map(str.strip, header)):
        return "It is empty."
    found = {field for cell in header for field in fields_of(cell, named)}
    lacking = [quoted(name) for field, name in named.items() if name and field not in found]
    problem = (
        f"It has no column {listed(lacking, 'or')}" if lacking else "No header names the cards"
    )
    return (
        f"{problem}. The columns found are {_found(header)}. Name them with "
        "--column player=HEADER --column banker=HEADER (or dealt, or player1 to banker3), "
        "or put a row such as player,banker above them."
    )


def _found(header: Sequence[str]) -> str:
    names = [quoted(name.strip()) for name in header if name.strip()]
    more = [f"{len(names) - _MOST_LISTED:,} more"] if names[_MOST_LISTED:] else []
    return listed(names[:_MOST_LISTED] + more)
