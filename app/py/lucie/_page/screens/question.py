"""The screen for a drill's question. No card moves: there is one answer, and then the reason."""

from dataclasses import replace

from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome, Reason
from lucie._page.protocol import Action, Controls, Mark, MarkKind, Tone, View
from lucie._page.screens.parts import drawing, pager
from lucie._page.screens.parts.assignment import Assignment
from lucie._page.screens.screen import Actions
from lucie._page.view import marks, names, offer
from lucie._records.attempt import Attempt
from lucie._school.drills import Question
from lucie.cards import BY_NAME, NAMES
from lucie.coach.method.pages import Arrow
from lucie.language import say
from lucie.work import finish

TOUCHES = ("tap", "double-tap", "press", "drop")


class QuestionScreen:
    def __init__(self, context: Context) -> None:
        self.context, self.assignment = context, Assignment(context)
        assert self.assignment.exercise.ask
        # None if the table was stored by a version that asked something else of it.
        self.question = finish(self.assignment.exercise.ask(context.game.position))
        self.given = frozenset[str]()  # the option that was chosen, or the cards that were tapped

    @property
    def shown(self) -> Attempt:
        return self.context.attempt

    def actions(self) -> Actions:
        question = self.question
        if question is None or self.context.record.finished:
            return pager.actions(self.context, self._saying)
        if question.options:
            return {"answer": lambda action: self._answer(question, frozenset([action["text"]]))}
        touches: Actions = dict.fromkeys(TOUCHES, lambda action: self._touch(question, action))
        return touches | {"answer": lambda _: self._answer(question, self.given)}

    def study(self) -> Doing:
        self.assignment = Assignment(self.context)
        return self._study()

    def view(self) -> View:
        controls = Controls(targets={}, taps=[], buttons={"back": True}, running=False)
        # Before the answer, a card's neighbours would give too much away.
        return self.assignment.view(
            self._saying(), controls, shows_kin=self.context.record.finished
        )

    def _study(self) -> Doing:
        yield self.assignment.looking_ahead()
        return Outcome()

    def _touch(self, question: Question, action: Action) -> Outcome:
        if action["card"] not in names(question.cards):
            return Outcome()
        if not question.many:
            return self._answer(question, frozenset([action["card"]]))
        self.given ^= {action["card"]}
        return Outcome()

    def _answer(self, question: Question, given: frozenset[str]) -> Outcome:
        context, self.given = self.context, given
        slips = () if given == question.right else (1,)
        answered = context.moved(context.attempt, context.game)
        return Outcome(answered.amended(slips=slips, finished=True))

    def _saying(self) -> Note:
        return drawing.saying(self.context, self._standing_note)

    def _standing_note(self) -> Note:
        question = self.question
        if question is None:
            return Note(say("This question can no longer be asked."), [self.assignment.way_on])
        return self._reason(question) if self.context.record.finished else self._asked(question)

    def _asked(self, question: Question) -> Note:
        offers = [offer(label, {"do": "answer", "text": key}) for key, label in question.options]
        if question.many:
            offers = [offer(say("Done"), {"do": "answer"}, primary=True)]
        marked = marks("lit", question.cards) + _marks("picked", self.given)
        return Note(question.text, offers, marks=marked, arrows=_arrows(question, self.given))

    def _reason(self, question: Question) -> Note:
        marked = marks("lit", question.cards) + _marks("answer", question.right)
        marked += _marks("slip", self.given - question.right)
        first, arrows = question.pages[0], _arrows(question, question.right)
        waits: tuple[Arrow, ...] = ()
        if question.options and not first.line:  # the first page is about this very table
            marked, arrows, waits = marked + marks("lit", first.cards), first.arrows, first.waits
        tone: Tone = "slip" if self.context.record.slips else "praise"
        offers = [pager.opener(say("Why?")), self.assignment.way_on]
        note = Note(question.reason, offers, tone, marked, arrows, waits)
        reason = Reason(self.context.game.position, question.pages)
        return replace(note, heading=self.assignment.exercise.verdict, reason=reason)


def _arrows(question: Question, cards: frozenset[str]) -> tuple[Arrow, ...]:
    """Where many cards can be tapped, only these get arrows, or they would hide the table."""
    return tuple(each for each in question.arrows if not question.many or NAMES[each[0]] in cards)


def _marks(kind: MarkKind, answers: frozenset[str]) -> list[Mark]:
    """For those of the answers that are cards."""
    return marks(kind, sorted(BY_NAME[name] for name in answers if name in BY_NAME))
