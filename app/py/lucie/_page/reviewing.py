"""The screen that steps through a game: the player's own, or a friend's replay."""

from binascii import crc32

from lucie._page import moving
from lucie._page.advising import demonstrate, show_me
from lucie._page.dealing import load
from lucie._page.learning import retry_after
from lucie._page.protocol import Action, Notice, Review, View
from lucie._page.result import LEARN_FROM_SLIPS
from lucie._page.tab import Reviewed, Tab
from lucie._page.view import address_of, move_frames, notice, offer, plain_view, slip_marks
from lucie._page.words import announce, dotted
from lucie._records.attempt import Attempt
from lucie._records.record import blank_record
from lucie.coach import review as coach
from lucie.coach.words import action as instruction
from lucie.coach.words import count
from lucie.game import Game
from lucie.links import address
from lucie.work import Work


def review(tab: Tab, action: Action) -> None:
    """A review shows better moves, so it is help with its deal."""
    attempt = load(tab, action.get("id", tab.record.id))
    helped = tab.entry(attempt.record).helped
    tab.note_help(attempt.record)
    tab.show(Reviewed(attempt.record, coach.Review(attempt.played, helped)))


def watch(tab: Tab, game: Game) -> None:
    """A replay is stored as a game that was never played, since having seen it is help."""
    link = address(game.rules, game.deal, game.steps)
    record = blank_record(f"replay{crc32(link.encode()):x}", game.rules, game.deal)
    record = Attempt.of(record._replace(kind="replay", left=True), game).record
    helped = (tab.store.find(record.id) or record).helped or tab.stamp()
    tab.store.put(record._replace(helped=helped, touched=helped))
    tab.show(Reviewed(record, coach.Review(game)))


def seek(tab: Tab, action: Action) -> None:
    reviewed = _reviewed(tab)
    step = {"undo": -1, "redo": 1}.get(action["do"], 0)
    index = action.get("index", reviewed.index + step)
    forward = index == reviewed.index + 1 <= reviewed.review.game.cursor
    reviewed.index, reviewed.wants_slip = max(0, min(index, reviewed.review.game.cursor)), False
    if forward and step:
        game = tab.shown.game
        tab.exchange.reply["frames"] = move_frames(game)
        tab.exchange.reply["said"] = announce(game.moves[index], game.position)


def next_slip(tab: Tab, action: Action) -> None:
    _reviewed(tab).wants_slip = True
    _go_to_wanted_slip(_reviewed(tab))


def show(tab: Tab, action: Action) -> None:
    if slip := _slip(_reviewed(tab)):
        demonstrate(tab, tab.shown.game.position, slip.claim.line)


def try_from_here(tab: Tab, action: Action) -> None:
    """At a slip there is a goal. Elsewhere an unfinished game goes on; any other is practice."""
    reviewed, (record, game) = _reviewed(tab), tab.shown
    if game.position.won:
        return
    if _slip(reviewed):
        retry_after(tab, record.id, reviewed.index)
    elif record.id == tab.record.id and not tab.record.finished:
        tab.show(None)
        if reviewed.index != tab.game.cursor:
            moving.go_to(tab, tab.game.at(reviewed.index))
    else:
        tryout = blank_record(tab.exchange.new_id(), game.rules, game.deal)._replace(kind="tryout")
        tab.take(Attempt.of(tryout, game.cut()))


def close(tab: Tab, action: Action) -> None:
    tab.show(None)


def study(tab: Tab) -> Work[None]:
    """The verdict looks at every shuffle, so it waits until none is left to spoil."""
    reviewed = _reviewed(tab)
    analysis, found = reviewed.review, 0
    for _ in analysis.look_at_moves(tab.coach):
        if len(analysis.slips) > found:
            found, tab.exchange.redraw = len(analysis.slips), True
            _go_to_wanted_slip(reviewed)
        yield
    _go_to_wanted_slip(reviewed)
    tab.exchange.redraw = True
    if analysis.game.position.won or not analysis.game.position.redeals:
        yield from analysis.give_verdict(tab.coach)


