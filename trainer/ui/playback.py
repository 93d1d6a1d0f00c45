"""Where a watched coup has got to on the full screen."""

from trainer.app.question_view import Watch
from trainer.language import _
from trainer.practice.scene import Scene
from trainer.ui.screens import Hint


class Playback:
    def __init__(self, watch: Watch, *, replays: bool, may_go_back: bool, by_hand: bool) -> None:
        self._watch, self._replays, self._may_go_back = watch, replays, may_go_back
        self.by_hand = by_hand  # the trainee steps through, in this coup and the next
        self.stopped = replays  # to say what was wrong
        self._playing = replays or not by_hand
        self._at = watch.first
        self._shown_at: float | None = None

    @property
    def scene(self) -> Scene:
        return self._watch.steps[self._at].scene

    @property
    def is_over(self) -> bool:
        return self._at == len(self._watch.steps) - 1

    def painted(self, now: float) -> float | None:
        """Gives the seconds until the next step, if one will come by itself."""
        if not self._playing or self._at >= self._watch.last:
            return None
        if self._shown_at is None:
            self._shown_at = now
        return max(0, self._shown_at + self._watch.pace - now)

    def tick(self, now: float) -> None:
        if self.painted(now) == 0:
            self._go_to(self._at + 1)

    def hidden(self) -> None:
        """The step on show gets its whole time again."""
        self._shown_at = None

    def stop(self) -> None:
        self.stopped, self._playing = True, False

    def press(self, key: str) -> bool:
        """Says whether the key was one of its own."""
        if key == "s":
            self.stop()
        elif key == "right" or (key == "left" and self._may_go_back):
            self._playing, self.by_hand = False, self.by_hand or not self._replays
            self._go_to(self._at + (1 if key == "right" else -1))
        elif key == "g" and self._replays:
            self._playing = True
            self._go_to(self._watch.first)
        elif key == "g":
            self._playing, self.by_hand, self.stopped = not self._playing, False, False
            self._shown_at = None
        else:
            return False
        return True

    @property
    def hints(self) -> list[Hint]:
        go = _("replay") if self._replays else _("hold") if self._playing else _("play")
        stop = [] if self.stopped else [("s", _("stop"))]
        # Translators: a key's use: go one step back or on.
        return [*stop, ("←→" if self._may_go_back else "→", _("step")), ("g", go)]

    def _go_to(self, at: int) -> None:
        self._at, self._shown_at = max(0, min(at, len(self._watch.steps) - 1)), None
