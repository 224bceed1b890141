"""The facts of one attempt: its save until it is finished, and afterwards its result."""

from binascii import crc32
from functools import cache
from typing import NamedTuple

from lucie.game import Layout, Start, number_of
from lucie.rules import Merci, Rules, rules_for
from lucie.written.links import read_fans, write_fans

_rules_for = cache(rules_for)  # the ledger asks for the rules of every record, many times


class SlipAt(NamedTuple):
    game: str  # the id of its record
    move: int


class Task(NamedTuple):
    """What makes an attempt an exercise. `_school` knows what each series asks of the player."""

    series: str
    key: str = ""  # which one of the series, such as a lesson's name
    level: int = 0  # set only after the engine has checked it, since a link may lie
    goal: int = 0  # cards to get home; 0 in a drill, or if the task is to redeal at the right time
    slip: SlipAt | None = None  # the slip that the exercise was made from
    first_move: int = 0  # the cursor that Undo stops at
    skipped: bool = False


class Rival(NamedTuple):
    """The result of a friend who sent this deal as a challenge."""

    homes: tuple[int, ...]  # at the end of each round
    helped: bool = False


class Record(NamedTuple):
    id: str
    # The cards and the rules.
    variant: str
    merci: Merci
    redeals: int
    deal: int  # for a layout, the deal whose shuffles it takes
    fans: str = ""  # a layout, as in a link
    # What it was played as.
    chosen: bool = False  # a winnable or daily deal, which comes with the promise of a win
    day: str = ""  # the date of a daily deal
    late: bool = False  # that daily can no longer be won on time
    day_after: bool = False  # it is late, but its last move was made on the day after its date
    grade: str = ""
    task: Task | None = None
    rival: Rival | None = None
    practice: bool = False  # it goes on from the middle of a replay, or of a finished game
    watched: bool = False  # a replay, which was never played here
    by_link: bool = False  # the player did not ask for it, but followed a link
    restart_of: str = ""  # the id of the attempt whose moves Redo would take up again
    from_format_2: bool = False  # its last move was made in the release that stored format 2
    # Stamps, or 0 for never. See `Store.stamp`.
    touched: int = 0  # the last time that anything happened to it
    moved: int = 0  # the last move, or the winning one
    helped: int = 0  # the first hint, aid, review or replay
    redealt: int = 0  # the first sight of a later shuffle
    # How it went.
    date: int = 0  # of the last move by the device's clock, which is shown but never relied on
    ms: int = 0
    moves: int = 0
    home: int = 0
    finished: bool = False  # won, or no card can reach home, or the task is done
    shared: tuple[str, ...] = ()  # a checksum of each position that Share offered
    # What the solver made of it.
    rounds: tuple[tuple[int, int, bool], ...] = ()  # each finished round: home, par, and at par
    slips: tuple[int, ...] | None = None  # which moves they were; None until they are looked for
    par_wins: bool | None = None  # whether playing to par wins this deal
    marks: str | None = None  # for the player's strength, as in `marks.py`; None until made
    merci_mark: str | None = None  # the same for the round with the merci, in a game that has one
    # The moves.
    cursor: int = 0
    line: str | None = ""  # None once an old game has given them up to save room

    @property
    def rules(self) -> Rules:
        return _rules_for(self.variant, self.merci, self.redeals)

    @property
    def start(self) -> Start:
        return Layout(read_fans(self.fans, self.rules), self.deal) if self.fans else self.deal

    @property
    def cards(self) -> tuple[int, str, bool]:
        """Equal for attempts that begin with the same table, whatever their rules."""
        return self.deal, self.fans, self.rules.aces_home

    @property
    def family(self) -> str:
        """Shared by copies of one attempt that went different ways on two devices."""
        return self.id.partition("-")[0]

    @property
    def won(self) -> bool:
        return self.home == 52

    @property
    def first_move(self) -> int:
        return self.task.first_move if self.task else 0

    @property
    def is_counted(self) -> bool:
        """Whether Statistics counts it: a game or a puzzle in which a move was made."""
        return self.moved > 0 and (not self.task or self.task.series == "puzzle")

    @property
    def settled(self) -> bool:
        """Whether its result is final: it was finished, or it is an exercise that was skipped."""
        return self.finished or bool(self.task and self.task.skipped)

    @property
    def resumable(self) -> bool:
        return self.moved > 0 and not self.settled and self.line is not None


def play_order(record: Record) -> tuple[int, bool, str]:
    """Sorts attempts by their last moves. A copy that an old tab made comes before its original."""
    return record.moved, not record.from_format_2, record.id


def blank_record(new_id: str, rules: Rules, start: Start) -> Record:
    fans = write_fans(start.fans) if isinstance(start, Layout) else ""
    return Record(new_id, rules.variant, rules.merci, rules.redeals, number_of(start), fans)


def tag_of(text: str) -> str:
    """A short mark for a longer text, such as a layout that was shared."""
    return f"{crc32(text.encode()):x}"
