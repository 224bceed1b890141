"""Hint by the method: of the moves that keep the aim, the one that a player could have found."""

from dataclasses import dataclass, replace

from lucie.cards import Card, parent
from lucie.coach import _sentences as s
from lucie.coach._sentences import say
from lucie.coach.hint.lines import first_chain, follow
from lucie.coach.hint.outlook import Outlook, Outlooks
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
    line_pages,
    move_sentence,
    step_page,
    step_sentence,
    stuck_pages,
    stuck_sentence,
    suit_page,
    with_cascade,
    with_gain,
)
from lucie.coach.method.sketch import Sketch
from lucie.coach.method.traces import Trace, card_under, dead_trace, fan_with, stuck_trace
from lucie.rules import REDEAL, Position, Step
from lucie.solver import solve
from lucie.words import label
from lucie.work import Work, within

MOST_SLICES = 10  # spent on confirming that a build is safe, before doing without it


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
    """A player who is not out `to_win`, but for some other goal, is not told that a win is gone."""
    if position.won:
        return Advice(None, "won", s.ALL_HOME, s.ALL_HOME)
    outlook = yield from coach.outlook(position)
    if ready := position.sweep()[0]:
        why = step_page(say(s.WHY_HOME, card=ready[0].card), ready[0])
        advice = _move(ready[0], "home", say(s.SEND_HOME, card=ready[0].card), (why,))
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
    """Those that send most home at once, and then those that come soonest on the way to the aim."""
    if len(steps) < 2:
        return steps
    line = (*(yield from coach.outlook(position)).line, *steps)
    home = {step: position.after(step).sweep()[1].home for step in steps}
    return sorted(steps, key=lambda step: (-home[step], line.index(step)))


def _confirmed(coach: Outlooks, position: Position, step: Step) -> Work[bool]:
    """Outside the proofs, a search that goes on too long counts as a no."""
    search = is_safe(coach, position, step)
    if is_proved(position):
        return (yield from search)
    for _ in range(MOST_SLICES):
        if (safe := within(1, search)) is not None:
            return safe
        yield
    return False


def _move(step: Step, rule: str, text: str, pages: Pages, dug_for: Card | None = None) -> Advice:
    shown, nudge = step_page(text, step), say(s.NUDGES[rule], card=dug_for)
    return Advice(step, rule, text, nudge, shown.arrows, shown.cards, pages=pages)


def _free(position: Position, step: Step) -> Advice:
    card, target, under = step.card, parent(step.card), card_under(position, step.card)
    assert target is not None and under is not None
    why = say(s.WHY_FREE[free_because(position, card)], target=target, parent=parent(target))
    helps = s.FREE_HELPS_HOME if position.ready(under) else s.FREE_HELPS
    pages = (
        step_page(say(s.A_BUILD_PINS, card=card, target=target), step),
        Page(why, cards=(target,)),
        *(_thumb_pages(position) or [Page(say(helps, under=under), (step,), cards=(under,))]),
    )
    text = with_gain(f"{s.A_FREE_BUILD} {free_sentence(position, card)}", position, step)
    return _move(step, "free", text, pages)


def _stuck(position: Position, step: Step, trace: Trace) -> Advice:
    text = with_gain(stuck_sentence(position, step.card, trace), position, step)
    pages = stuck_pages(position, step.card, trace)
    advice = _move(step, "stuck", text, pages + _thumb_pages(position))
    return replace(advice, cards=tuple(dict.fromkeys(advice.cards + pages[0].cards)))


def _thumb_pages(position: Position) -> Pages:
    if is_proved(position):
        return ()
    return (Page(s.CONFIRMED_MERCI if position.merci_open else s.CONFIRMED_FAN),)


def _fork(coach: Outlooks, position: Position, outlook: Outlook) -> Work[Advice | None]:
    """None if this is no fork, or if counting cards does not lead to the aim."""
    if not is_proved(position):
        return None
    pars = yield from outcomes(position, outlook.par, coach.budget)
    for step in pars:
        if pars[step] == outlook.par and (yield from keeps_aim(coach, position, step)):
            break
    else:
        return None
    if outlook.aim != outlook.at_par:
        sentence = s.FORK_SHORT
    else:
        sentence = s.FORK_EVEN if min(pars.values()) == outlook.par else s.FORK_BEST
    choice = say(sentence, card=step.card, target=parent(step.card), home=outlook.par)
    aim = outlook.aim.heights
    after = position.after(step).sweep()[1]
    if follow(after, outlook.line)[1].heights != aim:  # it may lead to another ending, as good
        aim = (yield from coach.outlook(after, outlook)).aim.heights
    pages = yield from fork_pages(position, pars, step, aim)
    return replace(_move(step, "fork", f"{s.A_FORK} {choice}", pages), choices=tuple(sorted(pars)))


