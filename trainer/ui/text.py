"""Lines of styled text, measured in the terminal's cells."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from prompt_toolkit.utils import get_cwidth

from trainer.words import may_part

Span = tuple[str, str]  # a style, and its text
Line = list[Span]

# What there is to draw on in the smallest window, of 80×24. On Windows its last column is not used.
WIDTH, HEIGHT = 79, 24


def styled(text: str, style: str = "") -> Line:
    return [(f"class:{style}" if style else "", text)]


def width(line: Line) -> int:
    return sum(get_cwidth(text) for _style, text in line)


def fit(line: Line, room: int) -> Line:
    """The line, cut short with an ellipsis. Never for anything that a question depends on."""
    if width(line) <= room:
        return line
    return [*_split(line, room - 1)[0], ("", "…")]


def padded(line: Line, room: int) -> Line:
    spare = room - width(line)
    return line + styled(" " * spare) if spare >= 0 else fit(line, room)


def centred(line: Line, room: int) -> Line:
    return padded(styled(" " * ((room - width(line)) // 2)) + line, room)


def indented(lines: Iterable[Line], by: int = 2) -> list[Line]:
    return [styled(" " * by) + line for line in lines]


def wrapped(line: Line, room: int = WIDTH - 4) -> list[Line]:
    """Broken at spaces and between Chinese characters, and within a word only if it is wider than
    the room. Nothing is lost."""
    if width(line) <= room:
        return [line]
    lines: list[Line] = []
    for spaced, word in _words(line):
        gap = styled(" " if spaced else "")
        if lines and width(lines[-1] + gap + word) <= room:
            lines[-1] += gap + word
            continue
        while word:
            head, word = _split(word, room)
            lines.append(head)
    return lines


def _words(line: Line) -> Iterator[tuple[bool, Line]]:
    """The pieces that are not broken, each with whether a space comes before it."""
    word: Line = []
    spaced, last = False, " "
    for style, sign in ((style, sign) for style, text in line for sign in text):
        if word and (sign == " " or may_part(last, sign)):
            yield spaced, word
            word = []
        if sign != " ":
            spaced = spaced if word else last == " "
            if word and word[-1][0] == style:
                word[-1] = (style, word[-1][1] + sign)
            else:
                word.append((style, sign))
        last = sign
    if word:
        yield spaced, word


def flowed(items: Iterable[Line], room: int, gap: int) -> list[Line]:
    """Items side by side, on as many lines as they need."""
    lines: list[Line] = []
    for item in items:
        if lines and width(lines[-1]) + gap + width(item) <= room:
            lines[-1] = lines[-1] + styled(" " * gap) + item
        else:
            lines += wrapped(item, room)
    return lines


def side_by_side(*columns: tuple[list[Line], int]) -> list[Line]:
    """Each column is its lines and its width."""
    rows = max(len(lines) for lines, _room in columns)
    return [
        [span for lines, room in columns for span in padded(lines[at] if lines[at:] else [], room)]
        for at in range(rows)
    ]


def _split(line: Line, room: int) -> tuple[Line, Line]:
    """As much as fits, which is one character at least, and the rest."""
    if width(line) <= room:
        return line, []
    characters = [(style, character) for style, text in line for character in text]
    ends = accumulate(get_cwidth(character) for _style, character in characters)
    count = max(1, sum(end <= room for end in ends))
    return characters[:count], characters[count:]
