"""The lessons: small tables that are played, not read. The tests prove each with the solver."""

from typing import NamedTuple

from lucie.cards import PACK, Card
from lucie.game import Game, Layout
from lucie.rules import rules_for
from lucie.words import label
from lucie.written.links import read_fans


class Lesson(NamedTuple):
    title: str
    fans: str  # as in a link
    says: str  # while it is played
    moral: str  # once the table is clear
    trap: str = ""  # a first step that looks right and loses
    merci: bool = False
    redeals: int = 0
    deal: int = 1  # whose shuffle the redeal takes

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those that `says` names, in its order, for the table to point at."""
        named = [card for card in PACK if label(card) in self.says]
        return tuple(sorted(named, key=lambda card: self.says.index(label(card))))

    def game(self) -> Game:
        rules = rules_for("classic", self.merci, self.redeals)
        return Game.start(rules, Layout(read_fans(self.fans, rules), self.deal), auto_play=False)


# Records name a lesson by its key, so a key is never changed or reused.
LESSONS = {
    "home": Lesson(
        "The goal",
        "KH8H3H.QH7HAH.JH6H2H.TH9H4H.5H",
        "Each suit goes home from Ace to King. Only the top card of each pile, or fan, moves. "
        "Tap the A♥, then the 2♥…",
        "All 52 cards home is a win. From now on, ready cards go home by themselves.",
    ),
    "building": Lesson(
        "Building",
        "JSQCQH.JCKH.JHKSQS.KC",
        "The J♠ is next, but buried. Dig it out: a card can go on the next one up in its own suit.",
        "That next one up is a card’s parent. Building on it is the only move on the table.",
    ),
    "once": Lesson(
        "A card moves once",
        "TSJH.KHQH.9HQSJS.KSTH",
        "A card moves only once, and pins the card it lands on. Two moves are open: "
        "which frees the 10♠?",
        "Not every move is worth making. Ask what it frees, and what it pins.",
        trap="TH",
    ),
    "first": Lesson(
        "What must move first",
        "KCJCJH.JSQCTH.KHQH.9HKSQS",
        "Both the 10♥ and the J♥ have to move. The order decides the game.",
        "Before you build on a parent, ask whether it still has to move. If so, move it first.",
        trap="TH",
    ),
    "free": Lesson(
        "Free builds",
        "TSJCTH.JHQH.KH.QC.9HQSJS.KCTCKS",
        "Kings, lone cards and cards that lie on their parent have nowhere to go. "
        "Build on them, to dig out the 10♠.",
        "A free build pins nothing that matters. Make it without fear.",
    ),
    "knots": Lesson(
        "Knots",
        "9SJS.KSQSQH.KH.JHTS",
        "The 9♠ is a knot: it lies under a higher card of its own suit. "
        "That J♠ must move, or spades stop.",
        "Find the knots first. The card over a knot must move, so never pin it too soon.",
        trap="TS",
    ),
    "redeal": Lesson(
        "When to redeal",
        "JSQH.KH.JHKSQS.QCKC",
        "The Q♣ can never get past its K♣. Send home all that you can, and only then press Redeal.",
        "The most a round can give is its par. "
        "The fewer cards left, the kinder the redeal tends to be.",
        trap="R",
        redeals=1,
    ),
    "merci": Lesson(
        "The merci",
        "TSJHKS.THQSJS.KHQH",
        "The merci is an option: in the last round, tap one buried card to lift it. "
        "Which is stuck for good?",
        "Spend the merci on the card that nothing else can free. "
        "Turn it on in New game, under Rules.",
        trap="THm",
        merci=True,
    ),
}

# For the rules that those leave out. They are kept apart, since `LESSONS` is a released name.
MORE_LESSONS = {
    "lone": Lesson(
        "Lone cards stay",
        "THQH.JSTSQS.JH.KHKS",
        "The J♥ could go on the Q♥, but it is alone: moving it uncovers nothing. "
        "Find a move that does.",
        "Leave a lone card where it is. Moving it gains nothing, "
        "and may pin a card that must move.",
        trap="JH",
    ),
    "stuck": Lesson(
        "Stuck cards",
        "JSKH9S.8STHQH.KSJH.QSTS",
        "No build is free. But the 10♠ is stuck anyway: it needs the J♠, which the 9♠ covers. "
        "Build on it.",
        "Pinning a card that could never have moved costs nothing. "
        "Look for one before taking a risk.",
        trap="JH",
    ),
    "fork": Lesson(
        "A fork",
        "TS9HQS.KHJH.KSTH.QHJS",
        "The 10♥ and the J♠ can both move, and neither is safe. "
        "Play each on in your head before you choose.",
        "With no safe build, stop and think. "
        "Play each choice on, and take the one that gets most home.",
        trap="JS",
    ),
    "stop": Lesson(
        "Stopping short",
        "TSQS.JSKS",
        "You could free the 10♠, but never the J♠. "
        "Redeal first, then clear: four cards win twice as often as three.",
        "Three cards make one fan, but four leave a card to build with. "
        "Near the end, count before you dig.",
        trap="QS",
        redeals=1,
        deal=4,
    ),
}
