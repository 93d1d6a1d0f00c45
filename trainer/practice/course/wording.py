"""The course's facts in words, the same on the home screen and in reports.

A status has under 40 characters, so that it fits beside its bar.
"""

from trainer.language import N_, Labels, _, figure, listed, ngettext, reworded, sentences
from trainer.practice.coach.mastery import Mastery, Quota
from trainer.practice.coach.pace import Pace
from trainer.practice.coach.sprint import is_sprint
from trainer.practice.course.day import Day, Piece
from trainer.practice.course.progress import Practical, Progress, TooSlow
from trainer.practice.course.qualifying import Flaw, Qualifier
from trainer.practice.course.steps import Step
from trainer.practice.course.transcript import Sitting
from trainer.practice.kinds import describe, kind_named
from trainer.rules.house import House
from trainer.words import quoted

_FLAWS: Labels[Flaw] = Labels(
    {
        "shortened": N_("passed, but shortened"),
        "seen-paper": N_("passed, but on a paper seen before"),
        "other-house": N_("passed, but under other table rules"),
        "other-exam": N_("passed, but not the course's version"),
        "over-the-limit": N_("passed, but after the last attempt"),
        "unsupervised": N_("passed, but not in class"),
        "extra-time": N_("passed, but with extra time that was not given"),
    }
)

# Steps


def step_status(step: Step) -> str:
    if step.done:
        return _("passed the short test") if step.state == "tested-out" else _("mastered")
    if step.state == "new":
        return _("not started")
    if step.behind:
        return _behind_status(step.behind)
    if step.rules_changed and not step.share:
        return _("open again: the table's rules changed")
    if step.state == "reopened" and step.gap:
        return _("open again: a mistake keeps coming back")
    if step.coups and step.gap:
        return _("a mistake keeps coming back")
    if coups := step.coups:
        slots = {"clean": coups.right, "dealt": coups.given, "needed": coups.needed, "of": coups.of}
        return _("{clean} of {dealt} clean; needs {needed} of {of}", **slots)
    return _("good so far: prove it again tomorrow") if step.rests else _rules_status(step)


def _rules_status(step: Step) -> str:
    cases, left = len(step.topic.skills), [rule for rule in step.rules if not rule.is_proved]
    if unseen := sum(rule.unseen for rule in step.rules):
        return ngettext(
            "{seen} of {count} case seen",
            "{seen} of {count} cases seen",
            cases,
            seen=cases - unseen,
        )
    if not (step.rules[0].in_step.holds or any(rule.missed for rule in left)):
        return accuracy_status(step.rules[0].in_step)
    if len(step.rules) > 1:
        proved = len(step.rules) - len(left)
        return _("{some} of {all} rules mastered", some=proved, all=len(step.rules))
    return rule_status(step.rules[0])


def rule_status(rule: Mastery) -> str:
    """The first thing that stands in the way of a rule that is not proved."""
    if rule.unseen:
        return ngettext("{count} case not seen yet", "{count} cases not seen yet", rule.unseen)
    if rule.missed:
        return ngettext(
            "{count} case missed when last asked",
            "{count} cases missed when last asked",
            rule.missed,
        )
    if not rule.in_rule.holds:
        return accuracy_status(rule.in_rule)
    if rule.never_quick:
        return ngettext(
            "{count} tricky case not yet quick",
            "{count} tricky cases not yet quick",
            rule.never_quick,
        )
    return ngettext(
        "{count} tricky case to prove another day",
        "{count} tricky cases to prove another day",
        rule.on_one_day,
    )


def accuracy_status(quota: Quota) -> str:
    if quota.given < quota.of:
        to_go = quota.of - quota.given
        return ngettext("{count} more answer to go", "{count} more answers to go", to_go)
    slots = {"right": quota.right, "of": quota.of, "needed": quota.needed}
    return _("{right} of the last {of} right; needs {needed}", **slots)


