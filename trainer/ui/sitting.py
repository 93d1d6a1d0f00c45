"""The screens of one sitting, in order: lesson, briefing, questions and summary."""

from collections.abc import Callable
from functools import partial

from sqlite_utils import Database

from trainer.practice.plan import Plan, parse_seed
from trainer.practice.session import Session
from trainer.reports.summary import briefing, summary
from trainer.store.recording import open_session
from trainer.store.trainees import Trainee, trainee_named
from trainer.ui.app import App
from trainer.ui.drill_screen import DrillScreen
from trainer.ui.gate import STRAY_KEY, TYPED_AHEAD
from trainer.ui.misses_screen import MissesScreen
from trainer.ui.pages import Action, Ask, Page


def ask_name(db: Database, then: Callable[[Trainee], None]) -> Ask:
    page = [
        "This is croupier, a trainer for baccarat dealers.",
        "",
        "# What is your name?",
        "Your answers and your progress are kept under it.",
    ]
    return Ask("Welcome", page, lambda typed: then(trainee_named(db, typed)))


def with_trainee(
    app: App, db: Database, trainee: Trainee | None, then: Callable[[Trainee], None]
) -> None:
    """Go on with this trainee; with none, ask who it is."""
    if trainee:
        then(trainee)
    else:
        app.show(ask_name(db, then))


class Sittings:
    def __init__(self, app: App, db: Database) -> None:
        self._app = app
        self._db = db
        self.sessions: list[Session] = []  # those that began

    def start(
        self, who: Trainee, plan: Plan, *, lesson: bool = False, ask_seed: bool = False
    ) -> None:
        def with_seed(typed: str) -> None:
            self.start(who, plan.with_seed(parse_seed(typed)))

        title = plan.drill.title
        if lesson:
            from trainer.practice.lessons import lesson_for  # a drill starts sooner without them

            go_on = partial(self.start, who, plan, ask_seed=ask_seed)
            action = self._in_its_place("enter", "start", go_on)
            self._app.show(Page.of(f"Lesson: {title}", lesson_for(plan.drill, plan.house), action))
        elif ask_seed:
            page = ["# Which paper?", "Type the number that your instructor calls out."]
            self._app.show(Ask(f"{title} · {who.name}", page, with_seed))
        elif plan.drill.is_exam:
            action = self._in_its_place("enter", "begin", partial(self._begin, who, plan))
            self._app.show(
                Page.of(f"{title} · {who.name}", briefing(plan), action, delay=TYPED_AHEAD)
            )
        else:
            self._begin(who, plan)

    def _begin(self, who: Trainee, plan: Plan) -> None:
        session = open_session(self._db, who, plan)
        session.begin()
        self.sessions.append(session)
        title = f"{plan.drill.title} · {who.name}"
        self._app.show(DrillScreen(session, title, partial(self._sum_up, who, session, title)))

    def _sum_up(self, who: Trainee, session: Session, title: str) -> None:
        if not session.answers:
            return
        actions = []
        if misses := session.misses:
            again = session.plan.again(misses)
            actions = [
                self._in_its_place(
                    "enter", "practise the misses", partial(self._begin, who, again)
                ),
                Action("l", "look through them", lambda: self._app.show(MissesScreen(misses))),
            ]
        self._app.show(Page.of(title, summary(session), *actions, delay=STRAY_KEY / 2))

    def _in_its_place(self, key: str, does: str, then: Callable[[], None]) -> Action:
        """An action that closes its page first."""

        def run() -> None:
            self._app.back()
            then()

        return Action(key, does, run)
