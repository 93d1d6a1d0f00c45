"""Filling in the desk's forms, with no browser."""

from trainer.app.changes import consequences
from trainer.app.desk.exam_editor import ExamEditor
from trainer.folders import user_folder


def filled(editor, changes):
    """As a browser sends it: a box that is not ticked is left out."""
    assert set(changes) <= set(editor.fields)
    values = {**editor.as_saved, **changes}
    return {name: it for name, it in values.items() if it or editor.fields[name].sort != "tick"}


def save(editor, changes):
    return editor.save(filled(editor, changes), editor.version)


def preview(editor, changes):
    """Who would lose what, and then the words of the page."""
    page, change = editor.preview(filled(editor, changes), editor.version)
    return [*consequences(editor.desk.db, change, editor.desk.today), *words_on(page)]


def write_exam(desk, title="Week one", **changes):
    """Four totals and draws, of which 90% must be right."""
    return save(ExamEditor(desk), {"title": title, "count": "4", **changes}).drill


def own_files():
    """Every house, drill and course in the user's folder, and the choices among them."""
    paths = [*user_folder().rglob("*.toml"), *user_folder().glob("*.txt")]
    return {path.relative_to(user_folder()).as_posix(): path.read_text("utf-8") for path in paths}


def words_on(page):
    """A page's paragraphs, and each row of its tables."""
    for section in page.sections:
        for block in section.blocks:
            if hasattr(block, "rows"):
                yield from (" | ".join(cell.text for cell in row) for row in block.rows)
            else:
                yield from getattr(block, "steps", None) or [block.text]