def why_open(step: Step, house: House) -> str | None:
    """If it is for more than a lack of practice."""
    case, title = describe(step.gap, house) if step.gap else None, step.title
    if step.behind:
        return why_slow(step)
    if step.rules_changed:
        return _("{step} is open again, because the table's rules changed.", step=title)
    if step.state != "reopened":
        return case and _("In {step}, this keeps going wrong: {case}.", step=title, case=case)
    if case:
        return _(
            "{step} is open again, because this keeps going wrong: {case}.", step=title, case=case
        )
    return _("{step} must be earned again, because a mistake kept coming back.", step=title)


# Pace


def in_seconds(milliseconds: float | None) -> str:
    return "–" if milliseconds is None else _("{seconds} s", seconds=f"{milliseconds / 1000:.1f}")


def times_of(pace: Pace) -> dict[str, str]:
    """The usual time and the target. One that is over its target never reads as equal to it."""
    usual, target = in_seconds(pace.usual_ms), in_seconds(pace.target_ms)
    if pace.is_behind and pace.usual_ms and usual == target:
        usual = in_seconds(pace.usual_ms + 100)
    return {"usual": usual, "target": target}


def _behind_status(pace: Pace) -> str:
    if pace.usual_ms is None:
        return _("right, but not timed yet")
    return _("right but slow: {usual}, target {target}", **times_of(pace))


def slow_part(step: Step, pace: Pace) -> str:
    """The rule or the kind of question that a pace is of, unless it is of the whole step."""
    has_others = len(step.topic.terms.drill.kinds) > 1
    return reworded(pace.rule) or (kind_named(pace.kind).name if has_others else "")


def part_of(step: Step, pace: Pace) -> str:
    part = slow_part(step, pace)
    return _("{step} ({part})", step=step.title, part=part) if part else step.title


def why_slow(step: Step) -> str:
    assert step.behind
    what = part_of(step, step.behind)
    if step.behind.usual_ms is None:
        return _("{step}: the answers are right, but too few were timed.", step=what)
    return _(
        "{step}: right, but too slow. The usual time is {usual}. The target is {target}.",
        step=what,
        **times_of(step.behind),
    )


def why_failed(slow: TooSlow) -> str:
    return _(
        "{exam} was failed on pace ({kind}). The usual time is {usual}. The target is {target}.",
        exam=slow.exam.exam.title,
        kind=kind_named(slow.pace.kind).name,
        **times_of(slow.pace),
    )


# Exams and practical items


def word_for(sitting: Sitting) -> str:
    return {
        "passed": _("passed"),
        "failed": _("failed"),
        "abandoned": _("abandoned"),
        "under-way": _("under way"),
        "stopped": _("stopped in class"),
    }[sitting.word]


def sitting_status(sitting: Sitting | None) -> str:
    """For an exam that decides nothing."""
    if sitting is None:
        return _("not sat")
    # Translators: {result} is "passed", "failed" or the like, here and in the next few.
    if sitting.shortened:
        return _("{result}, shortened", result=word_for(sitting))
    return _("{result} at attempt {attempt}", result=word_for(sitting), attempt=sitting.attempt)


def exam_status(exam: Qualifier) -> str:
    """The latest result, and whether the exam is done."""
    latest = exam.sittings[-1] if exam.sittings else None
    if passed := exam.passed_in:
        if latest is None or latest is passed:
            return sitting_status(passed)
        slots = {"attempt": passed.attempt, "result": word_for(latest)}
        return _("passed at attempt {attempt}; latest {result}", **slots)
    if latest and latest.result.passed and (flaw := exam.flaw_in(latest)):
        return _FLAWS[flaw]
    if exam.attempts_left is None:
        return sitting_status(latest)
    return ngettext(
        "{result}; {count} attempt left",
        "{result}; {count} attempts left",
        exam.attempts_left,
        result=word_for(latest) if latest else _("not sat"),
    )


def practical_status(practical: Practical) -> str:
    if practical.mark is None:
        return _("not marked yet")
    return _("passed") if practical.passed else _("failed")


# The day


