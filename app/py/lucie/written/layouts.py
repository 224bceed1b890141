"""Gathers a layout's fans, and checks that a game can be played from them."""

import re

from lucie.cards import PACK, RANKS, SUITS, Card, parent, rank, suit
from lucie.errors import BadInput, quoted
from lucie.language import later, plural, say
from lucie.rules import PLACES, Fan, Rules, rules_for
from lucie.words import together
from lucie.written.card_names import typed
from lucie.written.layout_shape import shaped
from lucie.written.layout_text import HOME, NOT_A_FAN, rows_in, without_labels
from lucie.written.other_letters import respellings
from lucie.written.rows import Place, Row, Unit, Word
from lucie.written.text import MOST_BYTES, decoded, visible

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
        self._title = ""  # the last line of a text in which no card was found

    def add_text(self, text: str, as_fans: bool = False) -> "Reading":
        """Read a layout. With `as_fans`, a message says "Fan 3" where it would say "Line 3".

        That is for cards that were tapped in, whose text the player never sees.
        """
        _check_size(text.encode(errors="replace"))
        text = re.sub(r"(?m)^ *```\w*", "", "\n".join(visible(text).splitlines()))  # a code fence
        if len(text.split()) == 1 and re.search(r"\b(fans|deal)=", text.partition("?")[2]):
            raise BadInput(say("That is a link. Open it, or paste it as the deal number."))
        if others := respellings(text):
            return self._add_either(text, others, as_fans)
        return self._add_english(text, as_fans)

    def _add_either(self, text: str, others: list[str], as_fans: bool) -> "Reading":
        """Other letters are read only if the text is no table in English ones."""
        tables = {fans: other for other in others if (fans := _table_in(other))}
        if _table_in(text):
            self._add_english(text, as_fans)
            if tables:
                warning = say("Only the cards in English letters were read. Check the table.")
                self.note = together(self.note, warning)
            return self
        if len(tables) > 1:
            raise BadInput(
                say("The suits’ letters could be English or French. Write the suits as ♣ ♦ ♥ ♠.")
            )
        return self._add_english(next(iter(tables.values()), others[0]), as_fans)

    def _add_english(self, text: str, as_fans: bool = False) -> "Reading":
        rows, titles = rows_in(text, "fan" if as_fans else "line")
        lines = [row for row in rows if not NOT_A_FAN.search(row.label)]
        if 0 < sum(len(row.cards) for row in lines) <= len(PACK):
            fans, self.note = shaped(lines, titles)
        else:  # the fault to name is a doubled card, or that there is no card
            fans = without_labels(lines)
            self._title = titles[-1].strip() if titles else ""
        for fan in fans:
            self.add_fan(fan)
        for row in rows:
            if HOME.search(row.label):
                self._add_foundations(row)
            elif row.words[1:] and NOT_A_FAN.search(row.label):
                problem = say(
                    "{card} is in {label}, and this game has no free cells or stock.",
                    card=quoted(row.words[1].text),
                    label=quoted(row.label),
                )
                raise row.where.fault(problem)
        return self

    def add_fan(self, fan: Row) -> None:
        cards = tuple(_card(word, fan.where) for word in fan.words)
        for card, word in zip(cards, fan.words, strict=True):
            if other := self._where.get(card):
                problem = say(_DOUBLED[other.unit], card=typed(card), number=other.number)
                raise fan.where.fault(problem)
            self._where[card] = fan.where
            if re.fullmatch(r"1\D", word.text):
                self._ones[card] = word.text
        if cards:
            self.fans.append(cards)

    def checked(self, rules: Rules) -> tuple[Fan, ...]:
        """The fans, if a game can be played from them."""
        if not self.fans and self._title:
            text = quoted(self._title)
            raise BadInput(say("{text} is not a fan. Write one like this: JD KS 10♠", text=text))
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
            raise stated_at.fault(say(_NOT_HOME[where.unit], card=name, number=where.number))
        if not said_home and not where:
            raise stated_at.fault(
                say("the foundations say {card} is not home, but it is in no fan.", card=name)
            )

    def _check_parent(self, card: Card) -> None:
        above, where = parent(card), self._where[card]
        if above is None or above in self._where:
            return
        if card in self._ones:  # with no 2, it is no Ace: more likely a 10 that lost its 0
            raise _not_a_card(self._ones[card], where)
        problem = say(
            "{parent} is missing, and cannot be home while {card} is on the table.",
            parent=typed(above),
            card=typed(card),
        )
        raise where.fault(problem)

    def _add_foundations(self, row: Row) -> None:
        """As cards, or as Freecell Solver has them: `H-2 C-0`."""
        self._stated_at = self._stated_at or row.where
        for word in row.words[1:]:
            if found := re.fullmatch(f"([{SUITS}])-(10|[0{RANKS}])", word.text.upper()):
                self._stated[SUITS.index(found[1])] = RANKS.find(found[2].replace("10", "T")) + 1
            else:
                card = _card(word, row.where)
                self._stated[suit(card)] = max(self._stated[suit(card)], rank(card) + 1)


def _table_in(text: str) -> tuple[Fan, ...]:
    """The fans, if the text is a whole table in English letters."""
    try:
        return Reading()._add_english(text).checked(rules_for())
    except BadInput:
        return ()


def text_of(data: bytes) -> str:
    _check_size(data)
    return decoded(data)


def _check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise BadInput(say("The layout is over 64 KB; a whole pack takes less than 1 KB."))


def _card(word: Word, where: Place) -> Card:
    if word.card is None:
        raise _not_a_card(word.text, where)
    return word.card


def _not_a_card(word: str, where: Place) -> BadInput:
    if word.upper() == "D":
        return where.fault(say("A bare D could be a Dame or diamonds. Write D♠ or 7♦."))
    if respellings(word):
        mixed = say(
            "{text} is in other letters than the rest. Use one language.", text=quoted(word)
        )
        return where.fault(mixed)
    return where.fault(say("{text} is not a card. Write 7H, 10S, TS or Q♦.", text=quoted(word)))
