"""The class's results at a glance: trainees by exams, and by practical items."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial

from trainer.language import N_, Labels, _, listed
from trainer.practice.course.progress import Progress
from trainer.practice.course.transcript import latest_result
from trainer.practice.course.wording import exam_status
from trainer.reports.page import Block, Listing, Words
from trainer.reports.progress import wording
from trainer.store.school import School, Trainee

COLUMNS = 3  # of results in one table, which then fits 80 columns
_OF_AN_EXAM = ("result", "qualifies", "right", "asked", "attempts", "supervised", "day")
_STATUSES = Labels({"valid": N_("valid"), "expired": N_("expired"), "revoked": N_("revoked")})


def summary(school: School, trainees: dict[Trainee, Progress], today: date) -> Listing:
    rows = []
    for trainee, progress in trainees.items():
        done = sum(step.done for step in progress.steps)
        held = [
            Words(each.issued.number, _STATUSES[each.status(today)])
            for each in school.certificates(trainee)
        ]
        rows.append(
            [
                Words(trainee.name, trainee.staff_number),
                Words(_("{done} of {of}", done=done, of=len(progress.steps))),
                Words(_("✓ Ready"), tone="good") if progress.ready else Words(_("Not ready")),
                held[-1] if held else Words("–", tone="muted"),
            ]
        )
    headings = [_("Trainee"), _("Steps done"), _("Standing"), _("Certificate")]
    return Listing("", headings, rows, shape="wide")


def gradebook(trainees: dict[Trainee, Progress], today: date) -> Iterator[Block]:
    every = trainees.values()
    qualifying = {each.exam.key: each.exam.title for progress in every for each in progress.exams}
    others = {
        sitting.drill: sitting.title
        for progress in every
        for sitting in progress.sittings
        if not (sitting.is_test_out or sitting.deleted or sitting.drill in qualifying)
    }
    items = {each.id: each.item for progress in every for each in progress.practical}
    yield from _tables(_("Exams that qualify"), trainees, qualifying, _qualifying)
    yield from _tables(_("Practical items"), trainees, items, partial(_practical, today=today))
    yield from _tables(_("Other exams, which decide nothing"), trainees, others, _latest)


def gradebook_rows(
    school: School, trainees: dict[Trainee, Progress], today: date
) -> Iterator[Sequence[object]]:
    """For a spreadsheet: a header, then a row for each trainee. It is in no one's language."""
    every = trainees.values()
    exams = list(dict.fromkeys(each.exam.key for progress in every for each in progress.exams))
    sat = (it.drill for each in every for it in each.sittings if not (it.is_test_out or it.deleted))
    exams += sorted(set(sat) - set(exams))
    items = {each.id: each.item for progress in every for each in progress.practical}
    yield [
        *("id", "name", "staff_number", "group", "course", "ready", "steps_done", "steps"),
        *("certificate", "certificate_status"),
        *(f"{key}: {column}" for key in exams for column in _OF_AN_EXAM),
        *items.values(),
    ]
    for trainee, progress in trainees.items():
        latest = school.certificates(trainee)[-1:]
        marks = {each.id: each.mark.passed for each in progress.practical if each.mark}
        yield [
            *(trainee.id, trainee.name, trainee.staff_number, school.groups[trainee.group].name),
            *(progress.syllabus.course.key, "yes" if progress.ready else "no"),
            *(sum(step.done for step in progress.steps), len(progress.steps)),
            *((latest[0].issued.number, latest[0].status(today)) if latest else ("", "")),
            *(cell for key in exams for cell in _exam_cells(progress, key)),
            *({True: "passed", False: "failed", None: ""}[marks.get(id)] for id in items),
        ]


def _exam_cells(progress: Progress, drill: str) -> Sequence[object]:
    """Of the sitting that qualifies, or else of the latest."""
    goes = [each for each in progress.sittings if each.drill == drill and not each.deleted]
    counted = [each.passed_in for each in progress.exams if each.exam.key == drill]
    sitting = next(filter(None, counted), None) or latest_result(goes)
    if sitting is None:
        return [""] * len(_OF_AN_EXAM)
    qualifies = ("yes" if counted[0] else "no") if counted else ""
    result, supervised = sitting.result, "yes" if sitting.supervised else "no"
    return sitting.word, qualifies, result.right, result.asked, len(goes), supervised, sitting.day


def _tables(
    title: str,
    trainees: dict[Trainee, Progress],
    columns: dict[str, str],
    cell: Callable[[Progress, str], Words],
) -> Iterator[Listing]:
    """`columns` has each one's heading, under the key that `cell` is given."""
    for start in range(0, len(columns), COLUMNS):
        shown = list(columns)[start : start + COLUMNS]
        rows = [
            [Words(it.name, it.staff_number), *(cell(progress, key) for key in shown)]
            for it, progress in trainees.items()
        ]
        headings = [_("Trainee"), *(columns[key].lstrip(">") for key in shown)]
        yield Listing(title, headings, rows, shape="half" if len(shown) == 1 else "wide")


def _latest(progress: Progress, drill: str) -> Words:
    """The latest full sitting, or else the latest."""
    sitting = latest_result([s for s in progress.sittings if s.drill == drill and not s.deleted])
    if sitting is None:
        return Words(_("not sat"), tone="muted")
    result = wording.result(sitting)
    notes = [
        f"{sitting.result.right}/{sitting.result.asked}",
        _("attempt {number}", number=sitting.attempt),
    ]
    if sitting.result.word == "failed" and not all(kind.quick for kind in sitting.result.kinds):
        notes.insert(1, _("too slow"))
    return Words(result.text, listed([*notes, *sitting.remarks], ","), result.tone)


def _qualifying(progress: Progress, drill: str) -> Words:
    exam = next((each for each in progress.exams if each.exam.key == drill), None)
    if exam is None:  # their group follows another course
        return _latest(progress, drill)
    latest, shown = latest_result(exam.sittings), _latest(progress, drill)
    if latest is exam.passed_in or latest is None:
        return shown
    if exam.passed_in:
        return Words("✓", exam_status(exam), "good")
    if latest.result.passed:
        return Words(_("Passed"), _("{latest}; does not qualify", latest=shown.note), "warn")
    return shown


def _practical(progress: Progress, key: str, today: date) -> Words:
    marks = (each.mark for each in progress.practical if each.id == key)
    return wording.practical_mark(next(marks, None), today)
