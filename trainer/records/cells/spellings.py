"""The ways people spell cards, winners and headers. To accept another, add it here."""

import re
import unicodedata
from itertools import product

from trainer.rules.coup import Winner

# What stands in a cell that has nothing to say.
NOTHING = {"", "-", "--", "---", "–", "—", "na", "n/a", "n.a.", "null", "none", "nan", "nil", "\\n"}

# What a spreadsheet shows for a formula that failed. UNSAVED is ours, for one with no result.
UNSAVED = "#FORMULA!"
_ERRORS = """#REF! #N/A #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #FIELD! #BLOCKED! #BUSY!
    #CONNECT! #UNKNOWN! #PYTHON! #DATA! #GETTING_DATA #ERROR!"""
ERRORS = frozenset({UNSAVED, *_ERRORS.split()})

# What stands for the cell above. MERGED is ours: it fills the lower rows of a merged cell.
MERGED = "(merged)"
_DITTO_MARKS = """ " "" '' “ ” „ ″ 〃 -"- ^ ↑ ditto do. same idem 同上 """
DITTOS = frozenset(
    spelling + end
    for mark in (*_DITTO_MARKS.split(), "as above", MERGED)
    for spelling in (mark, mark.upper(), mark.capitalize())
    for end in ("", " ")
)

RANK_NAMES = {
    "a": "ace",
    "2": "two deuce",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "t": "ten",
    "j": "jack knave",
    "q": "queen",
    "k": "king",
}
SUIT_NAMES = {
    "s": "♠ ♤ spade spades 黑桃 葵扇",
    "h": "♥ ♡ ❤ heart hearts 红桃 紅桃 红心 紅心",
    "d": "♦ ♢ diamond diamonds 方块 方塊 方片 階磚",
    "c": "♣ ♧ club clubs 梅花",
}

WINNER_NAMES: dict[Winner, str] = {
    "player": "player p play ply plyr punto ponte joueur jugador jogador giocatore spieler игрок "
    "闲 閒 閑 闲家 閒家 閑家 プレイヤー プレーヤー 플레이어",
    "banker": "banker b bank bnk bkr bnkr banco banca banque banquier banquero banqueiro "
    "bankier банкир банк 庄 莊 庄家 莊家 バンカー 뱅커",
    "tie": "tie t tied draw push standoff égalité empate pareggio parità unentschieden ничья "
    "和 和局 打和 タイ 引き分け 타이 무승부",
}
WINS = "wins win won hand bet gagne gana vince gewinnt 赢 贏 胜 勝"  # may follow a winner

# In a phrase, a letter or one of these words is a winner only among numbers and FILLERS.
EVERYDAY_WINNERS = {"play", "draw", "push"}
FILLERS = f"{WINS} winner its it is was a an the game natural nat n with by on over to v vs all pts"
# A phrase with one of these may name a hand that did not win.
DOUBTS = (
    "no not never didnt doesnt isnt wasnt or maybe if should lose loses lost loss losing loser "
    "beaten draws drew stands stood void error wrong misdeal cancelled pierde perd perde verliert "
    "输 輸"
)

# Short names that cannot be worked out from a bet's own, or that could mislead.
BET_NAMES = {
    "pp": "player pair",
    "bp": "banker pair",
    "anypair": "either pair",
    "playerbonus": "dragon bonus player",
    "bankerbonus": "dragon bonus banker",
    "闲对": "player pair",
    "閒對": "player pair",
    "庄对": "banker pair",
    "莊對": "banker pair",
}
# A column of amounts with one of these words holds stakes, even on a bet that the house lacks.
SIDE_BET_WORDS = {"pair", "pairs", "dragon", "panda", "lucky", "super", "tiger", "side", "sb"}

# In the header of a column of amounts, each says that 5 is not 5. So do 000 and 100.
SCALES = {
    *("k", "m", "mm", "mn", "mil", "mio", "tsd", "thousand", "thousands", "million", "millions"),
    *("千", "万", "萬", "千元", "万元", "萬元", "¢", "ct", "cts", "cent", "cents", "pence"),
}

# What may stand for an amount in a column of pays.
PUSHED = {"=", "push", "pushed", "standoff", "stand-off", "stand off", "returned"}
TAKEN = {"take", "taken", "took", "lose", "loses", "lost", "loss", "l"}
WON = {"win", "wins", "won", "w"}

# In a column that says whether one hand won.
YES = {"true", "yes", "y", "t", "1", "1.0", "x", "✓", "✔", *WON}
NO = {"false", "no", "n", "f", "0", "0.0", *TAKEN}


def squeezed(text: str) -> str:
    """Letters and digits alone, without case or accents: the form in which words are compared."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def words_of(text: str) -> list[str]:
    """Words and numbers, each squeezed: `It's betPlayer2` has its, bet, player and 2."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text))
    return [squeezed(word) for word in re.findall(r"\d+|[^\W\d_]+", re.sub("['’]", "", spaced))]


def is_nothing(cell: str) -> bool:
    return cell.strip().casefold() in NOTHING


def label(cell: str) -> str:
    """A name or number as it is compared and shown: tidy, and empty if it says nothing."""
    if is_nothing(cell) or cell in ERRORS:
        return ""
    return " ".join(unicodedata.normalize("NFKC", cell).split())


def _joined(*choices: str) -> list[str]:
    """Every run of one word from each list. A dash is no word at all."""
    return [squeezed("".join(words)) for words in product(*map(str.split, choices))]


