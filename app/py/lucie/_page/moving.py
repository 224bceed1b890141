"""Moving cards: the actions, and the part of the view, that playing and training share."""

from lucie._page.protocol import Action, Pile, View
from lucie._page.tab import Tab
from lucie._page.view import kin, marks, move_frames, offer, plain_view
from lucie._page.words import announce, why_not
from lucie._records.attempt import Attempt
from lucie._records.record import blank_record
from lucie.cards import BY_NAME, NAMES, Card, label
from lucie.game import Game
from lucie.rules import REDEAL, Position, Step


def auto_play(tab: Tab) -> bool:
    """The first lesson is about sending cards home by hand, and the others rely on auto-play."""
    if tab.record.kind == "lesson":
        return tab.record.about != "home"
    return tab.exchange.settings["autoPlay"]


def tap(tab: Tab, action: Action) -> None:
    _touch(tab, action, move=tab.exchange.settings["tapToMove"], lift=False)


def press(tab: Tab, action: Action) -> None:
    _touch(tab, action, move=True, lift=True)


def double_tap(tab: Tab, action: Action) -> None:
    ready = tab.game.position.allows(Step("home", BY_NAME[action["card"]]))
    _touch(tab, action, move=ready or tab.exchange.settings["tapToMove"], lift=False)


def drop(tab: Tab, action: Action) -> None:
    """A buried card that is dropped is lifted by the merci and then played, as one move."""
    card, pile, game = BY_NAME[action["card"]], action.get("pile"), tab.game
    if pile not in _targets(game.position, card):
        return _refuse(tab, card)
    step, place = (Step("build", card), pile) if pile != "home" else (Step("home", card), None)
    if game.position.allows(step):
        return go_forward(tab, game.play(step, auto_play(tab), place))
    lifted = game.play(Step("merci", card), auto_play=False)
    return go_forward(tab, lifted.play(step, auto_play(tab), place).joined())


def merci(tab: Tab, action: Action) -> None:
    position = tab.game.position
    if not position.merci_open:
        tab.say("The merci waits for the last round." if position.merci else "The merci is spent.")
    elif not tab.last_pointing.armed:
        tab.pointing.armed = True
        tab.say("Choose the buried card to lift.", offer("Cancel", {"do": "dismiss"}))


def undo(tab: Tab, action: Action) -> None:
    able = tab.game.cursor > tab.record.first_move
    tab.exchange.reply["said"] = "Undone." if able else "Nothing to undo."
    if able:
        go_to(tab, tab.game.undo())


def redo(tab: Tab, action: Action) -> None:
    tab.exchange.reply["said"] = "Nothing to redo."
    if tab.game.can_redo:
        go_forward(tab, tab.game.redo())


def auto(tab: Tab, action: Action) -> None:
    if tab.game.position.sweep()[0]:
        go_forward(tab, tab.game.sweep())
    else:
        tab.say("No card is ready to go home.")


def redeal(tab: Tab, action: Action) -> None:
    if tab.game.position.allows(REDEAL):
        go_forward(tab, tab.game.play(REDEAL, auto_play(tab)))
    else:
        tab.say("Every card is home." if tab.game.position.won else "No redeal is left.")


def go_forward(tab: Tab, game: Game) -> None:
    """To a game that is one move on."""
    move = game.moves[game.cursor]
    go_to(tab, game)
    tab.exchange.reply["frames"] = move_frames(game)
    tab.exchange.reply["said"] = announce(move, game.position)
    for kind, card in move:
        if kind == "merci" and not game.position.won:
            tab.say(f"You spent the merci on the {label(card)}.", offer("Undo", {"do": "undo"}))


def go_to(tab: Tab, game: Game) -> None:
    """A win stays as it is on record, so playing differently after one is a new attempt."""
    record, exchange = tab.record, tab.exchange
    if record.won and game.moves == tab.game.moves:
        return tab.keep(Attempt(record._replace(cursor=game.cursor), game))
    if record.won:
        blank = blank_record(exchange.new_id(), record.rules, record.start)
        tab.take(Attempt.of(blank._replace(kind=record.kind, day=record.day), tab.game))
    return tab.keep(tab.attempt.moved(game, tab.stamp(), exchange.now, exchange.today))


def playable_view(tab: Tab) -> View:
    view, (record, game) = plain_view(tab), tab.attempt
    position, by_tap = game.position, tab.exchange.settings["tapToMove"]
    for fan in filter(None, position.fans):
        view["targets"][NAMES[fan[-1]]] = targets = _targets(position, fan[-1])
        if targets and by_tap:
            view["taps"][NAMES[fan[-1]]] = "move"
        for card in fan[:-1] if position.merci_open else ():
            if targets := _targets(position, card):
                view["targets"][NAMES[card]] = targets
            if by_tap or tab.pointing.armed:
                view["taps"][NAMES[card]] = "lift"
    view["running"] = record.moved > 0 and not record.finished
    view["buttons"] = {
        "undo": game.cursor > record.first_move,
        "redo": game.can_redo,
        "hint": not position.won,
        "redeal": position.allows(REDEAL),
        "restart": record.moved > 0,
    }
    ready = any(fan and position.ready(fan[-1]) for fan in position.fans)
    if record.kind != "lesson" and (ready or not auto_play(tab)):
        view["buttons"]["auto"] = ready
    return view


def _targets(position: Position, card: Card) -> list[Pile]:
    source = position.fan_of(card)
    if source is None or not (position.fans[source][-1] == card or position.merci_open):
        return []
    home: list[Pile] = ["home"] if position.ready(card) else []
    return [*home, *(fan for fan in position.targets(card) if fan != source)]


def _touch(tab: Tab, action: Action, move: bool, lift: bool) -> None:
    card, position = BY_NAME[action["card"]], tab.game.position
    steps = [Step("merci", card)] * lift + [Step("home", card), Step("build", card)]
    step = next(filter(position.allows, steps), None)
    if step and move:
        go_forward(tab, tab.game.play(step, auto_play(tab)))
    elif step:
        tab.pointing.marks = marks("lit", kin(card))
    # A ready card that was tapped while the engine started has gone home by itself.
    elif tab.record.moved or position.fan_of(card) is not None:
        _refuse(tab, card)


def _refuse(tab: Tab, card: Card) -> None:
    tab.say(why_not(tab.game.position, card))
    tab.pointing.marks = marks("lit", kin(card))


ACTIONS = {
    "tap": tap,
    "lift": press,
    "press": press,
    "double-tap": double_tap,
    "drop": drop,
    "merci": merci,
    "undo": undo,
    "redo": redo,
    "auto": auto,
    "redeal": redeal,
    "redeal-anyway": redeal,
}
