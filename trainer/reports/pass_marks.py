"""An exam's marks on one paper, for its briefing and its answer key."""

from collections import Counter

from trainer.practice.kinds import KINDS, describe, kind_named
from trainer.practice.plan import Plan
from trainer.reports.page import Listing, plain_listing


def pass_marks(plan: Plan, *, timed: bool) -> Listing:
    """Without `timed`, the misses alone: paper has no clock."""
    asked, marks = Counter(question.kind for question in plan.paper()), plan.marks
    rows = []
    for kind in dict.fromkeys([*marks, *asked]):
        mark = marks.get(kind)
        misses = str(mark.misses_allowed(asked[kind])) if mark else "not marked"
        seconds = f"{mark.seconds:g} s or less" if mark and mark.seconds else ""
        if asked[kind]:
            rows.append([kind_named(kind).name, str(asked[kind]), misses, seconds])
    columns = 4 if timed and any(seconds for *_, seconds in rows) else 3
    headings = ["Kind", ">Asked", ">May miss", ">Usual time"]
    note = ""
    if fatal := [_in_words(start, plan) for start in plan.drill.fatal]:
        note = f"One mistake of these kinds fails the exam: {'; '.join(fatal)}."
    return plain_listing(headings[:columns], (row[:columns] for row in rows), note=note)


def _in_words(start: str, plan: Plan) -> str:
    return KINDS[start].name if start in KINDS else describe(start, plan.house)
