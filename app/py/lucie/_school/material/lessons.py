"""The lessons: small tables that are played, not read. The tests prove each with the solver."""

from typing import NamedTuple

from lucie.cards import BY_NAME, Card
from lucie.game import Game, Layout
from lucie.language import later, say
from lucie.rules import Position, rules_for
from lucie.words import label
from lucie.written.links import read_fans

HOME = "home"


class Cue(NamedTuple):
    """A request to point at something, before the lesson's first move."""

    english: str
    answer: str  # the name of a card that cannot move, or HOME


class Lesson(NamedTuple):
    english_title: str
    fans: str  # written as in a link
    english_says: str  # shown while the lesson is played, after any cues
    english_moral: str  # shown once the table is clear
    named: str = ""  # the cards that fill the slots {a}, {b}, {c} and so on, in every sentence
    trap: str = ""  # a first step that looks right and loses
    cues: tuple[Cue, ...] = ()
    english_then: str = ""  # follows the first move, until a card that it names has moved
    loop: str = ""  # a card, the card that it needs, the card over that, and so on
    needs_try: bool = False  # the player must press Try, and is then led into the trap
    variant: str = "classic"
    merci: bool = False
    redeals: int = 0
    deal: int = 1  # whose shuffle the redeal takes

    @property
    def title(self) -> str:
        return say(self.english_title)

    @property
    def says(self) -> str:
        return self.words(self.english_says)

    @property
    def moral(self) -> str:
        return say(self.english_moral)

    def instruction(self, game: Game) -> str:
        """The English of what is still true, and still to do, at this point of the lesson."""
        if not game.cursor:
            return self.english_says
        start, now = game.positions[0], game.position
        unmoved = all(_place(start, c) == _place(now, c) for c in self.cards_in(self.english_then))
        holds = self.english_then and unmoved and now.redeals == start.redeals
        return self.english_then if holds else later("Now clear the table.")

    def words(self, english: str) -> str:
        return say(english, **{slot: label(card) for slot, card in self._slots(english).items()})

    def cards_in(self, english: str) -> tuple[Card, ...]:
        """The cards that a sentence speaks of, which are lit on the table."""
        return tuple(self._slots(english).values())

    def game(self) -> Game:
        rules = rules_for(self.variant, self.merci, self.redeals)
        return Game.start(rules, Layout(read_fans(self.fans, rules), self.deal), auto_play=False)

    def _slots(self, english: str) -> dict[str, Card]:
        named = zip("abcde", self.named.split(), strict=False)
        return {slot: BY_NAME[name] for slot, name in named if f"{{{slot}}}" in english}


def _place(position: Position, card: Card) -> tuple[int, int] | None:
    fan = position.fan_of(card)
    return None if fan is None else (fan, position.fans[fan].index(card))


