"""The table's words, each with one meaning."""

from trainer.reports.page import Page, Section, plain_listing

_WORDS = {
    "Audition": "The test that a casino gives a dealer before a job.",
    "Banker": "One of the two hands. It is not a person.",
    "Bettor": "A person who bets.",
    "Burn": "To put cards away from the shoe without playing them.",
    "Buy-in": "Changing cash for chips.",
    "Call": "What the dealer says aloud: the totals, who draws, and the result.",
    "Colour-up": "Changing small chips for higher ones.",
    "Commission": "The house's part of a win. It is often 5% of a Banker win.",
    "Coup": "One round of the game. Say “koo”.",
    "Cut card": "A plain card near the end of the shoe. It shows that the shoe ends soon.",
    "Differential": "The largest difference allowed between all Player and all Banker bets.",
    "Draw": "To take a third card.",
    "Even money": "A win that is the same as the stake: 1:1.",
    "House": "The casino, and the rules of its table.",
    "Irregularity": "Something that goes wrong in a coup. Call the supervisor.",
    "Layout": "The places on the table where the bets lie.",
    "Limits": "The smallest bet (minimum) and the largest bet (maximum).",
    "Main bet": "A bet on Player, Banker or Tie.",
    "Mark": "To note commission that a seat will pay later.",
    "Natural": "A total of 8 or 9 on the first two cards. Nobody draws.",
    "Odds": "What a win pays. 8:1 pays 8 for each 1 of the stake.",
    "Pair": "Two first cards of the same rank, such as K K.",
    "Picture card": "A jack, a queen or a king. It counts 0.",
    "Player": "One of the two hands. It is not a person.",
    "Push": "A bet that does not win or lose. Leave it alone.",
    "Rack": "The dealer's tray of chips.",
    "Ruling": "What the supervisor decides after an irregularity. Also called the remedy.",
    "Seat": "One bettor's place at the table. It has a number.",
    "Settle": "To pay, take or push a bet.",
    "Shoe": "The box that holds the cards.",
    "Side bet": "Any bet other than Player, Banker or Tie.",
    "Stack": "Chips on top of each other, with the highest at the bottom.",
    "Stake": "The money in one bet.",
    "Stand": "To take no third card.",
    "Supervisor": "The person in charge of your table. Call them when something is wrong.",
    "Take": "To remove a losing bet from the layout.",
    "Tie": "Both hands have the same total.",
    "Total": "The last digit of a hand's cards added together.",
    "Void": "Cancelled. Every bettor gets the stake back.",
    "Withhold": "To take commission off a win before you pay it.",
}


def glossary() -> Page:
    return Page("Words of the table", [Section("", [plain_listing(["", ""], _WORDS.items())])])
