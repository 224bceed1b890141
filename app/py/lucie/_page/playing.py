"""The screen for a game without a goal."""

from itertools import pairwise

from lucie._page import advising, moving
from lucie._page.advising import BACK_TO_SLIP, is_lost, round_starts, show_me
from lucie._page.dealing import load, show_deal
from lucie._page.protocol import Action, Notice, View
from lucie._page.result import result
from lucie._page.tab import Tab
from lucie._page.view import marks, notice, offer, slip_marks
from lucie._page.words import dotted
from lucie._records.attempt import Attempt
from lucie._records.record import CHOSEN, blank_record
from lucie.coach.outlook import can_gain, knots
from lucie.coach.reasons import explain
from lucie.coach.review import Review
from lucie.coach.words import count
from lucie.rules import REDEAL
from lucie.solver import Unknown
from lucie.work import Work, within

QUICK_LOOK = 60  # slices for which a redeal waits to learn whether it is early
LEARN = offer("Learn in three minutes", {"do": "lesson"}, primary=True)
JUST_DEAL = offer("Just deal", {"do": "dismiss"})


def redeal(tab: Tab, action: Action) -> None:
    """An early redeal is asked about, and a second press is the answer."""
    asks = tab.exchange.settings["askRedeal"] and not tab.last_pointing.warned
    if asks and tab.game.position.allows(REDEAL) and (more := _still_to_go_home(tab)):
        tab.pointing.warned = True
        tab.say(f"{more} can go home this round.", offer("Redeal anyway", {"do": "redeal-anyway"}))
    else:
        moving.redeal(tab, action)


def restart(tab: Tab, action: Action) -> None:
    """This is a new attempt. It keeps the old one's moves, so that Redo can take that up again."""
    old = tab.record
    if old.moved:
        record = blank_record(tab.exchange.new_id(), old.rules, old.start)._replace(
            kind=old.kind if old.kind in CHOSEN else "any",
            day=old.day,
            grade=old.grade,
            rival=old.rival,
            about=old.id,
        )
        tab.take(Attempt.of(record, tab.game.restart()))
    show_deal(tab)
    tab.exchange.reply["said"] = "Restarted."


def redo(tab: Tab, action: Action) -> None:
    record = tab.record
    restarted = None if record.moved else tab.store.find(record.about)
    if restarted and restarted.line == record.line and tab.game.can_redo:
        tab.take(Attempt(load(tab, restarted.id).record, tab.game))
    moving.redo(tab, action)


def study(tab: Tab) -> Work[None]:
    """See whether the game has ended. If it has, judge it; if not, work out the aids."""
    game, settings = tab.game, tab.exchange.settings
    position = game.position
    if not (tab.record.finished or position.redeals or (yield from can_gain(position))):
        tab.amend(tab.record.id, finished=True)
    if tab.attempt.ended:
        tab.score(tab.record.id)
        tab.analysis = Review(game, tab.entry(tab.record).helped)
        yield from tab.analysis.give_verdict(tab.coach)
        return
    catches = settings["catchSlips"] and game.cursor and not game.can_redo
    if catches and (claim := (yield from tab.coach.claim(game, game.cursor))):
        tab.say(explain(claim), offer("Undo", {"do": "undo"}), *show_me(claim), tone="slip")
        tab.pointing.marks = slip_marks(claim) if claim.step != REDEAL else []
        tab.pointing.demonstration = game.undo().position, claim.line
    if settings["showPar"] or settings["showChance"]:
        for each in (*round_starts(game), position):
            yield from tab.coach.outlook(each)


def view(tab: Tab) -> View:
    view = moving.playable_view(tab)
    if tab.exchange.settings["showKnots"]:
        view["marks"] += marks("knot", knots(tab.game.position))
    view["aids"], view["result"] = _aids(tab), result(tab)
    view["notice"] = view["notice"] or _standing_notice(tab)
    return view


