"""The verdict on one trainee, without the figures that take long to add up."""

from datetime import date

from msgspec import Struct
from sqlite_utils import Database

from trainer.practice.course.course_file import Course
from trainer.practice.course.progress import Progress, judge
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.course.transcript import Transcript
from trainer.reports.progress.standing import Standing, standing_of
from trainer.rules.house import House
from trainer.rules.house_file import load_house
from trainer.store.milestones import own_house
from trainer.store.timeline import Timeline, timeline_of
from trainer.store.trainees import Trainee
from trainer.store.transcript import transcript_of


class Overview(Struct, frozen=True):
    timeline: Timeline
    transcript: Transcript  # large: let it go before reading the next trainee's
    progress: Progress
    standing: Standing


def overview_of(
    db: Database,
    trainee: Trainee,
    course: Course,
    today: date,
    house: House | None = None,
    *,
    verdict_only: bool = True,
) -> Overview:
    """Judged in the house given, else in the course's, else in the trainee's own.

    With `verdict_only`, a step that is not done may be further along than its status says.
    """
    timeline = timeline_of(db, trainee, today)
    syllabus = Syllabus(course, house or course.house or own_house(db, timeline) or load_house())
    transcript = transcript_of(db, timeline, syllabus, verdict_only=verdict_only)
    progress = judge(syllabus, transcript)
    return Overview(timeline, transcript, progress, standing_of(db, timeline, transcript, progress))
