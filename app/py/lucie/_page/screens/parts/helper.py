"""The helper: what answers Hint, Why?, Show me and "How many can go home?"."""

from dataclasses import dataclass

from lucie._page import jobs
from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome, Reason
from lucie._page.protocol import Action, Offer
from lucie._page.screens.parts import pager
from lucie._page.screens.screen import Actions
from lucie._page.view import marks, offer
from lucie.cards import BY_NAME, Card
from lucie.coach.hint.playback import play_out, show_me
from lucie.coach.hint.why import why
from lucie.coach.method.pages import step_page
from lucie.coach.review.analysis import Reviewer
from lucie.coach.review.corrections import Correction
from lucie.coach.review.slips import Claim
from lucie.language import later, say
from lucie.rules import REDEAL, Position
from lucie.words.moves import at_best
from lucie.words.steps import step_sentence


@dataclass
class Helper:
    context: Context
    aims_at_par: bool = False  # an exercise's goal is never given up for a better redeal
    can_go_back: bool = False  # Hint may offer to go back to the round's first slip
    nudges_first: bool = False  # whatever the player's setting is
    knows_lost: bool = False  # Hint has said why this game cannot be won

    @property
    def coach(self) -> Reviewer:
        return self.context.par_coach if self.aims_at_par else self.context.coach

    def actions(self) -> Actions:
        return {
            "hint": self._on_hint,
            "why": lambda action: jobs.answer(self._why(BY_NAME[action["card"]])),
            "choice": lambda action: jobs.answer(self._point_out(action.get("index", 0))),
            "play-out": lambda action: jobs.answer(self._play_out(action.get("index", 0))),
            "par": lambda _: jobs.answer(self._par()),
        }

    def show_me(self, saying: Note) -> Outcome:
        """Play out the coach's line: from before the slip, if `saying` is about one."""
        record, game = self.context.shown
        start = saying.reason.start if saying.reason else game.position

        def doing() -> Doing:
            pages = yield from show_me(self.coach, start)
            return Outcome(
                note=Note(reason=Reason(start, pages, plays=True), page=0), helped=record
            )

        return jobs.answer(doing())

    def _on_hint(self, action: Action) -> Outcome:
        """A second press goes on: from a nudge to the move, and from the move to its reason."""
        note = self.context.note
        if note.answers == "hint" and note.reason:
            return pager.turn_to(note, 0 if note.page is None else note.page + 1)
        nudges = self.nudges_first or self.context.settings["nudgeFirst"]
        only_nudge = nudges and note.answers != "hint"
        return jobs.answer(self._hint(only_nudge))

    def _hint(self, only_nudge: bool) -> Doing:
        """A player who has heard why the game is lost is then told the rule for each move."""
        coach, (record, game) = self.coach, self.context.shown
        position, to_win = game.position, not record.task or record.task.goal == 52
        is_lost = not position.redeals and (yield from coach.outlook(position)).par < 52
        knew, self.knows_lost = self.knows_lost and is_lost, is_lost and not only_nudge
        advice = yield from coach.advice(position, to_win and not knew)
        helped = record if advice.step else None
        if only_nudge and advice.step:
            more = offer(say("Show the move"), {"do": "hint"})
            return Outcome(note=Note(advice.nudge, [more], answers="hint"), helped=helped)
        play = offer(say("Play each out"), {"do": "choice", "index": 0})
        each_choice = [play] if advice.choices else []
        offers = [pager.opener(say("Why?")), *each_choice]
        if self.can_go_back and (yield from coach.first_slip_of_round(game)):
            offers.append(back_to_slip())
        note = Note(
            advice.text,
            offers if advice.pages else [],
            marks=marks("lit", advice.cards) + marks("choice", (s.card for s in advice.choices)),
            arrows=advice.arrows,
            hint=advice.step,
            answers="hint",
            reason=Reason(position, advice.pages, each_choice),
            heading=say("No win now.") if knew and to_win and advice.step else "",
        )
        return Outcome(note=note, helped=helped)

    def _point_out(self, index: int) -> Doing:
        """One choice of a fork, with an offer to play it out."""
        choices = (yield from self.coach.advice(self.context.shown.game.position)).choices
        if index not in range(len(choices)):
            return Outcome()
        sentence = later("Choice {n} of {all}: the {card} on the {target}.")
        text = step_sentence(choices[index], build=sentence, n=index + 1, all=len(choices))
        page = step_page(text, choices[index])
        play = offer(say("Play it out"), {"do": "play-out", "index": index})
        offers = [play, _next_choice(index, len(choices))]
        note = Note(text, offers, marks=marks("lit", page.cards), arrows=page.arrows)
        return Outcome(note=note, helped=self.context.shown.record)

    def _play_out(self, index: int) -> Doing:
        """A fork's choices are compared by their cards home, so each is played to par."""
        record, game = self.context.shown
        choices = (yield from self.coach.advice(game.position)).choices
        if index not in range(len(choices)):
            return Outcome()
        pages = yield from play_out(
            self.context.par_coach, game.position, choices[index], choices[0]
        )
        reason = Reason(game.position, pages, [_next_choice(index, len(choices))], plays=True)
        return Outcome(note=Note(reason=reason, page=0), helped=record)

    def _why(self, card: Card) -> Doing:
        record, game = self.context.shown
        pages = yield from why(game.position, card, self.coach)
        return Outcome(note=Note(reason=Reason(game.position, pages), page=0), helped=record)

    def _par(self) -> Doing:
        record, game = self.context.shown
        outlook = yield from self.context.coach.outlook(game.position)
        aim = ((yield from self.context.coach.spending(game.position)) or outlook).aim
        text = at_best(game.position, outlook.par, aim.home, aim.spends_merci)
        return Outcome(note=Note(text), helped=record)


def _next_choice(index: int, choices: int) -> Offer:
    return offer(say("Next choice"), {"do": "choice", "index": (index + 1) % choices})


def show_me_offer() -> Offer:
    return offer(say("Show me"), {"do": "show"})


def back_to_slip() -> Offer:
    return offer(say("Back to the slip"), {"do": "back-to-slip"})


def slip_note(text: str, before: Position, claim: Claim, mend: Correction) -> Note:
    """Its reason begins on the table before the slip, and so does Show me."""
    moved = [] if claim.step == REDEAL else [claim.step.card]
    marked = marks("slip", moved) + marks("first", [claim.card])
    offers = [pager.opener(say("Why?")), show_me_offer()]
    return Note(text, offers, "slip", marked, reason=Reason(before, mend.pages, offers[1:]))
