"""Hint by the method: of the moves that keep the aim, the one that a player could have found."""

from dataclasses import dataclass, replace

from lucie.cards import Card, parent
from lucie.coach.hint.lines import first_chain, follow
from lucie.coach.hint.outlook import Ending, Outlook, Outlooks
from lucie.coach.hint.safety import is_safe, keeps_aim
from lucie.coach.method.builds import RULES, dead_cards, free_because, is_proved, kinds
from lucie.coach.method.forks import fork_pages, outcomes
from lucie.coach.method.pages import (
    Arrow,
    Page,
    Pages,
    blocker_pages,
    dead_pages,
    free_sentence,
    gain_sentence,
    line_pages,
    move_sentence,
    step_page,
    stuck_pages,
    stuck_sentence,
    suit_page,
    with_cascade,
)
from lucie.coach.method.sketch import Sketch
from lucie.coach.method.traces import (
    Trace,
    card_under,
    dead_trace,
    fan_with,
    stuck_trace,
    target_of,
    uncovered_by,
)
from lucie.language import later, plural, say
from lucie.rules import REDEAL, Position, Step
from lucie.solver import solve
from lucie.words import label, listed, together
from lucie.words.numbers import percent
from lucie.words.steps import step_sentence
from lucie.work import Work, within

MOST_SLICES = 10  # spent on confirming that a build is safe, before doing without it

# The idea behind each rule of advice, without the move. Hint can show this first.
NUDGES = {
    "home": later("A card is ready to go home."),
    "free": later("There is a free build. Look for a target that has no need to move."),
    "stuck": later("Look for a target that is stuck anyway: its parent is out of reach."),
    "fork": later("A fork: no build is safe. Play each choice on in your head, and count."),
    "spent": later("Can any suit still get its next card?"),
    "stop": later("More cards home is not always better. Think of what would be redealt."),
    "merci": later("It is time for the merci. Which buried card holds up the most?"),
    "place": later("Think of the Kings: which needs a place, and where can it get one?"),
    "dig": later("No rule settles this one. Dig for the {card}."),
}


@dataclass(frozen=True)
class Advice:
    step: Step | None  # None when there is nothing to do
    # "free", "stuck" or "fork"; or, where the method does not cover it, "home", "spent", "stop",
    # "merci", "place", "dig" or "won". docs/coach.md says what each means.
    rule: str
    text: str
    nudge: str  # the idea, without the move
    arrows: tuple[Arrow, ...] = ()
    cards: tuple[Card, ...] = ()  # to be lit
    choices: tuple[Step, ...] = ()  # of a fork
    pages: Pages = ()  # the reason in full
    lost: bool = False  # this is the last round, and it cannot be won


def advise(coach: Outlooks, position: Position, to_win: bool = True) -> Work[Advice]:
    """What Hint shows. If `to_win` is false, it does not mention that the game is lost."""
    if position.won:
        text = say("Every card is home.")
        return Advice(None, "won", text, nudge=text)
    outlook = yield from coach.outlook(position)
    if ready := position.sweep()[0]:
        card = ready[0].card
        why = say(
            "Nothing can be built on the {card} any more, so sending it home never costs a card.",
            card=label(card),
        )
        text = say("Send the {card} home.", card=label(card))
        advice = _move(ready[0], "home", text, (step_page(why, ready[0]),))
    elif outlook.par == position.home:
        return (yield from _spent(position))
    elif outlook.aim.heights == position.heights:
        return _stop(outlook)
    elif safe := (yield from safe_advice(coach, position)):
        advice = safe
    elif choice := (yield from _fork(coach, position, outlook)):
        advice = choice
    else:
        advice = yield from _searched(coach, position, outlook)
    if outlook.aim != outlook.at_par:
        return replace(advice, pages=advice.pages + _stop_pages(outlook))
    if to_win and not position.redeals and outlook.par < 52:
        return (yield from _lost(position, outlook, advice))
    return advice


