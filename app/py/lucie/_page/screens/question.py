"""The screen for a drill's question: any cards to find, then one answer, and then the reason."""

from dataclasses import replace

from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome, Reason
from lucie._page.protocol import Action, Controls, Mark, MarkKind, Tone, View
from lucie._page.screens.parts import drawing, pager
from lucie._page.screens.parts.assignment import Assignment
from lucie._page.screens.parts.playing_out import PlayingOut
from lucie._page.screens.screen import Actions
from lucie._page.view import marks, names, offer, runs
from lucie._records.attempt import Attempt
from lucie._school.drills.drill import Question, Tap
from lucie._school.series.questions import TESTING
from lucie.cards import BY_NAME, NAMES, Card
from lucie.coach.method.pages import Arrow
from lucie.language import say
from lucie.words import label, listed_with_and, together
from lucie.work import finish

TOUCHES = ("tap", "double-tap", "press", "drop")
FORGIVEN = 1  # wrong taps in a procedure, since a finger can slip. The next one brings help.


class QuestionScreen:
    def __init__(self, context: Context) -> None:
        self.context, self.assignment = context, Assignment(context)
        assert self.assignment.exercise.ask
        # None if the table was stored by a version that asked something else of it.
        self.question = question = finish(self.assignment.exercise.ask(context.game.positions[0]))
        self.given = frozenset[str]()  # the option that was chosen, or the cards that were tapped
        self.to_tap = [*question.taps] if question else []  # what is left of the procedure
        self.found: list[Card] = []  # in its present step
        self.wrong_taps = 0
        self.hints = 0  # presses of Hint in a row
        self.playing = None
        if question and question.choices:
            self.playing = PlayingOut(context, question, self._answer)

    @property
    def shown(self) -> Attempt:
        return self.context.attempt

    def actions(self) -> Actions:
        question = self.question
        if question is None or self.context.record.finished:
            return pager.actions(self.context, self._saying)
        hint: Actions = {"hint": lambda _: self._hint(question)} if self._has_hints else {}
        if self.playing:
            return hint | self.playing.actions()
        if self.to_tap:
            return hint | dict.fromkeys(TOUCHES, self._find)
        if question.options:
            return hint | {"answer": lambda action: self._choose(question, action)}
        touches: Actions = dict.fromkeys(TOUCHES, lambda action: self._touch(question, action))
        return hint | touches | {"answer": lambda _: self._done(question)}

    def study(self) -> Doing:
        self.assignment = Assignment(self.context)
        if self.playing:
            self.playing.look()
        return self._study()

    def view(self) -> View:
        is_open = self.question is not None and not self.context.record.finished
        controls = Controls(targets={}, taps=[], buttons={}, running=False)
        if self.playing:
            controls = self.playing.controls() if is_open else controls
            controls["buttons"].setdefault("come-back", False)
        controls["buttons"] |= {"back": True} | ({"hint": is_open} if self._has_hints else {})
        # Before the answer, a card's neighbours would give too much away.
        shows_kin = bool(self.playing) or not is_open
        view = self.assignment.view(self._saying(), controls, shows_kin=shows_kin)
        if self.question and is_open:  # a card that may be chosen is never closed up in a run
            view["runs"] = [*runs(self.context.game.position, self.question.cards)]
        return view

    @property
    def _has_hints(self) -> bool:
        return self.assignment.task.level != TESTING

    def _study(self) -> Doing:
        yield self.assignment.looking_ahead()
        return Outcome()

    def _hint(self, question: Question) -> Outcome:
        """A nudge is free. Telling is not, so the press before it gives a warning."""
        nudge = self.to_tap[0].nudge if self.to_tap else question.nudge
        warning = say("Press Hint again to see the answer. This question will then not count.")
        free = [text for text in (nudge, warning) if text]
        self.hints = self.hints + 1 if self.context.note.answers == "hint" else 1
        note = replace(self._asked(question), answers="hint")
        if self.hints <= len(free):
            return Outcome(note=replace(note, text=free[self.hints - 1]))
        if self.to_tap:
            note = self._pointing_out(self.to_tap[0], note)
        else:
            marked = [*note.marks, *_marks("answer", question.right)]
            note = replace(note, text=question.reason, marks=marked)
        return Outcome(note=note, helped=self.context.record)

    def _pointing_out(self, tap: Tap, note: Note) -> Note:
        left = [card for card in tap.cards if card not in self.found]
        text = say("Tap the {cards}.", cards=listed_with_and(map(label, left)))
        return replace(note, text=text, marks=[*note.marks, *marks("answer", left)])

    def _find(self, action: Action) -> Outcome:
        """A tap in a procedure. A wrong one is answered at once, and the pupil looks again."""
        assert self.question
        card, tap = BY_NAME[action["card"]], self.to_tap[0]
        if card in self.found or self.context.game.position.fan_of(card) is None:
            return Outcome()
        if card not in tap.cards:
            # A lit card is one that the text speaks of, so touching it is no mistake.
            return Outcome() if card in tap.lit else self._wrong_tap(self.question, tap, card)
        self.found.append(card)
        if len(self.found) == len(tap.cards):
            self.found, self.to_tap = [], self.to_tap[1:]
        is_all = not (self.to_tap or self.question.right)
        return self._answer(frozenset()) if is_all else Outcome()

    def _wrong_tap(self, question: Question, tap: Tap, card: Card) -> Outcome:
        self.wrong_taps += 1
        asked, heading = self._asked(question), say("Not the {card}.", card=label(card))
        note = replace(asked, heading=heading, marks=[*asked.marks, *marks("slip", [card])])
        if self.wrong_taps <= FORGIVEN:
            text = together(say("Only one wrong tap is forgiven."), tap.nudge)
            return Outcome(note=replace(note, text=text, tone="slip"))
        if not self._has_hints:
            return self._answer(frozenset([NAMES[card]]))
        return Outcome(note=self._pointing_out(tap, note), helped=self.context.record)

    def _choose(self, question: Question, action: Action) -> Outcome:
        is_option = action.get("text") in dict(question.options)
        return self._answer(frozenset([action["text"]])) if is_option else Outcome()

    def _touch(self, question: Question, action: Action) -> Outcome:
        if action["card"] not in names(question.cards):
            return Outcome()
        if not question.many:
            return self._answer(frozenset([action["card"]]))
        self.given ^= {action["card"]}
        return Outcome()

    def _done(self, question: Question) -> Outcome:
        if self.given:
            return self._answer(self.given)
        return Outcome(note=replace(self._asked(question), heading=say("No card is picked yet.")))

    def _answer(self, given: frozenset[str]) -> Outcome:
        """Any moves are taken back, since the reason is about the question's own table."""
        context, question, self.given = self.context, self.question, given
        assert question
        is_right = given == question.right if question.many else given <= question.right
        answered = context.moved(context.attempt, context.game.restart().cut())
        return Outcome(answered.amended(slips=() if is_right else (1,), finished=True))

    def _saying(self) -> Note:
        return drawing.saying(self.context, self._standing_note)

    def _standing_note(self) -> Note:
        question = self.question
        if question is None:
            return Note(say("This question can no longer be asked."), [self.assignment.way_on])
        if self.context.record.finished:
            return self._reason(question)
        is_untouched = len(self.to_tap) == len(question.taps) and not self.context.record.moved
        caption = self.assignment.exercise.caption if is_untouched else ""
        return replace(self._asked(question), caption=caption)

    def _asked(self, question: Question) -> Note:
        if self.playing:
            return self.playing.note()
        if self.to_tap:
            tap = self.to_tap[0]
            marked = marks("lit", tap.lit) + marks("picked", self.found)
            return Note(tap.text, marks=marked, arrows=question.arrows + tap.waits, waits=tap.waits)
        offers = [offer(label, {"do": "answer", "text": key}) for key, label in question.options]
        if question.many:
            offers = [offer(say("Done"), {"do": "answer"}, primary=True)]
        marked = marks("lit", question.cards) + _marks("picked", self.given)
        arrows = _arrows(question, self.given) + question.waits
        return Note(question.text, offers, marks=marked, arrows=arrows, waits=question.waits)

    def _reason(self, question: Question) -> Note:
        marked = marks("lit", question.cards) + _marks("answer", question.right)
        marked += _marks("slip", self.given - question.right)
        first, arrows = question.pages[0], _arrows(question, question.right)
        waits: tuple[Arrow, ...] = ()
        if (question.options or question.taps) and not first.line:  # it is about this very table
            marked, arrows, waits = marked + marks("lit", first.cards), first.arrows, first.waits
        tone: Tone = "slip" if self.context.record.slips else "praise"
        offers = [pager.opener(say("Why?")), self.assignment.way_on]
        wrong = [text for given, text in question.why_not.items() if given in self.given]
        note = Note(wrong[0] if wrong else question.reason, offers, tone, marked, arrows, waits)
        reason = Reason(self.context.game.position, question.pages)
        return replace(note, heading=self.assignment.exercise.verdict, reason=reason)


def _arrows(question: Question, cards: frozenset[str]) -> tuple[Arrow, ...]:
    """Where many cards can be tapped, only these get arrows, or they would hide the table."""
    return tuple(each for each in question.arrows if not question.many or NAMES[each[0]] in cards)


def _marks(kind: MarkKind, answers: frozenset[str]) -> list[Mark]:
    """For those of the answers that are cards."""
    return marks(kind, sorted(BY_NAME[name] for name in answers if name in BY_NAME))
