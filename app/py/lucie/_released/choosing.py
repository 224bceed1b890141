"""The actions that choose which game is on the table, to play or to review."""

from lucie.attempt import Attempt
from lucie.deals import any_deal, daily, is_daily, winnable
from lucie.errors import BadInput
from lucie.links import Link, read_link, read_replay
from lucie.protocol import Action, Offer
from lucie.reviewing import Reviewing
from lucie.rules import Rules, rules_for
from lucie.save import CHOSEN, PREFIX, Record
from lucie.seat import Seat
from lucie.shuffle import read_deal
from lucie.view import notice
from lucie.work import Work


def open_page(seat: Seat, action: Action) -> None:
    """The page has loaded at this address. After a reload, `id` is the game this tab had."""
    faults, link = [], Link()
    try:
        link = read_link(action["text"])
    except BadInput as error:
        faults.append(str(error))
    wanted = Link() if link.moves else link
    keys = sorted(seat.shelf.keys(), key=lambda key: key != PREFIX + action.get("id", ""))
    for key in keys:
        try:
            record = seat.shelf.get(key)
            if _is_named(record, wanted) and (key == keys[0] or record.resumable):
                seat.take(Attempt.load(record), stored=True)
                break
        except BadInput as error:
            if key == keys[0]:
                faults.append(f"Your last game could not be read, and is kept aside. {error}")
    else:
        _start(seat, wanted.rules or rules_for(), wanted.deal or any_deal(seat.request["seed"]))
    try:
        if link.moves:
            _follow(seat, link)
    except BadInput as error:
        faults.append(str(error))
    if faults:
        seat.notice = notice(" ".join(faults), alert=True)


def new(seat: Seat, action: Action) -> None:
    """`text` is the kind of deal; with none, a winnable deal follows a winnable deal."""
    kind = action.get("text") or ("winnable" if seat.attempt.record.kind == "winnable" else "any")
    _choose(seat, _shown(seat).rules, kind)


def change_rules(seat: Seat, action: Action) -> None:
    rules, record = rules_for(action["variant"], action["merci"]), _shown(seat)
    if record.kind in CHOSEN:  # the promise holds only under the same rules
        _choose(seat, rules, record.kind)
    else:
        _start(seat, rules, record.deal)


def type_deal(seat: Seat, action: Action) -> None:
    """A number was typed, or a whole link pasted."""
    text = action["text"]
    if "=" not in text:
        _start(seat, _shown(seat).rules, read_deal(text))
    else:
        _follow(seat, read_link(text if "?" in text else f"?{text}"))


def resume(seat: Seat, action: Action) -> None:
    seat.take(_load(seat, action["id"]), stored=True)
    seat.reply["said"] = f"Back to deal {seat.game.deal}."


def again(seat: Seat, action: Action) -> None:
    """Play a past game's deal, or the deal under review, from the start."""
    record = seat.shelf.get(PREFIX + action["id"]) if "id" in action else _shown(seat)
    if seat.reviewing and seat.reviewing.from_link and "id" not in action:
        _start(seat, record.rules, record.deal)
        seat.attempt = seat.attempt.helped()  # the replay has shown the way
    else:
        _repeat(seat, record)


def review(seat: Seat, action: Action) -> None:
    """A review shows better moves, so a game that is won after one is won with help."""
    if action.get("id", seat.attempt.record.id) == seat.attempt.record.id:
        attempt = seat.attempt = seat.attempt.helped()
    else:
        attempt = _load(seat, action["id"]).helped()
        seat.shelf.put(attempt.record)
    seat.reviewing = Reviewing(attempt)


def _is_named(record: Record, link: Link) -> bool:
    return link.rules in (None, record.rules) and link.deal in (None, record.deal)


def _shown(seat: Seat) -> Record:
    return (seat.reviewing or seat).attempt.record


def _load(seat: Seat, game_id: str) -> Attempt:
    try:
        return Attempt.load(seat.shelf.get(PREFIX + game_id))
    except BadInput as error:
        raise BadInput(f"That game could not be read. {error}") from None


def _start(seat: Seat, rules: Rules, deal: int, kind: str = "any", day: str = "") -> None:
    """A winnable or daily deal stays one, whether it is reached by name, number or link."""
    if kind == "any" and is_daily(rules, seat.request["today"], deal):
        kind, day = "daily", seat.request["today"]
    met = [
        record
        for record in seat.shelf.records()
        if record.played and record.kind in CHOSEN and (record.rules, record.deal) == (rules, deal)
    ]
    if met:
        _repeat(seat, max(met, key=lambda record: record.won))
    else:
        seat.deal(rules, deal, kind, day)


def _repeat(seat: Seat, record: Record) -> None:
    seat.deal(record.rules, record.deal, "practice" if record.won else record.kind, record.day)
    if record.helped or record.rounds:  # its later shuffles have been seen
        seat.attempt = seat.attempt.helped()


def _follow(seat: Seat, link: Link) -> None:
    if link.rules is None or link.deal is None:
        raise BadInput("That link has no deal number.")
    if link.moves is None:
        _start(seat, link.rules, link.deal)
        return
    game, fault = read_replay(link.rules, link.deal, link.moves)
    seat.reviewing = Reviewing(Attempt.of(game, "replay", "practice"), from_link=True)
    seat.reply.pop("frames", None)
    seat.reply.pop("said", None)
    if fault:
        raise BadInput(fault)


def _choose(seat: Seat, rules: Rules, kind: str) -> None:
    seed, today = seat.request["seed"], seat.request["today"]

    def search() -> Work[None]:
        deal = yield from (daily(rules, today) if kind == "daily" else winnable(rules, seed))
        seat.notice = None
        _start(seat, rules, deal, kind, today if kind == "daily" else "")

    todays = (r for r in seat.shelf.records() if (r.day, r.rules) == (today, rules) and r.resumable)
    if kind == "any":
        _start(seat, rules, any_deal(seed))
    elif kind == "daily" and (begun := next(todays, None)):
        resume(seat, {"do": "resume", "id": begun.id})
    else:
        seat.task = search()
        cancel = Offer(label="Cancel", action={"do": "cancel"})
        seat.notice = notice(
            f"Looking for {'today’s' if kind == 'daily' else 'a winnable'} deal…", cancel
        )
