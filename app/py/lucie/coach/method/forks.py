"""A fork: what each choice leads to, and the card that decides between them."""

from dataclasses import replace

from lucie.cards import rank, suit
from lucie.coach.method.builds import covers_a_mover, dead_cards, fork
from lucie.coach.method.chains import dead_page
from lucie.coach.method.pages import Page, Pages, step_page, with_cascade
from lucie.coach.method.traces import dead_trace, target_of
from lucie.language import later, say
from lucie.rules import Heights, Position, Step
from lucie.solver import BUDGET, solve
from lucie.words import label
from lucie.words.lists import listed_with_and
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
    choices = sorted(pars, key=lambda step: (step != best, -pars[step]))
    opening = Page(
        say("No build is safe here. Each one covers a card that may have to move."),
        arrows=tuple((step.card, target_of(step.card)) for step in choices),
    )
    worse = [step for step in choices if pars[step] < pars[best]]
    if worse:
        counts = listed_with_and(str(pars[step]) for step in choices)
        # Translators: {counts} is a list of numbers, such as "44, 17 and 11".
        text = say("Played to the end, the numbered cards get {counts} home.", counts=counts)
    else:
        text = say("As it turns out, each numbered card gets {home} home.", home=pars[best])
    compared = Page(text, numbered=tuple(step.card for step in choices))
    if covers_a_mover(position, best):
        good = later(
            "The {card} gets {home} home. It covers the {target}, which could move, "
            "but rule 5 overrules rule 3."
        )
    else:
        good = later("The {card} gets {home} home, because the {target} never needs to move.")
    pages = opening, compared, _choice_page(good, best, pars[best])
    if not worse:
        return pages
    bad = later("The {card} gets only {home} home. It covers the {target}, which has to move.")
    harm = yield from harm_pages(position, worse[0], aim)
    return *pages, _choice_page(bad, worse[0], pars[worse[0]]), *harm


def _choice_page(sentence: str, step: Step, home: int) -> Page:
    text = say(sentence, card=label(step.card), target=label(target_of(step.card)), home=home)
    return step_page(text, step)


def harm_pages(position: Position, step: Step, aim: Heights) -> Work[Pages]:
    """A page, on the table after a bad step, about a card of the `aim` that it has trapped.

    There is none if the easier game still gets every such card home.
    """
    line, after = with_cascade(position, step)
    traces = []
    for card in dead_cards(after):
        if rank(card) < aim[suit(card)]:
            traces.append((yield from dead_trace(after, card)))
    return (replace(dead_page(min(traces, key=len), is_new=True), line=line),) if traces else ()
