"""Hint: the first move of the recommended line with its reason, or why there is no such move."""

from dataclasses import dataclass, replace

from lucie.cards import KING, Card, rank
from lucie.coach.hint import early_merci, merci_words
from lucie.coach.hint.better_redeal import why_better
from lucie.coach.hint.lines import follow
from lucie.coach.hint.merci_plan import set_free
from lucie.coach.hint.outlook import Ending, Outlook
from lucie.coach.hint.recommended import Guide, Recommended
from lucie.coach.hint.telling import move_page, purpose_pages, purpose_sentence
from lucie.coach.method.builds import covers_a_mover, dead_cards, free_because
from lucie.coach.method.chains import dead_page, dead_pages, stuck_pages
from lucie.coach.method.forks import fork_pages, outcomes, ranked
from lucie.coach.method.pages import MOST_PAGES, Arrow, Page, Pages, step_page
from lucie.coach.method.sketch import Sketch
from lucie.coach.method.traces import dead_trace, fan_with, stuck_trace, target_of
from lucie.language import later, say
from lucie.rules import REDEAL, Position, Step
from lucie.words import label, together
from lucie.words.numbers import percent
from lucie.words.steps import instruction
from lucie.work import Work

# The idea behind each rule of advice, without the move. Hint can show this first.
NUDGES = {
    "home": later("A card is ready to go home."),
    "free": later("There is a free build. Look for a card that has no need to move."),
    "stuck": later("Look for a card that is stuck anyway, and build on it."),
    "fork": later("This is a fork: no build is safe. Try each choice, and count the cards home."),
    "spent": later("Can any suit still get its next card?"),
    "stop": later("More cards home is not always better. Think of what would be redealt."),
    "merci": later("It is time for the merci. Which buried card holds up the most?"),
    "place": later("Think of the Kings. Which one needs an empty place?"),
    "dig": later("No rule settles this one, so look ahead."),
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
    choices: tuple[Step, ...] = ()  # of a fork, best first
    pages: Pages = ()  # the reason in full
    lost: bool = False  # this is the last round, and it cannot be won
    helps: Card | None = None  # the card that the step helps to bring home this round


def advise(coach: Guide, position: Position, to_win: bool = True) -> Work[Advice]:
    """What Hint shows. If `to_win` is false, it does not mention that the game is lost."""
    if position.won:
        text = say("Every card is home.")
        return Advice(None, "won", text, nudge=text)
    outlook = yield from coach.own_outlook(position)
    if ready := position.sweep()[0]:
        advice = _home(ready[0])
    elif moves := (yield from coach.line(position, until=lambda _: True)):
        if spending := (yield from coach.spending(position)):
            return (yield from _towards_early_merci(coach, moves[0], spending))
        advice = yield from _move(coach, moves[0], outlook)
    elif outlook.stops_short:
        text = stop_sentence(outlook.aim, outlook.at_par)
        return Advice(REDEAL, "stop", text, say(NUDGES["stop"]), pages=_stop_pages(outlook))
    elif position.merci_early:
        nudge = say("Is the merci worth using now, or better kept for a later round?")
        pages = yield from early_merci.keeping_pages(coach, position)
        return Advice(REDEAL, "spent", early_merci.keeping_sentence(), nudge, pages=pages)
    else:
        return (yield from _spent(position))
    if to_win and not position.redeals and outlook.par < 52:
        return (yield from _lost(position, outlook, advice))
    return advice


def _home(step: Step) -> Advice:
    why = say(
        "No card is left to go on the {card}, so sending it home can do no harm.",
        card=label(step.card),
    )
    nudge, pages = say(NUDGES["home"]), (step_page(why, step),)
    return Advice(
        step, "home", instruction(step), nudge, cards=(step.card,), pages=pages, helps=step.card
    )


def _move(coach: Guide, move: Recommended, outlook: Outlook) -> Work[Advice]:
    table, step, shown = move.table, move.step, move_page(move, outlook)
    nudge = say(NUDGES[move.rule])
    if move.helps is not None and move.rule != "merci":
        nudge = together(say("Dig for the {card}.", card=label(move.helps)), nudge)
    choices: tuple[Step, ...] = ()
    if move.rule == "fork":
        pars = yield from outcomes(table, outlook.par, coach.budget)
        choices = ranked(pars, step)
        pages = yield from fork_pages(table, pars, step, outlook.aim.heights)
    elif move.merci and move.rule == "merci":
        nudge = merci_words.lift_nudge(table, step.card)
        pages = yield from merci_words.lift_pages(table, step.card, move.merci, coach.budget)
    else:
        last = _stop_pages(outlook)[-1:] if outlook.stops_short else _no_harm_pages(move, outlook)
        why = yield from _why_right(coach, move, outlook, brief=bool(last))
        pages = (*purpose_pages(move), *why, *last)
    return Advice(
        step, move.rule, shown.text, nudge, shown.arrows, shown.cards, choices, pages,
        helps=move.helps,
    )  # fmt: skip


def _towards_early_merci(coach: Guide, move: Recommended, spending: Outlook) -> Work[Advice]:
    """The lift of an early merci, or a move that comes before it."""
    kept, aim = (yield from coach.outlook(move.table)), spending.aim
    shown = move_page(move, spending)
    text, nudge = shown.text, say("The merci is worth using in this round. Prepare the way for it.")
    if move.step.kind == "merci":
        aim = (yield from coach.outlook(move.after)).aim  # what Hint will go on to play for
        purpose = purpose_sentence(move.table, move.step, move.helps)
        text, nudge = together(purpose, early_merci.gain_sentence(kept, aim)), say(NUDGES["merci"])
    way = purpose_pages(move) or (shown,)
    if move.step.kind == "merci" and (
        freed := (yield from set_free(move.table, spending.line, coach.budget))
    ):
        way = (merci_words.set_free_page(move.step.card, freed),)
    pages = (*way, *early_merci.spending_pages(kept, aim))
    return Advice(
        move.step, move.rule, text, nudge, shown.arrows, shown.cards, (), pages, helps=move.helps
    )


def _why_right(coach: Guide, move: Recommended, outlook: Outlook, brief: bool) -> Work[Pages]:
    table, step = move.table, move.step
    if move.rule == "free":
        return _free_pages(table, step)
    if move.rule == "stuck":
        return stuck_pages(table, step.card, (yield from stuck_trace(table, step.card)), brief)
    if move.merci and move.merci.held:
        return merci_words.held_pages(move.merci)
    if step.kind == "build" and rank(step.card) == KING:
        text = say(
            "Empty places are scarce. Keep each one for a King that covers cards "
            "which you need soon."
        )
        return (Page(text),)
    ahead = Page(say("No simple rule gives this move. It takes looking ahead."))
    if not covers_a_mover(table, step):
        return (ahead,)
    target = target_of(step.card)
    text = say(
        "As a rule, the {target} should move before it is covered. "
        "Here, looking ahead overrules that.",
        target=label(target),
    )
    return ahead, Page(text, cards=(target,))


def _free_pages(table: Position, step: Step) -> Pages:
    """The hint has said that the build is safe. These say what covering a card can cost."""
    target = target_of(step.card)
    names = {"card": label(step.card), "target": label(target)}
    cost = say(
        "Covering the {target} keeps it from moving to another fan. "
        "It can still follow the {card} home.",
        **names,
    )
    by_target = {
        "king": later("But there is no higher card for the {target} to move to."),
        "alone": later("But the {target} is alone in its fan, so moving it would uncover nothing."),
        "seated": later("But the {target} already lies on the only card that it can go on."),
    }
    no_cost = say(by_target[free_because(table, step.card)], **names)
    rule = say("So nothing is lost. That is called a free build. Make those first.")
    return step_page(cost, step), Page(no_cost, cards=(target,)), Page(rule)


def _no_harm_pages(move: Recommended, outlook: Outlook) -> Pages:
    """A page on what the five rules leave out: the merci to come, and places in The Fan."""
    table, card = move.table, move.step.card
    if move.merci:
        return (merci_words.keeping_page(move.merci),)
    if move.rule != "free" or not table.rules.kings_fill:
        return ()
    target = target_of(card)
    if rank(target) == KING or (target,) not in table.fans:
        return ()  # such a card could not have emptied its place by moving
    text = say(
        "Moving the {target} could empty a place for a King, "
        "but {home} cards get home without that.",
        target=label(target),
        home=outlook.aim.home,
    )
    return (Page(text, cards=(target,)),)


def _spent(position: Position) -> Work[Advice]:
    """Advice when no more cards can go home. Its reason has a page for each suit."""
    wanted = tuple(card for card in Sketch(position).wanted if card is not None)
    pages = []
    for card in wanted:
        if not position.merci_open and (trace := (yield from dead_trace(position, card))):
            pages.append(dead_page(trace))
            continue
        if position.merci_open:
            sentence = later("The {card} lies under the {top}. Not even the merci gets it home.")
        else:
            sentence = later("The {card} lies under the {top}, and no order of moves digs it out.")
        top = fan_with(position, card)[-1]
        pages.append(Page(say(sentence, card=label(card), top=label(top)), cards=(card, top)))
    if position.redeals:
        ends = Page(say("So no suit can go on. Only a redeal will help."))
        text = say("No more cards can go home this round, so redeal.")
        return Advice(
            REDEAL, "spent", text, say(NUDGES["spent"]), cards=wanted, pages=(*pages, ends)
        )
    ends = Page(say("So no suit can go on, and no redeal is left."))
    text = say("No more cards can reach home. This game is finished.")
    return Advice(None, "spent", text, text, cards=wanted, pages=(*pages, ends), lost=True)


def stop_sentence(now: Ending, par: Ending) -> str:
    """Why to redeal now, although more cards could still go home."""
    return say(
        "Redeal now. Your chance of winning is {now} from here, and {later} with {most} home.",
        now=percent(now.chance),
        later=percent(par.chance),
        most=par.home,
    )


def _stop_pages(outlook: Outlook) -> Pages:
    idea = why_better(outlook.aim.heights, outlook.at_par.heights)
    figures = say(
        "It pays to redeal with {home} home. That wins {now} of games, and {most} home "
        "only {later}.",
        home=outlook.aim.home,
        now=percent(outlook.aim.chance),
        most=outlook.par,
        later=percent(outlook.at_par.chance),
    )
    return Page(idea), Page(figures)


def _lost(position: Position, outlook: Outlook, advice: Advice) -> Work[Advice]:
    """The same move, after the news that the game is lost. The reason is then about the loss."""
    news, pages = yield from _why_lost(position, outlook)
    assert advice.step is not None
    move = advice.text
    if advice.rule != "home":
        move = purpose_sentence(position, advice.step, advice.helps)
    last = Page(advice.text, arrows=advice.arrows, cards=advice.cards)
    pages = (*pages, last)
    if advice.rule == "merci":  # which card to lift still matters, so the steps follow
        pages += advice.pages[len(pages) - MOST_PAGES :]
    return replace(advice, text=together(news, move), nudge=news, pages=pages, lost=True)


def _why_lost(position: Position, outlook: Outlook) -> Work[tuple[str, Pages]]:
    if not position.merci_open:
        traces = []
        for card in dead_cards(position):
            traces.append((yield from dead_trace(position, card)))
        if trace := min(traces, key=len, default=()):
            dead = label(trace[0].card)
            news = say("This game cannot be won: the {card} can never get home.", card=dead)
            return news, dead_pages(position, trace)
    end = follow(position.sweep()[1], outlook.line)[1]
    left = min(card for fan in end.fans for card in fan)
    if position.merci_open:
        news = say("This game cannot be won, even with the merci.")
        sentence = later("The merci lifts just one card. Even the best lift leaves the {card} out.")
    else:
        news = say("This game cannot be won by any order of moves.")
        sentence = later("The moves get in each other’s way. Even the best leave the {card} out.")
    return news, (Page(say(sentence, card=label(left)), cards=(left,)),)
