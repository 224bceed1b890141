"""What the page and the engine say to each other.

`python -m tools.protocol` writes `app/js/protocol.d.ts` from this file, comments included.
"""

from typing import Literal, NotRequired, TypedDict

Pile = int | Literal["home"]  # a fan's index, or the foundations
Merci = bool | Literal["any"]  # none, in the last round, or in any round
Writes = dict[str, str | None]  # keys of localStorage, without the app's prefix; null removes one

Verb = Literal[
    # In play.
    "tap",  # `card` was tapped. The merci takes two touches: one raises a card, the next lifts it.
    "press",  # the same by keyboard or by a button, which moves `card` whatever the settings
    "double-tap",  # `card` goes home, if it can
    "drop",  # `card` was dropped on `pile`, or on nothing
    "merci",  # the merci's token was pressed
    "undo",
    "redo",
    "auto",
    "redeal",
    "redeal-anyway",
    "restart",
    "hint",
    "par",  # how many cards can go home?
    "why",  # what is this `card` waiting for?
    "page",  # to the page at `index` of a reason
    "back-to-slip",
    "show",  # the recommended line, as pages
    "choice",  # point out the choice at `index` of a fork
    "play-out",  # that choice and the best play after it, as pages
    "tell",  # in another try at a slip: what was wrong with it?
    "answer",  # to a question: the option or card in `text`, or else the cards that are picked
    "previous",  # the puzzle before this one, with its solution
    "skip",  # give up an exercise, for the next
    "back",  # from an exercise, to the game that was on the table before
    # For thinking on the table. None of these is help.
    "next",  # light the cards that are next for home
    "hide-next",
    "try",  # mark the table, to come back to. In a review, play on from the table shown.
    "come-back",
    "take-up",  # the line at `index` of those that were tried
    "last-choice",  # go back to it, and mark the table there
    "round-start",  # the same, to the start of the round
    "stop-trying",
    "seek",  # to the move at `index`
    # In a review, where undo and redo step through the moves.
    "slip",  # to the next one
    "close",
    # Choosing what is on the table.
    "open",  # the page has loaded at the address in `text`; see `id`, `deal`, `place`
    "new",  # `text` is play, any, winnable, a grade or daily; perhaps with rules and a `day`
    "rules",  # the same deal under another `variant`, `merci` or number of `redeals`
    "deal",  # `text` is a typed number, perhaps with rules, or a pasted link
    "exercise",  # of a `series`: the one with the key in `text`, a `level`, or a slip to come after
    "this-game",  # that dialog's number in `text`, with rules if any were picked
    "chapter-deal",  # a whole deal for the chapter in `text`
    "own",  # play the layout in `text`, with rules. Without `redeals`, a full pack has them all.
    "resume",  # the game with this `id`
    "again",  # the deal of the game with this `id`, or else of the one shown
    "review",  # the game with this `id`, or else the one on the table; perhaps at `index`
    "learn",  # try the slips of the game shown again, one by one
    "end-day",  # leave the last of Today's steps
    "cancel",  # stop the search that the player is waiting for
    "dismiss",  # put the notice away
    # For the panels.
    "menu",  # asks for `Reply.menu`; perhaps with rules
    "school",  # asks for `Reply.school`
    "draft",  # asks for `Reply.draft`, of `text` or of `file`, with rules
    "shares",  # asks for `Reply.shares`
    "stats",  # asks for `Reply.stats`, with `index` past games and the month of `day`
    "export",
    "copy",  # asks for `Reply.progress_text`
    "exported",  # the page has handed over an export, as a file or as text
    "import",  # a `file`, or the `text` that was pasted
    "imported",  # the writes of a `Trial` have been made
    "no-room",  # they did not fit
    "take-settings",  # those in `text`, from a file that was imported, with its rules
    "reset",
    "safety",  # asks for `Reply.safety`, on the device named in `text`; see `installed`
    "reminded",  # the page has shown the reminder to export
    "leaving",  # asks for `Reply.unexported`
    # Sent by the page itself.
    "settings",  # one of them has changed
    "language",  # it has changed; see `Request.catalogue`
    "sync",  # another tab has written something
    "tick",  # the page is being hidden, so the time played should be saved
    "tidy",  # storage is full
    "think",  # one slice of the work in hand
]


class Place(TypedDict):
    """Where a review stands."""

    id: str  # of the game that is reviewed
    index: int  # the table is as this move left it, and the notice is about the next move


