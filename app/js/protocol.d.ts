// Generated from lucie/_page/protocol.py by `python -m tools.protocol`. Do not edit.

export type Pile = number | "home"  // a fan's index, or the foundations

export type Merci = boolean | "any"  // none, in the last round, or in any round

export type Writes = Record<string, string | null>  // keys of localStorage, without the app's prefix; null removes one

export type Verb =
    // In play.
    | "tap"  // `card` was tapped. The merci takes two touches: one raises a card, the next lifts it.
    | "press"  // the same by keyboard or by a button, which moves `card` whatever the settings
    | "double-tap"  // `card` goes home, if it can
    | "drop"  // `card` was dropped on `pile`, or on nothing
    | "merci"  // the merci's token was pressed
    | "undo"
    | "redo"
    | "auto"
    | "redeal"
    | "redeal-anyway"
    | "restart"
    | "hint"
    | "par"  // how many cards can go home?
    | "why"  // what is this `card` waiting for?
    | "page"  // to the page at `index` of a reason
    | "back-to-slip"
    | "show"  // the recommended line, as pages
    | "choice"  // point out the choice at `index` of a fork
    | "play-out"  // that choice and the best play after it, as pages
    | "tell"  // in another try at a slip: what was wrong with it?
    | "answer"  // to a question: the option or card in `text`, or else the cards that are picked
    | "previous"  // the puzzle before this one, with its solution
    | "skip"  // give up an exercise, for the next
    | "back"  // from an exercise, to the game that was on the table before
    // For thinking on the table. None of these is help.
    | "next"  // light the cards that are next for home
    | "hide-next"
    | "try"  // mark the table, to come back to. In a review, play on from the table shown.
    | "come-back"
    | "take-up"  // the line at `index` of those that were tried
    | "last-choice"  // go back to it, and mark the table there
    | "round-start"  // the same, to the start of the round
    | "stop-trying"
    | "seek"  // to the move at `index`
    // In a review, where undo and redo step through the moves.
    | "slip"  // to the next one
    | "close"
    // Choosing what is on the table.
    | "open"  // the page has loaded at the address in `text`; see `id`, `deal`, `place`
    | "new"  // `text` is play, any, winnable, a grade or daily; perhaps with rules and a `day`
    | "rules"  // the same deal under another `variant`, `merci` or number of `redeals`
    | "deal"  // `text` is a typed number, perhaps with rules, or a pasted link
    | "exercise"  // of a `series`: the one with the key in `text`, a `level`, or a slip to come after
    | "this-game"  // that dialog's number in `text`, with rules if any were picked
    | "chapter-deal"  // a whole deal for the chapter in `text`
    | "own"  // play the layout in `text`, with rules. Without `redeals`, a full pack has them all.
    | "resume"  // the game with this `id`
    | "again"  // the deal of the game with this `id`, or else of the one shown
    | "review"  // the game with this `id`, or else the one on the table; perhaps at `index`
    | "learn"  // try the slips of the game shown again, one by one
    | "end-day"  // leave the last of Today's steps
    | "cancel"  // stop the search that the player is waiting for
    | "dismiss"  // put the notice away
    // For the panels.
    | "menu"  // asks for `Reply.menu`; perhaps with rules
    | "school"  // asks for `Reply.school`
    | "draft"  // asks for `Reply.draft`, of `text` or of `file`, with rules
    | "shares"  // asks for `Reply.shares`
    | "stats"  // asks for `Reply.stats`, with `index` past games and the month of `day`
    | "export"
    | "copy"  // asks for `Reply.progress_text`
    | "exported"  // the page has handed over an export, as a file or as text
    | "import"  // a `file`, or the `text` that was pasted
    | "imported"  // the writes of a `Trial` have been made
    | "no-room"  // they did not fit
    | "take-settings"  // those in `text`, from a file that was imported, with its rules
    | "reset"
    | "safety"  // asks for `Reply.safety`, on the device named in `text`; see `installed`
    | "reminded"  // the page has shown the reminder to export
    | "leaving"  // asks for `Reply.unexported`
    // Sent by the page itself.
    | "settings"  // one of them has changed
    | "language"  // it has changed; see `Request.catalogue`
    | "sync"  // another tab has written something
    | "tick"  // the page is being hidden, so the time played should be saved
    | "tidy"  // storage is full
    | "think"  // one slice of the work in hand

