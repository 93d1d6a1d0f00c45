"""Whole sentences, in the reader's language.

A message's key is its English text, with `{slots}` for the facts. `_`, `ngettext`, `pgettext` and
`N_` are gettext's names, by which Babel finds the keys in Python and in templates.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, date, datetime, time
from functools import lru_cache, wraps
from typing import Any, Literal, TypeVar, cast

from trainer.catalogs import ENGLISH, SLOT, babel_locale, catalog

K = TypeVar("K")
F = TypeVar("F", bound=Callable[..., Any])


class _Reader:
    """Whoever is reading. A screen's handlers run in copies of its context, and all share one."""

    def __init__(self, language: str) -> None:
        self.language = language


_AT_THE_TERMINAL = _Reader(ENGLISH)
_reader = ContextVar("reader", default=_AT_THE_TERMINAL)


class Message(str):
    """A sentence as it reads now, which keeps its key and facts so that it can be worded again.

    Adding to it or slicing it gives plain text: join messages with `sentences` or in a slot.
    """

    recipe: list[Any]  # the function that made it, and its arguments
    language: str


class Labels(Mapping[K, str]):
    """A constant whose values, marked with `N_`, are worded as they are looked up."""

    def __init__(self, marked: Mapping[K, str]) -> None:
        self.marked = marked

    def __getitem__(self, key: K) -> str:
        return _(self.marked[key])

    def __iter__(self) -> Iterator[K]:
        return iter(self.marked)

    def __len__(self) -> int:
        return len(self.marked)


def language() -> str:
    return _reader.get().language


def switch_to(code: str) -> None:
    """The same reader goes on in another language."""
    _reader.get().language = code


@contextmanager
def reading_in(code: str) -> Iterator[None]:
    token = _reader.set(_Reader(code))
    try:
        yield
    finally:
        _reader.reset(token)


def remembered(most: int | None = None) -> Callable[[F], F]:
    """`lru_cache`, for a function that gives words. Each language has its own results."""

    def decorate(work: F) -> F:
        kept = lru_cache(most)(lambda in_language, *facts: work(*facts))
        return cast(F, wraps(work)(lambda *facts: kept(language(), *facts)))

    return decorate


def _(key: str, /, **slots: object) -> str:
    if not slots:
        return _label(key)
    return _filled(catalog(language()).gettext(key), slots, ["_", key, slots])


@remembered(4096)
def _label(key: str) -> str:
    return _message(catalog(language()).gettext(key), ["_", key, {}])


def ngettext(one: str, many: str, count: int, /, **slots: object) -> str:
    """The number goes in the slot `{count}`."""
    text = catalog(language()).ngettext(one, many, count)
    return _filled(text, {"count": figure(count), **slots}, ["n", one, many, count, slots])


def pgettext(context: str, key: str, /, **slots: object) -> str:
    """For English that has two meanings, as "Pass" has."""
    return _filled(catalog(language()).pgettext(context, key), slots, ["p", context, key, slots])


def N_(key: str) -> str:
    """Marks a key in a constant, which is made before anyone reads. Give it to `_` when shown."""
    return key


def from_a_file(text: str) -> str:
    """A drill's or a course's title, or the line about it. Only built-in ones have translations."""
    return text and _filled(catalog(language()).pgettext("file", text), {}, ["f", text, {}])


def figure(number: int) -> str:
    """Its thousands are grouped by a sign that the reader cannot take for a decimal mark."""
    return f"{number:,}".replace(",", _between_thousands()) if abs(number) > 999 else str(number)


@remembered()
def _between_thousands() -> str:
    # Translators: as in 1,000. Where a comma could be read as a decimal mark, use a no-break space.
    return str(pgettext("between thousands", ","))


def day_in_words(day: date, form: Literal["long", "short", "no year"] = "long") -> str:
    """As in "2 March 2026", "2 Mar 2026" and "2 Mar"."""
    if language() == ENGLISH:
        return {"long": f"{day.day} {day:%B %Y}", "short": f"{day.day} {day:%b %Y}"}.get(
            form, f"{day.day} {day:%b}"
        )
    from babel.dates import format_date, format_skeleton

    locale = babel_locale(language())
    if form == "no year":
        return format_skeleton("MMMd", datetime.combine(day, time(), UTC), locale=locale)
    return format_date(day, "long" if form == "long" else "medium", locale)


