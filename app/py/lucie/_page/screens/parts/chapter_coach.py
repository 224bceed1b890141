"""The coach of a chapter's whole deal. It joins the chapter's rule to a real game.

It speaks the first time that the rule comes up, when a move breaks a rule that has been taught,
and when it is time to redeal. None of this counts as help.
"""

from collections.abc import Callable
from dataclasses import replace

from lucie._page import exercises
from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome
from lucie._page.protocol import Mark
from lucie._page.screens.parts.guided_trying import worth_trying
from lucie._page.view import marks, offer
from lucie._school.chapters import CHAPTERS, Chapter, chapter_of
from lucie._school.material.chapter_deals import DEALS
from lucie.coach.hint.outlook import can_gain
from lucie.coach.method.builds import RULES, broken_rule, covers_a_mover, fork, kinds
from lucie.coach.method.merci import could_move, is_time
from lucie.coach.method.pages import free_sentence, step_page
from lucie.language import later, plural, say
from lucie.rules import Position, Step
from lucie.words import together
from lucie.words.steps import step_sentence

IN_EACH_ROUND = ("try", "fork", "redeal")  # these chapters need a fresh try in every round


class ChapterCoach:
    """What it has to say of one table. In any other game it is silent."""

    def __init__(self, context: Context) -> None:
        self.context, self.chapter = context, chapter_of(context.record)
        self.is_spent = False  # no more cards can go home this round, and a redeal is left

    def study(self) -> Doing:
        position = self.context.game.position
        if self.chapter and position.redeals and not position.won:
            self.is_spent = not (yield from can_gain(position))
        return Outcome(redraw=self.is_spent)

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
        if broken := self._broken(chapter):
            return broken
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

    def _broken(self, chapter: Chapter) -> Note | None:
        """If the last move went against a rule that has been taught, and that nothing overrules."""
        game, keys = self.context.game, list(CHAPTERS)
        taught = keys[: keys.index(chapter.key) + 1]
        rule = (
            broken_rule(game.undo().position, game.moves[game.cursor][0]) if game.cursor else None
        )
        if rule not in taught or (rule not in ("lone", "free") and "try" in taught):
            return None
        text = together(say("That goes against what you have learnt."), RULES[rule].sentence)
        return Note(text, [offer(say("Undo"), {"do": "undo"})])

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
