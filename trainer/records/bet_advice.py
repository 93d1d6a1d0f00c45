"""Which unread columns may hold bets, stakes or pays, and the reading that pays most rightly."""

from collections.abc import Iterator
from itertools import permutations

from msgspec.structs import replace

from trainer.records.cells.spellings import (
    BET_COLUMN_WORDS,
    LIKE_A_BET,
    LIKE_A_PAY,
    LIKE_COMMISSION,
    LIKE_MONEY,
    MONEY_FIELDS,
    NOT_BETS,
    NOT_MONEY,
    PAY_FIELDS,
    SIDE_BET_WORDS,
    words_of,
)
from trainer.records.cells.wagers import find_bet
from trainer.records.columns import currency_in, other_meanings
from trainer.records.guesses import bet_in
from trainer.records.layout import ASK, Layout, word_key
from trainer.records.sample import BORNE_OUT, FEWEST, MOST_WORDS, TOP_TOTAL, Column, Sample
from trainer.rules.coup import SIDES

_FEWEST_ALIKE = 3  # wrong pays, before their cause is looked for in the reading
_MOST_TRIED = 4  # columns, for one field


def ask_for_the_bets(sample: Sample) -> None:
    """Also stops the sample from reading a stake or a pay that might accuse falsely."""
    bets = [*sample.of("bet"), *(it for it in sample.left if _is_like_a_bet(sample, it))]
    bets += (it for it in sample.of("seat") if names_bets(sample, it))  # as `Position` may
    # Beside a column that names each bet, the Player of `Player bet` may be the bettor.
    if sample.columns.own_bets == ["player"] and "stake:player" not in sample.columns.named:
        bets += (it for it in sample.of("stake") if names_bets(sample, it))
        can_be_tried = sample.of(*PAY_FIELDS) and len(sample.winners) >= FEWEST
        if any(it.cells for it in bets) or (can_be_tried and not _right_pays(sample, Layout())):
            sample.adopt(Layout({it: "" for it in sample.columns.places if it.endswith(":player")}))
    for field in sample.columns.unnamed(*PAY_FIELDS):
        if _is_another_pay(sample, field):
            sample.adopt(Layout({field: ""}))

    left = [it for it in sample.left if it not in bets and NOT_MONEY.isdisjoint(it.words)]
    money = [it for it in left if _says_money(it)]
    money += [it for it in left if it not in money and it.holds_amounts]
    if not sample.columns.has_stakes:
        half_read = [
            it for it in sample.of("bet", *MONEY_FIELDS) if it.cells or not sample.is_whole
        ]
        is_said = any(map(_says_money, [*money, *bets]))
        if half_read or is_said or (bets and money) or _has_even_money(sample, money):
            _ask_among(sample, [*dict.fromkeys([*bets, *half_read, *money])], bets, money)
        return
    if sample.columns.lacks_pays and money:
        _ask_among(sample, money, [], money)
    doubted = (
        it for it in sample.left if _is_a_further_bet(sample, it) or _spoils_pays(sample, it)
    )
    sample.columns = replace(sample.columns, doubted=tuple(it.at for it in doubted))


def ask_about_other_pays(sample: Sample) -> None:
    """Of `Payout` and `Dealer paid`, the one that is read may be the key."""
    for field in sample.columns.unnamed(*PAY_FIELDS):
        for column in filter(_says_money, sample.left):
            fix = Layout({field: column.name})
            fits = _is_much_like(sample, column, field) and _right_pays(sample, fix)
            if fits and sample.failing("wrong-pay", fix) - sample.failing("wrong-pay"):
                sample.ask([column], fix)


def bet_meanings(sample: Sample, column: Column) -> dict[str, str]:
    """What a column's codes stand for, unless the pays show otherwise."""
    codes = _bet_codes(sample, column)
    can_be_tried = codes and sample.of(*PAY_FIELDS)
    return {} if can_be_tried and not _right_pays(sample, Layout(words={"bet": codes})) else codes


