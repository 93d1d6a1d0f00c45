"""Using a visit's menu, with no front end."""


def open_row(visit, label):
    visit.view.chosen = [row.label for row in visit.view.rows].index(label)
    visit.press("enter")
