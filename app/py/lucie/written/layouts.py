"""Gathers a layout's fans, and checks that a game can be played from them."""

import re

from lucie.cards import PACK, RANKS, SUITS, Card, parent, rank, suit
from lucie.errors import BadInput, quoted
from lucie.language import later, plural, say
from lucie.rules import PLACES, Fan, Position, Rules, laid
from lucie.written.layout_json import OPENING, json_rows
from lucie.written.layout_shape import shaped
from lucie.written.layout_text import text_rows
from lucie.written.layout_words import HOME, SUIT, Row, cards_in, name_of, not_a_card, typed
from lucie.written.places import Place, Unit
from lucie.written.text import decoded, visible

MOST_BYTES = 64 * 1024

_SUIT_FIRST = re.compile(rf"(?<!\w)({SUIT})(10|[2-9AJQKT])(?!\w| ?{SUIT}(?!\w))", re.I)

_DOUBLED: dict[Unit, str] = {
    "line": later("{card} is doubled; it is also on line {number}."),
    "column": later("{card} is doubled; it is also on column {number}."),
    "fan": later("{card} is doubled; it is also on fan {number}."),
}
_NOT_HOME: dict[Unit, str] = {
    "line": later("the foundations say {card} is home, but it is on line {number}."),
    "column": later("the foundations say {card} is home, but it is on column {number}."),
    "fan": later("the foundations say {card} is home, but it is on fan {number}."),
}


class Reading:
    """A layout, as far as it has been read."""

    def __init__(self) -> None:
        self.fans: list[Fan] = []
        self.note = ""  # how the text was read, if that was not plain: whole sentences, to be shown
        self._where: dict[Card, Place] = {}
        self._ones: dict[Card, str] = {}  # Aces that were written like `1H`
        self._stated_at: Place | None = None  # where the foundations were given, if they were
        self._stated = [0, 0, 0, 0]

    def add_text(self, text: str, as_fans: bool = False) -> "Reading":
        """Read a layout. With `as_fans`, a message says "Fan 3" where it would say "Line 3".

        That is for cards that were tapped in, whose text the player never sees.
        """
        if len(text.encode(errors="replace")) > MOST_BYTES:
            raise _too_long()
        text = "\n".join(visible(text).splitlines())
        text = re.sub(r"(?m)^ *```\w*", "", text)  # a chat's code fence
        if len(text.split()) == 1 and re.search(r"\b(fans|deal)=", text.partition("?")[2]):
            raise BadInput(say("That is a link. Open it, or paste it as the deal number."))
        text = _SUIT_FIRST.sub(r"\2\1 ", text)
        if opening := OPENING.search(text):
            rows, headed = list(json_rows(text, opening.start())), False
        else:
            rows, headed = text_rows(text, "fan" if as_fans else "line")
        fans, self.note = shaped([row for row in rows if row.is_a_fan and row.words], headed)
        for fan in fans:
            self.add_fan(fan.words, fan.where)
        for row in rows:
            if HOME.fullmatch(row.label):
                self._add_foundations(row)
            elif row.words and not row.is_a_fan:
                problem = say(
                    "{card} is in {label}, and this game has no free cells or stock.",
                    card=quoted(row.words[0]),
                    label=quoted(row.label),
                )
                raise row.where.fault(problem)
        return self

    def add_fan(self, words: list[str], where: Place) -> None:
        cards = []
        for card in (card for word in words for card in cards_in(word, where)):
            if card in self._where:
                raise where.fault(self._where[card].say(_DOUBLED, card=typed(card)))
            self._where[card] = where
            cards.append(card)
        for word in words:
            if re.fullmatch(r"1\D", word):
                self._ones[cards_in(word, where)[0]] = word
        if cards:
            self.fans.append(tuple(cards))

    def checked(self, rules: Rules) -> tuple[Fan, ...]:
        """The fans, if a game can be played from them."""
        if not self.fans:
            raise BadInput(say("The layout has no cards. Write one fan to a line, like: JD KS 4S"))
        for card in PACK:
            if self._stated_at:
                self._check_against_foundations(card, self._stated_at)
            if card in self._where:
                self._check_parent(card)
        if rules.kings_fill and len(self.fans) > PLACES:
            problem = plural(
                "{game} has only {n} fan.",
                "{game} has only {n} fans.",
                PLACES,
                game=say(rules.title),
            )
            raise self._where[self.fans[PLACES][0]].fault(problem)
        return tuple(self.fans)

    def _check_against_foundations(self, card: Card, stated_at: Place) -> None:
        name, where = typed(card), self._where.get(card)
        said_home = rank(card) < self._stated[suit(card)]
        if said_home and where:
            raise stated_at.fault(where.say(_NOT_HOME, card=name))
        if not said_home and not where:
            raise stated_at.fault(
                say("the foundations say {card} is not home, but it is in no fan.", card=name)
            )

    def _check_parent(self, card: Card) -> None:
        above, where = parent(card), self._where[card]
        if above is None or above in self._where:
            return
        if card in self._ones:  # with no 2, it is no Ace: more likely a 10 that lost its 0
            raise not_a_card(self._ones[card], where)
        problem = say(
            "{parent} is missing, and cannot be home while {card} is on the table.",
            parent=typed(above),
            card=typed(card),
        )
        raise where.fault(problem)

    def _add_foundations(self, row: Row) -> None:
        """As cards, or as Freecell Solver has them: `H-2 C-0`."""
        self._stated_at = self._stated_at or row.where
        for word in row.words:
            if found := re.fullmatch(rf"([{SUITS}])-([0{RANKS}])", name_of(word)):
                self._stated[SUITS.index(found[1])] = RANKS.find(found[2]) + 1
                continue
            for card in cards_in(word, row.where):
                self._stated[suit(card)] = max(self._stated[suit(card)], rank(card) + 1)


def read_layout(data: bytes, rules: Rules) -> Position:
    """One last round. Cards that are not listed are home."""
    return laid(rules._replace(redeals=0), Reading().add_text(text_of(data)).checked(rules))


def text_of(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise _too_long()
    return decoded(data)


def _too_long() -> BadInput:
    return BadInput(say("The layout is over 64 KB; a whole pack takes less than 1 KB."))
