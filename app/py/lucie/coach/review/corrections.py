"""What to learn from a slip: the rule that it missed, the move to make now, and a goal to retry."""

from collections.abc import Container
from dataclasses import dataclass, replace

from lucie.cards import Card, parent
from lucie.coach.hint.advice import advise
from lucie.coach.hint.lines import spelt_out
from lucie.coach.hint.purposes import way_to
from lucie.coach.hint.recommended import Guide, Recommended, steps_of
from lucie.coach.hint.telling import move_page
from lucie.coach.method.builds import RULES, SAFE, broken_rule, covers_a_mover, kinds
from lucie.coach.method.forks import harm_pages
from lucie.coach.method.pages import (
    MOST_NUMBERS,
    MOST_PAGES,
    Page,
    Pages,
    after_line,
    step_page,
    with_cascade,
)
from lucie.coach.method.traces import card_under, target_of
from lucie.coach.review import early_merci, merci
from lucie.coach.review.reasons import reason
from lucie.coach.review.slips import Claim
from lucie.language import later, plural, say
from lucie.rules import REDEAL, Position, Step
from lucie.words import label
from lucie.words.steps import instruction, step_sentence
from lucie.work import Work

# The slips that are no matter of a pinned card, and so lie outside the five rules.
_BEYOND_THE_METHOD = {
    "takes a place": "place",
    "blocks the merci": "merci",
    "wastes the merci": "merci",
    "covers": "merci",
    "redeals early": "redeal",
}

# What a correction says, by the rule that was missed.
_MISSED = {
    "lone": later(
        "The {moved} was alone, so moving it gained nothing. Leave a lone card where it is."
    ),
    "free": later("A free build was waiting. Make those first."),
    "parent": later("The {card} could move right then. Move a card before you cover it."),
    "stuck": later(
        "The {safe} could go safely on the {stuck}, which is stuck. "
        "Make safe moves before risky ones."
    ),
    "fork": later("This was a fork. Try each choice, and take the one that gets most home."),
    "redeal": later("Before a redeal, see whether any suit can still get its next card."),
    "merci": later("The merci works only once, so plan your other moves around it."),
    "place": later("Empty places are few. Give one first to the King that holds up the most."),
    "dig": later("Before you cover a card, ask whether it still has to move."),
}
_OVERRULED = later(
    "Here it was worth trying each choice. It can pay to cover a card that can move."
)


@dataclass(frozen=True)
class Correction:
    rule: str  # one of `method.RULES`; or else "redeal", "merci", "place" or "dig"
    text: str  # which names the rule
    move_now: Step  # what Hint gives on the table before the slip
    goal: str  # for a retry, which `show_me` reaches
    pages: Pages  # from the table before the slip
    lesson: str  # what to work on
    key_move: Step | None = None  # the later move that matters, if `move_now` is only a safe one

    def for_a_pupil(self, untaught: Container[str]) -> "Correction":
        """Leaves out the page that names one of the five rules, if that rule is `untaught`."""
        if self.rule not in RULES or self.rule not in untaught:
            return self
        *harm, _, instead = self.pages
        return replace(self, pages=(*harm, instead))


def correction(coach: Guide, position: Position, claim: Claim) -> Work[Correction]:
    """The correction for a slip. `position` is the table just before the slip's move."""
    if claim.is_by_chance:
        return (yield from _of_early_merci(coach, position, claim))
    moves = yield from coach.line(position, until=lambda _: True)
    better = moves[0] if moves else None  # there is none if the ready cards were all to be had
    if ready := position.sweep()[0]:
        step, instead = ready[0], step_page(instruction(ready[0]), ready[0])
    else:
        assert better
        step, instead = better.step, move_page(better, (yield from coach.outlook(position)))
    goal, key = goal_sentence(claim.before.aim.home), (yield from _key_move(coach, position, claim))
    if merci.is_about_the_merci(position, claim):
        missed = yield from merci.missed(coach, position, claim)
        first, *_, loss = yield from _harm(coach, position, claim)
        told = first, loss, Page(missed.text), *missed.pages, instead
        return Correction("merci", missed.text, step, goal, told, missed.lesson, key)
    rule = _rule(position, claim, better)
    # Rule 3 is no lesson to draw from a table on which the better move breaks it too.
    is_overruled = rule == "parent" and better and covers_a_mover(better.table, better.step)
    sentence = _OVERRULED if is_overruled else _MISSED[rule]
    moved = "" if claim.step == REDEAL else label(claim.step.card)
    names = {"moved": moved, "card": label(claim.card)}
    if rule == "stuck":
        safe = _stuck_build(position, better).card
        names |= {"safe": label(safe), "stuck": label(target_of(safe))}
    text = say(sentence, **names)
    pages = (*(yield from _harm(coach, position, claim))[: MOST_PAGES - 2], Page(text), instead)
    lesson = takeaway("fork" if is_overruled else rule)
    return Correction(rule, text, step, goal, pages, lesson, key)


def _key_move(coach: Guide, position: Position, claim: Claim) -> Work[Step | None]:
    """The move that the slip is about, if the better line opens with a move that it does not need.

    That opening is a safe build, which Hint makes first whether or not it bears on the slip.
    """
    line = tuple(step for step in claim.line if step.kind != "home")
    moves = yield from coach.line(position, until=lambda _: True)
    if len(line) < 2 or moves[0].rule not in SAFE or line[0] in way_to(moves[0].table, line):
        return None
    return line[-1]