export interface Place {
    // Where a review stands.
    id: string  // of the game that is reviewed
    index: number  // the table is as this move left it, and the notice is about the next move
}

export interface Action {
    do: Verb
    card?: string
    pile?: Pile | null
    text?: string
    file?: string  // a file's bytes, in base64
    id?: string  // of a game. In `open`, of the game drawn or last named here.
    deal?: number  // in `open`: the deal whose opening the page has drawn already
    kind?: "winnable" | "any"  // of that deal, unless it is a first visit's
    unlinked?: boolean  // in `open`: the address is bare, and `text` is the last visit's
    earlier?: Array<Visit>  // in `open`: the moves of these are to be made first
    place?: Place  // in `open`, after a reload: the review that was showing
    then?: Action  // in `imported`: what would take the file's settings too
    series?: string
    variant?: string
    merci?: Merci
    redeals?: number | null  // null leaves the number to the engine
    day?: string  // 2026-12-25
    today?: boolean  // it is one of Today's steps, so its end leads on to the next
    level?: number
    index?: number
    entered?: "typed" | "tapped" | "hidden"  // in `draft`; hidden: folded away
    installed?: boolean  // in `safety`: the page is running as an installed app
    starting?: boolean  // in `draft`: the player has asked to play it
}

export interface EarlyMove {
    // A move that the page showed while the engine was loading.
    before: Table
    card: string
    pile: Pile
}

export interface Visit {
    // A visit that ended before the engine had started.
    opening: Action
    moves: Array<EarlyMove>
}

export interface Preferences {
    tapToMove: boolean
    autoPlay: boolean
    askRedeal: boolean
    nudgeFirst: boolean  // Hint names only the aim at the first press
    showPar: boolean
    showChance: boolean
    showKnots: boolean
    catchSlips: boolean
    showSafe?: boolean
    autoFree?: boolean  // free builds are made with the move that opens them
}

export interface Clock {
    id: string  // the game that it is timing
    ms: number
}

export interface Request {
    action: Action
    settings: Preferences
    changes: Writes  // what the engine has not yet seen of the store: at first, all of it
    clock: Clock
    now: number  // seconds since 1970
    today: string
    midnight: number  // the time at which today began
    seed: number
    catalogue?: object | null  // sent when the language changes; null is English
}

export interface Table {
    fans: Array<Array<string>>
    home: Array<Array<string>>
}

export interface Frame {
    table: Table
    kind: "deal" | "build" | "home" | "merci" | "back"  // "back" waits, then takes it all back
}

export interface Offer {
    // A button. It sends an action, or opens a panel.
    label: string
    action?: Action
    opens?: "new" | "share" | "own" | "statistics" | "school"
    primary?: boolean
    detail?: string  // a second line, which makes it a large button
    done?: boolean  // it has a tick
}

export type Tone = "plain" | "alert" | "slip" | "praise"

export interface Pager {
    at: number  // from 1
    of: number
    plays: boolean  // the pages are a line of moves, which plays by itself
}

export interface Notice {
    heading: string  // a word or two before the text; usually empty
    text: string
    offers: Array<Offer>  // three at most
    tone: Tone
    caption?: string  // says what the arrows show, and follows the text if there is room
    pager?: Pager  // if it is one page of a reason
}

export interface Pointer {
    card: string | null  // null is the Redeal button
    pile: Pile | null
}

export type MarkKind =
    | "lit"  // it is being talked about
    | "raised"  // one more touch on it spends the merci
    | "next"  // for home
    | "above"  // the next card up in the suit of the one that was touched
    | "below"
    | "knot"
    | "slip"  // it was the one moved
    | "first"  // it was pinned, or should have been played in place of the slip
    | "safe"  // building it costs nothing
    | "choice"  // at a fork
    | "picked"  // in answer to a question
    | "answer"  // the right one

export interface Mark {
    // A card that is pointed out. One card may have several marks.
    card: string
    kind: MarkKind
}

export interface Arrow {
    start: string  // a card
    end: string
    kind: "move" | "waits"  // `start` moves onto `end`, or is waiting for it
}

export interface Run {
    // Three or more cards built down in suit, which may be drawn closed up.
    cards: Array<string>  // from the buried end
    label: string  // K–9♣, of all but the last, which shows
}

