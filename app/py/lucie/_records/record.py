"""The facts of one attempt: its save while it is in play, and afterwards its result."""

from functools import cache
from typing import NamedTuple

from lucie.errors import BadInput
from lucie.game import Game, Layout, Start, number_of
from lucie.links import joined, read_fans
from lucie.rules import Rules, read_step, rules_for

CHOSEN = ("winnable", "daily")  # deals that come with the promise of a win
WITH_A_GOAL = ("lesson", "puzzle", "retry")
# A `replay` was only watched. A `tryout` goes on from the middle of one, or of a finished game.
# `practice` is only found in records of format 1, which stored that judgement.
KINDS = ("any", *CHOSEN, *WITH_A_GOAL, "replay", "tryout", "practice")

_rules_for = cache(rules_for)  # the ledger asks for the rules of every record, many times


class Record(NamedTuple):
    """`touched`, `moved`, `helped` and `redealt` are stamps, or 0 for never. See `Store.stamp`."""

    id: str
    variant: str
    merci: bool
    deal: int  # for a layout, the deal whose shuffles it takes
    kind: str = "any"
    day: str = ""  # the date of a daily deal
    touched: int = 0  # the latest stamp of any kind
    redeals: int = 0
    fans: str = ""  # a layout, as in a link
    moved: int = 0  # the last move, or the winning one
    helped: int = 0  # the first hint, aid, review or replay
    redealt: int = 0  # the first sight of a later shuffle
    left: bool = False  # the player has gone on to another game
    date: int = 0  # of the last move by the device's clock, which is shown but never relied on
    late: bool = False  # a daily deal, begun after its day
    ms: int = 0
    moves: int = 0
    home: int = 0
    finished: bool = False  # won, or no card can reach home, or the goal is reached
    rounds: tuple[tuple[int, int, bool], ...] = ()  # each finished round: home, par, and at par
    slips: tuple[int, ...] | None = None  # which moves they were; None until they are looked for
    par_wins: bool | None = None  # whether playing to par wins this deal
    grade: str = ""
    level: int = 0  # of a puzzle
    goal: int = 0  # cards to get home; 0 in a retry that is about the best place to redeal
    about: str = ""  # a lesson's key, a slip as `id:move`, or the id of the attempt restarted
    rival: tuple[int, ...] = ()  # a challenger's cards home, by round
    cursor: int = 0
    line: str | None = ""  # the moves; None once an old game has given them up to save room

    @property
    def rules(self) -> Rules:
        return _rules_for(self.variant, self.merci, self.redeals)

    @property
    def start(self) -> Start:
        return Layout(read_fans(self.fans, self.rules), self.deal) if self.fans else self.deal

    @property
    def cards(self) -> tuple[int, str, bool]:
        """Equal for attempts that begin with the same table, whatever their rules."""
        return self.deal, self.fans, self.rules.aces_home

    @property
    def family(self) -> str:
        """Shared by copies of one attempt that went different ways on two devices."""
        return self.id.partition("-")[0]

    @property
    def won(self) -> bool:
        return self.home == 52

    @property
    def has_goal(self) -> bool:
        return self.kind in WITH_A_GOAL

    @property
    def first_move(self) -> int:
        """The cursor that Undo stops at. A retry begins just before its slip."""
        return int(self.about.partition(":")[2] or 1) - 1 if self.kind == "retry" else 0

    @property
    def in_play(self) -> bool:
        return not (self.finished or self.left)

    @property
    def resumable(self) -> bool:
        return self.moved > 0 and not self.finished and self.line is not None


def blank_record(new_id: str, rules: Rules, start: Start) -> Record:
    fans = joined(start.fans) if isinstance(start, Layout) else ""
    record = Record(new_id, rules.variant, rules.merci, number_of(start))
    return record._replace(redeals=rules.redeals, fans=fans)


def line_of(game: Game) -> str:
    """Spaces between moves, dots between steps, and `@` before the empty place that a King took."""
    words = [".".join(map(str, move)) for move in game.moves]
    for index in range(len(words)) if game.rules.kings_fill else ():
        if (place := game.place(index)) is not None:
            words[index] += f"@{place}"
    return " ".join(words)


def written_steps(record: Record) -> list[str]:
    """The steps that lead to its result, without replaying them."""
    words = (record.line or "").split(" ")[: record.moves + 1]
    return [step for word in words for step in word.partition("@")[0].split(".") if step]


def game_of(record: Record) -> Game:
    """Loading is replaying, so the rules themselves check the save."""
    if record.line is None:
        raise BadInput("This game is too old to have kept its moves.")
    words = [word.partition("@") for word in record.line.split(" ")]
    moves = [tuple(read_step(step) for step in steps.split(".") if step) for steps, _, _ in words]
    places = {i: int(place) for i, (_, _, place) in enumerate(words) if place.isdecimal()}
    game = Game.replay(record.rules, record.start, moves, places)
    end = game if record.won else game.at(record.cursor)
    if (
        record.cursor >= len(moves)
        or not all(moves[1:])
        or (end.position.home, end.cursor) != (record.home, record.moves)
    ):
        raise BadInput("Its moves do not lead to its result.")
    return game.at(record.cursor)