def _of_early_merci(coach: Guide, position: Position, claim: Claim) -> Work[Correction]:
    """The better move may be to redeal, and a retry has no number of cards to reach."""
    advice, text = (yield from advise(coach, position)), early_merci.lesson(claim)
    assert advice.step
    instead = Page(advice.text, arrows=advice.arrows, cards=advice.cards)
    pages = (*early_merci.harm_pages(claim), Page(text), instead)
    goal = say("Play the round again, and then redeal.")
    return Correction("merci", text, advice.step, goal, pages, text)


def takeaway(rule: str) -> str:
    """What to work on, for a player whose slip missed this rule."""
    by_rule = {
        "lone": later("The rule to work on: leave a lone card where it is."),
        "free": later("The rule to work on: make the free builds first."),
        "parent": later("The rule to work on: do not cover a card that can itself move now."),
        "stuck": later(
            "The rule to work on: covering a stuck card is safe, so do that before any risky move."
        ),
        "fork": later("The rule to work on: at a fork, try each choice before taking one."),
        "redeal": later("The habit to work on: check every suit before a redeal."),
        "merci": later("The habit to work on: plan the other moves around the merci."),
        "place": later("The habit to work on: ask which King needs an empty place most."),
        "dig": later("The habit to work on: before covering a card, ask whether it has to move."),
    }
    return say(by_rule[rule])


def goal_sentence(home: int) -> str:
    """A number of cards home, as a task."""
    if home == 52:
        return say("Clear the table.")
    return plural("Get one card home.", "Get {n} cards home.", home)


def _rule(position: Position, claim: Claim, better: Recommended | None) -> str:
    """The first rule that a slip broke. Outside the proofs, the better move must bear it out."""
    if claim.reason != "pins" or not position.allows(claim.step):
        return _BEYOND_THE_METHOD.get(claim.reason, "dig")
    # Where the merci's three steps make par, the five rules hold up to the lift.
    breaks_steps = better and better.merci and better.merci.gain
    if not (position.rules.kings_fill or claim.before.stops_short or breaks_steps):
        return broken_rule(position, claim.step) or "dig"
    if better and better.rule == "free":
        return "free"
    if claim.card in position.builds():
        return "parent"
    return "stuck" if better and better.rule == "stuck" else "dig"


def _stuck_build(position: Position, better: Recommended | None) -> Step:
    """The build on a stuck card that a slip passed over."""
    if better and better.rule == "stuck":
        return better.step
    return next(step for step, kind in kinds(position).items() if kind == "stuck")


def _way_out(coach: Guide, position: Position, card: Card) -> Work[Pages]:
    """How the line lets a card move that cannot move yet, and which choice decides that.

    The line opens with every safe build, and these may have nothing to do with the slip.
    """
    build = Step("build", card)
    moves = yield from coach.line(position, until=lambda move: move.step == build)
    if not moves or moves[-1].step != build:
        return ()
    steps, pages = steps_of(moves), []
    way = way_to(moves[0].table, steps)
    start = next((index for index, move in enumerate(moves) if move.rule not in SAFE), 0)
    if start and steps[start] in way:
        text = step_sentence(
            steps[start],
            build=later("After the safe moves, the key was to put the {card} on the {target}."),
            king=later("After the safe moves, the key was to move the {card} to an empty place."),
            merci=later("After the safe moves, the key was to lift the {card} with the merci."),
        )
        pages.append(step_page(text, steps[start]))
        way = way_to(moves[start].table, steps[start:])
    else:
        start = 0
    if way:
        pages.append(_way_page(card, tuple(dict.fromkeys(step.card for step in way))))
    *before, _ = spelt_out(position, steps[: start + 1])
    return after_line(tuple(before), tuple(pages))


def _way_page(card: Card, movers: tuple[Card, ...]) -> Page:
    target = target_of(card)
    names = {"card": label(card), "target": label(target), "first": label(movers[0])}
    if len(movers) == 1:
        text = say("Once the {first} has moved, the {card} can go on the {target}.", **names)
        return Page(text, cards=tuple(dict.fromkeys((*movers, card, target))))
    if len(movers) > MOST_NUMBERS:
        sentence = later(
            "The numbered cards move in order, then others, and the {card} can go on the {target}."
        )
    else:
        sentence = later(
            "Once the numbered cards have moved, in order, the {card} can go on the {target}."
        )
    return Page(say(sentence, **names), cards=(card, target), numbered=movers[:MOST_NUMBERS])


def _harm(coach: Guide, position: Position, claim: Claim) -> Work[Pages]:
    """What the slip got in the way of, how that could have been done, and what was lost."""
    step, card = claim.step, claim.card
    if step == REDEAL or not position.allows(step):
        return (Page(reason(claim), cards=(card,)),)
    first = Page(reason(claim), cards=(step.card, card))
    under, above = card_under(position, card), parent(card)
    if claim.reason == "pins" and under is not None and above is not None:
        text = say(
            "The {card} had to go on the {above} first, to uncover the {under}.",
            card=label(card),
            above=label(above),
            under=label(under),
        )
        first = step_page(text, Step("build", card), also=under)
    line = with_cascade(position, step)[0]
    pages = [first]
    if first.arrows and (way_out := (yield from _way_out(coach, position, card))):
        pages += way_out
    elif first.arrows:
        text = say(
            "With the {moved} on top of it, the {card} cannot do that.",
            moved=label(step.card),
            card=label(card),
        )
        pages.append(Page(text, (step,), cards=(step.card, card)))
    if trapped := (yield from harm_pages(position, step, claim.before.aim.heights)):
        return *pages, *trapped
    lost = min(claim.lost)
    text = say("Then even the best play leaves the {card} on the table.", card=label(lost))
    return *pages, Page(text, line, cards=(lost,))
