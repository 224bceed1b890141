"""Adds to the plain view what this seat is pointing out: notices, hints, aids and results."""

from lucie.cards import KING, label, rank
from lucie.coach import knots
from lucie.links import address
from lucie.protocol import Notice, Offer, View
from lucie.save import CHOSEN
from lucie.seat import Seat
from lucie.view import names, notice, plain_view, pointer, result, targets
from lucie.words import PRACTICE
from lucie.work import within

LESSON = 10  # slices in which to find a harmless example


def show(seat: Seat) -> View:
    if reviewing := seat.reviewing:
        game = reviewing.game
        view = plain_view(reviewing.attempt, game)
        view["review"], view["notice"] = reviewing.view(), seat.notice
        view["hint"] = pointer(game.position, reviewing.better)
        view["can"]["redo"] = game.cursor < reviewing.whole.cursor
        view["can"]["try"] = not reviewing.at_end
        if reviewing.from_link:
            rewind = Offer(label="From the start", action={"do": "seek", "index": 0})
            view["notice"] = seat.notice or notice("This is a replay.", rewind)
        if reviewing.attempt.record.id != seat.attempt.record.id:
            view["address"] = address(game.rules, game.deal, reviewing.whole.steps)
        return view
    record, position = seat.attempt.record, seat.game.position
    view = plain_view(seat.attempt, seat.game)
    view["targets"] = targets(position)
    view["lifting"] = position.merci_open and not position.won
    view["running"] = record.played > 0 and not record.finished
    view["lit"] = names(seat.lit)
    view["knots"] = names(knots(position)) if seat.settings["showKnots"] else []
    view["hint"] = pointer(position, seat.hint)
    view["aids"] = _aids(seat)
    view["result"] = result(seat.attempt)
    others = (other for other in seat.shelf.records() if other.played and other.id != record.id)
    if aside := next((other for other in others if other.resumable), None):
        view["aside"] = Offer(
            label=f"Resume deal {aside.deal}", action={"do": "resume", "id": aside.id}
        )
    view["notice"] = seat.notice or _standing_notice(seat, view["aside"])
    if not (view["notice"] or view["result"]) and _is_new_player(seat):
        _first_lesson(view, seat)
    return view


def _standing_notice(seat: Seat, aside: Offer | None) -> Notice | None:
    """What is worth saying when the last action has nothing to say."""
    record, position = seat.attempt.record, seat.game.position
    if not record.played:
        last = next((other for other in seat.shelf.records() if other.played), None)
        if aside and last and last.resumable:
            return notice("Your game is put aside.", {**aside, "label": "Bring it back"})
    if seat.attempt.finished:
        useless = position.merci_open and not position.won and not position.over
        return notice("You still have the merci, but it frees nothing.") if useless else None
    if position.merci_open:
        return notice("The merci is yours: tap one buried card to lift it to the top.")
    if position.redeals and all(step.kind == "redeal" for step in position.steps()):
        return notice("No moves are left in this round. Time to redeal.")
    if not record.played and record.kind in CHOSEN:
        name = "Today’s deal" if record.day == seat.request["today"] else "This deal"
        return notice(f"{name} can be won: send home all you can in each round.")
    if record.kind == "practice" and seat.game.cursor < 2:
        return notice(PRACTICE)
    return None


def _is_new_player(seat: Seat) -> bool:
    built = any(step.kind == "build" for step in seat.game.steps)
    mine = seat.attempt.record.id
    return not built and not any(r.played and r.id != mine for r in seat.shelf.records())


def _first_lesson(view: View, seat: Seat) -> None:
    """The one surprising rule, with an example lit up on the table that costs nothing."""
    position = seat.game.position
    outlook = within(LESSON, seat.coach.outlook(position))
    harmless = [
        step
        for step in position.steps()
        if outlook and (outlook.par == position.home or step in outlook.line[:1])
    ]
    card = next((s.card for s in harmless if s.kind == "build" and rank(s.card) < KING), None)
    if card is None:
        view["notice"] = notice("Build down in the same suit. Home goes up from the Ace.")
    else:
        example = f"the {label(card)} can go on the {label(card + 4)}"
        view["notice"] = notice(f"Build down in the same suit: {example}.")
        view["lit"] = view["lit"] or names([card, card + 4])


def _aids(seat: Seat) -> str | None:
    settings, game = seat.settings, seat.game
    if not (settings["showPar"] or settings["showChance"]) or seat.attempt.finished:
        return ""
    start = next(p for p in game.positions if p.redeals == game.position.redeals)
    dealt, now = seat.coach.known(start), seat.coach.known(game.position)
    if dealt is None or now is None:
        return None
    said = []
    if settings["showPar"]:
        missed = f"best now {now.par}" if now.par < dealt.par else "within reach"
        said.append(f"Par {dealt.par}, {'made' if game.position.home == dealt.par else missed}")
    if settings["showChance"]:
        chance = now.best.chance
        exact = chance in (0, 1)
        said.append(
            ("Can be won" if chance else "Cannot be won") if exact else f"Win chance {chance:.0%}"
        )
    return " · ".join(said)
