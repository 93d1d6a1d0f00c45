"""Drawing a question: its scene, its prompt, its options, and the explanation of a miss."""

from collections.abc import Iterator, Sequence

from trainer.app.misses import Miss
from trainer.language import N_, Labels, _
from trainer.practice.forms.picks import Option
from trainer.practice.kinds.draw import RuleRow
from trainer.practice.scene import (
    Cards,
    ChipStack,
    Layout,
    Limits,
    LoneCard,
    Part,
    Rack,
    Scene,
    Seat,
    Stake,
    Terms,
)
from trainer.reports.scene_text import as_stack, in_words, latest_pay, part_lines, sign, stake_title
from trainer.rules.coup import SIDES
from trainer.rules.money import Money
from trainer.ui import felt
from trainer.ui.text import (
    WIDTH,
    Line,
    centred,
    flowed,
    indented,
    padded,
    side_by_side,
    styled,
    width,
    wrapped,
)

WIDEST = 140  # columns that a table can use
_MIDDLE = 2 * felt.HAND_WIDTH + felt.BETWEEN_HANDS
_SIDE = (WIDTH - _MIDDLE) // 2
_CARD_ROWS = 5
_LONE_CARDS = Labels(
    {"turned-up": N_("TURNED UP"), "extra": N_("EXTRA CARD"), "in-shoe": N_("IN THE SHOE")}
)

# From the roomiest drawing to the tightest.
_ROOMY, _SPACED, _CLOSE, _TIGHT, _TIGHTEST = range(5)


def scene_lines(scene: Scene, columns: int, rows: int) -> list[Line]:
    """The roomiest drawing that fits; or else the tightest, which the caller scrolls."""
    roomiest = _ROOMY if rows > 24 else _SPACED
    if scene.find(Layout):  # one drawing for every step of a coup, so that nothing on it jumps
        roomiest = _ROOMY if rows > 32 else _CLOSE
    for squeeze in range(roomiest, _TIGHTEST + 1):
        lines = _Drawing(scene, columns, squeeze).lines()
        if len(lines) <= rows:
            break
    return lines


def prompt_lines(prompt: str, entry: Line, columns: int) -> list[Line]:
    lines = flowed([styled(prompt, "prompt"), entry], columns - 4, gap=2)
    return [centred(line, columns) for line in lines]


