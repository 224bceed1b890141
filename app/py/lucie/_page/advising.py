"""Help that the player asks for: Hint, par, Show me, and the way back to a slip."""

from itertools import groupby

from lucie._page.moving import go_to
from lucie._page.protocol import Action, Frame, Mark, Offer
from lucie._page.tab import Tab
from lucie._page.tasks import Rank
from lucie._page.view import frames, marks, notice, offer, table
from lucie.cards import NAMES, label
from lucie.coach.hints import dig_for, freed_by
from lucie.coach.lines import follow, spelt_out
from lucie.coach.outlook import Outlook
from lucie.coach.review import Reviewer
from lucie.coach.slips import Claim
from lucie.coach.words import count
from lucie.game import Game
from lucie.rules import Position, Step
from lucie.solver import Line
from lucie.work import Work

SHOW_ME = offer("Show me", {"do": "show"})
BACK_TO_SLIP = offer("Back to the slip", {"do": "back-to-slip"})
AIM, MOVE, CHAIN = 1, 2, 3  # what Hint gives, press by press


def show_me(claim: Claim) -> list[Offer]:
    return [SHOW_ME] if claim.line else []


def coach_for(tab: Tab) -> Reviewer:
    """A goal in cards is never given up for a better redeal."""
    return tab.par_coach if tab.record.kind == "retry" and tab.record.goal else tab.coach


def hint(tab: Tab, action: Action) -> None:
    first = AIM if tab.exchange.settings["nudgeFirst"] else MOVE
    stage = min(CHAIN, max(first, tab.last_pointing.hints + 1))
    _answer(tab, _hint(tab, stage))
    tab.pointing.hints = stage


def par(tab: Tab, action: Action) -> None:
    def work() -> Work[None]:
        position = tab.game.position
        outlook = yield from tab.coach.outlook(position)
        tab.note_help(tab.record)
        most = "All 52 cards" if outlook.par == 52 else f"At best, {outlook.par} of the 52 cards"
        text = f"{most} can be home{' this round' * (position.redeals > 0)}."
        if outlook.aim.home < outlook.par:
            text += f" Hint stops at {outlook.aim.home}, for a better redeal."
        elif outlook.par > position.home:
            text += " Hint leads there."
        tab.say(text)

    _answer(tab, work())


def back_to_slip(tab: Tab, action: Action) -> None:
    def work(game: Game) -> Work[None]:
        dealt = yield from tab.coach.outlook(round_starts(game)[-1])
        while is_lost(dealt, (yield from tab.coach.outlook(game.position))):
            game = game.undo()
        if game.cursor < tab.game.cursor:
            tab.note_help(tab.record)
            go_to(tab, game)
            tab.say(f"Back to before move {game.cursor + 1}. Nothing is lost yet.")

    _answer(tab, work(tab.game))


def show(tab: Tab, action: Action) -> None:
    """Play the line that the notice is about, and come back. The game does not change."""
    tab.pointing = tab.last_pointing
    if tab.pointing.demonstration:
        tab.note_help(tab.shown.record)
        demonstrate(tab, *tab.pointing.demonstration)


def demonstrate(tab: Tab, position: Position, line: Line) -> None:
    game = tab.shown.game
    rewind = [Frame(table=table(position), kind="build")] * (position != game.position)
    back = Frame(table=table(game.position), kind="back")
    tab.exchange.reply["frames"] = [*rewind, *frames(position, line, game.deal), back]
    tab.exchange.reply["slow"] = True
    tab.exchange.reply["said"] = " ".join(_spoken(step) for step in line)


def round_starts(game: Game) -> list[Position]:
    """The first table of each round so far."""
    rounds = groupby(game.positions[: game.cursor + 1], key=lambda position: position.redeals)
    return [next(positions) for _, positions in rounds]


def is_lost(dealt: Outlook, now: Outlook) -> bool:
    """Whether the round has lost cards. Stopping where Hint would is no loss."""
    return now.par < dealt.aim.home


def _answer(tab: Tab, work: Work[None]) -> None:
    tab.tasks.add("answer", Rank.AWAITED, work, notice("Thinking…"))


def _hint(tab: Tab, stage: int) -> Work[None]:
    coach, game = coach_for(tab), tab.game
    position = game.position
    step, text = yield from coach.hint(position)
    chain = (yield from coach.chain(position)) if step and step.kind != "home" else ()
    offers = []
    if not (position.won or tab.record.has_goal):
        dealt = yield from coach.outlook(round_starts(game)[-1])
        offers = [BACK_TO_SLIP] * is_lost(dealt, (yield from coach.outlook(position)))
    if step:
        tab.note_help(tab.record)
    pointing = tab.pointing
    pointing.hint = step
    if chain:
        pointing.marks = marks("aim", [aim := freed_by(position, chain)])
        if stage == AIM:
            pointing.hint, text = None, dig_for(position, chain)
        elif stage == CHAIN:
            for number, each in enumerate(chain, 1):
                pointing.marks.append(Mark(card=NAMES[each.card], kind="step", number=number))
            order = ", ".join(label(c) + " by the merci" * (kind == "merci") for kind, c in chain)
            text = f"Dig for the {label(aim)} in {count(len(chain), 'move')}: {order}."
            home = follow(position, chain[:-1])[1].after(chain[-1]).sweep()[0]
            pointing.demonstration = position, spelt_out(position, chain) + home[:1]
            offers.insert(0, SHOW_ME)
    tab.say(text, *offers)


def _spoken(step: Step) -> str:
    verb = {"home": "goes home", "merci": "is lifted"}.get(step.kind, "moves")
    return f"{label(step.card)} {verb}."


ACTIONS = {"hint": hint, "par": par, "show": show}
