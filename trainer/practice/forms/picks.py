"""An answer that is put together from options, one key for each."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.language import _, listed
from trainer.practice.forms.form import DONT_KNOW, Form


class Option(Struct, frozen=True):
    """Either it gives an answer, or it leads to more options."""

    key: str
    label: str
    answer: str = ""
    then: tuple["Option", ...] = ()


def spelt_out(options: Sequence[Option]) -> str:
    return listed((f"{option.key} ({option.label})" for option in options), ",")


class Picks(Form):
    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__({})
        self.options = tuple(options)

    @cached_property
    def _paths(self) -> dict[str, tuple[Option, ...]]:
        return {self._answer_of(path): path for path in _paths(self.options)}

    def _answer_of(self, picked: Sequence[Option]) -> str:
        return picked[-1].answer

    def offered(self) -> list[Sequence[Option]]:
        """The lists to print with the question, where they cannot come up key by key."""
        return [self.options]

    def in_short(self, options: Sequence[Option]) -> Sequence[Option]:
        """A list as it is printed, where one line can stand for several options."""
        return options

    def follow(self, typed: str) -> tuple[list[Option], Sequence[Option]] | None:
        """The options that these keys pick, and those on offer next. None if they pick none."""
        keys, options = "".join(typed.lower().split()), self.options
        picked: list[Option] = []
        while keys:
            option = next((each for each in options if keys.startswith(each.key)), None)
            if option is None:
                begun = tuple(each for each in options if each.key.startswith(keys))
                return (picked, begun) if begun else None
            picked.append(option)
            keys, options = keys.removeprefix(option.key), option.then
        return picked, options

    def may_start(self, typed: str) -> bool:
        return super().may_start(typed) or self.follow(typed) is not None

    def is_whole(self, typed: str) -> bool:
        followed = self.follow(typed)
        return typed == DONT_KNOW or (followed is not None and not followed[1])

    def keys_for(self, answer: str) -> str:
        return "".join(option.key for option in self._paths.get(answer, ())) or answer

    def _read_entry(self, text: str) -> str:
        followed = self.follow(text)
        if followed is None:
            return self._read_words(" ".join(text.lower().split()))
        picked, options = followed
        if options:
            so_far = "".join(option.key for option in picked)
            raise _not_one_of([Option(so_far + it.key, it.label) for it in self.in_short(options)])
        return self._answer_of(picked)

    def _read_words(self, words: str) -> str:
        """The log's own words, or as many of them as leave no doubt."""
        meant = [answer for answer in self._paths if f"{answer} ".lower().startswith(f"{words} ")]
        if len(meant) != 1:
            raise _not_one_of(self.options)
        return meant[0]

    def _show_entry(self, answer: str) -> str:
        return listed([option.label for option in self._paths.get(answer, ())] or [answer], ",")


def _not_one_of(options: Sequence[Option]) -> CroupierError:
    return CroupierError(_("Type one of these: {choices}.", choices=spelt_out(options)))


def _paths(options: Sequence[Option]) -> Iterator[tuple[Option, ...]]:
    for option in options:
        for rest in _paths(option.then) if option.then else [()]:
            yield option, *rest
