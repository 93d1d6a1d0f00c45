"""What the course needs from one trainee's record. Judging looks at nothing else."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from math import inf

from msgspec import Struct

from trainer.language import _
from trainer.practice.coach.history import History, PastAnswer
from trainer.practice.coach.pace import MARGIN
from trainer.practice.coach.sprint import SPRINT, sprint_title
from trainer.practice.drill import Drill
from trainer.practice.exams import TEST_OUT, ExamResult, KindResult
from trainer.practice.question import Answer
from trainer.rules.house import House

GLANCE = 5  # answers of each skill, which are enough to tell whether a step stays earned
READY = "ready/"  # the name of the milestone of being ready; no step's key has a slash
CHECK = f"{TEST_OUT}{READY}"  # the key of the short check after a long break


class Milestone(Struct, frozen=True):
    """That a step, or readiness, was reached or lost."""

    name: str  # a step's key, or `READY`
    house: House
    reached: bool
    after: int = -1  # the number of the session that it followed


class Claim(Struct, frozen=True):
    """That a step was earned in a trainee's file, by whatever course their computer followed."""

    trainee: str
    milestone: Milestone
    sessions: tuple[str, ...]  # of the file, up to the one that it followed


class PracticalMark(Struct, frozen=True):
    """The instructor's word on something that software cannot see."""

    item: str  # its id
    label: str  # as it was called then
    passed: bool
    day: date


class Sitting(Struct, frozen=True):
    """One go at an exam."""

    session: str
    number: int  # among all of the trainee's sessions
    drill: str
    file: Drill | None  # the log's copy; None if this release cannot read it
    house: House
    counts_in: House  # the same, unless an upgrade carried it over to an edit of that house
    seed: int
    paper: str
    day: date
    extra_time: int  # percent
    shortened: bool
    attempt: int  # at this exam, from 1
    retake: bool  # of a paper that this trainee had already seen
    result: ExamResult
    ending: str | None  # "finished", "left" or "stopped"; None while it is under way
    supervised: bool = False  # sat in class, while the instructor had the exam open
    is_a_resit: bool = False  # so it used no attempt
    interrupted: bool = False  # by an upgrade, so it used none either
    handed_in: bool = False  # in a trainee's file
    lacks_a_grant: bool = False  # of the extra time that they took on another computer
    deleted: bool = False  # its exam is gone, so any of the same key is another

    @property
    def title(self) -> str:
        return title_of(self.drill, self.file)

    @property
    def word(self) -> str:
        """The result, or why there is none."""
        if self.ending == "stopped":
            return "stopped"
        # A laptop that was switched off logs no ending, but a phone in class can always go on.
        return "under-way" if self.ending is None and self.supervised else self.result.word

    @property
    def is_test_out(self) -> bool:
        return self.drill.startswith(TEST_OUT)

    @property
    def is_full(self) -> bool:
        """Whether it was a whole exam, sat to the end."""
        return self.ending == "finished" and not self.shortened and not self.is_test_out

    @property
    def too_slow(self) -> list[KindResult]:
        """If it was failed on pace: each kind that was right, and slow or nearly so."""
        right = [each for each in self.result.kinds if each.accurate]
        if self.result.word != "failed" or all(each.quick for each in right):
            return []
        marks = {each.kind: each.mark.seconds for each in right if each.mark}
        return [it for it in right if it.seconds > MARGIN * (marks.get(it.kind) or inf)]

    @property
    def remarks(self) -> list[str]:
        """What a reader of the result should know."""
        remarks = {
            _("supervised"): self.supervised,
            _("shortened"): self.shortened,
            _("retake of a seen paper"): self.retake,
            _("{percent}% extra time", percent=self.extra_time): self.extra_time,
        }
        return [remark for remark, applies in remarks.items() if applies]


def title_of(key: str, file: Drill | None) -> str:
    """Of a session's drill. Some are made from another drill's file."""
    title = file.title if file else key
    if key == CHECK:
        return _("Short check")
    if key.startswith(TEST_OUT):
        return _("Short test: {step}", step=title)
    if key.startswith(SPRINT):
        return sprint_title(title)
    return _("Your misses") if key == "misses" else title


def latest_result(sittings: Sequence[Sitting]) -> Sitting | None:
    """The latest full exam; or else the latest go at one."""
    goes = [sitting for sitting in sittings if not sitting.is_test_out]
    return next(reversed([sitting for sitting in goes if sitting.is_full] or goes), None)


def latest_finished(sittings: Sequence[Sitting], exam: str) -> Sitting | None:
    goes = (it for it in reversed(sittings) if it.drill == exam and not it.deleted)
    return next((it for it in goes if it.ending == "finished"), None)


class Certified(Struct, frozen=True):
    """An earlier certificate. A pass backs only one."""

    course: str  # its key
    exams: tuple[str, ...]
    day: date
    sittings: tuple[str, ...]  # the sessions of all that had been sat by then
    stands: bool  # it is not revoked, and not near its end

    def knew(self, sitting: Sitting) -> bool:
        return sitting.session in self.sittings or sitting.day < self.day


class RecentAnswer(Struct, frozen=True, gc=False):
    skill: str
    correct: bool
    timed: bool
    response_ms: int


class Work(Struct, frozen=True):
    """One session's share of a day."""

    drill: str
    finished: bool
    milliseconds: int  # of practice


class Transcript(Struct, frozen=True):
    """Every sequence is oldest first."""

    today: date
    history: History  # in full for the steps still to prove, and else a glance
    sittings: Sequence[Sitting] = ()
    clean_coups: Mapping[str, list[bool]] = {}  # the last few, for each step still to prove
    recent: Sequence[RecentAnswer] = ()  # as many as the course's accuracy looks at
    milestones: Sequence[Milestone] = ()
    marks: Sequence[PracticalMark] = ()
    item_ids: Mapping[str, Sequence[str]] = {}  # by a label's `item_key`: those that took it
    work_today: Sequence[Work] = ()
    days: Sequence[date] = ()  # on which they practised, since they were last known to be fresh
    is_vouched_for: bool = False  # as ready, and they have done nothing since
    resits: Sequence[str] = ()  # an exam's key for each that is open, and not yet begun
    certified: Sequence[Certified] = ()
    extra_time: int = 0  # percent
    first_proofs: Sequence[PastAnswer] = ()  # of tricky cases, where the history may be too short
    coup_answers: Mapping[str, Sequence[Answer]] = {}  # those of `clean_coups`
    # By an exam's key: the latest answers since it was failed on pace, of the kinds that failed it.
    since_too_slow: Mapping[str, Sequence[Answer]] = {}
    begun: Collection[str] = ()  # the steps whose own drill they have opened