def duration(seconds: int) -> str:
    """Of practice. It rounds down, so that a day's minutes show only when they are done."""
    hours, minutes = divmod(seconds // 60, 60)
    if hours:
        return _("{hours} h {minutes} min", hours=hours, minutes=f"{minutes:02}")
    if minutes:
        return _("{minutes} min", minutes=minutes)
    return _("{seconds} s", seconds=seconds)


def length_of(piece: Piece) -> str:
    if is_sprint(piece.drill):
        return _("one minute")
    if piece.count is None or piece.minutes is None:
        return _("a whole shoe")
    count = ngettext("{count} question", "{count} questions", piece.count)
    if piece.drill.deals_coups:
        count = ngettext("{count} coup", "{count} coups", piece.count)
    return ngettext(
        "{length}, about {count} minute",
        "{length}, about {count} minutes",
        piece.minutes,
        length=count,
    )


def what_is_next(day: Day, progress: Progress) -> str:
    """In sentences, what the first row of the home screen offers."""
    if day.waits:
        return sentences(_("Only your instructor can give what is missing."), *awaited(progress))
    piece = _("Next: {drill}.", drill=day.up_next.drill.title)
    return sentences(_("That is enough for today."), piece) if day.enough else piece


def awaited(progress: Progress) -> list[str]:
    """A sentence for each thing that only the instructor can give."""
    said = []
    if exams := [each.exam.title for each in progress.to_pass if not each.passed_in]:
        if progress.renewal_is_due:
            said.append(_("To renew your certificate, ask to sit {exams}.", exams=listed(exams)))
        else:
            said.append(_("Ask to sit {exams}.", exams=listed(exams)))
    if items := [each.item for each in progress.practical if each.required and not each.passed]:
        said.append(_("Ask for your mark in {items}.", items=listed(items)))
    return said


# Being ready


def what_is_missing(progress: Progress) -> list[str]:
    """A sentence for each thing that keeps a trainee from being ready."""
    missing = []
    if steps := [step.title for step in progress.steps if not step.done]:
        missing.append(_("Steps still to do: {steps}.", steps=listed(steps)))
    missing += filter(None, (why_open(step, progress.syllabus.house) for step in progress.steps))
    missing += [
        _("Exam still to pass: {exam} ({status}).", exam=it.exam.title, status=exam_status(it))
        for it in progress.exams
        if not it.passed_in
    ]
    missing += (why_failed(each) for each in progress.too_slow if each.exam in progress.exams)
    missing += [
        _(
            "Practical item still to pass: {item} ({status}).",
            item=each.item,
            status=practical_status(each),
        )
        for each in progress.practical
        if each.required and not each.passed
    ]
    quota = progress.accuracy
    if quota.given < quota.of:
        slots = {"of": figure(quota.of), "given": figure(quota.given)}
        missing.append(_("Accuracy is judged on {of} answers. So far there are {given}.", **slots))
    elif not quota.holds:
        needed = _("{needed} must be.", needed=figure(quota.needed))
        missing.append(sentences(_latest_right(quota), needed))
    if progress.lapsed:
        missing.append(
            ngettext(
                "After {count} day with no practice, the short check must be passed.",
                "After {count} days with no practice, the short check must be passed.",
                progress.idle_days,
            )
        )
    return missing


def what_renewal_needs(progress: Progress) -> list[str]:
    """A sentence for each thing that keeps a trainee from a new certificate."""
    again = [each.exam.title for each in progress.renewal or () if not each.passed_in]
    needs = [_("A new certificate needs a new pass of {exams}.", exams=listed(again))]
    return [*what_is_missing(progress), *(needs if again else [])]


def what_it_rests_on(progress: Progress) -> list[str]:
    """A sentence for each ground of a trainee's being ready."""
    title = progress.syllabus.course.title
    grounds = [_("Every step of {course} is done.", course=quoted(title))]
    grounds += [
        _(
            "{exam} was passed on a new paper, at attempt {attempt}.",
            exam=exam.exam.title,
            attempt=passed.attempt,
        )
        for exam in progress.exams
        if (passed := exam.passed_in)
    ]
    if items := [each.item for each in progress.practical if each.required]:
        grounds.append(_("The instructor has passed {items}.", items=listed(items)))
    return [*grounds, _latest_right(progress.accuracy)]


def _latest_right(quota: Quota) -> str:
    slots = {"of": figure(quota.of), "right": figure(quota.right)}
    return _("Of the last {of} answers, {right} are right.", **slots)
