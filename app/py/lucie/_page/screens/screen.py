"""What every screen has: the tab's game, the table that it shows, and a note."""

from abc import ABC, abstractmethod
from dataclasses import replace

from lucie._page import view, words
from lucie._page.outcome import Doing, Note, Outcome, Rank
from lucie._page.protocol import Action, TableRules, View
from lucie._page.screens import advice, pager
from lucie._page.tab import Tab
from lucie._records.attempt import Attempt
from lucie._records.record import Record
from lucie._records.resume import game_to_resume
from lucie.cards import BY_NAME, NAMES
from lucie.coach.review.analysis import Reviewer
from lucie.game import Game
from lucie.written.links import Link


class Screen(ABC):
    is_aided = False  # whether what it shows is help with its game
    deals_in = True  # whether its table is seen to be dealt

    def __init__(self, tab: Tab, attempt: Attempt) -> None:
        self.tab, self.attempt = tab, attempt
        self.note = Note()
        self.greets = False  # the player has just come back, or a new day has begun
        self.knows_lost = False  # Hint has said why this game cannot be won
        self.stalled = False  # its study has failed, so nothing may wait for that

    @property
    def record(self) -> Record:
        return self.attempt.record

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def shown(self) -> Attempt:
        return self.attempt

    @property
    def address(self) -> str:
        """Practice is marked, so that a plain link is never taken to mean it."""
        return replace(link_to(self.record), practice=self.record.practice).query

    @property
    def coach(self) -> Reviewer:
        return self.tab.coach

    @property
    def saying(self) -> Note:
        """What the last action had to say, or else the standing note with any cards it lit."""
        if self.note.text or self.note.page is not None:
            return self.note
        standing = self.standing_note() or Note()
        return replace(standing, marks=self.note.marks or standing.marks)

    def act(self, action: Action) -> Outcome:
        """An action is the method `on_` and its name. Any other was meant for another screen."""
        method = getattr(self, "on_" + action["do"].replace("-", "_"), None)
        return method(action) if method else Outcome()

    def on_hint(self, action: Action) -> Outcome:
        """A second press goes on: from a nudge to the move, and from the move to its reason."""
        note = self.note
        if note.answers == "hint" and note.reason:
            return pager.turn_to(note, 0 if note.page is None else note.page + 1)
        only_nudge = self.tab.settings["nudgeFirst"] and note.answers != "hint"
        in_play, position = self.shown is self.attempt, self.shown.game.position

        def doing() -> Doing:
            is_lost = not position.redeals and (yield from self.coach.outlook(position)).par < 52
            knew, self.knows_lost = self.knows_lost and is_lost, is_lost and not only_nudge
            return (yield from advice.hint(self.shown, self.coach, only_nudge, in_play, knew))

        return advice.answer(doing())

    def on_why(self, action: Action) -> Outcome:
        return advice.answer(advice.why(self.shown, self.coach, BY_NAME[action["card"]]))

    def on_par(self, action: Action) -> Outcome:
        return advice.answer(advice.par(self.shown, self.tab.coach))

    def on_show(self, action: Action) -> Outcome:
        reason = self.saying.reason
        start = reason.start if reason else self.shown.game.position
        return advice.answer(advice.show_me(self.shown, self.coach, start))

    def on_page(self, action: Action) -> Outcome:
        outcome = pager.turn_to(self.saying, action.get("index", 0))
        return replace(outcome, helped=self.shown.record) if self.saying.reason else outcome

    def on_dismiss(self, action: Action) -> Outcome:
        return Outcome(note=pager.close(self.note))

    def at(self, attempt: Attempt) -> "Screen":
        """The screen to show when the tab's game has moved on."""
        screen = type(self)(self.tab, attempt)
        screen.knows_lost = self.knows_lost and attempt.record.id == self.record.id
        return screen

    def with_new_settings(self) -> Outcome:
        return Outcome(redraw=True)

    @abstractmethod
    def study(self) -> Doing:
        """What it works out about its table, between the player's actions."""

    def give_up(self, reason: str) -> Outcome:
        self.stalled = True
        return Outcome(note=Note(reason))

    def standing_note(self) -> Note | None:
        """What is worth saying when the last action had nothing to say."""
        return None

    def view(self) -> View:
        """With nothing yet that can be pressed or moved."""
        tab, (record, game) = self.tab, self.shown
        saying = self.saying
        note = pager.as_shown(saying)
        position, rules = pager.table_of(note) or game.position, game.rules
        said, hint = tab.jobs.waiting or note, note.hint or self.note.hint
        if saying is self.note and tab.jobs.rank != Rank.AWAITED:
            said = note  # a long search does not talk over an answer
        resumed = game_to_resume(tab.store, tab.now, None, self.record.id)
        shown = View(
            id=self.record.id,
            state="won" if game.position.won else "over" if game.position.over else "playing",
            deal=None if record.fans else record.deal,
            variant=rules.variant,
            rules=TableRules(
                variant=rules.variant,
                merci=rules.merci,
                redeals=rules.redeals,
                title=words.unusual(rules),
            ),
            title=words.game_title(tab.entry(record)),
            subtitle="",
            address=self.address,
            resumes=resumed is not None and resumed.id == self.record.id,
            place=None,
            back=None if note.page is None else {"do": "dismiss"},
            table=view.table(position),
            gaps=rules.kings_fill,
            runs=list(view.runs(position)),
            targets={},
            taps={},
            kin={NAMES[card]: view.names(view.kin(card)) for fan in position.fans for card in fan},
            buttons={},
            redeals=position.redeals,
            merci="waiting" if position.merci else "spent" if rules.merci else "none",
            progress=tab.jobs.progress or words.progress(position, bool(record.fans)),
            moves=game.cursor,
            ms=record.ms,
            running=False,
            waiting=said is tab.jobs.waiting,
            hint=view.pointer(position, hint) if hint and position == game.position else None,
            marks=list(note.marks),
            arrows=[view.names(arrow) for arrow in note.arrows],
            notice=view.notice(said) if said.text else None,
            aids="",
            result=None,
            review=None,
        )
        if position.merci_open:
            shown["merci"] = "armed" if self.note.answers == "merci" else "ready"
        return shown


def link_to(record: Record) -> Link:
    """For a friend, who starts from the beginning."""
    return Link(record.rules, record.start, daily=record.day)