class Action(TypedDict):
    do: Verb
    card: NotRequired[str]
    pile: NotRequired[Pile | None]
    text: NotRequired[str]
    file: NotRequired[str]  # a file's bytes, in base64
    id: NotRequired[str]  # of a game. In `open`, of the game drawn or last named here.
    deal: NotRequired[int]  # in `open`: the deal whose opening the page has drawn already
    kind: NotRequired[Literal["winnable", "any"]]  # of that deal, unless it is a first visit's
    unlinked: NotRequired[bool]  # in `open`: the address is bare, and `text` is the last visit's
    earlier: NotRequired[list["Visit"]]  # in `open`: the moves of these are to be made first
    place: NotRequired[Place]  # in `open`, after a reload: the review that was showing
    then: NotRequired["Action"]  # in `imported`: what would take the file's settings too
    series: NotRequired[str]
    variant: NotRequired[str]
    merci: NotRequired[Merci]
    redeals: NotRequired[int | None]  # null leaves the number to the engine
    day: NotRequired[str]  # 2026-12-25
    today: NotRequired[bool]  # it is one of Today's steps, so its end leads on to the next
    level: NotRequired[int]
    index: NotRequired[int]
    entered: NotRequired[Literal["typed", "tapped", "hidden"]]  # in `draft`; hidden: folded away
    installed: NotRequired[bool]  # in `safety`: the page is running as an installed app
    starting: NotRequired[bool]  # in `draft`: the player has asked to play it


class EarlyMove(TypedDict):
    """A move that the page showed while the engine was loading."""

    before: "Table"
    card: str
    pile: Pile


class Visit(TypedDict):
    """A visit that ended before the engine had started."""

    opening: Action
    moves: list[EarlyMove]


class Preferences(TypedDict):
    tapToMove: bool
    autoPlay: bool
    askRedeal: bool
    nudgeFirst: bool  # Hint names only the aim at the first press
    showPar: bool
    showChance: bool
    showKnots: bool
    catchSlips: bool
    showSafe: NotRequired[bool]
    autoFree: NotRequired[bool]  # free builds are made with the move that opens them


class Clock(TypedDict):
    id: str  # the game that it is timing
    ms: int


class Request(TypedDict):
    action: Action
    settings: Preferences
    changes: Writes  # what the engine has not yet seen of the store: at first, all of it
    clock: Clock
    now: int  # seconds since 1970
    today: str
    midnight: int  # the time at which today began
    seed: int
    catalogue: NotRequired[object | None]  # sent when the language changes; null is English


class Table(TypedDict):
    fans: list[list[str]]
    home: list[list[str]]


class Frame(TypedDict):
    table: Table
    kind: Literal["deal", "build", "home", "merci", "back"]  # "back" waits, then takes it all back


class Offer(TypedDict):
    """A button. It sends an action, or opens a panel."""

    label: str
    action: NotRequired[Action]
    opens: NotRequired[Literal["new", "share", "own", "statistics", "school"]]
    primary: NotRequired[bool]
    detail: NotRequired[str]  # a second line, which makes it a large button
    done: NotRequired[bool]  # it has a tick


Tone = Literal["plain", "alert", "slip", "praise"]


class Pager(TypedDict):
    at: int  # from 1
    of: int
    plays: bool  # the pages are a line of moves, which plays by itself


class Notice(TypedDict):
    heading: str  # a word or two before the text; usually empty
    text: str
    offers: list[Offer]  # three at most
    tone: Tone
    caption: NotRequired[str]  # says what the arrows show, and follows the text if there is room
    pager: NotRequired[Pager]  # if it is one page of a reason


class Pointer(TypedDict):
    card: str | None  # null is the Redeal button
    pile: Pile | None


MarkKind = Literal[
    "lit",  # it is being talked about
    "raised",  # one more touch on it spends the merci
    "next",  # for home
    "above",  # the next card up in the suit of the one that was touched
    "below",
    "knot",
    "slip",  # it was the one moved
    "first",  # it was pinned, or should have been played in place of the slip
    "safe",  # building it costs nothing
    "choice",  # at a fork
    "picked",  # in answer to a question
    "answer",  # the right one
]


class Mark(TypedDict):
    """A card that is pointed out. One card may have several marks."""

    card: str
    kind: MarkKind


class Arrow(TypedDict):
    start: str  # a card
    end: str
    kind: Literal["move", "waits"]  # `start` moves onto `end`, or is waiting for it