export interface RoundResult {
    label: string
    home: number
    par: number
    text: string  // how that compares with par
    at_par: boolean
}

export interface Result {
    title: string
    summary: string
    score: string  // in the ring
    share: number  // of the ring that is filled
    mood: "plain" | "success" | "occasion"
    rounds: Array<RoundResult>
    versus: Array<Array<string>>  // a challenge: rows of round, you and friend, the first being headings
    news: string  // of a feat, the streak or the end of Today; often empty
    verdict: string  // empty until it has been worked out
    takeaway: string  // what to work on
    offers: Array<Offer>
}

export interface Review extends Place {
    reachable: Array<number | null>  // the cards that can be home in that round, after each move
    slips: Array<number>  // the indexes at which the next move is a slip
    costs: Array<number>  // the cards that each of those lost; 0 if it lost only chance
    credits: Array<number>  // the indexes at which the next move was a hard choice, well made
    redeals: Array<number>  // the indexes at which a new round has just been dealt
    summary: string
}

export interface TableRules {
    variant: string
    merci: Merci
    redeals: number  // at the start of the game
}

export interface Heading {
    id: string  // of this tab's own game, even while another is reviewed
    address: string  // the query of a link to what is shown
    deal: number | null  // null for a layout
    title: string  // what is special here, such as "Daily · 25 Dec", or else the variant
    subtitle: string
    rules: TableRules
    your_game: Action | null  // for "Back to your game", which is shown unless this is null
}

export interface Kin {
    above: string | null
    below: string | null
}

export interface Cards {
    state: "playing" | "over" | "won"
    table: Table
    gaps: boolean  // empty fans can be filled, so they are drawn
    runs: Array<Run>
    kin: Record<string, Kin>  // each card on the table, with its neighbours in suit
    redeals: number  // still to come
    merci: "none" | "waiting" | "ready" | "spent"
    moves: number
    ms: number
}

export interface Controls {
    targets: Record<string, Array<Pile>>  // each card that can be dragged, and where it may be dropped
    taps: Array<string>  // each card that a tap would move
    // The buttons to show, and whether each is enabled. In play: undo, redo, hint, redeal, auto,
    // restart, and try or come-back. In a review: undo, redo, slip, try and close.
    // At a question: back, and perhaps hint and come-back.
    buttons: Record<string, boolean>
    running: boolean  // the timer
}

export interface Message {
    notice: Notice | null
    waiting: boolean  // the player is waiting for a search, which the notice names
    hint: Pointer | null
    marks: Array<Mark>
    arrows: Array<Arrow>
    numbered: Array<string>  // the cards of a chain, to be numbered from 1
    back: Action | null  // what the browser's Back does, if it stays in the game
}

export interface NotebookEntry {
    label: string  // a move, or the first move of a line: "7♦→8♦"
    home: number  // the cards that the move sent home, or that were home at the end of the line
    action: Action
}

export interface Notebook {
    // What a wide screen lists beside the table.
    next: Array<string>  // the cards that are next for home
    moves: Array<NotebookEntry>  // of this round, from its start
    now: number  // the index of the move that is on the table
    mark: number | null  // and of the one that Come back returns to
    lines: Array<NotebookEntry>  // that were tried
}

export interface View extends Heading, Cards, Controls, Message {
    progress: string  // "Round 1 of 3 · 4 of 52 home". With none, the counters are hidden too.
    aids: string | null  // null while they are being worked out
    notebook: Notebook | null
    result: Result | null
    review: Review | null
}

export interface Picture {
    // For the page to keep, and to draw on its next visit while the engine starts.
    view: View
    addresses: Array<string>  // a new visit to one of these would open this very table
    since: number  // but not before this time, in seconds
    opening: Action  // what `open` needs in order to open it
}

export interface Share {
    label: string
    detail: string
    text: string  // sent before the link
    address: string  // the link's query; empty if the text is all there is, and is only to be copied
}

export interface Variant {
    variant: string
    title: string
    about: string  // how it differs, in a few words
}

export interface DealKind {
    kind: string  // what the action "new" takes as its text
    label: string
    promise: string  // what Play says of such a deal
    offered: boolean  // False if such a deal is too rare under these rules. The label then says so.
}

