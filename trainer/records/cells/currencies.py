"""Telling which currency an amount is in, so that $100 is never paid as €100."""

import re
import unicodedata

# ISO 4217, and the names that are as common. Three other capitals, such as MIL, are not money.
_CODES = frozenset(
    """AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP
    BYN BZD CAD CDF CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL
    GHS GIP GMD GNF GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF
    KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR
    MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SDG
    SEK SGD SHP SLE SOS SRD SSP STN SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD UYU UZS
    VES VND VUV WST XAF XCD XOF XPF YER ZAR ZMW ZWG RMB NTD""".split()  # noqa: SIM905
)
_SIGNS = {
    "€": "EUR",
    "£": "GBP GIP FKP SHP EGP",
    "¥": "JPY CNY RMB",
    "元": "CNY RMB TWD NTD HKD MOP",
    "円": "JPY",
    "₩": "KRW",
    "원": "KRW",
    "₱": "PHP",
    "₫": "VND",
    "₹": "INR",
    "₽": "RUB",
    "฿": "THB",
    "$": "USD AUD CAD HKD MOP NZD SGD TWD NTD MXN ARS CLP COP BRL DOP UYU BSD BBD JMD TTD XCD FJD",
}
_MARK = re.compile(r"[A-Z]{0,3}[$¢£¥֏฿៛\u20a0-\u20c0元円원]|(?<![A-Z])[A-Z]{3}(?![A-Z])")


def is_currency(mark: str) -> bool:
    return mark in _CODES or not (mark.isascii() and mark.isalpha())


def mark_in(text: str) -> str:
    """The sign or the three capitals in an amount or a header, if it has any."""
    found = _MARK.search(unicodedata.normalize("NFKC", text))
    return found[0] if found else ""


def may_be_same(one: str, other: str) -> bool:
    """Whether two marks can be one currency, as `$` and `USD` can."""
    return not _meanings(one).isdisjoint(_meanings(other))


def _meanings(mark: str) -> set[str]:
    country, codes = mark[:-1], _SIGNS.get(mark[-1], "").split()
    return {mark, *([code for code in codes if code.startswith(country)] or codes)}
