"""The home menu on a phone, where the instructor says which exams can be sat."""

from functools import partial

from msgspec.structs import replace

from trainer.app import sitting
from trainer.app.home import Home, row
from trainer.app.views import Button, Row
from trainer.errors import CroupierError
from trainer.files import DRILLS
from trainer.practice.course import wording
from trainer.practice.course.day import Piece
from trainer.practice.course.qualifying import Qualifier
from trainer.practice.drill import Drill
from trainer.practice.exams import TEST_OUT
from trainer.practice.plan import Plan
from trainer.store.extra_time import extra_time_of
from trainer.store.openings import (
    CLOSED,
    Opening,
    check_may_sit,
    open_exams,
    sat_alone,
    session_at,
)


def may_be_sat_alone(exam: Drill, decided: dict[str, bool]) -> bool:
    """Until the instructor decides, a built-in exam may, so that the course can be finished."""
    return decided.get(exam.key, DRILLS.is_built_in(exam.source.path))


class ClassHome(Home):
    def refresh(self) -> None:
        self._look_up_exams()
        super().refresh()
        self.exams_listed = self._to_sit()
        self.rows[:0] = map(self._in_class, self.exams_listed)

    def has_a_new_exam(self) -> bool:
        """Whether one was opened since the trainee last saw this menu."""
        return any(each not in self.exams_listed for each in self._to_sit())

    def _to_sit(self) -> list[Opening]:
        db = self.visit.db
        return [it for it in open_exams(db).values() if not session_at(db, it.id, self.trainee)]

    def _look_up_exams(self) -> None:
        self._open, self._decided = open_exams(self.visit.db), sat_alone(self.visit.db)

    def _offers(self, drill: Drill) -> bool:
        if not drill.is_exam or drill.key.startswith(TEST_OUT):
            return True
        # While the class sits an exam, nobody gets another paper of it.
        return may_be_sat_alone(drill, self._decided) and drill.key not in self._open

    def _in_class(self, opening: Opening) -> Row:
        start = Button("enter", "Start", partial(self._sit, opening))
        return Row(opening.title, "exam, open now", "Your instructor has opened it.", (start,))

    def _exam(self, exam: Qualifier) -> Row:
        if self._offers(exam.exam):
            return super()._exam(exam)
        opening, status = self._open.get(exam.exam.key), wording.exam_status(exam)
        closed = partial(self.visit.tell, exam.exam.title, CLOSED)
        deed = partial(self._sit, opening) if opening else closed
        shown = row(exam.exam.title, deed, "You sit this in class.", status)
        return replace(shown, share=1 if exam.passed_in else 0)

    def _sit(self, opening: Opening) -> None:
        db = self.visit.db
        check_may_sit(db, opening.id, self.trainee)
        plan = replace(opening.plan, extra_time=extra_time_of(db, self.trainee))
        sitting.start(self.visit, self.trainee, plan)

    def _start(self, piece: Piece, lesson: bool = False) -> None:
        self._check_on_offer(piece.drill)
        super()._start(piece, lesson)

    # A row or a briefing may have been on show for a long time.

    def check_may_begin(self, plan: Plan) -> None:
        if not plan.drill.is_exam:
            return
        if not plan.opening:  # an opening is checked as its sitting is saved
            self._check_on_offer(plan.drill)
        if plan.extra_time != extra_time_of(self.visit.db, self.trainee):
            raise CroupierError("Your instructor has changed your extra time. Open the exam again.")

    def _check_on_offer(self, drill: Drill) -> None:
        self._look_up_exams()
        if not self._offers(drill):
            raise CroupierError(CLOSED)
