"""The sheet that is shown when a game has ended, or the school's path has."""

from itertools import zip_longest

from lucie._page import exercises, titles, today
from lucie._page.context import Context
from lucie._page.protocol import Offer, Result, RoundResult
from lucie._page.view import asking_for, leading, offer
from lucie._records import statistics
from lucie._records.ledger import is_too_late
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school import dailies, path
from lucie._school.chapters import CHAPTERS, chapter_of
from lucie.coach.method.builds import RULES
from lucie.coach.review.analysis import Review, Round
from lucie.language import plural, say
from lucie.words import dotted, duration, together


def result(context: Context, analysis: Review | None) -> Result:
    """Par is the score, so a game that was lost with every round at par is a success."""
    record, position, store = context.record, context.game.position, context.store
    review = offer(say("Review"), {"do": "review"})
    if path.is_ended_by(store, record):
        return end_of_the_path(review)
    rounds = analysis.rounds if analysis and analysis.complete else []
    verdict, has_slips = analysis.verdict if analysis else "", bool(analysis and analysis.slips)
    missed_merci = bool(analysis and analysis.missed_merci)
    if context.stalled and not verdict:
        verdict = say("This game was too tangled to judge.")
    stuck = (
        say("Game over: no moves left") if position.over else say("No more cards can reach home")
    )
    is_first_win = position.won and _is_first_win(record, store)
    onward = today.onward(context)
    shown = Result(
        title=stuck,
        summary=_summary(context, names_help=not is_first_win),
        score=str(position.home),
        share=position.home / 52,
        mood="plain",
        rounds=[_round(number, each) for number, each in enumerate(rounds, 1)],
        versus=_versus(rounds, record),
        news=_news(context, onward),
        verdict=verdict,
        takeaway=analysis.takeaway if analysis and (has_slips or missed_merci) else "",
        offers=[review, *_offers(context, onward)],
    )
    if position.won and chapter_of(record):  # it might name a rule that is yet to be taught
        shown["takeaway"] = ""
    if position.won and chapter_of(record) == CHAPTERS["game"]:
        shown["takeaway"] = say("Now you can play. Nine more short chapters teach you to win.")
    if position.won and len(rounds) == 1:  # the score says it all
        shown["rounds"] = []
    if is_first_win:
        shown["title"], shown["mood"] = say("Bravo, your first win!"), "occasion"
    elif position.won:
        shown["title"], shown["mood"] = say("Bravo, you won!"), "success"
    elif rounds and record.moved and all(each.at_par for each in rounds) and not missed_merci:
        is_helped = context.entry(record).helped
        shown["title"] = say("The most from every round") if is_helped else say("Perfectly played")
        shown["summary"], shown["mood"] = dotted(stuck, shown["summary"]), "success"
    return shown


def end_of_the_path(*offers: Offer) -> Result:
    hard = offer(say("Play a hard deal"), {"do": "new", "text": "hard"}, primary=True)
    return Result(
        title=say("The method is yours"),
        summary=titles.chapters_done(len(CHAPTERS)),
        score="★",
        share=1,
        mood="occasion",
        rounds=[],
        versus=[],
        news="",
        verdict="\n".join(f"{n}. {rule.name}" for n, rule in enumerate(RULES.values(), 1)),
        takeaway=titles.after_the_path(),
        offers=[*offers, offer(say("Puzzles"), asking_for(Task("puzzle"))), hard],
    )


def _summary(context: Context, names_help: bool) -> str:
    """A first win is not the moment to bring up the help that it took."""
    record, entry = context.record, context.entry(context.record)
    return dotted(
        duration(record.ms),
        plural("{n} move", "{n} moves", record.moves),
        say("with help") if entry.helped and names_help else "",
        dailies.streak_words(_streak(context)),
        _lead(record.home - record.rival.homes[-1]) if record.rival else "",
    )


def _streak(context: Context) -> int:
    """The streak that this daily made. For one that was won today, that is the present streak."""
    entry = context.entry(context.record)
    if not statistics.is_in_streak(entry):
        return 0
    days = dailies.streak_days(context.store)
    if today.day_of(context).has(entry.record):
        return statistics.day_streaks(days, context.today)[0]
    return statistics.streak_up_to(days, entry.day)


def _news(context: Context, onward: today.Onward | None) -> str:
    """A daily's feat, or how its loss can be made good. Then the end of Today, if this is it."""
    entry, news = context.entry(context.record), ""
    if entry.day and entry.record.won:
        news = dailies.feat(context.store, entry)
    elif entry.day and not is_too_late(entry.day, context.today):
        news = _streak_at_stake(context, entry.day)
    return together(news, say("Today is done.") if onward and onward.is_end else "")


def _streak_at_stake(context: Context, day: str) -> str:
    days = dailies.streak_days(context.store)
    if statistics.streak_up_to(days, day) or not statistics.streak_up_to(days, day, -1):
        return ""
    if day < context.today:
        return say("Win it today to keep your streak.")
    return say("Win it by tomorrow to keep your streak.")


def _lead(cards: int) -> str:
    if cards > 0:
        return say("{n} ahead of your friend", n=cards)
    return say("{n} behind your friend", n=-cards) if cards else say("same total as your friend")


def _offers(context: Context, onward: today.Onward | None) -> list[Offer]:
    """Undo is not among them, since the bar that has it stays in sight."""
    record, chapter = context.record, chapter_of(context.record)
    offers = [Offer(label=say("Share"), opens="share")] if record.moved else []
    if chapter and not record.won:  # its room is needed for the way on
        offers = []
    offers = (exercises.back_to_challenge(context) if chapter else []) or offers
    if record.moved and not record.won:
        again = say("Try this table again") if record.fans else say("Try this deal again")
        offers.insert(0, offer(again, {"do": "restart"}, primary=bool(chapter)))
    if onward and not onward.is_end:
        return [*offers, onward.button]
    if not chapter:
        return [*offers, Offer(label=say("New game"), opens="new", primary=True)]
    if record.won:
        return [*offers, leading(path.lead_on(context.store, chapter), primary=True)]
    return [*offers, leading(path.lead_past_the_deal(context.store, chapter))]


def _is_first_win(record: Record, store: Store) -> bool:
    """On any kind of deal, but not on a table of one's own or from the middle of a replay."""

    def is_win(each: Record) -> bool:
        return bool(each.won and each.moved and not (each.fans or each.practice))

    others = (each for each in store.every() if each.id != record.id and not each.task)
    return is_win(record) and not any(map(is_win, others))


def _round(number: int, played: Round) -> RoundResult:
    """The text follows the number of cards home, and needs no knowledge of par."""
    text = plural("{n} was possible", "{n} were possible", played.par)
    if played.at_par:
        text = say("the most possible") if played.home == played.par else say("a wise stop")
    if played.home == played.par and played.keeps_merci:
        text = say("the most without the merci")
    if played.wastes_merci:
        text = say("the merci was wasted")
    name = say("Round {n}", n=number)
    return RoundResult(
        label=name, home=played.home, par=played.par, text=text, at_par=played.at_par
    )


def _versus(rounds: list[Round], record: Record) -> list[list[str]]:
    if not (rounds and record.rival):
        return []
    friend = say("Friend, with help") if record.rival.helped else say("Friend")
    pairs = zip_longest([each.home for each in rounds], record.rival.homes, fillvalue="–")
    rows = [[say("Round {n}", n=n), *map(str, pair)] for n, pair in enumerate(pairs, 1)]
    return [[say("Cards home"), say("You"), friend], *rows]
