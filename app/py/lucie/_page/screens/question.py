"""The screen for a drill's question. There is one answer, and then the reason."""

from dataclasses import replace
from functools import cached_property

from lucie._page import words
from lucie._page.outcome import Doing, Note, Outcome, Reason
from lucie._page.protocol import Action, Mark, MarkKind, Tone, View
from lucie._page.screens import pager
from lucie._page.screens.exercise import Exercising
from lucie._page.view import marks, names, offer
from lucie._school.drills import Question
from lucie.cards import BY_NAME, NAMES
from lucie.coach.method.pages import Arrow
from lucie.work import finish

TOUCHES = ("tap", "double-tap", "press", "drop")


class Asking(Exercising):
    deals_in = False  # a new table every few seconds is better seen at once
    given: frozenset[str] = frozenset()  # the option, or the cards that have been tapped

    @cached_property
    def question(self) -> Question | None:
        assert self.exercise.ask
        return finish(self.exercise.ask(self.game.position))

    def act(self, action: Action) -> Outcome:
        question, verb = self.question, action["do"]
        if question is None or self.record.finished:
            return super().act(action) if verb in ("page", "dismiss") else Outcome()
        if verb == "answer":
            given = frozenset([action["text"]]) if question.options else self.given
            return self._answer(question, given)
        if verb in TOUCHES and not question.options and action["card"] in names(question.cards):
            if not question.many:
                return self._answer(question, frozenset([action["card"]]))
            self.given ^= {action["card"]}
        return Outcome()

    def study(self) -> Doing:
        yield self.looking_ahead()
        return Outcome()

    def standing_note(self) -> Note:
        question = self.question
        if question is None:  # it was stored by a version that asked otherwise
            return Note(words.NO_QUESTION, [self.way_on])
        return self._reason(question) if self.record.finished else self._asked(question)

    def view(self) -> View:
        view = super().view()
        view["targets"], view["taps"] = {}, {}
        view["buttons"] = {"back": True}
        if not self.record.finished:
            view["kin"] = {}  # there is no asking why, before the answer
        return view

    def _asked(self, question: Question) -> Note:
        offers = [offer(label, {"do": "answer", "text": key}) for key, label in question.options]
        if question.many:
            offers = [offer("Done", {"do": "answer"}, primary=True)]
        marked = marks("lit", question.cards) + _marks("picked", self.given)
        arrows = _from(self.given, question) if question.many else question.arrows
        return Note(question.text, offers, marks=marked, arrows=arrows)

    def _reason(self, question: Question) -> Note:
        marked = marks("lit", question.cards) + _marks("answer", question.right)
        marked += _marks("slip", self.given - question.right)
        first, arrows = (
            question.pages[0],
            _from(question.right, question) if question.many else question.arrows,
        )
        if question.options and not first.line:  # it is about this very table
            marked, arrows = marked + marks("lit", first.cards), first.arrows
        tone: Tone = "slip" if self.record.slips else "praise"
        note = Note(question.reason, [pager.WHY, self.way_on], tone, marked, arrows)
        reason = Reason(self.game.position, question.pages)
        return replace(note, heading=self.exercise.verdict, reason=reason)

    def _answer(self, question: Question, given: frozenset[str]) -> Outcome:
        stamp, slips = self.tab.stamp(), () if given == question.right else (1,)
        facts = {"touched": stamp, "moved": stamp, "date": self.tab.now, "finished": True}
        answered = Asking(self.tab, self.attempt.amended(slips=slips, **facts))
        answered.given = given
        return Outcome(answered)


def _from(cards: frozenset[str], question: Question) -> tuple[Arrow, ...]:
    """The arrows of these cards alone, since all of them at once would hide the table."""
    return tuple((card, target) for card, target in question.arrows if NAMES[card] in cards)


def _marks(kind: MarkKind, answers: frozenset[str]) -> list[Mark]:
    """For those that are cards."""
    return marks(kind, sorted(BY_NAME[name] for name in answers if name in BY_NAME))
