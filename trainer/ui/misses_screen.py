"""Looking through a session's misses again, each as it was on the table."""

from trainer.practice.question import Answer, Question
from trainer.ui.app import Screen
from trainer.ui.pages import title_bar
from trainer.ui.question_view import explanation, question_lines
from trainer.ui.text import Line, styled


class MissesScreen(Screen):
    def __init__(self, misses: list[tuple[Question, Answer]]) -> None:
        self._misses = misses
        self._at = 0

    def draw(self, height: int) -> list[Line]:
        question, answer = self._misses[self._at]
        place = f"Coup {answer.coup}" if answer.coup else f"Question {answer.number}"
        title = title_bar(place, styled(f"Miss {self._at + 1} of {len(self._misses)}"))
        return [title, *question_lines(question, [], explanation(question, answer), height - 1)]

    def toolbar(self) -> list[tuple[str, str]]:
        return [("→", "next"), ("←", "previous"), ("Esc", "back")]

    def press(self, key: str) -> None:
        steps = {"right": 1, "down": 1, "enter": 1, " ": 1, "left": -1, "up": -1}
        self._at = max(0, self._at + steps.get(key, 0))
        if key == "escape" or self._at == len(self._misses):
            self.app.back()
