"""The coach of a chapter's whole deal. It joins the chapter's rule to a real game.

It speaks the first time that the rule comes up, when a move breaks a rule that has been taught,
when the promised win has been lost, and when it is time to redeal. None of this counts as help.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from lucie._page import exercises
from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome
from lucie._page.protocol import Mark
from lucie._page.screens.parts.guided_trying import worth_trying
from lucie._page.view import marks, offer
from lucie._records.tries import tries_of
from lucie._school.chapters import CHAPTERS, Chapter, chapter_of
from lucie._school.material.chapter_deals import DEALS
from lucie.coach.deals import won_by_par
from lucie.coach.hint.outlook import can_gain
from lucie.coach.method.builds import RULES, Rule, broken_rule, covers_a_mover, fork, kinds
from lucie.coach.method.merci import could_move, is_time
from lucie.coach.method.pages import free_sentence, step_page
from lucie.errors import BadInput
from lucie.language import later, plural, say
from lucie.rules import Position, Step
from lucie.words import together
from lucie.words.steps import step_sentence
from lucie.work import Work

IN_EACH_ROUND = ("try", "fork", "redeal")  # these chapters need a fresh try in every round


class ChapterCoach:
    """What it has to say of one table. In any other game it is silent."""

    def __init__(self, context: Context, is_lost: bool = False) -> None:
        self.context, self.chapter = context, chapter_of(context.record)
        self.is_lost = is_lost  # the promised win was lost at the latest look, on any table
        self.is_spent = False  # no more cards can go home this round, and a redeal is left
        self.last_winning: int | None = None  # if the promised win is lost: the cursor before that

    def study(self) -> Doing:
        position = self.context.game.position
        if not self.chapter or position.won:
            return Outcome()
        has_ended = not (yield from can_gain(position))
        is_redealt = self.context.game.cursor in self.context.game.round_starts[1:]
        if has_ended or is_redealt or self.is_lost or self._broken(self.chapter):
            self.last_winning = yield from self._last_winning(self.chapter)
            self.is_lost = self.last_winning is not None
        self.is_spent = has_ended and position.redeals > 0
        return Outcome(redraw=has_ended or self.last_winning is not None)

    def _last_winning(self, chapter: Chapter) -> Work[int | None]:
        """None if the win is still on, here or in the player's best try, or was never promised."""
        context, game, deal = self.context, self.context.game, self.context.record.deal
        if deal not in DEALS.get(chapter.key, ()) or (yield from won_by_par(game.position, deal)):
            return None
        tries = tries_of(context.store, context.attempt)
        if tries and tries.best and tries.best.home > game.position.home:
            with suppress(BadInput):
                if (yield from won_by_par(tries.best.game(context.attempt).position, deal)):
                    return None
        for cursor in reversed(range(1, game.cursor)):
            if (yield from won_by_par(game.positions[cursor], deal)):
                return cursor
        return 0

    def warning(self, has_more_to_try: bool = False) -> Note | None:
        """What must be said even inside a try. A losing try is no fault while others remain."""
        if not self.chapter or self.context.attempt.ended:
            return None
        broken, game = self._broken(self.chapter), self.context.game
        undo = offer(say("Undo"), {"do": "undo"})
        if self.last_winning is None or has_more_to_try:
            against = say("That goes against what you have learnt.")
            return Note(together(against, broken.sentence), [undo]) if broken else None
        text = step_sentence(
            game.moves[self.last_winning + 1][0],
            build=later("The sure win slipped away when the {card} covered the {target}."),
            home=later("The sure win slipped away when the {card} went home."),
            merci=later("The sure win slipped away when you lifted the {card}."),
            redeal=later("The sure win slipped away at a redeal."),
        )
        if broken and self.last_winning == game.cursor - 1:
            return Note(together(text, broken.sentence), [undo])
        back = offer(say("Back to the slip"), {"do": "back-to-slip"}, primary=True)
        return Note(text, [back])

    def nudge(self) -> Note | None:
        """In the chapter on trying, Hint's first answer at a choice is to try it."""
        context = self.context
        if not self.chapter or self.chapter.key != "try" or context.note.answers == "hint":
            return None
        note = None if tries_of(context.store, context.attempt) else _try(context.game.position)
        more = offer(say("Show the move"), {"do": "hint"})
        return note and replace(note, offers=[more], answers="hint")

    def marks(self) -> list[Mark]:
        """In a newcomer's first game, the cards that are worth a tap are lit."""
        position, note = self.context.game.position, self.context.note
        if not self.chapter or self.chapter.key != "game" or self.is_spent or note.marks:
            return []
        ready = [step for step in position.steps() if step.kind == "home"]
        return marks("lit", (step.card for step in ready or worth_trying(position)))

    def note(self) -> Note | None:
        context, chapter = self.context, self.chapter
        if not chapter or context.attempt.ended:
            return None
        if not context.game.cursor and not self.is_spent:
            return self._opening(chapter)
        if warning := self.warning():
            return warning
        if self.is_spent:
            return Note(say("No more cards can go home this round. Time to redeal."))
        if context.game.position.merci_open and not is_time(context.game.position):
            return Note(say("The merci is ready, but keep it until nothing else helps."))
        return self._first_time(chapter)

    def _opening(self, chapter: Chapter) -> Note:
        offers = exercises.back_to_challenge(self.context)
        if self.context.record.deal not in DEALS.get(chapter.key, ()):
            return Note(chapter.sentence, offers)
        if chapter.key == "game":
            text = say("Now a whole game, and one that cannot go wrong. Tap any lit card.")
            return Note(text, offers)
        promise = say("What you have learnt is sure to win this deal.")
        if note := self._first_time(chapter):
            return replace(note, offers=offers, caption=promise)
        return Note(promise, offers, caption=chapter.sentence)

    def _broken(self, chapter: Chapter) -> Rule | None:
        """A rule that the last move went against, if it is taught and nothing overrules it."""
        game, keys = self.context.game, list(CHAPTERS)
        taught = keys[: keys.index(chapter.key) + 1]
        rule = (
            broken_rule(game.undo().position, game.moves[game.cursor][0]) if game.cursor else None
        )
        if rule not in taught or (rule not in ("lone", "free") and "try" in taught):
            return None
        return RULES[rule]

    def _first_time(self, chapter: Chapter) -> Note | None:
        game, moment = self.context.game, MOMENTS.get(chapter.key)
        if not (moment and (note := moment(game.position))):
            return None
        start = game.round_starts[-1] if chapter.key in IN_EACH_ROUND else 0
        return None if any(map(moment, game.positions[start : game.cursor])) else note


