"""The class's results at a glance: trainees by exams, and by practical items."""

from collections.abc import Iterator

from trainer.practice.course.course_file import item_key
from trainer.practice.course.sitting import latest_result
from trainer.reports.page import Block, Listing, Words
from trainer.reports.progress import wording
from trainer.reports.progress.trainee_figures import TraineeReport

COLUMNS = 3  # of results in one table, which then fits 80 columns


def gradebook(trainees: list[TraineeReport]) -> Iterator[Block]:
    if not trainees:
        return
    qualifying = {exam.key: exam.title for exam in trainees[0].progress.syllabus.course.exams}
    others = {
        sitting.drill: sitting.title
        for trainee in trainees
        for sitting in trainee.progress.sittings
        if not (sitting.is_test_out or sitting.drill in qualifying)
    }
    items = {item_key(each.item): each.item for t in trainees for each in t.progress.practical}
    yield from _tables(
        "Exams that qualify",
        trainees,
        [(title, [_qualifying(t, key) for t in trainees]) for key, title in qualifying.items()],
    )
    yield from _tables(
        "Practical items",
        trainees,
        [(item, [_practical(t, key) for t in trainees]) for key, item in items.items()],
    )
    yield from _tables(
        "Other exams, which decide nothing",
        trainees,
        [(title, [_latest(t, key) for t in trainees]) for key, title in others.items()],
    )


def _tables(
    title: str, trainees: list[TraineeReport], columns: list[tuple[str, list[Words]]]
) -> Iterator[Listing]:
    for start in range(0, len(columns), COLUMNS):
        shown = columns[start : start + COLUMNS]
        rows = [
            [Words(trainee.name), *(cells[place] for _, cells in shown)]
            for place, trainee in enumerate(trainees)
        ]
        headings = ["Trainee", *(heading.lstrip(">") for heading, _ in shown)]
        yield Listing(title, headings, rows, shape="half" if len(shown) == 1 else "wide")


def _latest(trainee: TraineeReport, drill: str) -> Words:
    """The latest full sitting, or else the latest."""
    sitting = latest_result([s for s in trainee.progress.sittings if s.drill == drill])
    if sitting is None:
        return Words("not sat", tone="muted")
    result = wording.result(sitting)
    notes = [f"{sitting.result.right}/{sitting.result.asked}", f"attempt {sitting.attempt}"]
    return Words(result.text, ", ".join([*notes, *sitting.remarks]), result.tone)


def _qualifying(trainee: TraineeReport, drill: str) -> Words:
    [exam] = [each for each in trainee.progress.exams if each.exam.key == drill]
    latest, shown = latest_result(exam.sittings), _latest(trainee, drill)
    if latest is exam.passed_in or latest is None:
        return shown
    if passed := exam.passed_in:
        return Words(shown.text, f"{shown.note}; qualified at attempt {passed.attempt}", shown.tone)
    if latest.result.passed:
        return Words("Passed", f"{shown.note}; does not qualify", "warn")
    return shown


def _practical(trainee: TraineeReport, key: str) -> Words:
    marks = (each.mark for each in trainee.progress.practical if item_key(each.item) == key)
    return wording.practical_mark(next(marks, None), trainee.today)
