"""The sheet that is shown when a game has ended, or the path has."""

from itertools import zip_longest

from lucie._page import words
from lucie._page.protocol import Offer, Result, RoundResult
from lucie._page.screens.screen import Screen
from lucie._page.view import leading, offer
from lucie._records.record import Record
from lucie._records.store import Store
from lucie._school import path
from lucie._school.chapters import CHAPTERS, chapter_of
from lucie._school.today import day_streak
from lucie.coach.review.analysis import Review, Round
from lucie.coach.words import count

LEARN_FROM_SLIPS = offer("Learn from your slips", {"do": "learn"})
REVIEW = offer("Review", {"do": "review"})
NEW_GAME = Offer(label="New game", opens="new", primary=True)


def result(screen: Screen, analysis: Review | None) -> Result:
    """Par is the score, so a game lost with every round at par is a success."""
    record, position, store = screen.record, screen.game.position, screen.tab.store
    if path.is_ended_by(store, record):
        return end_of_the_path(REVIEW)
    rounds = analysis.rounds if analysis and analysis.complete else []
    verdict = analysis.verdict if analysis else ""
    shown = Result(
        title=words.OVER if position.over else words.NO_MORE,
        summary=_summary(screen, names_help=not position.won or bool(analysis and analysis.slips)),
        score=str(position.home),
        share=position.home / 52,
        mood="plain",
        rounds=[_round(number, each) for number, each in enumerate(rounds, 1)],
        versus=_versus(rounds, record),
        verdict=words.NO_VERDICT if screen.stalled and not verdict else verdict,
        takeaway=analysis.takeaway if analysis and analysis.slips else "",
        offers=_offers(screen, has_slips=any(each.slips for each in rounds)),
    )
    if position.won and chapter_of(record):  # it might name a rule that is yet to be taught
        shown["takeaway"] = ""
    if position.won and len(rounds) == 1:  # the score says it all
        shown["rounds"] = []
    if position.won and _is_first_win(record, store):
        shown["title"], shown["mood"] = words.FIRST_WIN, "occasion"
    elif position.won:
        shown["title"], shown["mood"] = words.WON, "success"
    elif rounds and record.moved and all(each.at_par for each in rounds):
        shown["summary"] = words.dotted(shown["title"], shown["summary"])
        is_helped = screen.tab.entry(record).helped
        shown["title"] = words.ALL_AT_PAR if is_helped else words.PERFECT
        shown["mood"] = "success"
    return shown


def end_of_the_path(*offers: Offer) -> Result:
    hard = offer("Play a hard deal", {"do": "new", "text": "hard"}, primary=True)
    return Result(
        title=words.PATH_ENDED,
        summary=words.CHAPTERS_DONE.format(done=len(CHAPTERS), of=len(CHAPTERS)),
        score="★",
        share=1,
        mood="occasion",
        rounds=[],
        versus=[],
        verdict=words.AFTER_THE_PATH,
        takeaway="",
        offers=[*offers, offer("Puzzles", {"do": "puzzle"}), hard],
    )


def _summary(screen: Screen, names_help: bool) -> str:
    """The verdict of a win without slips names any help itself."""
    record, tab = screen.record, screen.tab
    entry, streak = tab.entry(record), 0
    if entry.day and entry.rated and record.won and not record.late:
        streak = day_streak(tab.store, tab.today)
    return words.dotted(
        words.duration(record.ms),
        count(record.moves, "move"),
        "with help" if entry.helped and names_help else "",
        f"{streak:,} days in a row" if streak > 1 else "",
        words.lead(record.home - record.rival.homes[-1]) if record.rival else "",
    )


def _offers(screen: Screen, has_slips: bool) -> list[Offer]:
    """Undo and Restart are not among them, since the bars that have them stay in sight."""
    record, offers = screen.record, [REVIEW]
    if has_slips and not record.won:
        offers.append(LEARN_FROM_SLIPS)
    elif record.moved:
        offers.append(Offer(label="Share", opens="share"))
    if not (chapter := chapter_of(record)):
        return [*offers, NEW_GAME]
    if record.won:
        return [*offers, leading(path.lead_on(screen.tab.store, chapter), primary=True)]
    return [*offers, offer("Try it again", {"do": "restart"}, primary=True)]


def _is_first_win(record: Record, store: Store) -> bool:
    """On any kind of deal, but not on a table of one's own or from the middle of a replay."""

    def is_win(each: Record | None) -> bool:
        return bool(each and each.won and each.moved and not (each.fans or each.practice))

    others = (store.find(game_id) for game_id in store.game_ids() if game_id != record.id)
    return is_win(record) and not any(map(is_win, others))


def _round(number: int, played: Round) -> RoundResult:
    label, text = f"Round {number}", words.against_par(played)
    return RoundResult(
        label=label, home=played.home, par=played.par, text=text, at_par=played.at_par
    )


def _versus(rounds: list[Round], record: Record) -> list[list[str]]:
    if not (rounds and record.rival):
        return []
    pairs = zip_longest([each.home for each in rounds], record.rival.homes, fillvalue="–")
    rows = [[f"Round {n}", str(mine), str(other)] for n, (mine, other) in enumerate(pairs, 1)]
    return [["Cards home", "You", "Friend, with help" if record.rival.helped else "Friend"], *rows]
