"""One tab's place at the table: its game, what is being pointed out, and the work in hand."""

from collections import deque
from contextlib import suppress

from lucie.attempt import Attempt
from lucie.cards import Card
from lucie.coach import Coach, can_gain
from lucie.errors import BadInput
from lucie.game import Game
from lucie.protocol import Notice, Preferences, Reply, Request
from lucie.review import rounds
from lucie.reviewing import Reviewing
from lucie.rules import Rules, Step, rules_for
from lucie.save import Record
from lucie.shelf import Shelf
from lucie.view import notice, opening_frames
from lucie.work import Work


class Seat:
    def __init__(self, request: Request) -> None:
        self.begin(request)
        self.attempt = Attempt.of(Game.start(rules_for(), 1), "0")  # until the address is read
        self.saved: Record | None = None  # the record as this tab last read or wrote it
        self.reviewing: Reviewing | None = None
        self.coach = Coach()
        self.warned: int | None = None  # the round in which a redeal has been questioned
        self.errands: deque[Work[None]] = deque()  # statistics and backups, which are never dropped
        self.clear()

    def begin(self, request: Request) -> None:
        self.request = request
        self.shelf = Shelf(request["store"])
        self.reply = Reply(write=self.shelf.write, more=False)

    def clear(self) -> None:
        """Each action at the table drops whatever the last one pointed out or set going."""
        self.notice: Notice | None = None
        self.hint: Step | None = None
        self.lit: list[Card] = []
        self.task: Work[None] | None = None
        self.studying: Work[None] | None = self._study()

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def settings(self) -> Preferences:
        return self.request["settings"]

    @property
    def aided(self) -> bool:
        return self.settings["showPar"] or self.settings["showChance"] or self.settings["showKnots"]

    @property
    def new_id(self) -> str:
        return f"{self.request['seed']:x}"

    def say(self, text: str) -> None:
        self.notice = notice(text)

    def move_to(self, game: Game) -> None:
        """Go on with this attempt, at a new move or a new cursor."""
        if game != self.game:
            self.attempt = self.attempt.moved(game, self.request["now"], self.new_id)

    def take(self, attempt: Attempt, stored: bool = False) -> None:
        """Put another attempt on the table. The one it replaces stays stored, if it was played."""
        if attempt.record.id != self.attempt.record.id:
            self.save()
            if self.saved and not self.saved.played and self.shelf.holds(self.saved):
                self.shelf.remove(self.saved.key)
            self.coach, self.warned = Coach(), None
        self.attempt, self.reviewing = attempt, None
        self.saved = attempt.record if stored else None
        self.studying = self._study()

    def deal(self, rules: Rules, deal: int, kind: str = "any", day: str = "") -> None:
        game = Game.start(rules, deal, self.settings["autoPlay"])
        self.take(Attempt.of(game, self.new_id, kind, day))
        self.reply["frames"] = opening_frames(game)
        self.reply["said"] = f"New game: {rules.title}, deal {deal}."

    def save(self) -> None:
        record, saved = self.attempt.record, self.saved
        if record == saved or record.id == "0" or (self.reviewing and self.reviewing.from_link):
            return
        if saved and saved.id == record.id and not self.shelf.holds(saved):
            # Another tab has played on in this game. Its copy stands; a move here starts another.
            if (record.line, record.cursor) == (saved.line, saved.cursor):
                return
            with suppress(BadInput):
                if saved.played and self.shelf.get(saved.key):
                    self.say("This game went on in another tab too. Both are kept.")
            record = record._replace(id=self.new_id)
            self.attempt = Attempt(record, self.game)
        self.shelf.put(record)
        self.saved = record

    def _study(self) -> Work[None]:
        """What the coach looks into after every move, whether asked or not."""
        if self.reviewing:
            yield from self.reviewing.study(self.coach)
            return
        position, record = self.game.position, self.attempt.record
        if not (record.finished or position.redeals or (yield from can_gain(position))):
            self.attempt = self.attempt.stuck()
        if position.redeals or self.settings["showPar"] or self.settings["showChance"]:
            yield from self.coach.outlook(position)
        played = yield from rounds(self.attempt.played_out(), self.coach)
        self.attempt = self.attempt.scored(played)
