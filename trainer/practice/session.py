"""One run of a drill, an exam or a table. Both front ends drive it."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Protocol

from trainer.practice.coach.history import History
from trainer.practice.forms import DONT_KNOW, OUT_OF_TIME
from trainer.practice.plan import Plan
from trainer.practice.question import Answer, Question
from trainer.rules.cards import spell

ABSENT_AFTER = 90  # seconds; a longer wait says nothing about the trainee's speed


class Recorder(Protocol):
    """Where a session goes. Each call has saved what it was given by the time it returns."""

    def begin(self) -> None: ...

    def add(self, answer: Answer, *, last: bool) -> None: ...

    def stop(self) -> None: ...


class Session:
    def __init__(
        self, plan: Plan, history: History, recorder: Recorder, now: Callable[[], datetime]
    ) -> None:
        """`now` gives the local time, with its offset."""
        self.plan = plan
        self.history = history
        self.answers: list[Answer] = []
        self.asked: list[Question] = []  # in step with `answers`
        self._recorder = recorder
        self._now = now
        self._open = False
        self.length, self._questions = plan.questions(history, lambda: now().date())
        self.question = next(self._questions, None)

    @property
    def is_exam(self) -> bool:
        return self.plan.drill.is_exam

    @property
    def finished(self) -> bool:
        return self.question is None

    @property
    def heading(self) -> str:
        coup = self.question.coup if self.question else None
        place = f"Coup {coup}" if coup else f"Question {len(self.answers) + 1}"
        return f"{place} of {self.length}" if self.length else place

    @property
    def misses(self) -> list[tuple[Question, Answer]]:
        pairs = zip(self.asked, self.answers, strict=True)
        return [(question, answer) for question, answer in pairs if not answer.correct]

    def begin(self) -> None:
        """Call before the first question shows: from then on an exam's paper has been seen."""
        self._recorder.begin()
        self._open = True

    def answer(self, given: str, seconds: float, *, timed: bool = True) -> Answer:
        """Grade an answer in the log's words, save it and move on."""
        question = self.question
        if question is None or not self._open:
            raise RuntimeError("no question is waiting for an answer")
        if (limit := self.plan.time_limit) and seconds >= limit:
            given, seconds = OUT_OF_TIME, limit
        answer = self._graded(question, given, seconds, timed)
        self.history.add(answer)
        following = next(self._questions, None)
        # If saving fails the session ends here, and the answer is never shown as counted.
        self._open = False
        self._recorder.add(answer, last=following is None)
        self._open = following is not None
        self.asked.append(question)
        self.answers.append(answer)
        self.question = following
        return answer

    def stop(self) -> None:
        """Leave early. Everything answered is already saved."""
        if self._open:
            self._open = False
            self._recorder.stop()

    def _graded(self, question: Question, given: str, seconds: float, timed: bool) -> Answer:
        correct = question.accepts(given)
        timed = self.is_exam or (timed and seconds <= ABSENT_AFTER)
        response_ms = round(seconds * 1000)
        asked_at = self._now() - timedelta(seconds=seconds)
        traps = {m: wrong for m, wrong in question.traps.items() if not question.accepts(wrong)}
        acted = not correct and given not in (DONT_KNOW, OUT_OF_TIME)
        overpaid, underpaid = question.cost(given) if acted and question.cost else (0, 0)
        scene, typed = question.scene, bool(question.form.entry)
        return Answer(
            number=len(self.answers) + 1,
            coup=question.coup,
            asked_at=timestamp(asked_at),
            utc_offset=utc_offset(asked_at),
            day=asked_at.date().isoformat(),
            kind=question.kind,
            skill=question.skill if correct else question.blames.get(given, question.skill),
            side=question.side,
            player_cards=spell(scene.coup.player) if scene.coup else None,
            banker_cards=spell(scene.coup.banker) if scene.coup else None,
            bet=scene.bet.key if scene.bet else None,
            stake=scene.stake,
            question="\n".join(question.lines()),
            expected=question.expected,
            given=given,
            correct=correct,
            response_ms=response_ms,
            timed=timed,
            slow=timed and self.history.is_slow(question.kind, response_ms, typed=typed),
            reason="" if correct else question.reason,
            methods_tested=" ".join(traps),
            methods_matched=" ".join(method for method, wrong in traps.items() if wrong == given),
            overpaid=overpaid,
            underpaid=underpaid,
        )


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")


def utc_offset(moment: datetime) -> int:
    """In minutes."""
    return (moment.utcoffset() or timedelta()) // timedelta(minutes=1)
