"""The merci in words: its three steps, the cards that a lift sets free, and what exceptions gain.

This is for the round in which the merci is due. `early_merci.py` speaks of the rounds before.
"""

from collections.abc import Sequence
from itertools import groupby

from lucie.cards import Card, child, suit
from lucie.coach.hint.merci_plan import MerciPlan, lift_kind, set_free
from lucie.coach.hint.outlook import Outlooks
from lucie.coach.method.merci import Lift, is_time, lifts, lowest_needed
from lucie.coach.method.pages import Page, Pages, step_page
from lucie.coach.method.traces import target_of
from lucie.language import later, plural, say
from lucie.rules import Position, Step
from lucie.words import label, listed, listed_with_and, together
from lucie.words.steps import instruction
from lucie.work import Work

MOST_NAMED = 3  # cards that a hint has room to name as set free
MOST_COMPARED = 3  # lifts that one page has room to compare


def lift_page(table: Position, card: Card, plan: MerciPlan) -> Page:
    """The hint for a lift: which step gives it, and the cards that it sets free."""
    text = together(_lift_sentence(table, card, plan), frees_sentence(card, plan.set_free))
    return Page(text, cards=(card,))  # no other is lit, since a wrong tap would spend the merci


def _lift_sentence(table: Position, card: Card, plan: MerciPlan) -> str:
    kind, name = lift_kind(table, card), label(card)
    if kind == "lowest" and len(lowest_needed(table)) == 1:
        return say("Use the merci on the {card}, the lowest card needed.", card=name)
    if kind in ("lowest", "tried"):
        return say("Use the merci on the {card}, the best card that could move.", card=name)
    if plan.gain and kind == "early":
        return plural(
            "Use the merci on the {card} now: waiting would cost {n} card.",
            "Use the merci on the {card} now: waiting would cost {n} cards.",
            plan.gain,
            card=name,
        )
    if plan.gain and kind == "landing" and (below := child(card)) is not None:
        return plural(
            "Lift the {card} so that the {below} can move, and gain {n} card.",
            "Lift the {card} so that the {below} can move, and gain {n} cards.",
            plan.gain,
            card=name,
            below=label(below),
        )
    return instruction(Step("merci", card))


def _named(lifted: Card, cards: Sequence[Card]) -> list[Card]:
    others = [card for card in cards if card != lifted]
    return others if len(others) <= MOST_NAMED else others[: MOST_NAMED - 1]


def frees_sentence(lifted: Card, cards: Sequence[Card]) -> str:
    """The first cards that a lift sets free, apart from the lifted card itself."""
    named = [label(card) for card in _named(lifted, cards)]
    if more := len(set(cards) - {lifted}) - len(named):
        return plural(
            # Translators: {cards} is a list of two cards, such as "7♦, 8♣".
            "That frees the {cards} and {n} more.",
            "That frees the {cards} and {n} more.",
            more,
            cards=listed(named),
        )
    if len(named) > 1:
        # Translators: {cards} is a list, such as "7♦ and 8♣".
        return say("That frees the {cards}.", cards=listed_with_and(named))
    if named:
        return say("That frees the {card}.", card=named[0])
    return say("No other card can follow.") if cards else ""


def set_free_page(lifted: Card, cards: Sequence[Card]) -> Page:
    """Every card that a lift sets free, suit by suit. The lowest of each suit is lit."""
    by_suit = groupby(sorted(cards, key=lambda card: (suit(card), card)), key=suit)
    runs = [list(run) for _, run in by_suit]
    text = plural(
        # Translators: {runs} is a list, such as "5♣ to K♣, 9♦ and 7♠ to 8♠".
        "Lifting the {card} frees {n} card: {runs}.",
        "Lifting the {card} frees {n} cards: {runs}.",
        len(cards),
        card=label(lifted),
        runs=listed_with_and(map(_run, runs)),
    )
    return Page(text, cards=tuple(dict.fromkeys((lifted, *(run[0] for run in runs)))))


def _run(cards: Sequence[Card]) -> str:
    if len(cards) == 1:
        return label(cards[0])
    # Translators: a run of cards in one suit, such as "5♣ to K♣".
    return say("{first} to {last}", first=label(cards[0]), last=label(cards[-1]))


def lift_nudge(table: Position, card: Card) -> str:
    kind = lift_kind(table, card)
    if kind == "early":
        return say("For once it pays to use the merci while a build is left. On which card?")
    if kind in ("lowest", "tried"):
        return say(
            "Nothing else helps, so use the merci. "
            "Try the lowest card needed, then each card that could move."
        )
    return say("It is time for the merci. For once, the best card to lift cannot itself move.")


