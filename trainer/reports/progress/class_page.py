"""The class's page: who is ready, who needs help, and what to teach tomorrow."""

from collections import Counter
from collections.abc import Iterator

from trainer.language import _, listed, ngettext, pgettext
from trainer.practice.course.progress import Progress
from trainer.practice.course.transcript import Sitting, latest_result
from trainer.practice.course.wording import duration
from trainer.practice.exams import KindResult
from trainer.practice.kinds import describe
from trainer.reports.page import Block, Listing, Page, Section, Words, to_the_right
from trainer.reports.progress import wording
from trainer.reports.progress.class_figures import ClassReport, Paper
from trainer.reports.progress.gradebook import gradebook
from trainer.reports.progress.scores import Tally, grouped
from trainer.reports.progress.trainee_figures import TraineeReport
from trainer.reports.progress.wording import (
    in_house,
    kind_name,
    score,
    seconds,
    short_date,
    some_of,
)

LATEST_PAPERS = 6
KINDS_SHOWN = 5  # of a paper; one at the table has more than a sheet can hold


def class_page(report: ClassReport) -> Page:
    trainees = report.trainees
    houses = sorted({trainee.house.label for trainee in trainees})
    count = Counter(trainee.standing.word for trainee in trainees)
    where = ngettext("{count} house", "{count} houses", len(houses))
    if len(houses) == 1:
        where = _("{house} house", house=houses[0])
    who = ngettext("{count} trainee", "{count} trainees", len(trainees))
    results = list(gradebook({each.trainee: each.progress for each in trainees}, report.today))
    stopped = count["stopped"] + count["lapsed"]
    sections = [
        Section(_("Who is ready?"), [_roll(report)]),
        Section(_("Who is stuck or has stopped?"), list(_worries(trainees))),
        Section(_("Who is too slow?"), list(_too_slow(trainees))),
        Section(_("Gradebook"), results or [Words(_("No exam sat."), tone="muted")]),
        Section(_("What should be taught next?"), list(_misses(report))),
        Section(_("How did each paper go?"), list(_papers(report))),
    ]
    return Page(
        title=_("Baccarat dealers: class report"),
        subtitle=f"{who} · {where} · {wording.period(report.today, report.since)}",
        highlights=[
            # Translators: each of these five follows a number of trainees.
            Words(str(count["ready"]), ngettext("ready", "ready", count["ready"]), "good"),
            Words(str(count["learning"]), _("learning")),
            Words(str(count["slow"]), _("too slow"), "warn" if count["slow"] else ""),
            # Translators: of a trainee who makes no progress.
            Words(str(count["stuck"]), _("stuck"), "bad" if count["stuck"] else ""),
            Words(str(stopped), _("stopped"), "warn" if count["stopped"] else ""),
        ],
        sections=[section for section in sections if section.blocks],
    )


def anchor(place: int) -> str:
    """For the page of the trainee at this place in the class."""
    return f"trainee-{place + 1}"


def _roll(report: ClassReport) -> Listing:
    rows = []
    for place, trainee in enumerate(report.trainees):
        progress, last = trainee.progress, trainee.standing.last_day
        done, steps = progress.done
        rows.append(
            [
                Words(trainee.name, link=anchor(place)),
                wording.standing(trainee.standing),
                Words(short_date(last, report.today) if last else "–"),
                Words(duration(trainee.seconds)),
                Words(bar=done / steps),
                Words(some_of(done, steps)),
                score(Tally(progress.accuracy.given, progress.accuracy.right)),
                Words(note=_first_missing(progress)),
            ]
        )
    when = to_the_right(pgettext("day", "Last"), pgettext("spent in practice", "Time"))
    how_far = [_("Course"), *to_the_right(_("Steps"), _("Lately"))]
    # Translators: how a trainee is doing.
    standing = _("Standing")
    headings = [_("Trainee"), standing, *when, *how_far, _("Needs")]
    note = _("Last: the latest day of practice. Time: spent answering. Lately: the latest answers.")
    return Listing("", headings, rows, note, "wide", spare=(3, 4))


def _first_missing(progress: Progress) -> str:
    missing = [
        *(step.title for step in progress.steps if not step.done),
        *(each.exam.title for each in progress.exams if not each.passed_in),
        *(each.item for each in progress.practical if each.required and not each.passed),
    ]
    if missing:
        return missing[0]
    if progress.lapsed:
        return progress.syllabus.check.title
    if progress.accuracy.given < progress.accuracy.of:
        return _("More answers")
    return "" if progress.accuracy.holds else _("Accuracy")


