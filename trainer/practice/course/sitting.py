"""One go at an exam, as the log has it."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from trainer.practice.drill import Drill
from trainer.practice.exams import TEST_OUT, ExamResult


class Sitting(Struct, frozen=True):
    session: str
    number: int  # among all of the trainee's sessions
    drill: str
    title: str
    file: Drill | None  # the log's copy; None if this release cannot read it
    house: str  # its name
    scope: str
    seed: int
    paper: str
    day: date
    extra_time: int  # percent
    shortened: bool
    attempt: int  # at this drill, from 1
    retake: bool  # of a paper that this trainee had already seen
    result: ExamResult
    supervised: bool = False  # sat in class, while the instructor had the exam open

    @property
    def is_test_out(self) -> bool:
        return self.drill.startswith(TEST_OUT)

    @property
    def is_full(self) -> bool:
        """Whether it was a whole exam, sat to the end."""
        return self.result.word != "abandoned" and not self.shortened and not self.is_test_out

    @property
    def remarks(self) -> list[str]:
        """What a reader of the result should know."""
        remarks = {
            "supervised": self.supervised,
            "shortened": self.shortened,
            "retake of a seen paper": self.retake,
            f"{self.extra_time}% extra time": self.extra_time,
        }
        return [remark for remark, applies in remarks.items() if applies]


def latest_result(sittings: Sequence[Sitting]) -> Sitting | None:
    """The latest full exam; or else the latest go at one."""
    goes = [sitting for sitting in sittings if not sitting.is_test_out]
    return next(reversed([sitting for sitting in goes if sitting.is_full] or goes), None)
