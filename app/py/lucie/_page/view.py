"""The parts of a view that every screen shares."""

from collections.abc import Iterable, Iterator, Sequence

from lucie._page.protocol import (
    Action,
    Frame,
    Mark,
    MarkKind,
    Notice,
    Offer,
    Pile,
    Pointer,
    Run,
    Table,
    Tone,
    View,
)
from lucie._page.tab import Tab
from lucie._page.words import dotted, game_title
from lucie._records.record import Record
from lucie.cards import NAMES, Card, child, label, parent
from lucie.coach.slips import Claim
from lucie.game import Game, Start, advance
from lucie.links import Extras, address
from lucie.rules import VARIANTS, Position, Step


def offer(text: str, action: Action, primary: bool = False) -> Offer:
    return Offer(label=text, action=action, primary=primary)


def notice(text: str, *offers: Offer, tone: Tone = "plain") -> Notice:
    return Notice(text=text, offers=list(offers), tone=tone)


def names(cards: Iterable[Card]) -> list[str]:
    return [NAMES[card] for card in cards]


def marks(kind: MarkKind, cards: Iterable[Card]) -> list[Mark]:
    return [Mark(card=NAMES[card], kind=kind) for card in cards]


def slip_marks(claim: Claim) -> list[Mark]:
    moved = [] if claim.step.kind == "redeal" else [claim.step.card]
    return marks("slip", moved) + marks("first", [claim.card]) + marks("lost", claim.lost)


def kin(card: Card) -> list[Card]:
    """A card and its neighbours in suit."""
    return [each for each in (child(card), card, parent(card)) if each is not None]


def table(position: Position) -> Table:
    home = [list(NAMES[suit : 4 * height : 4]) for suit, height in enumerate(position.heights)]
    return Table(fans=[names(fan) for fan in position.fans], home=home)


def frames(
    position: Position, steps: Sequence[Step], start: Start, place: int | None = None
) -> list[Frame]:
    """The table after each step, for the page to animate."""
    found = []
    for step in steps:
        position = advance(position, step, start, place)
        kind = step.kind
        found.append(Frame(table=table(position), kind="deal" if kind == "redeal" else kind))
    return found


def move_frames(game: Game) -> list[Frame]:
    """Of the move that led to the cursor."""
    index = game.cursor
    return frames(game.positions[index - 1], game.moves[index], game.deal, game.place(index))


def link_to(record: Record, beat: tuple[int, ...] = ()) -> str:
    """For a friend, who starts from the beginning."""
    goal = record.goal * (record.kind == "puzzle")
    return address(record.rules, record.start, (), Extras(record.day, beat, goal, record.level))


def address_of(record: Record) -> str:
    """For the address bar. Practice is marked, so that a plain link is never taken to mean it."""
    return link_to(record) + "&practice=1" * (record.kind in ("lesson", "retry", "tryout"))


def plain_view(tab: Tab) -> View:
    """What is shown and pointed out, with nothing yet that can be pressed or moved."""
    (record, game), pointing = tab.shown, tab.pointing
    position, rules = game.position, game.rules
    stage = f"Round {position.round_index + 1} of {rules.redeals + 1}"
    if not rules.redeals:  # which is worth saying if the variant usually has some
        stage = "No redeal" * (VARIANTS[rules.variant].redeals > 0 and not record.fans)
    view = View(
        id=tab.record.id,
        state="won" if position.won else "over" if position.over else "playing",
        deal=None if record.fans else record.deal,
        variant=rules.variant,
        title=game_title(tab.entry(record)),
        address=address_of(record),
        table=table(position),
        gaps=rules.kings_fill,
        runs=list(_runs(position)),
        targets={},
        taps={},
        kin={NAMES[card]: names(kin(card)) for fan in position.fans for card in fan},
        buttons={},
        redeals=position.redeals,
        merci="waiting" if position.merci else "spent" if rules.merci else "none",
        progress=dotted(stage, f"{position.home} of 52 home"),
        moves=game.cursor,
        ms=record.ms,
        running=False,
        waiting=tab.tasks.notice is not None,
        hint=_pointer(position, pointing.hint),
        marks=list(pointing.marks),
        notice=tab.tasks.notice or pointing.notice,
        aids="",
        result=None,
        review=None,
    )
    if position.merci_open:
        view["merci"] = "armed" if pointing.armed else "ready"
    return view


def _pointer(position: Position, step: Step | None) -> Pointer | None:
    if step is None:
        return None
    if step.kind == "redeal":
        return Pointer(card=None, pile=None)
    pile: Pile | None = "home" if step.kind == "home" else None
    if step.kind == "build":
        pile = position.targets(step.card)[0]
    return Pointer(card=NAMES[step.card], pile=pile)


def _runs(position: Position) -> Iterator[Run]:
    for fan in position.fans:
        starts = [i for i, card in enumerate(fan) if not i or fan[i - 1] != card + 4]
        for start, end in zip(starts, [*starts[1:], len(fan)], strict=False):
            if len(run := fan[start:end]) > 2:
                yield Run(cards=names(run), label=f"{label(run[0])[:-1]}–{label(run[-1])}")
