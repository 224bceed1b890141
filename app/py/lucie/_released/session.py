"""The one door into the engine: `handle(request) -> reply`, both as JSON text."""

import json
from collections.abc import Callable

from lucie import choosing, keeping, playing, retracing
from lucie.errors import BadInput
from lucie.protocol import Action, Reply, Request, Store
from lucie.seat import Seat
from lucie.showing import show
from lucie.solver import Unknown
from lucie.view import notice
from lucie.work import Work, within

Handler = Callable[[Seat, Action], None]
GLANCE = 3  # slices

PLAYING: dict[str, Handler] = {
    "tap": playing.tap,
    "press": playing.press,
    "double-tap": playing.double_tap,
    "drop": playing.drop,
    "undo": playing.undo,
    "redo": playing.redo,
    "auto": playing.auto,
    "auto-play": playing.settings,
    "redeal": playing.redeal,
    "restart": playing.restart,
    "hint": playing.hint,
}
REVIEWING: dict[str, Handler] = {
    "seek": retracing.seek,
    "undo": retracing.seek,
    "redo": retracing.seek,
    "slip": retracing.seek,
    "try": retracing.try_from_here,
    "close": retracing.close_review,
}
CHOOSING: dict[str, Handler] = {
    "open": choosing.open_page,
    "new": choosing.new,
    "rules": choosing.change_rules,
    "deal": choosing.type_deal,
    "resume": choosing.resume,
    "again": choosing.again,
    "review": choosing.review,
    "cancel": lambda seat, action: None,  # like any action, it drops the work in hand
}
ERRANDS: dict[str, Callable[[Seat, Action, Store], Work[None]]] = {
    "stats": keeping.stats,
    "export": keeping.export,
    "import": keeping.import_file,
    "reset": keeping.reset,
    "tidy": keeping.tidy,
}


class Session:
    """One page's engine. It has no clock, randomness or storage: they come with each request."""

    def __init__(self) -> None:
        self._seat: Seat | None = None

    def handle(self, request: str) -> str:
        return json.dumps(self.answer(json.loads(request)), separators=(",", ":"))

    def answer(self, request: Request) -> Reply:
        seat = self._seat = self._seat or Seat(request)
        seat.begin(request)
        action, changed = request["action"], True
        handlers = CHOOSING | (REVIEWING if seat.reviewing else PLAYING)
        _keep_time(seat)
        try:
            if action["do"] == "think":
                changed = _think(seat)
            elif action["do"] in ERRANDS:
                seat.save()
                store = request.get("everything", {}) | seat.shelf.store
                seat.errands.append(ERRANDS[action["do"]](seat, action, store))
            elif action["do"] in handlers:  # any other, such as "tick", only saves the clock
                _act(seat, handlers[action["do"]], action)
        except BadInput as error:
            seat.notice = notice(str(error), alert=True)
        except Unknown:
            seat.say("Unknown: this position is too tangled to work out.")
        if changed:
            _keep_time(seat)
            if seat.aided:
                seat.attempt = seat.attempt.helped()
            seat.save()
            seat.reply["view"] = show(seat)
        seat.reply["more"] = bool(seat.task or seat.errands or seat.studying)
        return seat.reply


def _act(seat: Seat, handler: Handler, action: Action) -> None:
    before = seat.attempt
    seat.clear()
    handler(seat, action)
    # An idle move in a finished game would make the result blink, so find out at once.
    if before.finished and before.record.id == seat.attempt.record.id and seat.studying:
        within(0 if seat.reviewing else GLANCE, seat.studying)


def _keep_time(seat: Seat) -> None:
    clock = seat.request["clock"]
    if clock["id"] == seat.attempt.record.id:
        seat.attempt = seat.attempt.timed(clock["ms"])


def _think(seat: Seat) -> bool:
    """One slice of the most urgent work. True if that finished it."""
    work = seat.task or (seat.errands[0] if seat.errands else seat.studying)
    paused = False
    try:
        paused = work is not None and next(work, True) is None
    finally:
        if not paused:
            seat.task = None if work is seat.task else seat.task
            seat.studying = None if work is seat.studying else seat.studying
            if seat.errands and work is seat.errands[0]:
                seat.errands.popleft()
    return not paused