# Records and links name a lesson by its key, so a key always keeps its subject.
# Translators: {a}, {b}, {c}, {d} and {e} are cards, such as 10♥.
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
        english_then=later("Go on: tap the next heart each time, up to the King."),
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
    "redeal": Lesson(
        later("The redeal"),
        "JSQH.KH.JHKSQS.QCKC",
        later("First send home all that you can. Move the {a} onto the {b}."),
        later("A redeal shuffles the cards that are left. A whole game gives you two redeals."),
        named="QH KH QC KC",
        trap="R",
        english_then=later("Nothing can move the {d} off the {c}. Press Redeal for new fans."),
        redeals=1,
    ),
    "next": Lesson(
        later("The next cards"),
        "KCTHJH.TCQHQD.KSKHKD.JDJSQC.TDJCQS",
        later("Yes. The {c} lies under the {d}, which can move. So start with the {d}."),
        later("Pick a next card, and work back: what covers it, and what does that card need?"),
        named="TH JH QH QD",
        cues=(
            Cue(
                later("Each suit needs one card next. To light those cards, tap any pile at home."),
                HOME,
            ),
            Cue(
                later(
                    "Work back from one of those cards. The {a} lies under the {b}. "
                    "Tap the card that the {b} needs."
                ),
                "QH",
            ),
        ),
        english_then=later("Now the {b} can move, and the {a} goes home. Then clear the table."),
    ),
    "once": Lesson(
        later("A card moves once"),
        "TSJH.KHQH.9HQSJS.KSTH",
        later(
            "A card moves only once, and then covers the card that it lands on. "
            "Work back: which move frees the {a}?"
        ),
        later(
            "On most tables, a careless move can cost you. Ask what it frees, and what it covers."
        ),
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
        english_then=later("Go on with free builds until you reach the {a}."),
    ),
    "first": Lesson(
        later("What must move first"),
        "KCJCJH.JSQCTH.KHQH.9HKSQS",
        later("Both the {a} and the {b} have to move. The order decides the game."),
        later("Before you cover a card, ask whether it still has to move. If so, move it first."),
        named="TH JH",
        trap="TH",
    ),
    "try": Lesson(
        later("Trying a move"),
        "KSTSJH.JC9HQH.THQCQS.KCKHJS",
        later("The {a} and the {b} can move, and neither build is free. Do not guess: press Try."),
        later(
            "Whenever no build is free, try each choice and keep the best. "
            "That does not count as help."
        ),
        named="JH JS",
        trap="JH",
        needs_try=True,
    ),
    "stuck": Lesson(
        later("Stuck cards"),
        "9HJDTS.9DQH9S.KDJSTD.KSQSTH.KH8SJH.QD",
        later(
            "The {e} lies under the {b} itself, so the chain is a loop. "
            "The {b} is stuck: cover it with the {a}."
        ),
        later(
            "A chain that loops means stuck, and so does a King in the way. "
            "If all in the way can move, wait."
        ),
        named="9S TS JS TD JD",
        loop="TS JS TD JD",
        trap="TH",
        cues=(
            Cue(
                later(
                    "A stuck card cannot get to another fan, so you may cover it. "
                    "Test the {b}: tap the card that it needs."
                ),
                "JS",
            ),
            Cue(later("The {c} is buried. Tap the card that would have to move away first."), "TD"),
            Cue(
                later(
                    "The {d} cannot move now, but might later. "
                    "So go on: tap the card that the {d} needs."
                ),
                "JD",
            ),
        ),
        english_then=later("That build cost nothing. Now clear the table."),
    ),
    "fork": Lesson(
        later("A fork"),
        "QHKSKD.KHJHQS.KCTSTC.9CJSQC.QDJDJC",
        later(
            "No free build and no stuck card: a fork. "
            "Even the {b} on the {a}, which can move, is a choice. Press Try."
        ),
        later(
            "Try only at a fork. It overrules “Move before you cover”: "
            "the best choice may cover a card that could move."
        ),
        named="JC TC",
        trap="JC",
        needs_try=True,
    ),
    "stop": Lesson(
        later("Stopping short"),
        "TSQS.JSKS",
        later(
            "Three cards are redealt as one fan, with nothing to build on. "
            "Four make two fans. So press Redeal now."
        ),
        later(
            "Four cards win twice as often as three. "
            "But this is rare: nearly always, send home all that you can first."
        ),
        cues=(
            Cue(
                later(
                    "As a rule, redeal when no more can go home. But suppose you free the {a}: "
                    "tap the card needed after it."
                ),
                "JS",
            ),
            Cue(
                later(
                    "The {b} could never get out, so three cards would be left. "
                    "Tap the card that blocks the {b}."
                ),
                "KS",
            ),
        ),
        named="TS JS",
        trap="QS",
        redeals=1,
        deal=4,
    ),
    "merci": Lesson(
        later("Keep the merci"),
        "TS9SKD.8SJDQD.QSKSJS",
        later(
            "In the last round, the merci lifts one buried card. "
            "Keep it while you can dig: free the {a}."
        ),
        later(
            "The merci is an option in New game. "
            "You get only one, so keep it until nothing else helps."
        ),
        named="JD QS",
        trap="JDm",
        english_then=later(
            "Now nothing else helps. Tap the {b} twice to lift it to the front of its own fan."
        ),
        merci=True,
    ),
    "lowest": Lesson(
        later("Lift the lowest"),
        "JHKCQC.9SJSQS.KHKSQH.THJCTS",
        later(
            "Nothing can move. Home needs the {a}, the {b} and the {c} next. "
            "Lift the lowest of them."
        ),
        later(
            "The suit that is furthest behind has the most cards waiting, "
            "so its next card is a good guess."
        ),
        named="JC TH 9S",
        trap="THm",
        merci=True,
    ),
    "lifts": Lesson(
        later("Try each lift"),
        "QCQD9C.KDJDKC.TC8CJC",
        later(
            "Once lifted, the {a} or the {b} could go home, "
            "and the {c} or the {d} could make a build. Press Try."
        ),
        later(
            "Better than the lowest card: "
            "try each card that could move once lifted, and keep the best."
        ),
        named="8C JD TC QC",
        trap="8Cm",
        needs_try=True,
        merci=True,
    ),
    "fan": Lesson(
        later("An empty place"),
        "8H7H.TS.QHJD.JSJC.KSKD.TDTH9H.QD9D.6D8S.6H4H3H.QCTCJH.7S6S.8D5S9C.8C7C.KHQS.9S7D.2HKC.6C5H",
        later(
            "In The Fan, a King may fill an empty place. "
            "There is only one: is it for the {a} or the {b}?"
        ),
        later(
            "Give a place to the King that covers a card you need. "
            "New game has The Fan, with redeals too."
        ),
        named="KD KC",
        trap="KD",
        variant="fan",
    ),
}
# Lessons of earlier releases, with the lesson that a link to each now opens.
REPLACED = {"knots": "first"}
