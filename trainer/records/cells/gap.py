"""A cell that cannot be used costs only its own check."""

from typing import Literal

from msgspec import Struct


class Gap(Struct, frozen=True):
    """Something in a row that goes unchecked."""

    code: Literal["not-checked", "unreadable"]
    message: str
