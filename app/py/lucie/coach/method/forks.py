"""A fork: what each choice leads to, and the card that decides between them."""

from lucie.cards import Card, rank, suit
from lucie.coach.method.builds import dead_cards, fork
from lucie.coach.method.pages import Page, Pages, after_line, dead_pages, step_page, with_cascade
from lucie.coach.method.traces import dead_trace, target_of, uncovered_by
from lucie.language import plural, say
from lucie.rules import Heights, Position, Step
from lucie.solver import BUDGET, solve
from lucie.words import label
from lucie.work import Work


def outcomes(position: Position, par: int, budget: int = BUDGET) -> Work[dict[Step, int]]:
    """Par after each choice of a fork, best first. Of equals, a parent comes before its child."""
    found = {}
    for step in sorted(fork(position), reverse=True):
        found[step] = (yield from solve(position.after(step), 0, par, budget)).par
        yield
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def fork_pages(position: Position, pars: dict[Step, int], best: Step, aim: Heights) -> Work[Pages]:
    """Pages that compare a fork's choices. `best` is the choice that leads to the `aim`."""
    choices = sorted(pars, key=lambda step: step != best)
    shown = [step_page("", step) for step in choices]
    arrows = tuple(arrow for page in shown for arrow in page.arrows)
    movers = tuple(step.card for step in choices)
    pages = [
        Page(
            say("Each of these builds pins a card that might have to move. So play each one on."),
            arrows=arrows,
            cards=movers,
        )
    ]
    worse = [step for step in choices if pars[step] < pars[best]]
    if not worse:
        text = plural(
            "Here no choice loses a card: after each, {n} can still get home.",
            "Here no choice loses a card: after each, {n} can still get home.",
            pars[best],
        )
        return *pages, Page(text, cards=movers)
    for step in choices:
        card, target, home = step.card, target_of(step.card), pars[step]
        if step in worse:
            text = say(
                "The {card} gets only {home} home: it pins the {target}, which has to move first.",
                card=label(card),
                home=home,
                target=label(target),
            )
        else:
            text = say(
                "The {card} gets {home} home: the {target} need not move.",
                card=label(card),
                home=home,
                target=label(target),
            )
        pages.append(step_page(text, step))
    return *pages, *(yield from _decider(position, best, worse, aim))


def killed_by(after: Position, aim: Heights) -> list[Card]:
    """The lowest card of each suit that the aim has at home, but that is dead on this table."""
    return [card for card in dead_cards(after) if rank(card) < aim[suit(card)]]


def _decider(position: Position, best: Step, worse: list[Step], aim: Heights) -> Work[Pages]:
    """Pages on the card that the next best choice kills. If it kills none, on the card it pins."""
    killed = {step: killed_by(position.after(step), aim) for step in worse}

    def killers(card: Card) -> int:
        return sum(
            any(suit(dead) == suit(card) and rank(dead) <= rank(card) for dead in killed[step])
            for step in worse
        )

    bad = next((step for step in worse if killed[step]), worse[0])
    if not killed[bad]:
        target = target_of(bad.card)
        text = say(
            "The {target} decides: it must get off the {under} before the {bad} covers it.",
            target=label(target),
            under=label(uncovered_by(position, target)),
            bad=label(bad.card),
        )
        return (step_page(text, bad),)
    line, after = with_cascade(position, bad)
    traces = {}
    for card in killed[bad]:
        traces[card] = yield from dead_trace(after, card)
    card = min(traces, key=lambda card: (-killers(card), len(traces[card])))
    if len(worse) > 1 and killers(card) == len(worse):
        text = say(
            "The {card} decides: it gets home after the {good}. "
            "Each worse choice kills it, as the {bad} does.",
            card=label(card),
            good=label(best.card),
            bad=label(bad.card),
        )
    else:
        text = say(
            "The {card} decides: it gets home after the {good}, but not after the {bad}.",
            card=label(card),
            good=label(best.card),
            bad=label(bad.card),
        )
    suppose = say(
        "Suppose that the {bad} is played. The table would then look like this.",
        bad=label(bad.card),
    )
    harm = Page(suppose, cards=(bad.card,)), *dead_pages(after, traces[card])
    return Page(text, cards=(card, bad.card)), *after_line(line, harm)