def safe_advice(coach: Outlooks, position: Position) -> Work[Advice | None]:
    """A free build that keeps the aim; or else the stuck one with the shortest trace."""
    builds = kinds(position)
    free = [step for step in builds if builds[step] == "free"]
    for step in (yield from _most_useful_first(coach, position, free)):
        if (yield from _confirmed(coach, position, step)):
            return _free(position, step)
    stuck = [step for step in builds if builds[step] == "stuck"]
    traces = {}
    for step in (yield from _most_useful_first(coach, position, stuck)):
        traces[step] = yield from stuck_trace(position, step.card)
    for step in sorted(traces, key=lambda step: len(traces[step])):
        if (yield from _confirmed(coach, position, step)):
            return _stuck(position, step, traces[step])
    return None


def _most_useful_first(coach: Outlooks, position: Position, steps: list[Step]) -> Work[list[Step]]:
    """Sorts builds by the cards that they send home, and then by their place in the best line."""
    if len(steps) < 2:
        return steps
    line = (*(yield from coach.outlook(position)).line, *steps)
    home = {step: position.after(step).sweep()[1].home for step in steps}
    return sorted(steps, key=lambda step: (-home[step], line.index(step)))


def _confirmed(coach: Outlooks, position: Position, step: Step) -> Work[bool]:
    """Whether a build is safe. Outside the proofs, a search that takes too long counts as a no."""
    search = is_safe(coach, position, step)
    if is_proved(position):
        return (yield from search)
    for _ in range(MOST_SLICES):
        if (safe := within(1, search)) is not None:
            return safe
        yield
    return False


def _move(step: Step, rule: str, text: str, pages: Pages, dug_for: Card | None = None) -> Advice:
    shown = step_page(text, step)
    nudge = say(NUDGES[rule], card="" if dug_for is None else label(dug_for))
    return Advice(step, rule, text, nudge, shown.arrows, shown.cards, pages=pages)


def _free(position: Position, step: Step) -> Advice:
    card, target, under = step.card, target_of(step.card), uncovered_by(position, step.card)
    because = free_because(position, card)
    pins = say(
        "A build pins its target: under the {card}, the {target} can leave only for home.",
        card=label(card),
        target=label(target),
    )
    if because == "king":
        why = say(
            "But the {target} is a King, and has nothing to be built on. It loses no move.",
            target=label(target),
        )
    elif because == "alone":
        why = say(
            "But the {target} covers no card, so moving it would uncover nothing.",
            target=label(target),
        )
    else:
        why = say(
            "But the {target} lies on the {parent}, the only card that it could be built on.",
            target=label(target),
            parent=label(target_of(target)),
        )
    if position.ready(under):
        helps = say(
            "And the {under} goes home. A free build can only help, so make those first.",
            under=label(under),
        )
    else:
        helps = say(
            "And the {under} is uncovered. A free build can only help, so make those first.",
            under=label(under),
        )
    pages = (
        step_page(pins, step),
        Page(why, cards=(target,)),
        *(_thumb_pages(position) or [Page(helps, (step,), cards=(under,))]),
    )
    # The more that must be said about the target, the less is said about the gain.
    gain = "" if because == "alone" else gain_sentence(position, step, brief=because == "seated")
    text = together(say("A free build."), free_sentence(position, card), gain)
    return _move(step, "free", text, pages)


def _stuck(position: Position, step: Step, trace: Trace) -> Advice:
    covers_its_parent = trace[0].under == trace[0].card and not position.merci_open
    gain = gain_sentence(position, step, brief=covers_its_parent)
    text = together(stuck_sentence(position, step.card, trace), gain)
    pages = stuck_pages(position, step.card, trace)
    advice = _move(step, "stuck", text, pages + _thumb_pages(position))
    return replace(advice, cards=tuple(dict.fromkeys(advice.cards + pages[0].cards)))


def _thumb_pages(position: Position) -> Pages:
    """Outside the proofs, a page which admits that the rule is only a rule of thumb."""
    if is_proved(position):
        return ()
    if position.merci_open:
        return (
            Page(
                say("With the merci in hand that is a rule of thumb, but here the solver agrees.")
            ),
        )
    return (Page(say("In The Fan that is a rule of thumb, but here the solver agrees.")),)