def _of_kind(position: Position, kind: str) -> Step | None:
    return next((step for step, each in kinds(position).items() if each == kind), None)


def _pointing(text: str, step: Step) -> Note:
    page = step_page(text, step)
    return Note(text, marks=marks("lit", page.cards), arrows=page.arrows)


def _lone(position: Position) -> Note | None:
    if not (step := _of_kind(position, "lone")):
        return None
    sentence = later("The {card} could go on the {target}, but it is alone. Leave it where it is.")
    return Note(step_sentence(step, build=sentence), marks=marks("lit", [step.card]))


def _free(position: Position) -> Note | None:
    step = _of_kind(position, "free")
    if not (step and _of_kind(position, "risky")):
        return None
    return _pointing(
        together(say("Free builds come first."), free_sentence(position, step.card)), step
    )


def _parent(position: Position) -> Note | None:
    step = next((each for each in worth_trying(position) if covers_a_mover(position, each)), None)
    if not step or _of_kind(position, "free"):
        return None
    sentence = later("The {card} could go on the {target}, but wait: the {target} can move too.")
    return Note(step_sentence(step, build=sentence), marks=_pointing("", step).marks)


def _try(position: Position) -> Note | None:
    steps = worth_trying(position)
    if len(steps) < 2 or _of_kind(position, "free"):
        return None
    text = plural(
        "No build is free, and you have {n} choice. Press Try.",
        "No build is free, and you have {n} choices. Press Try.",
        len(steps),
    )
    return Note(text, marks=marks("lit", (step.card for step in steps)))


def _stuck(position: Position) -> Note | None:
    step = _of_kind(position, "stuck")
    if not step or _of_kind(position, "free"):
        return None
    sentence = later("No build is free, but the {target} is stuck. So the {card} is safe there.")
    return _pointing(step_sentence(step, build=sentence), step)


def _fork(position: Position) -> Note | None:
    if not (steps := fork(position)):
        return None
    text = say(
        "This is a fork. Press Try, and try each choice, even one that covers a card that can move."
    )
    return Note(text, marks=marks("lit", (step.card for step in steps)))


def _merci(position: Position) -> Note | None:
    if not is_time(position):
        return None
    text = say("Nothing else helps now. Each lit card could move if you lifted it. Press Try.")
    return Note(text, marks=marks("lit", could_move(position)))


# For each chapter, what to say of a table at which its rule comes up.
MOMENTS: dict[str, Callable[[Position], Note | None]] = {
    "lone": _lone,
    "free": _free,
    "parent": _parent,
    "try": _try,
    "stuck": _stuck,
    "fork": _fork,
    "redeal": _fork,
    "merci": _merci,
}
