"""What an action brings about. An outcome is only a description: the tab applies it."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from lucie._page.protocol import Frame, Mark, Offer, Panels, Tone, Verb
from lucie._records.attempt import Attempt
from lucie._records.record import Record
from lucie._records.texts import Changes
from lucie.cards import Card
from lucie.coach.method.pages import Arrow, Pages
from lucie.errors import OtherShuffle
from lucie.language import say
from lucie.rules import Position, Step


class Reason(NamedTuple):
    """An explanation in pages, which are read one at a time and drawn on the table."""

    start: Position  # the moves of each page begin from this table
    pages: Pages
    offers: Sequence[Offer] = ()  # the buttons on the last page
    plays: bool = False  # it is a line of moves, so the page turns through it by itself


@dataclass(frozen=True)
class Note:
    """What is being said and pointed at. It lasts until the player's next action."""

    text: str = ""
    offers: Sequence[Offer] = ()
    tone: Tone = "plain"
    marks: Sequence[Mark] = ()
    arrows: Sequence[Arrow] = ()
    waits: Sequence[Arrow] = ()  # those of the arrows that mean "waits for"
    numbered: Sequence[Card] = ()
    hint: Step | None = None
    answers: Verb | None = None  # the action that raised it, if repeating it confirms or cancels
    reason: Reason | None = None
    page: int | None = None  # the page of the reason that is shown in place of the text
    heading: str = ""
    caption: str = ""  # says what the arrows show, so it can be left out where room is short

    @property
    def speaks(self) -> bool:
        return bool(self.text) or self.page is not None


class ReviewOf(NamedTuple):
    attempt: Attempt
    move: int | None  # to open at. With None, the review chooses.


class Slot(Enum):
    """Work of which only the latest matters. A new job replaces the one that has its slot."""

    STUDY = auto()  # the screen's work on its table
    ANSWER = auto()  # to Hint, Why? and the like
    SEARCH = auto()  # for the next deal or exercise
    LOOK_AHEAD = auto()  # the same, before the player has asked
    COUNT = auto()
    STATISTICS = auto()
    EXPORT = auto()


class Rank(IntEnum):
    """How pressing a job is. The lowest number goes first."""

    AWAITED = 0  # the player is watching a notice that names it
    STUDY = 1  # of the table: aids, results and reviews
    ERRAND = 2  # for a panel. It comes after STUDY, so that it finds the last game scored.
    SLOW = 3  # it was awaited, but is taking too long to hold anything else up
    IDLE = 4


class Patience(NamedTuple):
    """A job that has had this many slices steps aside, to a less pressing rank."""

    slices: int
    then: Rank


@dataclass(frozen=True)
class Outcome:
    game: Attempt | None = None  # to have on the table from now on
    review: ReviewOf | None = None  # to show over that game
    note: Note | None = None
    greets: bool = False  # the player has just arrived
    by_link: bool = False  # the page's address names what is now shown
    records: Sequence[Record] = ()  # to store. The game on the table is always stored.
    writes: Changes = field(default_factory=dict)  # other keys to store
    helped: Record | None = None  # the game to mark as helped
    jobs: Sequence["Job"] = ()
    stops: Slot | None = None
    frames: Sequence[Frame] = ()  # tables to animate through
    said: str = ""  # for a screen reader
    panels: Panels | None = None
    redraw: bool = False  # the view has changed in some other way
    stalled: bool = False  # the screen's study has failed, so nothing may wait for it


# Work in slices, which ends in an outcome. It may also yield outcomes on the way.
Doing = Generator[Outcome | None, None, Outcome]


@dataclass
class Job:
    doing: Doing
    rank: Rank
    slot: Slot | None = None
    waiting: Note | None = None  # is shown until the job ends
    progress: Callable[[], str] | None = None  # says how far it has come
    failed: Callable[[str], Outcome] | None = None  # is given the cause, as a sentence
    patience: Patience | None = None
    slices: int = 0  # that it has had


def alert(text: str, *causes: Exception) -> Outcome:
    """An error message. For another program's deal, it offers "Your own table"."""
    own_table = Offer(label=say("Your own table"), opens="own")
    offers = [own_table] if any(isinstance(cause, OtherShuffle) for cause in causes) else []
    return Outcome(note=Note(text, offers, "alert"))
