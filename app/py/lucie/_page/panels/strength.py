"""The player's strength and diagnosis, put into words."""

from lucie._page.protocol import Action, Offer, Strength
from lucie._page.view import asking_for, offer
from lucie._records.record import Task
from lucie._records.store import Store
from lucie._school.chapters import CHAPTERS, DRILL_OF
from lucie._school.standing import FEWEST, Standing, history, rounds_counted, standing
from lucie.coach.pupils.players import win_rates
from lucie.coach.pupils.strength import CURED_AFTER
from lucie.coach.review.corrections import takeaway
from lucie.language import plural, say
from lucie.words import together

CHARTED = ("careless", "free", "stuck", "fork")  # the pupils whose win rates the chart names


def strength(store: Store) -> Strength:
    rates, found = win_rates(), standing(store)
    levels = {say("1 in {n}", n=one_in(rates[pupil])): rates[pupil] for pupil in CHARTED}
    if found is None:
        lead = _still_needed(store)
        return Strength(
            lead=lead, figure="", certainty="", history=[], levels=levels, diagnosis="", offers=[]
        )
    return Strength(
        lead=say("On random deals, you play like someone who wins"),
        figure=say("1 deal in {deals}", deals=one_in(found.win_rate)),
        certainty=_certainty(found),
        history=history(store),
        levels=levels,
        diagnosis=_diagnosis(found),
        offers=_offers(found),
    )


def one_in(rate: float) -> int:
    """A win rate as one deal in so many, no more exactly than it is known."""
    deals = 1 / rate
    return round(deals) if deals < 20 else 5 * round(deals / 5)


def _still_needed(store: Store) -> str:
    """What the player has to play before there is a figure."""
    needed = plural(
        "Your strength is shown after {n} more round of La Belle Lucie or Trefoil, without help.",
        "Your strength is shown after {n} more rounds of La Belle Lucie or Trefoil, without help.",
        FEWEST - rounds_counted(store),
    )
    left_out = say("The Fan, practice and your own tables are not measured.")
    return together(needed, left_out if next(store.played(), None) else "")


def _certainty(found: Standing) -> str:
    low, high = one_in(found.low), one_in(found.high)
    evidence = plural(
        "You got the most possible from {at_par} of your last {n} round.",
        "You got the most possible from {at_par} of your last {n} rounds.",
        found.rounds,
        at_par=found.at_par,
    )
    interval = say("It is probably between 1 in {low} and 1 in {high}.", low=low, high=high)
    why_low = say(
        "Without the merci, even good play loses most random deals. "
        "Winnable deals are won far more often."
    )
    return together(interval if low != high else "", why_low, evidence)


def _diagnosis(found: Standing) -> str:
    cured, fault = "", say("Your recent games break no rule often.")
    if found.cured:
        cured = plural(
            "Well done: no slip against the rule “{name}” in your last {n} round.",
            "Well done: no slip against the rule “{name}” in your last {n} rounds.",
            CURED_AFTER[found.cured],
            name=CHAPTERS[found.cured].name,
        )
    if found.next_rule == "merci":
        fault = together(say("You often waste the merci."), CHAPTERS["merci"].sentence)
    elif found.next_rule:
        fault = takeaway(found.next_rule)
    return together(cured, fault)


def _offers(found: Standing) -> list[Offer]:
    offers = []
    if slip := found.example:
        review = Action(do="review", id=slip.game, index=slip.move - 1)
        offers.append(offer(say("See your slip"), review))
    if found.next_rule:
        drill = asking_for(Task("drill", DRILL_OF[found.next_rule].key))
        offers.append(offer(say("Questions"), drill, primary=True))
    return offers
