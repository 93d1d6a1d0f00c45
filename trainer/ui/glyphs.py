"""Plain stand-ins for the signs that an output encoding lacks."""

_STAND_INS = dict(
    zip(
        "♠♥♦♣┌┐└┘─│✓✗▶█░…·×÷→←↑↓“”╭╮╰╯┬┴├┼┤",
        'shdc++++-|+x>#..-x/><^v""+++++++++',
        strict=True,
    )
)


def stand_ins(encoding: str) -> dict[int, str]:
    """A table for `str.translate`. Each stand-in is one column wide, so layouts hold."""
    return {
        ord(sign): plain
        for sign, plain in _STAND_INS.items()
        if not sign.encode(encoding, "ignore")
    }
