"""Drawing a question: its scene, its prompt, and the explanation of a miss."""

from collections.abc import Iterator

from trainer.practice.question import Answer, Question
from trainer.practice.scene import Layout, Scene
from trainer.reports.summary import what_went_wrong
from trainer.ui.felt import card_lines, coup_line, coup_lines, rack_lines, stack_lines
from trainer.ui.layout import limits_line, placard_lines, seat_lines
from trainer.ui.text import Line, centred, indented, styled, wrapped

_CARD_ROWS = 5
_GAP: list[Line] = [[]]


def question_lines(question: Question, entry: Line, below: list[Line], height: int) -> list[Line]:
    """The roomiest drawing that fits. The prompt and what is below it are never cut."""
    *first, last = wrapped(question.prompt, "prompt")
    prompt = [*map(centred, first), centred(last + entry)]
    for scene in _drawings(question):
        for above, under in ((_GAP, _GAP), (_GAP, []), ([], [])):
            lines = [*scene, *above, *prompt, *(under if below else []), *below]
            if len(lines) <= height:
                return lines
    cut = styled("  … a taller window shows the rest", "notice")
    return [*scene[: max(0, height - len(prompt) - len(below) - 1)], cut, *prompt, *below]


def explanation(question: Question, answer: Answer) -> list[Line]:
    said = wrapped(f"✗ {what_went_wrong(question, answer)}", "wrong", hang=2)
    chart = [_chart_line(text) for text in question.chart]
    roomy = _GAP if chart and not question.scene.layout else []
    return indented([*said, *wrapped(question.reason), *roomy, *indented(chart)])


def _chart_line(text: str) -> Line:
    before, _, rest = text.partition("[")
    cell, _, after = rest.partition("]")
    return styled(before) + styled(f"[{cell}]", "chosen") + styled(after)


def _drawings(question: Question) -> Iterator[list[Line]]:
    """Ways to draw the scene, from the roomiest to the tightest."""
    scene = question.scene
    cards = _cards(question)
    small = [coup_line(scene.coup)] if scene.coup else [line for line in cards if line]
    notes = _notes(scene)
    if scene.layout:
        yield from _table_drawings(scene, scene.layout, cards, small, notes)
        return
    yield [*_GAP, *cards, *(_GAP if notes else []), *notes]
    yield [*_GAP, *cards, *notes]
    yield [*small, *notes]


def _table_drawings(
    scene: Scene, layout: Layout, cards: list[Line], small: list[Line], notes: list[Line]
) -> Iterator[list[Line]]:
    house = scene.house
    if layout.eyes_on == "limits":
        small = placard_lines(house, layout)
        cards = [*_GAP, *small, *_GAP * (_CARD_ROWS - len(small))]
    else:
        cards = [limits_line(house), *(cards or _GAP * _CARD_ROWS)]
    every = seat_lines(house, layout, layout.seats)
    # What a miss needs least goes first: other seats, once one seat or the cards are in hand.
    needed = [
        seat
        for seat in layout.seats
        if seat.taken and layout.eyes_on != "cards" and layout.in_hand in (None, seat.number)
    ]
    fewer = seat_lines(house, layout, needed) if needed else []
    if len(layout.seats) <= 9:
        yield [*cards, *every, *(_GAP if notes else []), *notes]
        yield [*cards, *every, *notes]
        yield [*cards, *fewer, *notes]
    yield [*small, *every, *notes]
    yield [*small, *fewer, *notes]


def _cards(question: Question) -> list[Line]:
    scene = question.scene
    if scene.coup:
        # At the table, which hand decides the next card is part of the question.
        named = (
            question.side if question.side and question.side.title() in question.prompt else None
        )
        return coup_lines(scene.coup, named)
    if scene.turned_up:
        return [*_GAP, *map(centred, card_lines(scene.turned_up))]
    if scene.stack:
        return stack_lines(scene.house, scene.stack, _CARD_ROWS)
    return []


def _notes(scene: Scene) -> list[Line]:
    lines = []
    if scene.bet and scene.stake:
        seat = scene.layout and scene.layout.in_hand
        bet = f"{scene.house.money(scene.stake)} on {scene.bet.name}"
        lines.append(styled(f"Seat {seat}: {bet}" if seat else f"Bet: {bet}", "notice"))
    for note in scene.notes:
        lines += wrapped(note, "quiet" if note.startswith("House: ") else "")
    return [*map(centred, lines), *(rack_lines(scene.house) if scene.rack else [])]