def _ask_among(
    sample: Sample, suspects: list[Column], bets: list[Column], money: list[Column]
) -> None:
    """Try each column as each field that is lacking, and offer the reading that fits best."""
    columns = sample.columns
    stakes = sample.of("stake") or [it for it in (*money, *bets) if it.is_money]
    ways = [Layout()] if columns.own_bets else list(_stakes(sample, bets, stakes))
    with_pays = [way | pays for way in ways for pays in _pays(sample, money, way)]
    scores = [_right_pays(sample, it) for it in with_pays]
    if any(scores):
        fix = with_pays[scores.index(max(scores))]
        suspects = [it for it in suspects if it.name in fix.columns.values()]
    elif len(ways) == 1 and not with_pays:
        fix = ways[0]
    elif stakes and not (bets or columns.has_stakes or set(sample.left) - {stakes[0]}):
        fix = Layout({f"stake:{ASK}": stakes[0].name})
    else:
        lacking = [it for it in ("bet", "stake") if not columns.has_stakes and not sample.of(it)]
        has_spare = columns.lacks_pays and len(money) > ("stake" in lacking)
        fix = Layout(dict.fromkeys(lacking + ["paid"] * has_spare, ASK))
    read = {field: columns.name_of(field) for field in columns.places}
    new = {field: name for field, name in fix.columns.items() if read.get(field) != name}
    unread = [it for it in suspects if it.name not in read.values()]
    sample.ask(unread or suspects, Layout(new, fix.words))


def _stakes(sample: Sample, bets: list[Column], stakes: list[Column]) -> Iterator[Layout]:
    for bet in bets[:_MOST_TRIED] or sample.of("bet"):
        codes = _bet_codes(sample, bet)
        for stake in (it for it in stakes[:_MOST_TRIED] if it is not bet):
            yield Layout({"bet": bet.name, "stake": stake.name}, {"bet": codes} if codes else {})
    if not bets and not sample.columns.has_stakes:  # every stake may be on one hand
        yield from (Layout({f"stake:{side}": it.name}) for it in stakes[:1] for side in SIDES)


def _pays(sample: Sample, money: list[Column], way: Layout) -> Iterator[Layout]:
    columns = sample.columns
    for field in columns.fields_of(*PAY_FIELDS)[:1]:
        name = columns.name_of(field)
        yield from (Layout({it: name}) for it in dict.fromkeys([field, *other_meanings(name)]))
    money = [it for it in money if it.name not in way.columns.values() and columns.lacks_pays]
    own = {bet: it.name for it in money if (bet := bet_in(it, sample.house, LIKE_A_PAY))}
    for field in PAY_FIELDS:
        yield from (Layout({field: it.name}) for it in money[:_MOST_TRIED])
        if own and own.keys() == set(columns.own_bets):
            yield Layout({f"{field}:{bet}": name for bet, name in own.items()})


def _right_pays(sample: Sample, fix: Layout) -> int:
    """How many bets a reading shows to be rightly paid; none, unless that is most of them."""
    right = every = 0
    for coup in sample.coups(fix):
        wagers, faults = coup.record.wagers, sample.checker.check(coup.record).faults
        right += sum(it.paid is not None or it.net is not None for it in wagers)
        right -= sum(fault.code == "wrong-pay" for fault in faults)
        every += sum(not it.shares_pay for it in wagers)
        every += sum(not gap.word for row in coup.rows for gap in row.bet_gaps)
    # Half the bets on both hands are rightly paid as bets on one.
    is_one_hand = any(field.startswith("stake:") for field in fix.columns)
    return right if right >= (0.9 if is_one_hand else BORNE_OUT) * every else 0


def _is_much_like(sample: Sample, column: Column, field: str) -> bool:
    pairs = list(filter(any, sample.amounts(column, sample.column_of(field))))
    return 2 * sum(one == other for one, other in pairs) >= len(pairs) > 0


def _is_another_pay(sample: Sample, field: str) -> bool:
    """Whether a column's wrong pays go away if it is another kind than its header says."""
    if not (wrong := len(sample.failing("wrong-pay"))):
        return False
    column = sample.column_of(field)
    gains = [wager.net or 0 for it in sample.coups() for wager in it.record.wagers]
    is_net, has_a_loss = field == "net", min(gains) < 0
    is_never_lost = is_net and not has_a_loss  # as with plain winnings under `Win/Loss`
    if not is_never_lost and wrong < max(_FEWEST_ALIKE, len(gains) / 20):
        return False
    # `paid` takes a loss too, and would only hide the lost bets that were not taken.
    others = ["house_net"] if is_net and has_a_loss else PAY_FIELDS
    fixes = [Layout({field: "", other: column.name}) for other in others if other != field]
    fewest = min(len(sample.failing("wrong-pay", it)) for it in fixes)
    if is_never_lost:
        fits_nothing = len(gains) >= FEWEST and not _right_pays(sample, Layout())
        if fits_nothing or (fewest < wrong and "net" not in column.words):
            return True
    return wrong - fewest >= _FEWEST_ALIKE and wrong > 2 * fewest


