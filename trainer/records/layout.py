"""A layout: how one source's hand files are read, where the files themselves do not show it."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any, Literal, get_args

from msgspec import Struct, to_builtins
from msgspec.structs import asdict, replace

from trainer.errors import CroupierError
from trainer.files import Shelf, Source, file_named, read_source
from trainer.folders import BUILT_IN
from trainer.language import _, listed, sentences
from trainer.records.cells.spellings import HEADERS, MONEY_FIELDS, squeezed
from trainer.rules.cards import RANKS, SUITS
from trainer.toml_table import TomlTable
from trainer.words import did_you_mean, quoted

Named = Mapping[str, str]  # each field's header or letter; an empty one leaves the field out
Sort = Literal["winner", "flag", "bet", "pay", "cards"]  # of the columns that have words in them

SORTS: tuple[Sort, ...] = get_args(Sort)
ASK = "?"  # in advice, what only the user can say
LAYOUTS = Shelf("layout", BUILT_IN / "data" / "layouts")

_LONGEST = 200  # characters


class Numbering(Struct, frozen=True):
    """Cards that go by their place in a deck."""

    first: int = 1
    by: Literal["suit", "rank"] = "suit"  # a whole suit comes first, or all four of a rank
    ranks: str = RANKS
    suits: str = ""  # where their order is not known, only ranks are read

    @property
    def cards(self) -> dict[str, str]:
        suits = list(self.suits) or [""] * len(SUITS)
        deck = [rank + suit for suit, rank in product(suits, self.ranks)]
        if self.by == "rank":
            deck = [rank + suit for rank, suit in product(self.ranks, suits)]
        return {str(number): card for number, card in enumerate(deck, self.first)}


_ORDERS: tuple[Literal["suit", "rank"], ...] = ("suit", "rank")
# Of two that fit a file alike, the earlier is offered: the ace is seldom last.
NUMBERINGS = [
    Numbering(first, by, ranks)
    for ranks, first, by in product((RANKS, RANKS[1:] + RANKS[0]), (1, 0), _ORDERS)
]


class Layout(Struct, frozen=True, omit_defaults=True):
    """Whatever it leaves unsaid is read as the file shows."""

    columns: Named = {}
    words: Mapping[str, Mapping[str, str]] = {}  # by `Sort`; those under "" are for any column
    ignore: tuple[str, ...] = ()  # columns that are left out on purpose
    header: bool | None = None
    headers: tuple[str, ...] = ()  # of the file that it was made for
    encoding: str | None = None
    sheet: str | None = None
    separator: str | None = None
    zero: Literal["card", "padding"] | None = None  # what a 0 in a third card's place is
    decimal: Literal["point", "comma"] | None = None  # the mark before an amount's decimals
    card_key: str | None = None  # under which an object holds its card
    numbered_cards: Numbering | None = None

    def __post_init__(self) -> None:
        try:
            b"\xff".decode("utf-8" if self.encoding is None else self.encoding, "replace")
        except (LookupError, ValueError):
            message = _(
                "There is no encoding named {name} for a file of text. "
                "Some are utf-8, cp1252, gb18030, big5 and shift_jis.",
                name=quoted(self.encoding or ""),
            )
            raise CroupierError(message) from None
        if self.separator == "" or set(self.separator or "") & set('"\r\n'):
            message = _(
                "{text} cannot be a separator. Give the text that stands between two cells, "
                'such as ":" or tab.',
                text=quoted(self.separator or ""),
            )
            raise CroupierError(message)
        fields: dict[str, str] = {}
        for field, name in self.columns.items():
            if name not in ("", ASK) and fields.setdefault(name.casefold(), field) != field:
                message = _(
                    "The column {column} is named for {fields}, but a column holds one field. "
                    "If it has all the cards, name it for dealt or both_hands.",
                    column=quoted(name),
                    fields=listed([fields[name.casefold()], field]),
                )
                raise CroupierError(message)

    def __or__(self, other: "Layout") -> "Layout":
        """This layout, with whatever the other says in place of its own."""
        taken = {name.casefold() for name in (*other.columns.values(), *other.ignore)} - {"", ASK}
        kept = {field: name for field, name in self.columns.items() if name.casefold() not in taken}
        keys = {key: value for key, value in asdict(other).items() if value not in (None, ())}
        keys["columns"] = {**kept, **other.columns}
        keys["ignore"] = (*(it for it in self.ignore if it.casefold() not in taken), *other.ignore)
        keys["words"] = {
            sort: {**self.words.get(sort, {}), **other.words.get(sort, {})}
            for sort in {**self.words, **other.words}
        }
        return replace(self, **keys)

    def words_for(
        self, sort: Sort, fits: Callable[[str, str], bool] = lambda word, meaning: True
    ) -> dict[str, str]:
        """By `word_key`. A word for any column counts if it `fits`: a code 1 is not a pay of 1."""
        general = (it for it in self.words.get("", {}).items() if fits(*it))
        words = (*general, *self.words.get(sort, {}).items())
        return {word_key(word): meaning for word, meaning in words}

    def is_for(self, header: Sequence[str]) -> bool:
        """Whether it was made for this header, each cell in its own column."""
        own, other = ("|".join(map(squeezed, it)).rstrip("|") for it in (self.headers, header))
        return own == other != ""

    @property
    def toml(self) -> str:
        import tomlkit  # slow to import

        keys = to_builtins(self)
        if words := keys.pop("words", None):
            # A file's keys may be in any letter case, so it has each word once.
            once = {
                sort: dict({it[0].lower(): it for it in words[sort].items()}.values())
                for sort in words
            }
            keys["words"] = once.pop("", {}) | once
        return tomlkit.dumps({key: value for key, value in keys.items() if value != ()})


def word_key(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).split()).casefold()


def read_field(text: str) -> str:
    """The field that `--column` or a layout names."""
    name, colon, bet = text.partition(":")
    if bet.strip() == ASK:
        raise CroupierError(_("Write the bet's name in place of the ?, as in stake:tie."))
    for field in MONEY_FIELDS if colon else HEADERS:
        if squeezed(name) == squeezed(field) and (squeezed(bet) or not colon):
            return field + colon + bet.strip()
    hint = did_you_mean(name.lower(), HEADERS).strip()
    hint = hint or _("The fields are {fields}.", fields=listed(HEADERS))
    raise CroupierError(sentences(_("There is no field named {name}.", name=quoted(text)), hint))


def load_layout(name: str) -> Layout:
    """A layout by its path, or by the name that it was saved under."""
    saved = LAYOUTS.paths()
    if path := file_named(name, Path()) or saved.get(Source(Path(f"{name}.toml"), "").key):
        return read_layout(read_source(path))
    missing = _("No layout named {name}, and no such file.", name=quoted(name))
    others = _("The saved ones are {names}.", names=listed(map(quoted, saved))) if saved else ""
    raise CroupierError(sentences(missing, others))


def read_layout(source: Source) -> Layout:
    """A layout; or a `FileError` with all the mistakes in its file."""
    layout, names = Layout(), 'a list of headers or letters, such as ["Notes", "G"]'
    with TomlTable.reading(source) as file:
        file.allow(*Layout.__struct_fields__)
        keys: dict[str, Any] = {
            "columns": _columns(file.table("columns")),
            "words": _words(file.table("words")),
            "header": file.flag("header", None),
            "zero": file.word("zero", ("card", "padding"), None),
            "decimal": file.word("decimal", ("point", "comma"), None),
            "numbered_cards": _numbering(file) if "numbered_cards" in file else None,
        }
        for key in ("ignore", "headers"):
            keys[key] = file.optional(key, tuple[str, ...], names, ())
        for key in ("encoding", "sheet", "separator", "card_key"):
            keys[key] = _answer(file, key) if key in file else None
        for key, value in keys.items():
            try:
                layout |= Layout(**{key: value})
            except CroupierError as error:
                file.note(file.error(key, str(error)))
    return layout


def _answer(table: TomlTable, key: str) -> str:
    wanted = "your answer, as text in quotes"
    text: str = table.optional(key, str, wanted, "")
    if text == ASK or len(text) > _LONGEST:
        table.note(table.wrong(key, wanted))
    return text


def _columns(table: TomlTable) -> dict[str, str]:
    named = {}
    for key in table:
        try:
            named[read_field(key)] = _answer(table, key).strip()
        except CroupierError as error:
            table.note(table.error(key, str(error)))
    return named


def _words(table: TomlTable) -> dict[str, dict[str, str]]:
    words: dict[str, dict[str, str]] = {}
    for key in table:
        if key in SORTS and isinstance(table.raw(key), dict):
            own = table.table(key)
            words[key] = {word: _answer(own, word) for word in own}
        elif isinstance(table.raw(key), dict):
            problem = f"put a word with dots in quotes. The tables here are {listed(SORTS)}."
            table.note(table.error(key, problem))
        else:
            words.setdefault("", {})[key] = _answer(table, key)
    return words


def _numbering(file: TomlTable) -> Numbering:
    table = file.table("numbered_cards")
    table.allow(*Numbering.__struct_fields__)
    ranks = "".join(table.text("ranks", _LONGEST, RANKS).upper().replace("10", "T").split())
    suits = "".join(table.text("suits", _LONGEST, "").lower().split())
    for key, given, every in (("ranks", ranks, RANKS), ("suits", suits or SUITS, SUITS)):
        if sorted(given) != sorted(every):
            table.note(table.wrong(key, f'each of "{every}" once, in the order of their numbers'))
    by: Literal["suit", "rank"] = table.word("by", ("suit", "rank"), "suit")
    return Numbering(table.whole("first", 0, 1000, 1), by, ranks, suits)
