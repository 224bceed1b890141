"""What the page shows. It arrives whole, so that the page needs no rules of its own."""

from collections.abc import Iterable

from lucie.attempt import Attempt
from lucie.cards import NAMES, Card
from lucie.game import Game, Move, advance
from lucie.links import address
from lucie.protocol import Frame, Notice, Offer, Pile, Pointer, Result, Table, View
from lucie.review import against_par, verdict
from lucie.rules import REDEAL, VARIANTS, Position, Step
from lucie.sharing import shares
from lucie.words import count, duration


def names(cards: Iterable[Card]) -> list[str]:
    return [NAMES[card] for card in cards]


def table(position: Position) -> Table:
    home = [list(NAMES[suit : 4 * height : 4]) for suit, height in enumerate(position.heights)]
    return Table(fans=[names(fan) for fan in position.fans], home=home)


def frames(position: Position, move: Move, deal: int) -> list[Frame]:
    """The table after each step of a move, for the page to animate."""
    found = []
    for step in move:
        position = advance(position, step, deal)
        kind = step.kind
        found.append(Frame(table=table(position), kind="deal" if kind == "redeal" else kind))
    return found


def opening_frames(game: Game) -> list[Frame]:
    dealt = Game.start(game.rules, game.deal, auto_play=False).position
    return [Frame(table=table(dealt), kind="deal"), *frames(dealt, game.moves[0], game.deal)]


def pointer(position: Position, step: Step | None) -> Pointer | None:
    if step is None:
        return None
    if step.kind == "redeal":
        return Pointer(card=None, pile=None)
    if step.kind == "build":
        return Pointer(card=NAMES[step.card], pile=position.targets(step.card)[0])
    return Pointer(card=NAMES[step.card], pile="home" if step.kind == "home" else None)


def notice(text: str, *offers: Offer, alert: bool = False) -> Notice:
    return Notice(text=text, offers=list(offers), alert=alert)


def result(attempt: Attempt) -> Result | None:
    if not attempt.finished:
        return None
    record, position = attempt.record, attempt.game.position
    stuck = "Game over: no moves left" if position.over else "No more cards can reach home"
    notes = [f"{position.home} cards home", duration(record.ms), count(record.moves, "move")]
    notes += (
        ["practice"]
        if record.kind == "practice"
        else ["with help"] * (record.helped and record.won)
    )
    scored = len(record.rounds) > position.round_index
    judged = verdict(record.rounds, position.won) if scored else ""
    return Result(
        title="Bravo, you won!" if position.won else stuck,
        summary=" · ".join(notes),
        rounds=against_par(record.rounds),
        verdict=judged if record.played else "This deal was stuck from the start.",
    )


def plain_view(attempt: Attempt, game: Game) -> View:
    """The table and its buttons at this game's cursor, with nothing yet pointed out."""
    record, position = attempt.record, game.position
    stage = f"Round {position.round_index + 1} of {game.rules.redeals + 1} · "
    return View(
        id=record.id,
        state="won" if position.won else "over" if position.over else "playing",
        deal=game.deal,
        variant=record.variant,
        variants={key: rules.title for key, rules in VARIANTS.items()},
        merci=record.merci,
        kind=record.kind,
        address=address(game.rules, game.deal),
        table=table(position),
        closed=[
            NAMES[card]
            for fan in position.fans
            for below, card, above in zip(fan, fan[1:], fan[2:], strict=False)
            if below - 4 == card == above + 4
        ],
        targets={},
        can={
            "undo": game.can_undo,
            "redo": game.can_redo,
            "redeal": position.allows(REDEAL),
            "auto": any(fan and position.ready(fan[-1]) for fan in position.fans),
            "restart": record.played > 0,
        },
        gaps=game.rules.kings_fill,
        redeals=position.redeals,
        lifting=False,
        progress=f"{stage * (game.rules.redeals > 0)}{position.home} of 52 home",
        moves=game.cursor,
        ms=record.ms,
        running=False,
        lit=[],
        knots=[],
        hint=None,
        notice=None,
        aids="",
        result=None,
        review=None,
        aside=None,
        shares=shares(record),
    )


def targets(position: Position) -> dict[str, list[Pile]]:
    """Where each exposed card may be dropped."""
    found: dict[str, list[Pile]] = {}
    for card in (fan[-1] for fan in position.fans if fan):
        home: list[Pile] = ["home"] if position.ready(card) else []
        found[NAMES[card]] = [*home, *position.targets(card)]
    return found
