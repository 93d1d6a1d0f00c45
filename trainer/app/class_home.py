"""The home menu on a phone, where the instructor says which exams can be sat."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from trainer.app import sitting
from trainer.app.home import Home, row
from trainer.app.views import Button, Reading, Row
from trainer.app.visit import Visit
from trainer.errors import CroupierError
from trainer.files import DRILLS
from trainer.language import _, ngettext
from trainer.practice.course import wording
from trainer.practice.course.day import Piece
from trainer.practice.course.qualifying import Qualifier
from trainer.practice.drill import Drill
from trainer.practice.exams import TEST_OUT
from trainer.practice.plan import Plan
from trainer.reports.page import short_page
from trainer.rules.house import House
from trainer.store.openings import CLOSED, check_may_sit, session_at
from trainer.store.school import Opening, School, Trainee, school_of
from trainer.store.versions import plan_of


def may_be_sat_alone(school: School, group: str, exam: Drill) -> bool:
    """Until the instructor decides, a built-in exam may, so that the course can be finished."""
    is_built_in = (DRILLS.built_in / f"{exam.key}.toml").exists()
    return school.sat_alone.get((group, exam.key), is_built_in)


class ClassHome(Home):
    def __init__(
        self,
        visit: Visit,
        trainee: Trainee,
        house: House,
        shift: Callable[[], Plan | None] = lambda: None,
        pocket: str | None = None,
    ) -> None:
        """`shift` gives the real coups that the instructor has put on to be watched."""
        self._shift = shift
        self._pocket = pocket  # its address, if the classroom offers it
        super().__init__(visit, trainee, house)

    def _to_watch(self) -> list[Row]:
        if not (plan := self._shift()):
            return []
        watch = partial(sitting.start, self.visit, self.trainee, plan)
        coups = ngettext("{count} coup", "{count} coups", len(plan.records))
        return [row(_("Watch a real shift"), watch, plan.drill.about, coups)]

    def refresh(self) -> None:
        super().refresh()
        self.rows[1:1] = self._to_watch()
        self.exams_listed = self._to_sit()
        self.rows[:0] = map(self._in_class, self.exams_listed)

    def _more(self) -> list[Row]:
        return [*super()._more(), *self._for_this_device()]

    def _for_this_device(self) -> list[Row]:
        about = _("A file to go on from at home.")
        not_me = _("I am not {name}", name=self.trainee.name)
        return [
            row(_("Take my progress with me"), self._offer_progress, about),
            row(not_me, self._offer_the_phone, _("Hand this phone to someone else.")),
        ]

    def _offer_the_phone(self) -> None:
        page = short_page(
            _("Hand this phone over"),
            _("The answers of {name} are kept.", name=self.trainee.name),
            _("Someone who has answered before needs the instructor to let them in."),
        )
        choose = Button("enter", _("Choose a name"), lambda: None, address="hand-over")
        self.visit.show(Reading(page, (choose,)))

    def _offer_progress(self) -> None:
        lines = [
            _("This file holds your answers, your marks and your course."),
            _("Save it. Then open it from the home screen of croupier on your phone or laptop."),
        ]
        if self._pocket:
            lines.append(_("croupier for your phone is at {link}", link=self._pocket))
        save = Button("enter", _("Save the file"), lambda: None, address="progress")
        self.visit.show(Reading(short_page(_("Take my progress with me"), *lines), (save,)))

    def has_a_new_exam(self) -> bool:
        """Whether one was opened since the trainee last saw this menu."""
        return any(each not in self.exams_listed for each in self._to_sit())

    def _to_sit(self) -> list[Opening]:
        db, school = self.visit.db, school_of(self.visit.db)
        admitted = (it for it in school.open_papers if school.is_admitted(self.trainee, it))
        return [it for it in admitted if not session_at(db, it.id, self.trainee)]

    def _opening_of(self, exam: Drill) -> Opening | None:
        """Their own; or else their group's, to which they may not be admitted."""
        school = school_of(self.visit.db)
        papers = [it for it in school.open_papers if it.paper.exam == exam.key]
        own = [it for it in papers if school.is_admitted(self.trainee, it)]
        shared = [it for it in papers if it.group == self.trainee.group and not it.is_a_resit]
        return next(reversed(own or shared), None)

    def _offers(self, drill: Drill) -> bool:
        if not drill.is_exam or drill.key.startswith(TEST_OUT):
            return True
        # While the class sits an exam, nobody gets another paper of it.
        alone = may_be_sat_alone(school_of(self.visit.db), self.trainee.group, drill)
        return alone and not self._opening_of(drill)

    def _in_class(self, opening: Opening) -> Row:
        start = Button("enter", _("Start"), partial(self._sit, opening))
        title = plan_of(self.visit.db, opening.paper).drill.title
        return Row(title, _("exam, open now"), _("Your instructor has opened it."), (start,))

    def _exam(self, exam: Qualifier) -> Row:
        if self._offers(exam.exam):
            return super()._exam(exam)
        opening, status = self._opening_of(exam.exam), wording.exam_status(exam)
        papers = (it for it in self._timeline.school.open_papers if it.paper.exam == exam.exam.key)
        if any(session_at(self.visit.db, it.id, self.trainee) for it in papers):
            status = _("sat; the exam is still open")
        closed = partial(self.visit.tell, exam.exam.title, _(CLOSED))
        start = partial(self._sit, opening) if opening else closed
        shown = row(exam.exam.title, start, _("You sit this in class."), status)
        return replace(shown, share=1 if exam.passed_in else 0)

    def _sit(self, opening: Opening) -> None:
        db = self.visit.db
        check_may_sit(db, opening.id, self.trainee)
        plan, extra_time = plan_of(db, opening.paper, opening.id), school_of(db).extra_time
        sitting.start(self.visit, self.trainee, replace(plan, extra_time=extra_time(self.trainee)))

    def _start(self, piece: Piece, lesson: bool = False) -> None:
        self._check_on_offer(piece.drill)
        super()._start(piece, lesson)

    # A row or a briefing may have been on show for a long time.

    def check_may_begin(self, plan: Plan) -> None:
        if not plan.drill.is_exam:
            return
        if not plan.opening:  # an opening is checked as its sitting is saved
            self._check_on_offer(plan.drill)
        if plan.extra_time != school_of(self.visit.db).extra_time(self.trainee):
            raise CroupierError(
                _("Your instructor has changed your extra time. Open the exam again.")
            )

    def _check_on_offer(self, drill: Drill) -> None:
        if not self._offers(drill):
            raise CroupierError(_(CLOSED))


class ShiftHome(ClassHome):
    """The desk's own menu, for a shift that it has put on."""

    def __init__(
        self,
        visit: Visit,
        trainee: Trainee,
        house: House,
        shift: Callable[[], Plan],
        take_off: Callable[[], object],
    ) -> None:
        self._take_off = take_off
        super().__init__(visit, trainee, house, shift)

    def refresh(self) -> None:
        self.title, self.exams_listed = _("Watch a real shift"), []
        about = _("The group's phones offer it until you do this, or stop croupier.")
        self.rows = [*self._to_watch(), row(_("Take it off the phones"), self._withdraw, about)]

    def _withdraw(self) -> None:
        self._take_off()
        self.visit.tell(self.title, _("The phones no longer offer this shift."))