def _searched(coach: Outlooks, position: Position, outlook: Outlook) -> Work[Advice]:
    """The start of the solver's line, where no rule gives the move."""
    chain, rest = yield from first_chain(position, outlook.line, outlook.aim.heights)
    step, text = chain[0], (yield from move_sentence(position, chain + rest))
    freed = with_cascade(follow(position, chain[:-1])[1], chain[-1])[0][1].card
    moves = yield from line_pages(position, chain + rest, most=len(chain))
    pages = (Page(say(s.A_LINE, card=freed), cards=(freed,)), *moves)
    if step.kind == "merci":
        without = (yield from solve(position._replace(merci=False), budget=coach.budget)).par
        sentence = s.MERCI_GAINS if without < outlook.par else s.MERCI_SPARE
        gain = say(sentence, without=without, card=step.card, par=outlook.par)
        return _move(step, "merci", text, (step_page(gain, step), *pages))
    if outlook.aim != outlook.at_par:
        aim = say(s.AIM_SHORT, home=outlook.aim.home, par=outlook.par)
        return _move(step, "stop", f"{aim} {text}", pages)
    if len(chain) > 1:
        text = f"{say(s.DIG_FOR, card=freed)} {text}"
    for_a_king = parent(step.card) is None or card_under(position, step.card) is None
    return _move(step, "place" if for_a_king else "dig", text, pages, freed)


def _spent(position: Position) -> Work[Advice]:
    """What holds each suit, and then why those cards can never leave, each explained once."""
    wanted = tuple(card for card in Sketch(position).wanted if card is not None)
    pages: Pages = ()
    blockers: Trace = ()
    known: Trace = ()
    for card in wanted:
        trace = () if position.merci_open else (yield from dead_trace(position, card, known))
        if trace:
            pages += (suit_page(card, trace[0].under),)
        else:
            no_dig = say(s.NO_DIG_MERCI if position.merci_open else s.NO_DIG, card=card)
            pages += (suit_page(card, fan_with(position, card)[-1]), Page(no_dig, cards=(card,)))
        blockers, known = blockers + trace[1:], known + trace
    pages += blocker_pages(blockers)
    if position.redeals:
        pages += (Page(s.SPENT_ENDS, cards=wanted),)
        text = say(s.SPENT, cards=", ".join(map(label, wanted)))
        return Advice(REDEAL, "spent", text, s.NUDGES["spent"], cards=wanted, pages=pages)
    pages += (Page(s.FINISHED_ENDS, cards=wanted),)
    return Advice(None, "spent", s.FINISHED, s.FINISHED, cards=wanted, pages=pages, lost=True)


def _stop(outlook: Outlook) -> Advice:
    now, par = outlook.aim, outlook.at_par
    sentence = s.STOP if now.home < par.home else s.STOP_AT_ONE
    text = say(sentence, left=52 - now.home, fewer=52 - par.home, now=now.chance, later=par.chance)
    return Advice(REDEAL, "stop", text, s.NUDGES["stop"], pages=_stop_pages(outlook))


def _stop_pages(outlook: Outlook) -> Pages:
    return (
        Page(say(s.PAR_IS_MORE, par=outlook.par, later=outlook.at_par.chance)),
        Page(say(s.SHORT_IS_BETTER, home=outlook.aim.home, now=outlook.aim.chance)),
    )


def _lost(position: Position, outlook: Outlook, advice: Advice) -> Work[Advice]:
    """The same advice, after the news that the game is lost and the simplest reason for that."""
    news, pages = yield from _why_lost(position, outlook)
    assert advice.step is not None
    text = f"{news} {step_sentence(s.FOR_THE_MOST, advice.step, outlook.par)}"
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
        return say(s.LOST_DEAD, card=dead), (*pages, Page(s.NO_REDEAL_LEFT, cards=(dead,)))
    end = follow(position.sweep()[1], outlook.line)[1]
    left = min(card for fan in end.fans for card in fan)
    if position.merci_open:
        sentence = s.LEAVES_BEHIND_MERCI if trace else s.LEAVES_BEHIND_ANY_LIFT
        return s.LOST_MERCI, (*pages, Page(say(sentence, card=left), cards=(left,)))
    pages = (Page(say(s.LEAVES_BEHIND, card=left), cards=(left,)),)
    return s.LOST, (*pages, Page(s.DIGS_CLASH)) if is_proved(position) else pages
