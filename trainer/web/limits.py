"""How much the server takes. Each limit is far above a class that shares one address."""

from collections import Counter
from time import monotonic

LARGEST_HEAD = 64_000  # bytes of a request's address and headers
LARGEST_BODY = 16_000  # bytes, from a phone
LARGEST_UPLOAD = 200_000_000  # bytes, from the desk
LARGEST_SHIFT = 20_000_000  # bytes of recorded coups, which are checked in memory
JOINS_A_MINUTE = 300  # from one address
WRONG_CODES_A_MINUTE = 300  # from one address
LONGEST_SILENCE = 30  # seconds, between the parts of a request, or between two requests
OPEN_FILES = 10_000  # asked of the system: each connection is one


class PerMinute:
    """Counts something for each address, and starts afresh every minute."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._counts: Counter[str] = Counter()
        self._since = monotonic()

    def is_reached(self, address: str) -> bool:
        if monotonic() - self._since >= 60:
            self._counts.clear()
            self._since = monotonic()
        return self._counts[address] >= self.most

    def count(self, address: str) -> None:
        self._counts[address] += 1