class Run(TypedDict):
    """Three or more cards built down in suit, which may be drawn closed up."""

    cards: list[str]  # from the buried end
    label: str  # K–9♣, of all but the last, which shows


class RoundResult(TypedDict):
    label: str
    home: int
    par: int
    text: str  # how that compares with par
    at_par: bool


class Result(TypedDict):
    title: str
    summary: str
    score: str  # in the ring
    share: float  # of the ring that is filled
    mood: Literal["plain", "success", "occasion"]
    rounds: list[RoundResult]
    versus: list[list[str]]  # a challenge: rows of round, you and friend, the first being headings
    news: str  # of a feat, the streak or the end of Today; often empty
    verdict: str  # empty until it has been worked out
    takeaway: str  # what to work on
    offers: list[Offer]


class Review(Place):
    reachable: list[int | None]  # the cards that can be home in that round, after each move
    slips: list[int]  # the indexes at which the next move is a slip
    costs: list[int]  # the cards that each of those lost; 0 if it lost only chance
    credits: list[int]  # the indexes at which the next move was a hard choice, well made
    redeals: list[int]  # the indexes at which a new round has just been dealt
    summary: str


class TableRules(TypedDict):
    variant: str
    merci: Merci
    redeals: int  # at the start of the game


class Heading(TypedDict):
    id: str  # of this tab's own game, even while another is reviewed
    address: str  # the query of a link to what is shown
    deal: int | None  # null for a layout
    title: str  # what is special here, such as "Daily · 25 Dec", or else the variant
    subtitle: str
    rules: TableRules
    your_game: Action | None  # for "Back to your game", which is shown unless this is null


class Kin(TypedDict):
    above: str | None
    below: str | None


class Cards(TypedDict):
    state: Literal["playing", "over", "won"]
    table: Table
    gaps: bool  # empty fans can be filled, so they are drawn
    runs: list[Run]
    kin: dict[str, Kin]  # each card on the table, with its neighbours in suit
    redeals: int  # still to come
    merci: Literal["none", "waiting", "ready", "spent"]
    moves: int
    ms: int


class Controls(TypedDict):
    targets: dict[str, list[Pile]]  # each card that can be dragged, and where it may be dropped
    taps: list[str]  # each card that a tap would move
    # The buttons to show, and whether each is enabled. In play: undo, redo, hint, redeal, auto,
    # restart, and try or come-back. In a review: undo, redo, slip, try and close.
    # At a question: back, and perhaps hint and come-back.
    buttons: dict[str, bool]
    running: bool  # the timer


class Message(TypedDict):
    notice: Notice | None
    waiting: bool  # the player is waiting for a search, which the notice names
    hint: Pointer | None
    marks: list[Mark]
    arrows: list[Arrow]
    numbered: list[str]  # the cards of a chain, to be numbered from 1
    back: Action | None  # what the browser's Back does, if it stays in the game


class NotebookEntry(TypedDict):
    label: str  # a move, or the first move of a line: "7♦→8♦"
    home: int  # the cards that the move sent home, or that were home at the end of the line
    action: Action


class Notebook(TypedDict):
    """What a wide screen lists beside the table."""

    next: list[str]  # the cards that are next for home
    moves: list[NotebookEntry]  # of this round, from its start
    now: int  # the index of the move that is on the table
    mark: int | None  # and of the one that Come back returns to
    lines: list[NotebookEntry]  # that were tried


class View(Heading, Cards, Controls, Message):
    progress: str  # "Round 1 of 3 · 4 of 52 home". With none, the counters are hidden too.
    aids: str | None  # null while they are being worked out
    notebook: Notebook | None
    result: Result | None
    review: Review | None


class Picture(TypedDict):
    """For the page to keep, and to draw on its next visit while the engine starts."""

    view: View
    addresses: list[str]  # a new visit to one of these would open this very table
    since: int  # but not before this time, in seconds
    opening: Action  # what `open` needs in order to open it


class Share(TypedDict):
    label: str
    detail: str
    text: str  # sent before the link
    address: str  # the link's query; empty if the text is all there is, and is only to be copied


class Variant(TypedDict):
    variant: str
    title: str
    about: str  # how it differs, in a few words


class DealKind(TypedDict):
    kind: str  # what the action "new" takes as its text
    label: str
    promise: str  # what Play says of such a deal
    offered: bool  # False if such a deal is too rare under these rules. The label then says so.