export interface Menu {
    // What New game offers, under these rules.
    variant: string
    merci: Merci
    redeals: number
    variants: Array<Variant>
    most_redeals: number
    deals: Array<DealKind>
    kind: string  // the kind of deal that Play gives, unless the player picks another
    today: Array<Offer>  // the daily, the next step on the path, a slip if one is due, and a puzzle
    resume: Array<Offer>  // unfinished games
}

export interface Chapter {
    name: string
    sentence: string
    worth: string  // "Wins 1 in 9", or empty
    state: "done" | "next" | "later"
    share: number  // of its steps that are done
    steps: Array<Offer>  // that finish it
    extras: Array<Offer>  // more practice
    test: Offer | null
}

export interface School {
    summary: string
    next: string  // names the chapter in hand
    chapters: Array<Chapter>
    others: Array<Offer>  // lessons that are in no chapter
    puzzles: Array<Offer>  // at the player's level, and the last one again
    levels: Array<Offer>
}

export interface Draft {
    // A layout that is being entered.
    text: string | null  // as it was sent or read from the file; null if the file is refused
    fans: Array<Array<string>>  // as far as they could be read
    readable: boolean  // `fans` holds all that the text says, though cards may be missing
    playable: boolean
    shows_text: boolean  // the player needs to see the text
    fault: string  // to say before anything else; often empty
    remark: string  // to say otherwise: "40 cards in 14 fans. The other 12 are home."
    warns: boolean  // the remark is that the table may not be what was meant
}

export interface Figure {
    name: string  // for `data-figure`
    label: string
    value: string
}

export interface Figures {
    // The results of one rule set, for one kind of deal.
    key: string  // the same for the figures of one rule set, in every language
    kind: "ordinary" | "chosen"  // of deal
    rules: string  // its title. Unusual rule sets are listed only once they have been played.
    deals: string  // "Ordinary deals", or "Winnable and daily"
    comparison: string  // the win rate beside that of best play
    rows: Array<Figure>
    homes: Array<number>  // cards home in the latest games, oldest first
}

export interface Strength {
    lead: string  // "On random deals, you play like someone who wins"
    figure: string  // "1 deal in 9"; empty while there is too little to say
    certainty: string
    history: Array<number>  // the win rate that it has stood at, oldest first
    levels: Record<string, number>  // win rates for the chart to name
    diagnosis: string
    offers: Array<Offer>
}

export interface Progress {
    strength: Strength
    school: School
    wins: string  // beside those of par play on the same deals
    rows: Array<Figure>  // every kind of game together, and the puzzles
}

export interface Day {
    state: "won" | "played" | "in progress" | "put aside"
    late: boolean
    rules: string  // their title
    action: Action  // brings that day's game
}

export interface PastGame {
    title: string
    detail: string
    date: number  // seconds since 1970
    won: boolean
    offers: Array<Offer>
    shares: Array<Share>
}

export interface Statistics {
    progress: Progress
    figures: Array<Figures>
    shown: number  // the index of the figures that the game on the table counts towards
    today: string  // the last day that can be played
    month: string  // 2026-12
    days: Record<string, Day>  // of that month
    streak: Array<Figure>
    games: Array<PastGame>
    total: number
    unreadable: number
}

export interface Trial {
    // Writes to make whole or not at all. The page then says which, by sending one action.
    write: Writes
    fitted: Action
    refused: Action
}

export interface Safety {
    // Advice on keeping games. Each sentence is empty unless it is due.
    reminder: string  // to export, in case the browser erases its storage
    invitation: string  // to bring games over into an installed app
}

export interface Panels {
    menu?: Menu
    school?: School
    draft?: Draft
    shares?: Array<Share>
    stats?: Statistics
    file?: string  // an export
    progress_text?: string  // an export, as one line of text to be copied
    safety?: Safety
    unexported?: boolean  // something has been played since the last export
    report?: Notice  // the outcome of an import or a reset
    trial?: Trial
    failure?: string  // why a panel's answer will not come
}

export interface Reply extends Panels {
    write: Writes
    more: boolean  // there is work in hand: ask again with "think"
    busy: boolean  // some of that work will soon change what is shown
    view?: View
    location?: string  // with a view: the query that the address bar should have
    picture?: Picture  // of the table
    bare_picture?: Picture | null  // of what the bare address will open
    frames?: Array<Frame>
    said?: string  // for a screen reader
}
