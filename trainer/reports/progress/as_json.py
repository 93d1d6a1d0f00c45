"""Progress reports for other programs. docs/reports.md lists every key."""

from collections.abc import Collection
from datetime import date

from msgspec.structs import asdict

from trainer.catalogs import ENGLISH
from trainer.language import reading_in, reworded
from trainer.practice.coach.sprint import is_sprint, plain_key
from trainer.practice.coach.wrong_methods import MethodShown
from trainer.practice.course import wording
from trainer.practice.course.transcript import Sitting, latest_result
from trainer.practice.kinds.watch import SORTS
from trainer.practice.question import Answer
from trainer.reports.progress.class_figures import ClassReport
from trainer.reports.progress.scores import Scores, Tableau, Tally
from trainer.reports.progress.trainee_figures import DealtShoe, TraineeReport, Trouble
from trainer.reports.progress.watching import catches, clean_coups
from trainer.rules.money import format_money

Json = dict[str, object]

_STANDINGS = {"lapsed": "stopped", "slow": "stuck"}  # so that a program meets only four words


@reading_in(ENGLISH)
def report_json(report: ClassReport) -> Json:
    return {
        "date": report.today.isoformat(),
        "since": report.since and report.since.isoformat(),
        "trainees": [_trainee(trainee, report.today) for trainee in report.trainees],
        "tableau": _tableau(report.tableau),
        "most_missed": [
            {**_skill(each.skill, each.scope), **_count(each.tally), "missed_by": each.missed_by}
            for each in report.most_missed
        ],
    }


def _trainee(report: TraineeReport, today: date) -> Json:
    progress, standing = report.progress, report.standing
    exam = latest_result(progress.sittings)
    return {
        "id": report.trainee.id,
        "name": report.name,
        "staff_number": report.trainee.staff_number or None,
        "group": report.group or None,
        "certificates": [
            {
                "number": each.issued.number,
                "status": each.status(today),
                "issued": each.day.isoformat(),
                "expires": each.issued.expires and each.issued.expires.isoformat(),
            }
            for each in report.certificates
        ],
        "answers": report.tally.answers,
        "correct": report.tally.correct,
        "seconds": report.seconds,
        "last_practice": standing.last_day and standing.last_day.isoformat(),
        "house": report.house.name,
        "course": progress.syllabus.course.key,
        "ready": progress.ready,
        "missing": wording.what_is_missing(progress),
        "standing": _STANDINGS.get(standing.word, standing.word),
        "lapsed": standing.lapsed,
        "steps": _steps(report),
        "practical": [
            {"item": each.item, "required": each.required, "passed": each.mark and each.passed}
            for each in progress.practical
        ],
        "recent": _count(Tally(progress.accuracy.given, progress.accuracy.right)),
        "next": plain_key(report.day.up_next.drill.key),
        "sprint": is_sprint(report.day.up_next.drill),
        "scores": {strand: _scores(scores) for strand, scores in report.scores.items()},
        "weakest": [_trouble(each) for each in report.weakest],
        "slowest": [_trouble(each) for each in report.slowest],
        "mistakes": [_wrong_method(each) for each in standing.wrong_methods],
        "exam": exam and _exam(exam),
        "exams": [_exam(each) for each in report.exams],
        "shoes": [_shoe(shoe) for shoe in report.shoes],
        "watching": [_watching(*each) for each in report.watched.items()],
    }


def _watching(currency: str, answers: list[Answer]) -> Json:
    def figures(sorts: Collection[str]) -> Json:
        found = catches(answers, sorts)
        return {**asdict(found), "got_past": format_money(found.got_past)}

    return {
        "currency": currency,
        "clean": clean_coups(answers),
        **figures(SORTS),
        "sorts": [{"sort": sort, **figures([sort])} for sort in SORTS],
    }


def _steps(report: TraineeReport) -> list[Json]:
    """The course's steps, and then its exams."""
    progress, paces = report.progress, {key: each.pace for key, each in report.paces.items()}
    steps = [(step.key, step.done, wording.step_status(step)) for step in progress.steps]
    steps += [(q.exam.key, bool(q.passed_in), wording.exam_status(q)) for q in progress.exams]
    return [
        {
            "drill": drill,
            "done": done,
            "status": status,
            "median_ms": paces[drill].usual_ms if drill in paces else None,
            "target_ms": paces[drill].target_ms if drill in paces else None,
        }
        for drill, done, status in steps
    ]


def _count(tally: Tally) -> Json:
    accuracy = None if tally.percent is None else tally.correct / tally.answers
    return {"answers": tally.answers, "correct": tally.correct, "accuracy": accuracy}


def _timed(tally: Tally) -> Json:
    times = {"timed": tally.timed, "median_ms": tally.median_ms, "p90_ms": tally.p90_ms}
    return {**_count(tally), **times}


def _skill(skill: str, scope: str) -> Json:
    return {"skill": skill, "house": scope or None}


def _tableau(tableau: Tableau) -> list[list[Json]]:
    return [[_count(cell) for cell in row] for row in tableau]


def _scores(scores: Scores) -> Json:
    return {
        **_count(scores.tally),
        "kinds": [
            {"kind": kind.name, "house": kind.scope or None, **_timed(kind.tally)}
            for kind in scores.kinds
        ],
        "days": [
            {
                "day": each.day.isoformat(),
                **_count(each.tally),
                "cards": _timed(each.cards),
                "bets": _timed(each.bets),
            }
            for each in scores.days
        ],
        "tableau": _tableau(scores.tableau),
        "skills": [{**_skill(*key), **_timed(tally)} for key, tally in scores.skills.items()],
    }


def _trouble(trouble: Trouble) -> Json:
    return {**_skill(trouble.skill, trouble.scope), "from": trouble.strand, **_timed(trouble.tally)}


def _wrong_method(shown: MethodShown) -> Json:
    return {
        "method": shown.method.key,
        "matches": len(shown.matches),
        "chances": shown.chances,
        "drill": shown.method.drill,
    }


def _exam(exam: Sitting) -> Json:
    return {
        "drill": exam.drill,
        "title": reworded(exam.title),
        "house": exam.house.name,
        "seed": exam.seed,
        "paper": exam.paper,
        "day": exam.day.isoformat(),
        "attempt": exam.attempt,
        "result": exam.word,
        "supervised": exam.supervised,
        "full": exam.is_full,
        "remarks": [reworded(remark) for remark in exam.remarks],
        **_count(Tally(exam.result.asked, exam.result.right)),
        "kinds": [
            {
                "kind": each.kind,
                "answers": each.asked,
                "correct": each.right,
                "median_ms": round(1000 * each.seconds),
                "passed": each.passed,
            }
            for each in exam.result.kinds
        ],
    }


def _shoe(shoe: DealtShoe) -> Json:
    return {
        "day": shoe.session.day,
        "deal": shoe.session.deal,
        "house": shoe.session.house.name,
        "coups": shoe.coups.answers,
        "clean": shoe.coups.correct,
        "median_ms": shoe.coup_ms,
        "mistakes": shoe.mistakes,
        "overpaid": format_money(shoe.overpaid),
        "underpaid": format_money(shoe.underpaid),
    }