def _has_even_money(sample: Sample, money: list[Column]) -> bool:
    """Whether one column is often another, or twice it, as pays are their stakes."""
    large = [it for it in money if it.largest > TOP_TOTAL]
    for stake, pay in permutations(large[:_MOST_TRIED], 2):
        pairs = sample.amounts(stake, pay)
        even = sum(paid in (staked, 2 * staked) for staked, paid in pairs if staked > TOP_TOTAL)
        if len(pairs) / 5 < even < len(pairs):
            return True
    return False


def _bet_codes(sample: Sample, column: Column) -> dict[str, str]:
    """Codes such as `BAC_Tie` are the bets that they name, without what they all share."""
    house, known = sample.house, sample.layout.words_for("bet")
    if not 1 < len(column.cells) <= MOST_WORDS or any(
        word_key(cell) in known or find_bet(house, cell) for cell in column.cells
    ):
        return {}
    shared = set.intersection(*(set(words_of(cell)) for cell in column.cells))
    rest = {it: " ".join(w for w in words_of(it) if w not in shared) for it in column.cells}
    return {cell: find_bet(house, name) or ASK for cell, name in rest.items()}


def names_bets(sample: Sample, column: Column) -> bool:
    """A lone `B` may be a pit or a shift."""
    house, cells = sample.house, column.cells
    if len(cells) > MOST_WORDS or len("".join(cells)) < 2 or column.is_money:
        return False
    codes = set(_bet_codes(sample, column).values()) - {ASK}
    return len(codes) > 1 or column.is_mostly(lambda cell: find_bet(house, cell))


def _is_like_a_bet(sample: Sample, column: Column) -> bool:
    if LIKE_A_BET.isdisjoint(column.words) or not NOT_MONEY.isdisjoint(column.words):
        return names_bets(sample, column)
    is_a_code = not _says_money(column) or {"type", "code", "option", "on"} & {*column.words}
    return not column.says_won_or_lost and bool(is_a_code or not column.is_money)


def _is_a_further_bet(sample: Sample, column: Column) -> bool:
    """Whether a column may hold stakes or pays besides those that are read."""
    is_a_copy = any(it.cells == column.cells for it in sample.of(*MONEY_FIELDS) if it.cells)
    may_be_money = column.holds_amounts if column.cells else _says_money(column)
    if is_a_copy or not may_be_money or not NOT_BETS.isdisjoint(column.words):
        return False
    return (
        "stake" in map(BET_COLUMN_WORDS.get, column.words)
        or not SIDE_BET_WORDS.isdisjoint(column.words)
        or bet_in(column, sample.house) not in (None, *SIDES)
    )


def _spoils_pays(sample: Sample, column: Column) -> bool:
    """Whether the pays are wrong just where a column has an amount, as a side bet's would."""
    is_commission = names_commission(column.name)
    if not column.is_money or (column.is_yes_or_no and not is_commission):
        return False
    used = {it for it in sample.winners if column.amounts.get(sample.by_line[it][column.at])}
    if not (1 if is_commission else _FEWEST_ALIKE) <= len(used) < len(sample.winners):
        return False
    wrong = sample.failing("wrong-pay")
    others = len(sample.winners) - len(used)
    return len(used & wrong) >= BORNE_OUT * len(used) and 2 * len(wrong - used) < others


def names_commission(header: str) -> bool:
    return not LIKE_COMMISSION.isdisjoint(words_of(header))


def _says_money(column: Column) -> bool:
    if column.cells and (column.is_yes_or_no or column.says_won_or_lost):
        return False
    if currency_in(column.name) or not LIKE_MONEY.isdisjoint(column.words):
        return True
    is_like_a_pay = not LIKE_A_PAY.isdisjoint(column.words)
    return is_like_a_pay and column.largest > TOP_TOTAL and not column.only_rises