def _fork(coach: Outlooks, position: Position, outlook: Outlook) -> Work[Advice | None]:
    """Advice at a fork. None if this is no fork, or if its best count does not reach the aim."""
    if not is_proved(position):
        return None
    pars = yield from outcomes(position, outlook.par, coach.budget)
    for step in pars:
        if pars[step] == outlook.par and (yield from keeps_aim(coach, position, step)):
            break
    else:
        return None
    card, target, home = step.card, target_of(step.card), outlook.par
    if outlook.aim != outlook.at_par:
        choice = say(
            "For the best redeal, put the {card} on the {target}.",
            card=label(card),
            target=label(target),
        )
    elif min(pars.values()) == outlook.par:
        choice = say(
            "As it turns out, each gets {home} home. Put the {card} on the {target}.",
            home=home,
            card=label(card),
            target=label(target),
        )
    else:
        choice = say(
            "The {card} on the {target} gets {home} home.",
            card=label(card),
            target=label(target),
            home=home,
        )
    # Translators: a fork in the road, where the player has to choose.
    text = together(say("A fork: no build is safe, so stop and think."), choice)
    aim = outlook.aim.heights
    after = position.after(step).sweep()[1]
    if follow(after, outlook.line)[1].heights != aim:  # it may lead to another ending, as good
        aim = (yield from coach.outlook(after, outlook)).aim.heights
    pages = yield from fork_pages(position, pars, step, aim)
    return replace(_move(step, "fork", text, pages), choices=tuple(sorted(pars)))


def _searched(coach: Outlooks, position: Position, outlook: Outlook) -> Work[Advice]:
    """The start of the solver's line, where no rule gives the move."""
    chain, rest = yield from first_chain(position, outlook.line, outlook.aim.heights)
    step, text = chain[0], (yield from move_sentence(position, chain + rest))
    freed = with_cascade(follow(position, chain[:-1])[1], chain[-1])[0][1].card
    moves = yield from line_pages(position, chain + rest, most=len(chain))
    opening = say(
        "No rule is sure here, so this line was found by search. It gets the {card} home.",
        card=label(freed),
    )
    pages = (Page(opening, cards=(freed,)), *moves)
    if step.kind == "merci":
        without = (yield from solve(position._replace(merci=False), budget=coach.budget)).par
        if without < outlook.par:
            gain = say(
                "Without the merci, {without} home is the most. With it on the {card}, {par}.",
                without=without,
                card=label(step.card),
                par=outlook.par,
            )
        else:
            gain = say(
                "This round could reach {par} without the merci, but it is no use saving it.",
                par=outlook.par,
            )
        return _move(step, "merci", text, (step_page(gain, step), *pages))
    if outlook.aim != outlook.at_par:
        # Translators: {home} and {par} are numbers of cards.
        aim = say("Aim for {home} home, not {par}.", home=outlook.aim.home, par=outlook.par)
        return _move(step, "stop", together(aim, text), pages)
    if len(chain) > 1:
        text = together(say("Dig for the {card}.", card=label(freed)), text)
    for_a_king = parent(step.card) is None or card_under(position, step.card) is None
    return _move(step, "place" if for_a_king else "dig", text, pages, freed)


def _spent(position: Position) -> Work[Advice]:
    """Advice when no more cards can go home: what holds up each suit, and why."""
    wanted = tuple(card for card in Sketch(position).wanted if card is not None)
    pages: Pages = ()
    blockers: Trace = ()
    known: Trace = ()
    for card in wanted:
        trace = () if position.merci_open else (yield from dead_trace(position, card, known))
        if trace:
            pages += (suit_page(card, trace[0].under),)
        else:
            if position.merci_open:
                no_dig = say("Not even the merci gets the {card} home.", card=label(card))
            else:
                no_dig = say("No order of moves digs the {card} out.", card=label(card))
            pages += (suit_page(card, fan_with(position, card)[-1]), Page(no_dig, cards=(card,)))
        blockers, known = blockers + trace[1:], known + trace
    pages += blocker_pages(blockers)
    if position.redeals:
        ends = say("So no suit can go on, whatever is built. Only a redeal will help.")
        pages += (Page(ends, cards=wanted),)
        text = say(
            "The round is spent: no more cards can go home, so redeal. Out of reach: {cards}.",
            cards=listed(map(label, wanted)),
        )
        return Advice(REDEAL, "spent", text, say(NUDGES["spent"]), cards=wanted, pages=pages)
    pages += (Page(say("So no suit can go on, and no redeal is left."), cards=wanted),)
    text = say("No more cards can reach home. This game is finished.")
    return Advice(None, "spent", text, nudge=text, cards=wanted, pages=pages, lost=True)