def view(tab: Tab) -> View:
    view, reviewed = plain_view(tab), _reviewed(tab)
    analysis, index = reviewed.review, reviewed.index
    game = analysis.game
    positions = game.positions[: game.cursor + 1]
    if reviewed.record.kind == "replay":
        view["address"] = address(game.rules, game.deal, game.steps)
    else:
        view["address"] = address_of(tab.record)
    view["title"] = dotted(view["title"] or "Review", f"Deal {view['deal']}" * bool(view["deal"]))
    view["buttons"] = {
        "undo": index > 0,
        "redo": index < game.cursor,
        "slip": bool(analysis.slips) or not analysis.complete,
        "try": not positions[index].won,
        "close": True,
    }
    view["review"] = Review(
        index=index,
        reachable=[*analysis.reachable, *[None] * (len(positions) - len(analysis.reachable))],
        slips=[slip.move - 1 for slip in analysis.slips],
        costs=[slip.cost for slip in analysis.slips],
        redeals=[
            i for i in range(1, len(positions)) if positions[i].redeals < positions[i - 1].redeals
        ],
        summary=_slips_found(analysis),
    )
    if slip := _slip(reviewed):
        view["marks"] = slip_marks(slip.claim)
        of_all = f" of {len(analysis.slips)}" * analysis.complete
        view["progress"] = f"Move {slip.move} · Slip {analysis.slips.index(slip) + 1}{of_all}"
    view["waiting"] |= reviewed.wants_slip
    view["notice"] = view["notice"] or _comment(reviewed)
    return view


def _reviewed(tab: Tab) -> Reviewed:
    assert tab.reviewed
    return tab.reviewed


def _slip(reviewed: Reviewed) -> coach.Slip | None:
    """The next move, if it is one."""
    return next((slip for slip in reviewed.review.slips if slip.move == reviewed.index + 1), None)


def _go_to_wanted_slip(reviewed: Reviewed) -> None:
    """After the last slip comes the first."""
    analysis = reviewed.review
    slips = [slip.move - 1 for slip in analysis.slips]
    wraps = analysis.complete or reviewed.index == analysis.game.cursor
    ahead = [index for index in slips if index > reviewed.index] + slips * wraps
    if reviewed.wants_slip and (ahead or analysis.complete):
        reviewed.index, reviewed.wants_slip = [*ahead, reviewed.index][0], False


def _slips_found(analysis: coach.Review) -> str:
    if not analysis.complete:
        return "Looking for slips…"
    return count(len(analysis.slips), "slip") if analysis.slips else "No slips"


def _comment(reviewed: Reviewed) -> Notice:
    analysis, index = reviewed.review, reviewed.index
    game = analysis.game
    if reviewed.wants_slip:
        return notice("Looking for the next slip…")
    if slip := _slip(reviewed):
        return notice(slip.text, *show_me(slip.claim), tone="slip")
    if index < game.cursor:
        position, move = game.positions[index], game.moves[index + 1]
        step = next((step for step in move if step.kind == "redeal"), move[0])
        return notice(f"Move {index + 1}: {instruction(position, step)}.")
    slips = f"{_slips_found(analysis)}{'.' * analysis.complete} "
    summary = (game.position.won and analysis.verdict) or f"{slips}{analysis.verdict}".strip()
    offers = [LEARN_FROM_SLIPS] * bool(analysis.slips)
    if reviewed.record.kind != "replay":
        return notice(summary, *offers)
    offers = offers or [offer("From the start", {"do": "seek", "index": 0})]
    return notice(f"This is a replay. {summary}", *offers, offer("Play this deal", {"do": "again"}))


ACTIONS = {
    "undo": seek,
    "redo": seek,
    "seek": seek,
    "slip": next_slip,
    "show": show,
    "try": try_from_here,
    "close": close,
}
