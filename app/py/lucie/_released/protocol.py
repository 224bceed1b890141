"""What the page and the engine say to each other. `app/js/protocol.d.ts` is its twin."""

from typing import Literal, NotRequired, TypedDict

Pile = int | Literal["home"]
Store = dict[str, str]  # localStorage, without the app's prefix


class Action(TypedDict):
    do: str
    card: NotRequired[str]
    pile: NotRequired[Pile | None]
    text: NotRequired[str]
    id: NotRequired[str]
    variant: NotRequired[str]
    merci: NotRequired[bool]
    index: NotRequired[int]


class Preferences(TypedDict):
    tapToMove: bool
    autoPlay: bool
    askRedeal: bool
    showPar: bool
    showChance: bool
    showKnots: bool


class Clock(TypedDict):
    id: str
    ms: int


class Request(TypedDict):
    action: Action
    settings: Preferences
    store: Store  # the recent games, latest first, and any that the action names
    everything: NotRequired[Store]  # for statistics and backups
    clock: Clock
    now: int  # seconds since 1970
    today: str
    seed: int


class Table(TypedDict):
    fans: list[list[str]]
    home: list[list[str]]


class Frame(TypedDict):
    table: Table
    kind: Literal["deal", "build", "home", "merci"]


class Offer(TypedDict):
    label: str
    action: Action


class Notice(TypedDict):
    text: str
    offers: list[Offer]
    alert: bool


class Pointer(TypedDict):
    card: str | None  # None is the Redeal button
    pile: Pile | None


class Result(TypedDict):
    title: str
    summary: str
    rounds: list[str]
    verdict: str


class Review(TypedDict):
    index: int
    chances: list[float | None]
    slips: list[int]
    redeals: list[int]
    text: str
    summary: str


class Share(TypedDict):
    label: str
    text: str
    address: str


class View(TypedDict):
    id: str
    state: Literal["playing", "over", "won"]
    deal: int
    variant: str
    variants: dict[str, str]
    merci: bool
    kind: str
    address: str
    table: Table
    closed: list[str]  # the insides of runs, which may be drawn closed up
    targets: dict[str, list[Pile]]
    can: dict[str, bool]
    gaps: bool  # empty fans can be filled, so they are drawn
    redeals: int
    lifting: bool  # a tap on a buried card plays the merci
    progress: str
    moves: int
    ms: int
    running: bool
    lit: list[str]
    knots: list[str]
    hint: Pointer | None
    notice: Notice | None
    aids: str | None  # None while they are being worked out
    result: Result | None
    review: Review | None
    aside: Offer | None
    shares: list[Share]


class Figures(TypedDict):
    variant: str
    merci: bool
    title: str
    chosen: bool  # winnable and daily deals, which are kept apart
    played: int
    won: int
    rate: float | None
    best_play: float | None
    rows: list[list[str]]
    homes: list[int]


class PastGame(TypedDict):
    title: str
    detail: str
    played: int
    won: bool
    offers: list[Offer]
    shares: list[Share]


class Statistics(TypedDict):
    figures: list[Figures]
    days: dict[str, bool]  # daily deals played, and whether they were won
    games: list[PastGame]
    total: int
    unreadable: int


class Reply(TypedDict):
    write: dict[str, str | None]
    more: bool  # there is work in hand: ask again with "think"
    view: NotRequired[View]
    frames: NotRequired[list[Frame]]
    said: NotRequired[str]  # for a screen reader
    stats: NotRequired[Statistics]
    file: NotRequired[str]
    report: NotRequired[str]  # the outcome of an import or a reset