def stop_sentence(now: Ending, par: Ending) -> str:
    """Why to redeal now, although more cards could still go home."""
    return plural(
        "Redeal now: {n} card left wins more often than {fewer} would ({now} against {later}).",
        "Redeal now: {n} cards left win more often than {fewer} would ({now} against {later}).",
        52 - now.home,
        fewer=52 - par.home,
        now=percent(now.chance),
        later=percent(par.chance),
    )


def _stop(outlook: Outlook) -> Advice:
    now, par = outlook.aim, outlook.at_par
    if now.home < par.home:
        text = stop_sentence(now, par)
    else:
        text = say(
            "Redeal now: the cards left win {now} of the time, and playing on only {later}.",
            now=percent(now.chance),
            later=percent(par.chance),
        )
    return Advice(REDEAL, "stop", text, say(NUDGES["stop"]), pages=_stop_pages(outlook))


def _stop_pages(outlook: Outlook) -> Pages:
    at_par = say(
        "This round could end with {par} home. A redeal from there wins {later} of the time.",
        par=outlook.par,
        later=percent(outlook.at_par.chance),
    )
    short = say(
        "A redeal with {home} home wins {now}: which cards are left counts, not just how many.",
        home=outlook.aim.home,
        now=percent(outlook.aim.chance),
    )
    return Page(at_par), Page(short)


def _lost(position: Position, outlook: Outlook, advice: Advice) -> Work[Advice]:
    """The same advice, after the news that the game is lost and the simplest reason for that."""
    news, pages = yield from _why_lost(position, outlook)
    assert advice.step is not None
    move = step_sentence(
        advice.step,
        build=later("For {par} home, put the {card} on the {target}."),
        king=later("For {par} home, move the {card} to an empty place."),
        home=later("For {par} home, start with the {card}, which is ready."),
        merci=later("For {par} home, lift the {card} with the merci."),
        par=outlook.par,
    )
    text = together(news, move)
    if advice.rule in RULES:  # whose pages follow on from its text
        pages += (Page(advice.text, arrows=advice.arrows, cards=advice.cards),)
    return replace(advice, text=text, nudge=news, pages=pages + advice.pages, lost=True)


def _why_lost(position: Position, outlook: Outlook) -> Work[tuple[str, Pages]]:
    traces = []
    for card in dead_cards(position._replace(merci=False)):
        traces.append((yield from dead_trace(position, card)))
    trace = min(traces, key=len, default=())
    pages = dead_pages(position, trace) if trace else ()
    if trace and not position.merci_open:
        dead = trace[0].card
        last = Page(say("With no redeal left, one dead card loses the game."), cards=(dead,))
        return say("This game cannot be won: the {card} is dead.", card=label(dead)), (*pages, last)
    end = follow(position.sweep()[1], outlook.line)[1]
    left = min(card for fan in end.fans for card in fan)
    if position.merci_open:
        if trace:
            text = say(
                "But it lifts just one card, and no lift clears the table. "
                "The best stops at the {card}.",
                card=label(left),
            )
        else:
            text = say(
                "No lift of the merci clears the table. The best line stops at the {card}.",
                card=label(left),
            )
        news = say("This game cannot be won, even with the merci.")
        return news, (*pages, Page(text, cards=(left,)))
    text = say(
        "No order of moves clears the table. The best stops at the {card}.", card=label(left)
    )
    pages = (Page(text, cards=(left,)),)
    if is_proved(position):
        clash = say(
            "It would clear if builds covered nothing. But one dig pins a card that another needs."
        )
        pages += (Page(clash),)
    return say("This game cannot be won by any order of moves."), pages
