"""What an action brings about. Only the door acts on it, and turns it into a reply."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING

from lucie._page.protocol import Frame, Mark, Offer, Panels, Tone, Verb
from lucie._records.record import Record
from lucie._records.texts import Changes
from lucie.coach.method.pages import Arrow, Pages
from lucie.errors import OtherShuffle
from lucie.rules import Position, Step

if TYPE_CHECKING:
    from lucie._page.screens.screen import Screen


@dataclass(frozen=True)
class Reason:
    """Pages to be read one at a time, and drawn on the table."""

    start: Position  # which their lines begin from
    pages: Pages
    offers: Sequence[Offer] = ()  # on the last page


@dataclass(frozen=True)
class Note:
    """What a screen is saying and pointing at, until the player's next action."""

    text: str = ""
    offers: Sequence[Offer] = ()
    tone: Tone = "plain"
    marks: Sequence[Mark] = ()
    arrows: Sequence[Arrow] = ()
    hint: Step | None = None
    answers: Verb | None = None  # a button whose second press means something more
    reason: Reason | None = None
    page: int | None = None  # of the reason, while that is shown in place of the text
    heading: str = ""


@dataclass(frozen=True)
class Outcome:
    screen: "Screen | None" = None  # to show from now on
    note: Note | None = None  # for whichever screen is then shown
    records: Sequence[Record] = ()  # to write. The screen's own game is always written.
    writes: Changes = field(default_factory=dict)  # of other keys
    helped: Record | None = None  # the game that this was help with
    jobs: Sequence["Job"] = ()
    stops: str = ""  # the name of a job
    frames: Sequence[Frame] = ()
    said: str = ""  # for a screen reader
    panels: Panels | None = None
    redraw: bool = False  # the view has changed in some other way


# Work in slices. What it finds on the way, it may yield.
Doing = Generator[Outcome | None, None, Outcome]


class Rank(IntEnum):
    AWAITED = 0  # the player is watching a notice that names it
    STUDY = 1  # of the table: aids, results and reviews
    ERRAND = 2  # for a panel. It comes after STUDY, so that it finds the last game scored.
    SEARCH = 3  # one that was awaited, but is taking too long to hold anything up
    IDLE = 4


@dataclass
class Job:
    name: str  # it replaces any other of this name
    rank: Rank
    doing: Doing
    waiting: Note | None = None  # is shown until it ends
    progress: Callable[[], str] | None = None  # how far it has come
    failed: Callable[[str], Outcome] | None = None  # is given the reason, in a sentence
    slices: int = 0


def alert(text: str, *causes: Exception) -> Outcome:
    own_table = Offer(label="Your own table", opens="own")
    offers = [own_table] if any(isinstance(cause, OtherShuffle) for cause in causes) else []
    return Outcome(note=Note(text, offers, "alert"))


def errand(name: str, doing: Doing) -> Outcome:
    """Work for a panel, which is told if it fails, so that it never waits for ever."""
    job = Job(name, Rank.ERRAND, doing, failed=lambda why: Outcome(panels={"failure": why}))
    return Outcome(jobs=[job])
