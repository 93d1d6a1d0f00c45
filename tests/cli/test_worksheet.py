import re

from bs4 import BeautifulSoup


def test_the_paper_is_the_one_that_the_exam_asks_and_the_key_is_on_another_page(croupier):
    paper, key = croupier("worksheet", "audition", "--seed", 5).stdout.split("\f")
    exam = croupier("drill", "audition", "--seed", 5, input="?\n" * 70).stdout
    cards = r"Player: [\w ]+ \| Banker: [\w ]+$"
    assert re.findall(cards, paper, re.MULTILINE) == re.findall(f"^{cards}", exam, re.MULTILINE)
    reasons = re.findall(r"You did not know\. (.+)", exam)
    assert (len(reasons), re.findall(r"\] (.+)", key)) == (70, reasons)
    assert not any(reason in paper for reason in reasons)


def test_html_keeps_the_key_in_a_file_of_its_own_and_a_title_stays_text(croupier, tmp_path):
    drill = tmp_path / "quiz.toml"
    drill.write_text('title = "<b>Quiz</b>"\ncount = 6\n[skills]\n"draw.banker.7" = 1')
    croupier("worksheet", drill, "--html", tmp_path / "quiz.html")
    paper, key = (
        BeautifulSoup((tmp_path / name).read_text(encoding="utf-8"), "html.parser")
        for name in ("quiz.html", "quiz-key.html")
    )
    assert (paper.h1.text, len(paper.select("li"))) == ("<b>Quiz</b>", 6)
    assert (paper.text.count("always stands"), key.text.count("Stand.")) == (0, 6)


def test_no_output_replaces_a_database(croupier, home, tmp_path):
    croupier("drill", "totals", input="1\n")
    db, hands = home / "croupier.db", tmp_path / "hands.csv"
    hands.write_text("player,banker\nK 2,K 7\n")
    before = db.read_bytes()
    for command in (["worksheet", "totals", "--html"], ["verify", hands, "--output"]):
        assert "this is a database" in croupier(*command, db).stderr
    assert db.read_bytes() == before


def test_dealt_coups_cannot_go_on_paper(croupier):
    assert "would show the answer" in croupier("worksheet", "coup").stderr


def test_a_bet_is_printed_by_its_name(croupier):
    text = croupier("worksheet", "side-bets", "--house", "tiger", "--seed", 1).stdout
    assert "Bet: Big Tiger" in text
    assert "big-tiger" not in text


def test_calls_and_chips_get_a_whole_line_and_chips_have_no_keys(croupier, tmp_path):
    drill = tmp_path / "quiz.toml"
    drill.write_text('title = "Quiz"\ncount = 3\nskills = { call = 1, buy-in = 1, total = 1 }')
    text = croupier("worksheet", drill, "--seed", 1).stdout
    assert "green $25, red $5, white $1" in text
    assert len(re.findall(r"^ +_{60,}$", text, re.MULTILINE)) == 2
    croupier("worksheet", drill, "--seed", 1, "--html", tmp_path / "quiz.html")
    paper = BeautifulSoup((tmp_path / "quiz.html").read_text(encoding="utf-8"), "html.parser")
    assert len(paper.select(".long .blank")) == 2


def test_the_key_says_which_misses_fail_the_exam(croupier, tmp_path):
    drill = tmp_path / "quiz.toml"
    drill.write_text(
        'title = "Quiz"\ncount = 4\nfatal = ["draw"]\nskills = { draw = 1, total = 1 }\n'
        "pass.draw.accuracy = 50"
    )
    paper, key = croupier("worksheet", drill).stdout.split("\f")
    assert re.findall(r"\[(\w+)\].*fails the exam", key) == ["Draws", "Draws"]
    assert "fails the exam" not in paper
    croupier("worksheet", drill, "--html", tmp_path / "quiz.html")
    assert (tmp_path / "quiz-key.html").read_text(encoding="utf-8").count("fails the exam") == 2


def test_a_group_gets_its_own_exam_at_its_own_table(croupier, spring, home):
    spring.run("groups", "add", "March")
    before = croupier("worksheet", "final", "--seed", 1).stdout
    for file, old, new in [("drills/final", "8\n", "9\n"), ("houses/riverside", "5%", "4%")]:
        path = home / f"{file}.toml"
        path.write_text(path.read_text().replace(old, new))
    assert croupier("worksheet", "final", "--seed", 1).stdout != before
    assert croupier("worksheet", "final", "--seed", 1, "--group", "march").stdout == before
