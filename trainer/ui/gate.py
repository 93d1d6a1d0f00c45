"""Honest times: which keys may answer, and how long they took."""

TYPED_AHEAD = 0.15  # seconds; nobody reads and answers this fast
STRAY_KEY = 0.8  # seconds in which a key still belongs to what was on show before
_REPEATS_WITHIN = 0.15  # seconds between the keys that a held key sends


class Gate:
    """Shut from a change of screen until a moment after the new one is painted."""

    def __init__(self, delay: float = TYPED_AHEAD) -> None:
        self._ignored: tuple[str, float] | None = None
        self.shut(delay)

    def shut(self, delay: float = TYPED_AHEAD) -> None:
        self._delay = delay
        self._painted_at: float | None = None

    def painted(self, now: float) -> None:
        if self._painted_at is None:
            self._painted_at = now

    def elapsed(self, now: float) -> float:
        """Seconds since the first paint."""
        return 0 if self._painted_at is None else now - self._painted_at

    def admits(self, key: str, now: float) -> bool:
        # A key that was ignored stays ignored for as long as it is held down.
        held = (
            self._ignored and self._ignored[0] == key and now - self._ignored[1] < _REPEATS_WITHIN
        )
        self._ignored = (key, now) if held or self.elapsed(now) < self._delay else None
        return self._ignored is None
