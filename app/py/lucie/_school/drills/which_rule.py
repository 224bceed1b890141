"""Joining the rules up: which of the five speaks about this build, on a full table?"""

from lucie._school.drills.chain import Chain
from lucie._school.drills.drill import (
    Drill,
    Option,
    Question,
    Stage,
    arrows_of,
    not_free_sentence,
    pick,
)
from lucie._school.drills.passing import FOUR_OF_FIVE
from lucie._school.drills.safe_or_wait import explained, plain_chains
from lucie.cards import Card
from lucie.coach.method.builds import (
    RULES,
    SAFE,
    BuildKind,
    covers_a_mover,
    is_free,
    is_stuck,
    kinds,
)
from lucie.coach.method.pages import Page, Pages, free_sentence, step_page
from lucie.coach.method.sketch import Sketch
from lucie.coach.method.traces import target_of
from lucie.language import later, say
from lucie.rules import Position, Step
from lucie.words import label, together
from lucie.work import Work

MOST_LINKS = 3  # of a chain, which is followed by eye here
BUTTONS = {
    "lone": later("Lone card"),
    "free": later("Free build"),
    "parent": later("Move before you cover"),
    "stuck": later("Stuck card"),
    "fork": later("Fork"),
}
# The sets of buttons, easiest first. Each stage of the drill has its own.
OFFERS = (
    ("lone", "free", "parent"),
    ("lone", "parent", "stuck"),
    ("free", "stuck", "fork"),
    ("parent", "stuck", "fork"),
)
RAREST_FIRST = ("fork", "lone", "parent", "stuck", "free")


def ask(position: Position) -> Work[Question | None]:
    """A notice has room for three buttons: the right rule and two others."""
    yield from ()
    builds = kinds(position)
    chains = plain_chains(position, builds, MOST_LINKS)
    cases = _clear_cases(position, builds, chains)
    # The rarest rule that the table shows is taken, or the search would wait long for it.
    offered = pick(position, OFFERS[2:] if cases["fork"] else OFFERS, "offered")
    rule = next((each for each in RAREST_FIRST if each in offered and cases[each]), None)
    if rule is None:
        return None
    card = pick(position, cases[rule])
    reason, pages = _why(position, rule, card, chains)
    target = target_of(card)
    cards = {"card": label(card), "target": label(target)}
    # Translators: {rule} is the label of a button, such as "Free build".
    answer = say("The answer is “{rule}”.", rule=say(BUTTONS[rule]))
    return Question(
        text=say("The {card} can go on the {target}. Which rule applies here?", **cards),
        options=tuple(Option(key, say(BUTTONS[key])) for key in offered),
        right=frozenset([rule]),
        arrows=arrows_of([card]),
        cards=(card, target),
        reason=reason,
        pages=pages,
        why_not={
            key: together(_why_not(key, rule, card, builds), answer)
            for key in offered
            if key != rule
        },
        difficulty=OFFERS.index(offered),
        nudge=say(
            "Is the {card} alone? Does the {target} need to move? Can it move now, or ever?",
            **cards,
        ),
    )


def _clear_cases(
    position: Position, builds: dict[Step, BuildKind], chains: dict[Card, Chain]
) -> dict[str, list[Card]]:
    """For each rule, the builds that it speaks about and no other rule does."""
    table = Sketch(position)
    has_a_safe_build = any(kind in SAFE for kind in builds.values())
    cases: dict[str, list[Card]] = {rule: [] for rule in RULES}
    for step, kind in builds.items():
        card, covers = step.card, covers_a_mover(position, step)
        if kind == "lone":
            is_safe = is_free(table, card) or is_stuck(table, card)
            if has_a_safe_build and not (covers or is_safe):
                cases["lone"].append(card)
        elif kind == "free" or (kind == "stuck" and card in chains):
            cases[kind].append(card)
        elif covers and has_a_safe_build:
            cases["parent"].append(card)
        elif card in chains and not has_a_safe_build:
            cases["fork"].append(card)
    return cases


def _why_not(given: str, rule: str, card: Card, builds: dict[Step, BuildKind]) -> str:
    """Why the rule that was `given` does not apply to this card's build, where `rule` does."""
    if given == "free":
        return not_free_sentence(card)
    if given == "lone":
        sentence = later("The {card} is not alone in its fan.")
    elif given == "fork" and rule not in SAFE:
        card = next(step.card for kind in SAFE for step in builds if builds[step] == kind)
        sentence = later("This is no fork, since another build is safe: {card} on {target}.")
    elif given == "fork":
        sentence = later("This is no fork, since the {card} is safe on the {target}.")
    elif rule == "free" and given == "stuck":
        sentence = later("Stuck or not, the {target} has no need to move, and free comes first.")
    elif rule == "free":
        sentence = later("The {target} has no need to move.")
    elif given == "parent" and rule == "stuck":
        sentence = later("The {target} cannot move, now or later.")
    elif given == "parent":
        sentence = later("The {target} cannot move now.")
    elif rule == "parent":
        sentence = later("The {target} is not stuck: it can move now.")
    else:
        sentence = later("The {target} is not stuck: it may move later.")
    return say(sentence, card=label(card), target=label(target_of(card)))


def _why(position: Position, rule: str, card: Card, chains: dict[Card, Chain]) -> tuple[str, Pages]:
    target, step = target_of(card), Step("build", card)
    cards = {"card": label(card), "target": label(target)}
    if rule == "stuck":
        return explained(position, card, chains[card])
    if rule == "fork":
        reason = say("A fork: the {target} is not stuck, and no other build is safe.", **cards)
        _, pages = explained(position, card, chains[card])
        every = arrows_of(each.card for each, kind in kinds(position).items() if kind == "risky")
        return reason, (Page(reason, arrows=every, cards=(target,)), *pages)
    in_general = Page(RULES[rule].sentence)
    if rule == "parent":
        reason = say("The {target} can move now, so move it before the {card} covers it.", **cards)
        return reason, (Page(reason, arrows=arrows_of([card, target]), cards=(target,)), in_general)
    if rule == "lone":
        reason = say(
            "The {card} is alone. Moving it uncovers nothing, and only covers the {target}.",
            **cards,
        )
    else:
        reason = free_sentence(position, card)
    return reason, (step_page(reason, step), in_general)


STAGES = tuple(Stage(range(44, 53), (number,)) for number in range(len(OFFERS)))
DRILL = Drill("which-rule", "fork", later("Which rule applies?"), ask, STAGES, FOUR_OF_FIVE, test=5)