def sentences(*parts: str) -> str:
    """One after another. Empty ones are left out."""
    said = [part for part in parts if part]
    if len(said) == 1:
        return said[0]
    return _message(gap(" ").join(map(reworded, said)), ["s", *said, {}])


def listed(items: Iterable[object], joint: Literal["and", "or", ",", ";", "+"] = "and") -> str:
    """Items as a sentence lists them, "a, b and c"; or with only a mark between them."""
    words = [reworded(item) if isinstance(item, str) else str(item) for item in items]
    if joint in _PAIRS:
        text = gap(joint).join(words)
    elif language() == ENGLISH:
        text = f" {joint} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
    else:
        from babel.lists import format_list

        text = format_list(words, "or" if joint == "or" else "standard", babel_locale(language()))
    return _message(text, ["l", words, joint, {}])


_PAIRS = {
    # Translators: two sentences, one after the other. Leave out the space if your script has none.
    " ": N_("{first} {second}"),
    # Translators: this and the next two stand between the items of a list. Keep the slots' order.
    ",": N_("{first}, {second}"),
    ";": N_("{first}; {second}"),
    "+": N_("{first} + {second}"),
}


def gap(mark: str) -> str:
    """What stands between two sentences, or two items, in place of this mark."""
    pair = catalog(language()).gettext(_PAIRS[mark])
    return pair.removeprefix("{first}").removesuffix("{second}")


def recipe_of(value: object, kept_as: Callable[[str], str] = str) -> Any:
    """A message as JSON can keep it: keys and facts, in no one's language."""
    if isinstance(value, Message):
        maker, *arguments, slots = value.recipe
        arguments = _with_keys(maker, [recipe_of(each, kept_as) for each in arguments], kept_as)
        facts = {name: recipe_of(each, kept_as) for name, each in slots.items()}
        return {"say": [maker, *arguments, {"slots": facts}]}
    if isinstance(value, list):
        return [recipe_of(each, kept_as) for each in value]
    return value if isinstance(value, int) else str(value)


def worded(recipe: Any, key_at: Callable[[str], str] = str) -> Any:
    """What `recipe_of` kept, in the reader's language. `key_at` undoes its `kept_as`."""
    match recipe:
        case {"say": [maker, *arguments, {"slots": slots}]}:
            facts = {name: worded(each, key_at) for name, each in dict(slots).items()}
            return _MAKERS[maker](*worded(_with_keys(maker, arguments, key_at), key_at), **facts)
        case list():
            return [worded(each, key_at) for each in recipe]
    return recipe


def _with_keys(maker: str, arguments: list[Any], swap: Callable[[str], str]) -> list[Any]:
    if maker not in ("_", "n", "p"):
        return arguments
    return [swap(each) if isinstance(each, str) else each for each in arguments]


def reworded(value: Any) -> Any:
    """A message that was made before its reader changed language, made again."""
    is_old = isinstance(value, Message) and value.language != language()
    return worded(recipe_of(value)) if is_old else value


FOR_TEMPLATES = {"_": _, "ngettext": ngettext, "pgettext": pgettext, "language": language}
_MAKERS: dict[str, Any] = {
    "_": _,
    "n": ngettext,
    "p": pgettext,
    "s": sentences,
    "f": from_a_file,
    "l": listed,
}


def _filled(text: str, slots: dict[str, object], recipe: list[Any]) -> Message:
    # Not `str.format`: a key can come from a handed-in file, and must not reach into its facts.
    if slots:
        text = SLOT.sub(lambda slot: str(reworded(slots.get(slot[1], slot[0]))), text)
    return _message(text, recipe)


def _message(text: str, recipe: list[Any]) -> Message:
    message = Message(text)
    message.recipe, message.language = recipe, language()
    return message
