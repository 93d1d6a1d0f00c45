"""A session on show: correcting a miss, pausing, time limits and leaving."""

from collections.abc import Callable
from datetime import datetime, timedelta

from trainer.app.misses import Miss, miss_of
from trainer.language import _, language
from trainer.practice.forms.form import OUT_OF_TIME
from trainer.practice.question import Answer, Input, Question
from trainer.practice.session import Session, UnreadableError, read_answer
from trainer.reports.page import Page

# Seconds by which a front end's own measure may fall short of the clock before it is doubted.
# A laptop's stopwatch stands still while its lid is closed, and a phone's may be wrong.
SLACK = 3


class Answering:
    """A front end measures the seconds from painting a question to the answer, and passes them."""

    def __init__(
        self, session: Session, whose: str, now: Callable[[], datetime], then: Callable[[], None]
    ) -> None:
        self.session = session
        self.whose = whose  # the trainee's name
        self.latest: Answer | None = None  # to the question before, or to this one if it was missed
        self._missed = False
        self._miss: dict[tuple[int, str], Miss] = {}  # the latest, as it is asked for often
        self.aloud = ""  # the dealer's words for the question before, or else a remark on it
        self.refusal = ""  # why what was typed could not be read
        self.paused = False
        self.leaving = False  # an exam asks first
        self._now = now
        self._then = then
        self._next_question()

    @property
    def miss(self) -> Miss | None:
        """The one being explained, until the right answer is given."""
        if not (self._missed and self.latest):
            return None
        if (worded_for := (self.latest.number, language())) not in self._miss:
            self._miss = {worded_for: miss_of(self.latest, self.session.plan.house)}
        return self._miss[worded_for]

    def _next_question(self) -> None:
        assert self.session.question
        self._show(self.session.question, len(self.session.answers) + 1)

    def _show(self, question: Question, number: int) -> None:
        self.question = question
        self.number = number
        self.timed = not question.steps  # a watched coup takes the dealer's time
        self.shown_at: datetime | None = None

    def explain_latest(self) -> None:
        """In a session that was resumed: go back to its latest answer, if that was a miss."""
        session = self.session
        if session.answers and not session.answers[-1].correct and not session.is_exam:
            self.latest = session.answers[-1]
            self._missed = True
            self._show(session.asked[-1], self.latest.number)

    # Time

    def shown(self) -> None:
        """The question has reached the trainee. Only the first time counts."""
        if not (self.shown_at or self.paused):
            self.shown_at = self._now()

    def never_arrived(self) -> None:
        """The question was lost on its way, so its time starts when it is shown again."""
        self.shown_at = None

    def excuse(self, lost: timedelta) -> None:
        """No answer could be taken for this long, which was not the trainee's doing."""
        if self.shown_at:
            self.shown_at = min(self.shown_at + lost, self._now())

    @property
    def waited(self) -> float:
        """Seconds on the clock since the question was first shown."""
        return (self._now() - self.shown_at).total_seconds() if self.shown_at else 0

    def time_left(self, measured: float) -> float | None:
        limit = self.session.plan.time_limit
        if not limit or self._missed or self.paused:
            return None
        return max(0, limit - self._seconds(measured))

    def _unseen(self, measured: float) -> float:
        """The seconds that passed on the clock and are missing from the measure."""
        return max(0, self.waited - SLACK - measured)

    def _seconds(self, measured: float) -> float:
        return measured + self._unseen(measured) if self.session.is_exam else measured

    def pause(self) -> None:
        """The trainee cannot see the question. An exam's clock runs on."""
        if not self.session.is_exam:
            self.paused, self.timed, self.shown_at = True, False, None

    def rules(self) -> Page:
        """To read during a pause."""
        from trainer.reports.house import rules_page  # a drill starts sooner without it

        return rules_page(self.session.plan.house)

    def carry_on(self) -> None:
        self.paused = self.leaving = False

    # Answers

    def give(self, typed: str, measured: float, input: Input = "keys") -> bool:
        """Take an answer, or the correction of a miss. Says whether anything moved."""
        self.refusal = ""
        try:
            if self._missed:
                return self._correct(typed)
            timed = self.timed and not self._unseen(measured)
            answer = self.session.answer(typed, self._seconds(measured), timed=timed, input=input)
        except UnreadableError as unreadable:
            self.refusal = str(unreadable)
            return False
        self.latest = answer
        if answer.correct or self.session.is_exam:
            self.go_on()
        else:
            self._missed = True
        return True

    def _correct(self, typed: str) -> bool:
        """A correction is not scored."""
        if self.question.accepts(given := read_answer(self.question, typed)):
            self.session.correct(given)
            self.go_on()
            return True
        return False

    def go_on(self) -> None:
        """To the next question. Plain mode comes here without correcting a miss."""
        self.aloud, self._missed = self.words_for(self.question), False
        if self.session.finished:
            self._then()
        else:
            self._next_question()

    def words_for(self, question: Question) -> str:
        if self.session.is_exam:
            return ""
        if question.coup and question.call:
            return _('Say: "{call}"', call=question.call)
        return question.remark

    @property
    def ran_out(self) -> bool:
        """Whether time ran out on the latest question."""
        return self.latest is not None and self.latest.given == OUT_OF_TIME

    # Leaving

    def leave(self) -> None:
        """Finish early. An exam needs this twice, and `carry_on` takes the first back."""
        if self.session.is_exam and not self.leaving:
            self.leaving = True
        else:
            self.stop()

    def stop(self) -> None:
        """Finish early, where the front end has asked already."""
        self.session.stop()
        self._then()