def _side_headers(side: str, names: str) -> dict[str, list[str]]:
    cards = "cards hand card cartes main cartas mano karten 牌 手牌"
    totals = (
        "total totals score scores points point pts value sum count puntos punkte 点数 點數 点 點"
    )
    headers = {
        side: [*_joined(names, "- s hand", cards), *_joined(cards, names), *_joined(names)],
        f"{side}_total": [*_joined(names, "- s hand final", totals), *_joined(totals, names)],
    }
    for place in ("1 first 1st", "2 second 2nd", "3 third 3rd draw"):
        headers[side + place[0]] = [
            *_joined(names, "- s", "- card c 牌", place),
            *_joined(names, "- s", place, "card"),
        ]
    return headers


PAY_FIELDS = ("paid", "returned", "net", "house_net")
MONEY_FIELDS = ("stake", *PAY_FIELDS)  # a bet may have each to itself, as `stake:tie`
FLAG_FIELDS: dict[str, Winner] = {f"{winner}_won": winner for winner in WINNER_NAMES}

_NUMBERED = "- no nr num number id"

# Each field's headers. Where a file has several of them, the earliest here is the one read.
HEADERS: dict[str, list[str]] = {
    **_side_headers("player", "player p punto joueur jugador spieler 闲 閒 閑 闲家 閒家"),
    **_side_headers("banker", "banker b bank banco banque banca 庄 莊 庄家 莊家"),
    "dealt": _joined(
        "dealt cards-dealt dealt-cards shoe-order deal-order dealing-order card-order "
        "card-sequence sequence all-cards cards deal"
    ),
    "both_hands": _joined("both-hands"),
    "winner": _joined(
        "winner winning-hand winning-side who-won called call game-result hand-result "
        "round-result result outcome gagnant résultat ganador resultado gewinner ergebnis "
        "赢家 贏家 结果 結果"
    ),
    **{field: [] for field in FLAG_FIELDS},
    "bet": _joined(
        "bet-on bet-type bet-name bet-side bet-spot wager-on wager-type side bet wager "
        "bets.type bets.name bets.on pari apuesta 投注类型 投注類型 投注 下注"
    ),
    "stake": _joined(
        "stake stake-amount bet-amount bet-amt wager-amount amount-bet amount-wagered bet-size "
        "staked wagered wager bet amount mise importe einsatz 投注额 投注額 注码 注碼 金额 金額"
    ),
    "paid": _joined(
        "paid amount-paid paid-amount paid-out payout payout-amount pay payment winnings "
        "payé pagado auszahlung 派彩 total-payout total-paid amount-won win-amount"
    ),
    "returned": _joined(
        "returned amount-returned total-returned total-return return returns "
        "paid-with-stake payout-with-stake payout-incl-stake payout-including-stake"
    ),
    "net": _joined("net net-win net-gain net-result profit profit/loss win/loss p&l pnl 输赢 輸贏"),
    "house_net": _joined("house-net"),
    "table": _joined("table tisch mesa 桌 桌号 桌號", f"{_NUMBERED} name"),
    "time": _joined("time timestamp date-time date heure hora zeit 时间 時間"),
    "shoe": _joined("shoe sabot 靴 靴号 靴號", _NUMBERED),
    "hand": _joined("hand coup round game 局 局号 局號", _NUMBERED),
    "seat": _joined("seat box position 座位", _NUMBERED),
    "dealer": _joined("dealer croupier crupier 荷官", "- name id"),
}

# Headers that do not say just what they hold, with the other fields that each may be.
VAGUE_HEADERS = {
    **dict.fromkeys(
        _joined("cards all-cards deal cards-dealt dealt-cards sequence"), ("both_hands",)
    ),
    **dict.fromkeys(
        _joined(
            "payout payout-amount paid-out pay payment winnings auszahlung 派彩 "
            "total-payout total-paid amount-won win-amount"
        ),
        ("returned", "net"),
    ),
    **dict.fromkeys(_joined("return returns"), ("paid", "net")),
    **dict.fromkeys(_joined("bet wager"), ("bet", "stake")),
}

# The words that make a bet's name into the header of its own column, as in `Tie bet`.
BET_COLUMN_WORDS = {
    **dict.fromkeys(
        _joined("bet bets stake stakes staked wager wagers wagered mise apuesta"), "stake"
    ),
    **dict.fromkeys(_joined("paid pay pays payout payouts winnings"), "paid"),
    **dict.fromkeys(_joined("returned return returns"), "returned"),
    **dict.fromkeys(_joined("net profit"), "net"),
    **dict.fromkeys(_joined("on amount amt side main"), ""),
}

# These words never make a column read. They only say whether to ask about one that is not.
LIKE_A_WINNER = {
    *_joined("winner winning outcome result victor call called announced decision who"),
    *WON,
}
NOT_A_WINNER = {*_joined("total score points value time date streak count rate amount note")}
LIKE_A_BET = {*_joined("bet bets betting wager wagers selection pick choice market")}
LIKE_MONEY = {
    "amount",
    "amt",
    "chips",
    *(word for word, field in BET_COLUMN_WORDS.items() if field),
}
LIKE_A_PAY = {*_joined("winloss loss gain prize result"), *WON}
LIKE_COMMISSION = {*_joined("commission comm vig comisión 佣金 抽水")}
NOT_MONEY = {
    *_joined("id no num number index ref count time date min max minimum maximum limit status"),
    *_joined("currency note notes average avg balance bankroll odds rate multiplier streak"),
}
# `Total bet` and the like are not the column of one bet.
NOT_BETS = NOT_MONEY | {
    *_joined("total totals sum all valid type code name result outcome won win")
}