def lift_pages(table: Position, card: Card, plan: MerciPlan, budget: int) -> Work[Pages]:
    """Why this card is lifted now: a page for each step, and one for the cards set free."""
    freed = (set_free_page(card, plan.set_free),) if plan.set_free else ()
    if not is_time(table):
        return *_early_pages(card, plan), *freed
    tried = yield from lifts(table, budget)
    tried.sort(key=lambda each: each.card != card)
    lowest = next(each for each in tried if each.card in lowest_needed(table))
    pages = [Page(say("Keep the merci until nothing else helps. Here no build is of any use."))]
    if lowest.card == card:
        sentence = later("Then lift the lowest card that home needs next. Here that is the {card}.")
    else:
        sentence = later("The lowest card needed is the {card}, but that lift gets only {n} home.")
    text = say(sentence, card=label(lowest.card), n=lowest.home)
    pages.append(Page(text, cards=(lowest.card,)))
    if len(tried) > 1:
        pages.append(_compared(tried))
    if plan.gain:
        text = say(
            "The {card} cannot move. But for once that is the best lift: it gets {n} home.",
            card=label(card),
            n=plan.par,
        )
        pages.append(Page(text, cards=(card,)))
    return *pages, *freed


def _compared(tried: list[Lift]) -> Page:
    shown = tried[:MOST_COMPARED]
    counts = listed(say("{card} gets {home}", card=label(x.card), home=x.home) for x in shown)
    # Translators: {counts} is a list of cards home, such as "7♦ gets 44, 8♣ gets 17".
    sentence = later("Try each card that could then move: {counts}.")
    if len(shown) < len(tried):
        sentence = later("Try each card that could then move. The best three: {counts}.")
    return Page(say(sentence, counts=counts), cards=tuple(each.card for each in shown))


def _early_pages(card: Card, plan: MerciPlan) -> Pages:
    if not plan.gain:
        text = say("Lifting the {card} now gets {n} home.", card=label(card), n=plan.par)
        return (Page(text, cards=(card,)),)
    rule = say(
        "As a rule, keep the merci until nothing else helps. Here that gets only {n} home.",
        n=plan.usual,
    )
    now = say("Lifting the {card} right now gets {n} home.", card=label(card), n=plan.par)
    return Page(rule), *held_pages(plan), Page(now, cards=(card,))


def held_sentence(held: Step, gain: int) -> str:
    return plural(
        "Hold the {card} back, and gain {n} card.",
        "Hold the {card} back, and gain {n} cards.",
        gain,
        card=label(held.card),
    )


def held_pages(plan: MerciPlan) -> Pages:
    if not plan.held:
        return ()
    text = say(
        "The {card} on the {target} looks safe, but it would get in the way of the merci.",
        card=label(plan.held.card),
        target=label(target_of(plan.held.card)),
    )
    return (step_page(text, plan.held),)


def keeping_page(plan: MerciPlan) -> Page:
    """For a build that comes before the merci: what the merci can still do after it."""
    lit = () if plan.lift is None else (plan.lift,)
    if not plan.needs_merci:
        sentence = later("Keep the merci. After this move, {most} cards can get home without it.")
    elif plan.gain and lit:
        sentence = later(
            "The merci’s three steps get only {usual} home. "
            "This move, and a timely lift of the {card}, gets {most}."
        )
    elif plan.gain:
        sentence = later(
            "The merci’s three steps get only {usual} home. "
            "This move, and a timely lift, gets {most}."
        )
    elif lit:
        sentence = later(
            "Keep the merci while a build helps. Later on, lifting the {card} can get {most} home."
        )
    else:
        sentence = later("Keep the merci while a build helps. After this one, {most} can get home.")
    card = "" if plan.lift is None else label(plan.lift)
    return Page(say(sentence, card=card, usual=plan.usual, most=plan.par), cards=lit)


def if_lifted(coach: Outlooks, position: Position, card: Card) -> Work[Pages]:
    """For Why? on a buried card: what the merci would do for it now. No card may be ready."""
    lift = Step("merci", card)
    par = (yield from coach.outlook(position)).par
    after = yield from coach.own_outlook(position.after(lift))
    if after.par == par:
        sentence = later("Lifting the {card} now gets {home} home, and no play does better.")
    elif is_time(position):
        sentence = later("Lifting the {card} gets only {home} home. Another lift gets {most}.")
    else:
        sentence = later("Lifting the {card} now gets only {home} home. The best play gets {most}.")
    page = Page(say(sentence, card=label(card), home=after.par, most=par), cards=(card,))
    freed = yield from set_free(position, (lift, *after.line), coach.budget)
    return (page, set_free_page(card, freed)) if freed else (page,)