class Menu(TypedDict):
    """What New game offers, under these rules."""

    variant: str
    merci: Merci
    redeals: int
    variants: list[Variant]
    most_redeals: int
    deals: list[DealKind]
    kind: str  # the kind of deal that Play gives, unless the player picks another
    today: list[Offer]  # the daily, the next step on the path, a slip if one is due, and a puzzle
    resume: list[Offer]  # unfinished games


class Chapter(TypedDict):
    name: str
    sentence: str
    worth: str  # "Wins 1 in 9", or empty
    state: Literal["done", "next", "later"]
    share: float  # of its steps that are done
    steps: list[Offer]  # that finish it
    extras: list[Offer]  # more practice
    test: Offer | None


class School(TypedDict):
    summary: str
    next: str  # names the chapter in hand
    chapters: list[Chapter]
    others: list[Offer]  # lessons that are in no chapter
    puzzles: list[Offer]  # at the player's level, and the last one again
    levels: list[Offer]


class Draft(TypedDict):
    """A layout that is being entered."""

    text: str | None  # as it was sent or read from the file; null if the file is refused
    fans: list[list[str]]  # as far as they could be read
    readable: bool  # `fans` holds all that the text says, though cards may be missing
    playable: bool
    shows_text: bool  # the player needs to see the text
    fault: str  # to say before anything else; often empty
    remark: str  # to say otherwise: "40 cards in 14 fans. The other 12 are home."
    warns: bool  # the remark is that the table may not be what was meant


class Figure(TypedDict):
    name: str  # for `data-figure`
    label: str
    value: str


class Figures(TypedDict):
    """The results of one rule set, for one kind of deal."""

    key: str  # the same for the figures of one rule set, in every language
    kind: Literal["ordinary", "chosen"]  # of deal
    rules: str  # its title. Unusual rule sets are listed only once they have been played.
    deals: str  # "Ordinary deals", or "Winnable and daily"
    comparison: str  # the win rate beside that of best play
    rows: list[Figure]
    homes: list[int]  # cards home in the latest games, oldest first


class Strength(TypedDict):
    lead: str  # "On random deals, you play like someone who wins"
    figure: str  # "1 deal in 9"; empty while there is too little to say
    certainty: str
    history: list[float]  # the win rate that it has stood at, oldest first
    levels: dict[str, float]  # win rates for the chart to name
    diagnosis: str
    offers: list[Offer]


class Progress(TypedDict):
    strength: Strength
    school: School
    wins: str  # beside those of par play on the same deals
    rows: list[Figure]  # every kind of game together, and the puzzles


class Day(TypedDict):
    state: Literal["won", "played", "in progress", "put aside"]
    late: bool
    rules: str  # their title
    action: Action  # brings that day's game


class PastGame(TypedDict):
    title: str
    detail: str
    date: int  # seconds since 1970
    won: bool
    offers: list[Offer]
    shares: list[Share]


class Statistics(TypedDict):
    progress: Progress
    figures: list[Figures]
    shown: int  # the index of the figures that the game on the table counts towards
    today: str  # the last day that can be played
    month: str  # 2026-12
    days: dict[str, Day]  # of that month
    streak: list[Figure]
    games: list[PastGame]
    total: int
    unreadable: int


class Trial(TypedDict):
    """Writes to make whole or not at all. The page then says which, by sending one action."""

    write: Writes
    fitted: Action
    refused: Action


class Safety(TypedDict):
    """Advice on keeping games. Each sentence is empty unless it is due."""

    reminder: str  # to export, in case the browser erases its storage
    invitation: str  # to bring games over into an installed app


class Panels(TypedDict):
    menu: NotRequired[Menu]
    school: NotRequired[School]
    draft: NotRequired[Draft]
    shares: NotRequired[list[Share]]
    stats: NotRequired[Statistics]
    file: NotRequired[str]  # an export
    progress_text: NotRequired[str]  # an export, as one line of text to be copied
    safety: NotRequired[Safety]
    unexported: NotRequired[bool]  # something has been played since the last export
    report: NotRequired[Notice]  # the outcome of an import or a reset
    trial: NotRequired[Trial]
    failure: NotRequired[str]  # why a panel's answer will not come


class Reply(Panels):
    write: Writes
    more: bool  # there is work in hand: ask again with "think"
    busy: bool  # some of that work will soon change what is shown
    view: NotRequired[View]
    location: NotRequired[str]  # with a view: the query that the address bar should have
    picture: NotRequired[Picture]  # of the table
    bare_picture: NotRequired[Picture | None]  # of what the bare address will open
    frames: NotRequired[list[Frame]]
    said: NotRequired[str]  # for a screen reader
