"""A long file says the same few things again and again, so each is worked out once."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

_MOST_KEPT = 300_000  # each of the 143,312 hands with suits, spelt two ways


class Memo(dict[K, V]):
    """A dictionary that fills itself. A hit costs no call, as it would with `lru_cache`."""

    def __init__(self, work_out: Callable[[K], V], most_kept: int = _MOST_KEPT) -> None:
        self._work_out, self._most_kept = work_out, most_kept

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most_kept:
            self.clear()
        value = self[key] = self._work_out(key)
        return value
