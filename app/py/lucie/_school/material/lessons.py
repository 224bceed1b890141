"""The lessons: small tables that are played, not read. The tests prove each with the solver."""

from typing import NamedTuple

from lucie.cards import BY_NAME, Card
from lucie.game import Game, Layout
from lucie.language import later, say
from lucie.rules import rules_for
from lucie.words import label
from lucie.written.links import read_fans


class Lesson(NamedTuple):
    english_title: str
    fans: str  # written as in a link
    english_says: str  # shown while the lesson is played
    english_moral: str  # shown once the table is clear
    named: str = ""  # the cards that fill the slots {a}, {b} and {c} of `english_says`
    trap: str = ""  # a first step that looks right and loses
    merci: bool = False
    redeals: int = 0
    deal: int = 1  # whose shuffle the redeal takes

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that the lesson speaks of, which are lit on the table."""
        return tuple(BY_NAME[name] for name in self.named.split())

    @property
    def title(self) -> str:
        return say(self.english_title)

    @property
    def says(self) -> str:
        return say(self.english_says, **dict(zip("abc", map(label, self.cards), strict=False)))

    @property
    def moral(self) -> str:
        return say(self.english_moral)

    def game(self) -> Game:
        rules = rules_for("classic", self.merci, self.redeals)
        return Game.start(rules, Layout(read_fans(self.fans, rules), self.deal), auto_play=False)


# Records name a lesson by its key, so a key is never changed or reused.
# Translators: {a}, {b} and {c} are cards, such as 10♥.
LESSONS = {
    "home": Lesson(
        later("The goal"),
        "KH8H3H.QH7HAH.JH6H2H.TH9H4H.5H",
        later(
            "Each suit goes home from Ace to King. Only the front card of a pile, "
            "or fan, moves. Tap the {a}, then the {b}…"
        ),
        later("All 52 cards home is a win. From now on, ready cards go home by themselves."),
        named="AH 2H",
    ),
    "building": Lesson(
        later("Building"),
        "JSQCQH.JCKH.JHKSQS.KC",
        later(
            "The {a} is next, but buried. Dig it out: "
            "a card can go on the next one up in its own suit."
        ),
        later("That is called a build. It is the only way to move a card on the table."),
        named="JS",
    ),
    "once": Lesson(
        later("A card moves once"),
        "TSJH.KHQH.9HQSJS.KSTH",
        later(
            "A card moves only once, and then covers the card that it lands on. "
            "Which move frees the {a}?"
        ),
        later("Not every move is worth making. Ask what it frees, and what it covers."),
        named="TS",
        trap="TH",
    ),
    "lone": Lesson(
        later("Lone cards stay"),
        "THQH.JSTSQS.JH.KHKS",
        later(
            "The {a} could go on the {b}, but it is alone: moving it uncovers nothing. "
            "Find a move that does."
        ),
        later(
            "Leave a lone card where it is. Moving it gains nothing, "
            "and may cover a card that must move."
        ),
        named="JH QH",
        trap="JH",
    ),
    "free": Lesson(
        later("Free builds"),
        "TSJCTH.JHQH.KH.QC.9HQSJS.KCTCKS",
        later(
            "A King, a lone card and a card already on its next one up need not move. "
            "Build on them to reach the {a}."
        ),
        later("A build like that is free: it covers nothing that matters. Make it without fear."),
        named="TS",
    ),
    "first": Lesson(
        later("What must move first"),
        "KCJCJH.JSQCTH.KHQH.9HKSQS",
        later("Both the {a} and the {b} have to move. The order decides the game."),
        later("Before you cover a card, ask whether it still has to move. If so, move it first."),
        named="TH JH",
        trap="TH",
    ),
    "knots": Lesson(
        later("Knots"),
        "9SJS.KSQSQH.KH.JHTS",
        later(
            "The {a} is a knot: it lies under a higher card of its own suit. "
            "That {b} must move, or spades stop."
        ),
        later("Find the knots first. The card over a knot must move, so never cover it too soon."),
        named="9S JS",
        trap="TS",
    ),
    "stuck": Lesson(
        later("Stuck cards"),
        "JSKH9S.8STHQH.KSJH.QSTS",
        later(
            "No build is free. But the {a} is stuck anyway: it needs the {b}, "
            "which the {c} covers. Build on it."
        ),
        later(
            "Covering a card that could never have moved costs nothing. "
            "Look for one before taking a risk."
        ),
        named="TS JS 9S",
        trap="JH",
    ),
    "fork": Lesson(
        later("A fork"),
        "TS9HQS.KHJH.KSTH.QHJS",
        later(
            "The {a} and the {b} can both move, and neither is safe. "
            "Think each one through before you choose."
        ),
        later(
            "With no safe build, stop and think. Try each choice, "
            "and take the one that gets most home."
        ),
        named="TH JS",
        trap="JS",
    ),
    "redeal": Lesson(
        later("When to redeal"),
        "JSQH.KH.JHKSQS.QCKC",
        later(
            "The {a} can never get past its {b}. Send home all that you can, "
            "and only then press Redeal."
        ),
        later(
            "Get the most that you can from each round. The fewer cards left, "
            "the kinder the redeal tends to be."
        ),
        named="QC KC",
        trap="R",
        redeals=1,
    ),
    "stop": Lesson(
        later("Stopping short"),
        "TSQS.JSKS",
        later(
            "You could free the {a}, but never the {b}. Redeal first, then clear: "
            "four cards win twice as often as three."
        ),
        later(
            "Three cards make one fan, but four leave a card to build with. "
            "Near the end, count before you dig."
        ),
        named="TS JS",
        trap="QS",
        redeals=1,
        deal=4,
    ),
    "merci": Lesson(
        later("The merci"),
        "TSJHKS.THQSJS.KHQH",
        later(
            "The merci is an option: in the last round, two taps lift one buried card. "
            "Which is stuck for good?"
        ),
        later("Use the merci on the card that nothing else can free. Turn it on in New game."),
        trap="THm",
        merci=True,
    ),
}
