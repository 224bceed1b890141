"""Help that the player asks for: Hint, Why?, par and Show me."""

from collections.abc import Sequence
from itertools import groupby

from lucie._page import words
from lucie._page.outcome import Doing, Job, Note, Outcome, Rank, Reason
from lucie._page.protocol import Offer
from lucie._page.screens import pager
from lucie._page.view import marks, offer, slip_marks
from lucie._records.attempt import Attempt
from lucie.cards import Card
from lucie.coach.hint.outlook import Outlook
from lucie.coach.hint.why import why as why_pages
from lucie.coach.review import corrections
from lucie.coach.review.analysis import Reviewer
from lucie.coach.review.corrections import Correction
from lucie.coach.review.slips import Claim
from lucie.game import Game
from lucie.rules import Position

SHOW_ME = offer("Show me", {"do": "show"})
BACK_TO_SLIP = offer("Back to the slip", {"do": "back-to-slip"})


def answer(doing: Doing) -> Outcome:
    return Outcome(jobs=[Job("answer", Rank.AWAITED, doing, Note(words.THINKING))])


def hint(
    attempt: Attempt, coach: Reviewer, only_nudge: bool, in_play: bool, knows_lost: bool
) -> Doing:
    """A player who `knows_lost` has had the reason, and is now told the rule for each move."""
    record, game = attempt
    position, to_win = game.position, not record.task or record.task.goal == 52
    advice = yield from coach.advice(position, to_win and not knows_lost)
    helped = record if advice.step else None
    if only_nudge and advice.step:
        more = offer("Show the move", {"do": "hint"})
        return Outcome(note=Note(advice.nudge, [more], answers="hint"), helped=helped)
    offers = [{**pager.WHY, "label": "Compare them"} if advice.choices else pager.WHY]
    if in_play and not (position.won or record.task):
        dealt = yield from coach.outlook(round_starts(game)[-1])
        if is_lost(dealt, (yield from coach.outlook(position))):
            offers.append(BACK_TO_SLIP)
    note = Note(
        advice.text,
        offers if advice.pages else [],
        marks=marks("lit", advice.cards) + marks("choice", (step.card for step in advice.choices)),
        arrows=advice.arrows,
        hint=advice.step,
        answers="hint",
        reason=Reason(position, advice.pages),
        heading=words.NO_WIN_NOW if knows_lost and to_win and advice.step else "",
    )
    return Outcome(note=note, helped=helped)


def why(attempt: Attempt, coach: Reviewer, card: Card) -> Doing:
    position = attempt.game.position
    pages = yield from why_pages(position, card, coach)
    return Outcome(note=pager.reading(position, pages), helped=attempt.record)


def show_me(
    attempt: Attempt, coach: Reviewer, start: Position, then: Sequence[Offer] = ()
) -> Doing:
    pages = yield from corrections.show_me(coach, start)
    return Outcome(note=pager.reading(start, pages, then), helped=attempt.record)


def par(attempt: Attempt, coach: Reviewer) -> Doing:
    position = attempt.game.position
    outlook = yield from coach.outlook(position)
    return Outcome(note=Note(words.par(position, outlook)), helped=attempt.record)


def slip_note(text: str, before: Position, claim: Claim, mend: Correction) -> Note:
    """Its reason begins on the table before the slip, and so does Show me."""
    reason = Reason(before, mend.pages, [SHOW_ME])
    return Note(text, [pager.WHY, SHOW_ME], "slip", slip_marks(claim), reason=reason)


def round_starts(game: Game) -> list[Position]:
    """The first table of each round so far."""
    rounds = groupby(game.positions[: game.cursor + 1], key=lambda position: position.redeals)
    return [next(positions) for _, positions in rounds]


def is_lost(dealt: Outlook, now: Outlook) -> bool:
    """Whether the round has lost cards. Stopping where Hint would is no loss."""
    return now.par < dealt.aim.home
