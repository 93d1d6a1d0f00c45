"""Trainees whose figures can be worked out beforehand."""

from itertools import count

from trainer.practice.forms.form import DONT_KNOW


def missing(*numbers, seconds=1.5):
    """Wrong on the questions with these numbers, from 1."""
    asked = count(1)
    return lambda question: (DONT_KNOW if next(asked) in numbers else question.expected, seconds)


def missing_skill(skill):
    return lambda question: (DONT_KNOW if question.skill == skill else question.expected, 1.5)


def taking(*seconds):
    """Always right, in these times."""
    times = iter(seconds)
    return lambda question: (question.expected, next(times))


def with_habit(method):
    return lambda question: (question.by_method.get(method, question.expected), 1.5)


def drill_of(folder, *skills):
    """A paper that asks these skills in turn."""
    path = folder / "chosen.toml"
    shares = "".join(f'"{skill}" = 1\n' for skill in skills)
    path.write_text(f'title = "Chosen"\ndeal = "paper"\n[skills]\n{shares}', encoding="utf-8")
    return path
