"""The class's results at a glance: trainees by exams, and by practical items."""

from collections.abc import Iterator
from datetime import date

from trainer.practice.course.course_file import item_key
from trainer.practice.course.progress import Progress
from trainer.practice.course.sitting import latest_result
from trainer.reports.page import Block, Listing, Words
from trainer.reports.progress import wording

COLUMNS = 3  # of results in one table, which then fits 80 columns


def gradebook(trainees: dict[str, Progress], today: date) -> Iterator[Block]:
    """`trainees` is each one's progress, by name."""
    every = trainees.values()
    qualifying = {each.exam.key: each.exam.title for progress in every for each in progress.exams}
    others = {
        sitting.drill: sitting.title
        for progress in every
        for sitting in progress.sittings
        if not (sitting.is_test_out or sitting.drill in qualifying)
    }
    items = {item_key(each.item): each.item for progress in every for each in progress.practical}
    yield from _tables(
        "Exams that qualify",
        list(trainees),
        [(title, [_qualifying(each, key) for each in every]) for key, title in qualifying.items()],
    )
    yield from _tables(
        "Practical items",
        list(trainees),
        [(item, [_practical(each, key, today) for each in every]) for key, item in items.items()],
    )
    yield from _tables(
        "Other exams, which decide nothing",
        list(trainees),
        [(title, [_latest(each, key) for each in every]) for key, title in others.items()],
    )


def _tables(
    title: str, names: list[str], columns: list[tuple[str, list[Words]]]
) -> Iterator[Listing]:
    for start in range(0, len(columns), COLUMNS):
        shown = columns[start : start + COLUMNS]
        rows = [
            [Words(name), *(cells[place] for _, cells in shown)] for place, name in enumerate(names)
        ]
        headings = ["Trainee", *(heading.lstrip(">") for heading, _ in shown)]
        yield Listing(title, headings, rows, shape="half" if len(shown) == 1 else "wide")


def _latest(progress: Progress, drill: str) -> Words:
    """The latest full sitting, or else the latest."""
    sitting = latest_result([s for s in progress.sittings if s.drill == drill])
    if sitting is None:
        return Words("not sat", tone="muted")
    result = wording.result(sitting)
    notes = [f"{sitting.result.right}/{sitting.result.asked}", f"attempt {sitting.attempt}"]
    if sitting.result.word == "failed" and not all(kind.quick for kind in sitting.result.kinds):
        notes.insert(1, "too slow")
    return Words(result.text, ", ".join([*notes, *sitting.remarks]), result.tone)


def _qualifying(progress: Progress, drill: str) -> Words:
    [exam] = [each for each in progress.exams if each.exam.key == drill]
    latest, shown = latest_result(exam.sittings), _latest(progress, drill)
    if latest is exam.passed_in or latest is None:
        return shown
    if passed := exam.passed_in:
        return Words(shown.text, f"{shown.note}; qualified at attempt {passed.attempt}", shown.tone)
    if latest.result.passed:
        return Words("Passed", f"{shown.note}; does not qualify", "warn")
    return shown


def _practical(progress: Progress, key: str, today: date) -> Words:
    marks = (each.mark for each in progress.practical if item_key(each.item) == key)
    return wording.practical_mark(next(marks, None), today)
