"""The one kind of exercise: a table, a task, how it is judged, what to say, what comes next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from lucie._records.attempt import Attempt
from lucie._records.record import Task, blank_record
from lucie._records.store import Store
from lucie._school.drills import Question
from lucie._school.finds import Finds
from lucie.cards import Card
from lucie.coach.review.analysis import Reviewer
from lucie.coach.review.corrections import Correction
from lucie.coach.review.slips import Claim
from lucie.game import Game
from lucie.rules import Position, Step
from lucie.work import Work


class Desk(NamedTuple):
    """What is at hand for making an exercise."""

    store: Store
    coach: Reviewer
    finds: Finds
    now: int
    seed: int
    auto_play: bool
    midnight: int  # the time at which the day began, where the player is


class ChapterDeal(NamedTuple):
    """A whole deal that is sure to be won by what a chapter has taught."""

    chapter: str


NEW_GAME = "choose"  # a lead to this opens New game, and deals nothing


class Lead(NamedTuple):
    """A button that leads on: to an exercise, or to a kind of deal as New game names it."""

    label: str
    to: Task | ChapterDeal | str


class Prompt(NamedTuple):
    """A request to point at something on the table, before any move is made."""

    text: str
    lights: tuple[Card, ...]
    answer: Card | None  # with None, the player is to tap home


class NoneLeft(Exception):
    """The series has come to its end. The message says so."""


@dataclass(frozen=True)
class Exercise:
    title: str
    says: str  # while it is played
    praise: str  # once it is done
    lead: Lead | None  # from there. With none, the path leads on.
    address: str
    subtitle: str = ""
    verdict: str = ""  # a word or two on how it has gone, set before whatever else is said
    # If it is a question and not a table to play: what is asked of its table.
    ask: Callable[[Position], Work[Question | None]] | None = None
    lights: tuple[Card, ...] = ()  # the cards that `says` speaks of
    loop: tuple[Card, ...] = ()  # drawn with `says`: a card, the card it needs, and so on
    caption: str = ""  # under `says`
    shows_score: bool = True  # the cards home, the moves and the time
    is_puzzle: bool = False  # so the one before it can be opened again
    skip: Task | None = None  # where Skip leads, if it is offered
    # A move is wrong if it puts the task's goal out of reach, or with this, if it is any slip.
    sound_play: bool = False
    auto_play: bool | None = None  # None is as the player likes it
    prompts: tuple[Prompt, ...] = ()  # these come before `says`
    try_first: Step | None = None  # if set, the player must press Try, and is shown this choice
    # For a table that comes from a slip: what to say of that, once the coach has found it again.
    brief: Callable[[Store, Reviewer], Work[tuple[str, Claim, Correction] | None]] | None = None
    prepare: Callable[[Desk], Work[None]] | None = None  # what comes next, in idle time


def fresh(game: Game, task: Task) -> Attempt:
    return Attempt.of(blank_record("", game.rules, game.deal)._replace(task=task), game)