def option_lines(options: Sequence[Option], columns: int) -> list[Line]:
    items = [styled(option.key, "key") + styled(f" {option.label}") for option in options]
    if sum(width(item) + 3 for item in items) <= columns - 1:
        return [centred(line, columns) for line in flowed(items, columns, gap=3)]
    room, each = min(columns - 2, WIDTH + 20), max(map(width, items))
    lines = flowed((padded(item, each) if each <= room else item for item in items), room, gap=2)
    return indented(lines, (columns - max(map(width, lines))) // 2)


def miss_lines(
    miss: Miss, entry: Line, columns: int, rows: int, options: Sequence[Line] = ()
) -> list[Line]:
    said = wrapped(styled(f"✗ {miss.said}", "wrong"))
    said += [line for reason in miss.reasons for line in wrapped(styled(reason))]
    said += _rule_row_lines(miss.rule_row) if miss.rule_row else []
    asked = [*prompt_lines(miss.prompt, entry, columns), *options]
    scene = scene_lines(miss.scene, columns, rows - len(asked) - len(said))
    gap: list[Line] = [[]] if len(scene) + len(asked) + len(said) < rows else []
    return [*scene, *asked, *gap, *indented(said, (columns - WIDTH) // 2 + 2)]


def _rule_row_lines(row: RuleRow) -> Iterator[Line]:
    for title, cells in row.cells:
        line = padded(
            styled(f"  {title}"), max(15, *(width(styled(it)) + 3 for it, _cells in row.cells))
        )
        for at, cell in enumerate(cells):
            line += styled(f"[{cell}]", "chosen") if at == row.here else styled(f" {cell} ")
        yield line


class _Drawing:
    """Along the top lie a stray card, the hands and the shoe. Below come the seats and notes."""

    def __init__(self, scene: Scene, columns: int, squeeze: int) -> None:
        self._house, self._columns, self._squeeze = scene.house, columns, squeeze
        self._layout = scene.find(Layout)
        # Where the layout matters, the cards give way to it. Elsewhere it gives way to them.
        self._small = squeeze >= _TIGHT and bool(self._layout and self._layout.matters)
        self._has_a_stake = scene.find(Stake) is not None
        self._left: list[Line] = []
        self._middle: list[Line] = []
        self._right: list[Line] = []
        self._small_cards: list[Line] = []
        self._table: list[Line] = []
        self._rack: list[Line] = []
        self._notes: list[Line] = []
        for part in scene.parts:
            self._place(part)

    def lines(self) -> list[Line]:
        if self._small:
            top = flowed(self._small_cards, self._columns - 2, gap=6)
        elif self._left or self._middle or self._right:
            top = side_by_side((self._left, _SIDE), (self._middle, _MIDDLE), (self._right, _SIDE))
        else:
            top = []
        gap: list[Line] = [[]] if self._squeeze <= _SPACED else []
        lines = [] if self._layout and self._squeeze > _ROOMY else gap.copy()
        lines += [centred(line, self._columns) for line in top] + self._table
        # At a table the rack has a place of its own, above the notes that come and go.
        if below := [*self._rack, *self._notes] if self._layout else [*self._notes, *self._rack]:
            lines += gap + [centred(line, self._columns) for line in below]
        return lines + gap

    def _place(self, part: Part) -> None:
        house = self._house
        match part:
            case Cards():
                self._middle = felt.coup_lines(part.coup, part.asked_about)
                self._small_cards += [felt.hand_line(side, part.coup.hand(side)) for side in SIDES]
            case LoneCard():
                self._lone_card(part)
            case Stake():
                self._note(self._stake(part.bet, part.amount, part.as_chips))
            case ChipStack():
                piles = felt.piles_lines(house, part.stack)
                self._middle = [centred(line, _MIDDLE) for line in piles]
                self._small_cards.append(felt.stack_line(house, part.stack))
            case Rack():
                room, named = self._columns - 2, self._squeeze < _TIGHT and not self._layout
                self._rack = felt.rack_lines(house, room, named=named)
            case Limits():
                self._limits(part)
            case Terms():
                self._note(styled(part_lines(house, part)[0], "quiet"))
            case Layout():
                self._lay_out(part)
            case _:
                self._note(styled(in_words(house, part)))

    def _note(self, line: Line) -> None:
        self._notes += wrapped(line, self._columns - 4)

    def _shoe(self, card: list[Line]) -> list[Line]:
        title = _("SHOE {count}", count=self._layout.in_shoe) if self._layout else _("SHOE")
        return [centred(line, _SIDE) for line in (styled(title, "quiet"), *card)]

    def _lone_card(self, part: LoneCard) -> None:
        card = felt.card_lines(part.card)
        face = felt.card_face(part.card) if part.card else styled(_("face down"))
        self._small_cards.append(styled(f"{_LONE_CARDS[part.place]} ", "quiet") + face)
        if part.place == "in-shoe":
            self._right = self._shoe(card)
        elif part.place == "extra":
            # Translators: a card that was drawn in error.
            self._left = indented([styled(_("EXTRA"), "quiet"), *card], 1)
        else:
            self._middle = [[], *(centred(line, _MIDDLE) for line in card)]

    def _lay_out(self, layout: Layout) -> None:
        self._right = self._shoe(felt.card_lines(None))
        if seats := self._seats(layout):
            room, roomy = self._columns - 1, self._squeeze == _ROOMY
            self._table = felt.table_lines(self._house, layout, seats, room, roomy=roomy)
        if (pay := latest_pay(layout)) and not self._has_a_stake:
            bet, stake, winnings = pay
            paid = styled(f"   {_('Paid')}: ", "notice") + self._sum(winnings, layout.as_chips)
            self._note(self._stake(bet, stake, layout.as_chips) + paid)
        elif layout.call and not self._has_a_stake:
            self._note(styled(f"“{layout.call}”", "notice"))

    def _stake(self, bet: str, stake: Money, as_chips: bool) -> Line:
        title = stake_title(self._house, bet, self._layout)
        return styled(f"{title}: ", "notice") + self._sum(stake, as_chips)

    def _sum(self, amount: Money, as_chips: bool) -> Line:
        if stack := as_stack(self._house, amount, as_chips):
            return felt.stack_line(self._house, stack)
        return styled(self._house.money(amount), "notice")

    def _limits(self, part: Limits) -> None:
        rows = [styled(f"{bets}: {limits}", "notice") for bets, limits in sign(self._house, part)]
        lines = [
            styled(_("LIMITS"), "quiet"),
            *(line for r in rows for line in wrapped(r, _MIDDLE)),
        ]
        if self._layout and not self._small and len(lines) <= _CARD_ROWS:
            self._middle = [centred(line, _MIDDLE) for line in lines]  # where the cards will lie
        else:
            self._notes += flowed([styled(_("Limits"), "quiet"), *rows], self._columns - 4, gap=3)

    def _seats(self, layout: Layout) -> Sequence[Seat]:
        if self._squeeze >= _TIGHT and not layout.matters:
            return []
        if self._squeeze < _TIGHTEST:
            return layout.seats
        return [s for s in layout.seats if s.taken and layout.in_hand in (None, s.number)]