def _worries(trainees: list[TraineeReport]) -> Iterator[Block]:
    stuck = [trainee for trainee in trainees if trainee.standing.word == "stuck"]
    stopped = [trainee for trainee in trainees if trainee.standing.word in ("stopped", "lapsed")]
    for each in stuck:
        yield Words(_("{name} is stuck.", name=each.name), wording.trouble(each.standing), "bad")
    for each in stopped:
        who = _("{name} has stopped.", name=each.name)
        yield Words(who, wording.trouble(each.standing), "warn")
    if not (stuck or stopped):
        yield Words(_("Nobody."), tone="muted")


def _too_slow(trainees: list[TraineeReport]) -> Iterator[Block]:
    for each in trainees:
        if each.standing.is_too_slow:
            who = _("{name} is too slow.", name=each.name)
            yield Words(who, wording.too_slow(each.standing), "warn")


def _misses(report: ClassReport) -> Iterator[Block]:
    def rule(skill: str, scope: str, scopes: set[str]) -> Words:
        """It names its house, unless that is the only one in question."""
        house = report.houses.get(scope)
        return Words(describe(skill, house), in_house(house) if house and scopes != {scope} else "")

    yield wording.heat_map(_("Banker's rule in the class's practice"), report.tableau)
    scopes = {trainee.scope for trainee in report.trainees}
    rows = [
        [
            rule(it.skill, it.scope, scopes),
            score(it.tally),
            Words(some_of(it.missed_by, it.asked_of)),
        ]
        for it in report.most_missed
    ]
    if rows:
        note = _("Missed by: trainees who got it wrong at least once, of those who were asked.")
        headings = [_("Rule"), *to_the_right(pgettext("answers", "Right"), _("Missed by"))]
        yield Listing(_("Most missed in practice"), headings, rows, note, "half")
    if report.missed_in_exams:
        scopes = {scope for _skill, scope in report.missed_in_exams}
        rows = [
            [rule(skill, scope, scopes), Words(str(len(names))), Words(note=listed(names, ","))]
            for (skill, scope), names in report.missed_in_exams.items()
        ]
        headings = [_("Rule"), *to_the_right(_("Missed by")), _("Who")]
        yield Listing(_("Most missed in exams"), headings, rows, shape="wide")


def _papers(report: ClassReport) -> Iterator[Block]:
    for paper in reversed(report.papers[-LATEST_PAPERS:]):
        yield _paper(paper, report)
    if earlier := len(report.papers[:-LATEST_PAPERS]):
        said = ngettext(
            "{count} earlier paper not shown.", "{count} earlier papers not shown.", earlier
        )
        yield Words(said, tone="muted")
    if not report.papers:
        yield Words(_("No exam sat."), tone="muted")


def _paper(paper: Paper, report: ClassReport) -> Listing:
    # Every go at a set paper shows, since the first is the fair one. Of the rest, the one that
    # counts.
    goes = grouped(paper.sittings)
    counting = [(who, exam) for who in goes if (exam := latest_result(goes[who]))]
    sittings = paper.sittings if paper.shared else counting
    misses: Counter[str] = Counter()
    for _who, exam in sittings:
        misses.update({each.kind: each.asked - each.right for each in exam.result.kinds})
    kinds = [kind for kind in misses if kind in dict(misses.most_common(KINDS_SHOWN))]
    rows = []
    for who, exam in sittings:
        kind_results = {each.kind: _verdict(each, exam) for each in exam.result.kinds}
        seed = "" if paper.shared else _("seed {seed}", seed=exam.seed)
        rows.append(
            [
                Words(who.name),
                Words(short_date(exam.day, report.today)),
                wording.result(exam),
                wording.exam_score(exam),
                *(kind_results.get(kind, Words("–", tone="muted")) for kind in kinds),
                Words(note=listed(filter(None, [wording.exam_notes(exam), seed]), ";")),
            ]
        )
    passed = len({who for who, exam in sittings if exam.is_full and exam.result.passed})
    exam = sittings[0][1]
    which = _("seed {seed}", seed=exam.seed) if paper.shared else _("own papers")
    slots = {"exam": exam.title, "paper": which, "house": exam.house.label}
    title = _(
        "{exam}, {paper}, {house} house: {some} of {all} passed in full",
        some=passed,
        all=len(goes),
        **slots,
    )
    right = to_the_right(pgettext("answers", "Right"), *map(kind_name, kinds))
    headings = [_("Trainee"), *to_the_right(_("Day")), _("Result"), *right, _("Notes")]
    return Listing(title, headings, rows, shape="wide", spare=tuple(range(4, 4 + len(kinds))))


def _verdict(verdict: KindResult, exam: Sitting) -> Words:
    right = f"{verdict.right}/{verdict.asked}"
    if verdict.passed or exam.result.word != "failed":
        return Words(right)
    return Words(f"✗ {right}", "" if verdict.quick else seconds(1000 * verdict.seconds).text, "bad")
