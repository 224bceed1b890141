"""Spending the merci: the pupil lifts a card, plays on, comes back to try another, and chooses."""

from lucie._school.drills.drill import Drill, Question, Stage, names, played_on, useful_builds
from lucie.cards import Card
from lucie.coach.hint.merci_plan import set_free
from lucie.coach.hint.merci_words import frees_sentence, set_free_page
from lucie.coach.method.merci import Lift, could_move, lift, lowest_needed
from lucie.coach.method.pages import Page, Pages
from lucie.coach.pupils.exact_odds import is_sure, round_chances
from lucie.language import later, say
from lucie.rules import Position, Step, rules_for
from lucie.solver import BUDGET, solve
from lucie.words import label, listed, together
from lucie.work import Work

CANDIDATES = (3, 4)  # cards that could move if they were lifted. Trying more is a chore.
LEAST_GAP = 3  # cards between the best lift and the next
MOST_MOVES = 5  # of the best line, with the lift
MOST_NAMED = 3  # of the lifts that were tried


def ask(position: Position) -> Work[Question | None]:
    """Asks only if the three steps find the best play there is, and few cards are as good."""
    if useful_builds(position) or len(lit := could_move(position)) not in CANDIDATES:
        return None
    lines = {card: played_on(position, Step("merci", card)) for card in lit}
    moves, home = lines[card := max(lit, key=lambda card: lines[card][1])]
    others = [each for each in lit if lines[each][1] <= home - LEAST_GAP]
    if moves > MOST_MOVES or len(others) < len(lit) - len(lit) // 3:
        return None
    yield
    if (yield from solve(position)).par != home:
        return None
    after = position.after(Step("merci", card))
    if not is_sure(home, (yield from round_chances("parent", after))):
        return None
    lifts = {}
    for buried in (each for fan in position.fans for each in fan[:-1]):
        lifts[buried] = yield from lift(position, buried)
        yield
    if any(lifts[each].home == home for each in others):
        return None
    needed = lowest_needed(position)
    lowest = max((lifts[each] for each in needed), key=lambda each: each.home)
    best = lowest if lowest.home == home else lifts[card]
    if best is lowest and len(needed) == 1:
        step = say("Lift the {card}, the lowest card needed.", card=label(best.card))
    else:
        step = say("Lift the {card}, the best of the lit cards.", card=label(best.card))
    first = Step("merci", best.card)
    solution = yield from solve(position.after(first))
    freed = yield from set_free(position, (first, *solution.endings[solution.heights]), BUDGET)
    return Question(
        text=say("Nothing else helps, so use the merci. Lift a lit card, and play on."),
        options=(),
        right=names(each for each in lifts if lifts[each].home == home),
        arrows=(),
        cards=(*lit,),
        reason=together(step, frees_sentence(best.card, freed)),
        pages=_three_steps(lowest, best, [lifts[each] for each in lit], freed),
        nudge=say("Begin with the lowest card that home needs. Then try the other lit cards."),
        choices=tuple(Step("merci", each) for each in lifts),
        difficulty=moves + len(lit) - min(CANDIDATES),
    )


def _three_steps(lowest: Lift, best: Lift, tried: list[Lift], freed: tuple[Card, ...]) -> Pages:
    keep = say("First, keep the merci until nothing else helps. Here no useful build is left.")
    low = say(
        "Second, look at the lowest card needed. Lifting the {card} gets {home} home.",
        card=label(lowest.card),
        home=lowest.home,
    )
    tried = sorted(tried, key=lambda each: -each.home)[:MOST_NAMED]
    counts = listed(say("{card} gets {home}", card=label(it.card), home=it.home) for it in tried)
    # Translators: {counts} is a list, such as "7♦ gets 44, 8♣ gets 17".
    each = say("Third, try each card that could move. The best: {counts}.", counts=counts)
    return (
        Page(keep),
        Page(low, cards=(lowest.card,)),
        Page(each, cards=tuple(it.card for it in tried)),
        set_free_page(best.card, freed),
    )


STAGES = (
    Stage(range(10, 17), (1,)),
    Stage(range(10, 19), (2, 3)),
    Stage(range(12, 23), (2, 3, 4, 5)),
)
RULES = rules_for(merci=True, redeals=0)
TITLE = later("Which card gets the merci?")
DRILL = Drill("which-merci", "merci", TITLE, ask, STAGES, test=3, rules=RULES)