def _still_to_go_home(tab: Tab) -> str:
    """What a redeal now would give up, unless Hint would redeal too."""
    position = tab.game.position.sweep()[1]
    try:
        outlook = within(QUICK_LOOK, tab.coach.outlook(position))
    except Unknown:
        outlook = None
    if outlook is None:
        return "More cards" if within(QUICK_LOOK, can_gain(position)) else ""
    return count(outlook.par - position.home, "more card") * (outlook.aim.home > position.home)


def _standing_notice(tab: Tab) -> Notice | None:
    """What is worth saying when the last action had nothing to say."""
    record, game = tab.attempt
    position = game.position
    if tab.attempt.ended:
        useless = position.merci_open and not position.won and not position.over
        return notice("You still have the merci, but it frees nothing.") if useless else None
    if not record.moved and tab.dismissed != record.id and (opening := _opening_notice(tab)):
        return opening
    dealt, now = tab.coach.known(round_starts(game)[-1]), tab.coach.known(position)
    if tab.exchange.settings["showPar"] and dealt and now and is_lost(dealt, now):
        return notice("Par is out of reach.", BACK_TO_SLIP)
    if position.merci_open and tab.exchange.settings["tapToMove"]:
        return notice("The merci is ready: a tap on a buried card lifts it to the top.")
    if position.merci_open:
        return notice("The merci is ready: press it, and then a buried card.")
    if position.redeals and all(step == REDEAL for step in position.steps()):
        return notice("No moves are left in this round. Time to redeal.")
    return None


def _opening_notice(tab: Tab) -> Notice | None:
    record, entry = tab.record, tab.entry(tab.record)
    last = next((other for other in tab.store.recent(12) if other.moved), None)
    back = []
    if last and last.resumable and last.left and not last.has_goal:
        back = [offer("Bring it back", {"do": "resume", "id": last.id})]
    if record.rival:
        feat = "won this deal" if record.rival[-1] == 52 else f"got {record.rival[-1]} cards home"
        offers = back if last else [LEARN]
        return notice(f"Your friend {feat}. Play the same cards, and compare.", *offers)
    if back and last:
        name = "Your own table" if last.fans else f"Your game of deal {last.deal}"
        return notice(f"{name} is put aside.", *back)
    if not last and record.grade == "gentle":
        return notice("New to Lucie? This deal is a gentle one.", LEARN, JUST_DEAL)
    if not last:
        return notice("A card goes on the next one up in its own suit, and moves only once.", LEARN)
    if entry.practice:
        return notice("This is practice, and does not count in your statistics.")
    if entry.chosen:
        return notice("This deal can be won: send home all that you can in each round.")
    return None


def _aids(tab: Tab) -> str | None:
    settings, position = tab.exchange.settings, tab.game.position
    if not (settings["showPar"] or settings["showChance"]) or tab.attempt.ended:
        return ""
    dealt, now = tab.coach.known(round_starts(tab.game)[-1]), tab.coach.known(position)
    if dealt is None or now is None:
        return None
    state = "made" if position.home == dealt.par else "within reach"
    par = f"Par {dealt.par}, {f'best now {now.par}' if now.par < dealt.par else state}"
    if now.best.chance in (0, 1):
        chance = "Can be won" if now.best.chance else "Cannot be won"
    elif tab.entry(tab.record).chosen:  # a chance would seem to deny the promise of a win
        chance = "On course" if _has_made_par(tab) and now.par == dealt.par else "Off course"
    else:
        chance = f"Win chance {now.best.chance:.0%}"
    return dotted(par * settings["showPar"], chance * settings["showChance"])


def _has_made_par(tab: Tab) -> bool:
    """In every earlier round."""
    positions = tab.game.positions[: tab.game.cursor + 1]
    ends = [end.sweep()[1] for end, after in pairwise(positions) if after.redeals < end.redeals]
    outlooks = map(tab.coach.known, round_starts(tab.game))
    return all(o and o.par == end.home for o, end in zip(outlooks, ends, strict=False))


ACTIONS = {
    **moving.ACTIONS,
    **advising.ACTIONS,
    "back-to-slip": advising.back_to_slip,
    "redeal": redeal,
    "redo": redo,
    "restart": restart,
}
