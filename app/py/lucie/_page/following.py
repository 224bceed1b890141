"""Following an address: as the page opens, or when one is typed or pasted."""

from datetime import date, timedelta

from lucie._page.dealing import deal, load, usual_rules
from lucie._page.protocol import Action
from lucie._page.reviewing import watch
from lucie._page.tab import Tab
from lucie._page.tasks import Rank
from lucie._page.view import address_of, offer
from lucie._page.words import short_date
from lucie._records import upkeep
from lucie._records.record import Record, blank_record
from lucie.coach.deals import any_deal, is_daily
from lucie.coach.grades import grade
from lucie.errors import BadInput
from lucie.game import Start
from lucie.links import Extras, Link, read_extras, read_link, read_replay
from lucie.rules import Rules, rules_for
from lucie.shuffle import read_deal
from lucie.work import Work

RESULT_LASTS = 4 * 3600  # seconds, after which a visit begins with a new deal in its place
RESCORED = 5  # of the latest games, in case a tab closed before it had scored them


def open_page(tab: Tab, action: Action) -> None:
    store, faults, had = tab.store, [], action.get("had", "")
    try:
        link, extras = read_link(action["text"]), read_extras(action["text"])
    except BadInput as error:
        link, extras = Link(), Extras()
        faults.append(str(error))
    for game_id in _games_to_go_on_with(tab, action, link):
        try:
            tab.take(load(tab, game_id))
            break
        except BadInput as error:
            faults.append(f"{error} It is kept aside.")
            had = "" if had == game_id else had  # what cannot be read is left exactly as it is
    else:
        _first_deal(tab, action, link, extras)
    if had not in ("", tab.record.id):
        tab.leave(had)
        tab.take(tab.attempt)  # so that it is the latest again
    try:
        if link.moves:
            _follow(tab, link, extras)
        elif link.deal:
            _take_extras(tab, extras)
    except BadInput as error:
        faults.append(str(error))
    if faults:
        tab.say(" ".join(faults[:2]), tone="alert")
    elif not link.deal or action.get("id") == tab.record.id:
        mention_daily(tab)
    for record in store.recent(RESCORED):
        tab.score(record.id)
    tab.tasks.add("tidy", Rank.IDLE, upkeep.tidy(store))


def type_deal(tab: Tab, action: Action) -> None:
    """A number was typed, or a whole link pasted."""
    text = action["text"]
    if "=" in text or "?" in text or "%3d" in text.lower():
        text = text if "?" in text else f"?{text}"
        _follow(tab, read_link(text), read_extras(text))
    else:
        go_to_deal(tab, usual_rules(tab), read_deal(text))


def go_to_deal(tab: Tab, rules: Rules, start: Start, extras: Extras = Extras()) -> None:  # noqa: B008
    """Go on with an unfinished game of these cards, or else begin one."""
    attempts = _attempts_at(tab, rules, start, extras)
    begun = [
        r for r in attempts if r.resumable or r.in_play or (extras.beat and r.moved and r.line)
    ]
    try:
        tab.take(load(tab, begun[0].id))
    except (IndexError, BadInput):
        facts = {"kind": "puzzle", "goal": extras.goal, "level": extras.level}
        deal(tab, rules, start, **(facts if extras.goal and not rules.redeals else {}))
    _take_extras(tab, extras)


def mention_daily(tab: Tab) -> None:
    """To a player who has been here before, and has not begun it."""
    today, store = tab.exchange.today, tab.store
    begun = tab.record.day == today or any(record.moved for record in store.of_day(today))
    if not (begun or tab.reviewed or tab.record.has_goal) and any(
        r.moved for r in store.recent(12)
    ):
        play = offer("Play the daily", {"do": "new", "text": "daily"}, primary=True)
        tab.say(f"Today’s daily deal, for {short_date(today)}, is ready.", play)


def check_daily(tab: Tab, claimed: str = "") -> None:
    """A deal is a daily one only if the search for that day's finds it. Then it is graded."""
    record, today = tab.record, tab.exchange.today
    tomorrow = (date.fromisoformat(today) + timedelta(1)).isoformat()  # today, further east

    def work(day: str) -> Work[None]:
        if record.day or (
            day <= tomorrow and (yield from is_daily(record.rules, day, record.deal))
        ):
            tab.amend(record.id, kind="daily", day=day, late=record.late or day < today)
            tab.amend(
                record.id, grade=record.grade or (yield from grade(record.rules, record.deal))
            )
        elif claimed and tab.record.id == record.id:
            why = "It is not yet" if day > tomorrow else "This is not the daily deal for"
            tab.say(f"{why} {claimed}, so this counts as an ordinary deal.")

    if not (record.fans or (record.day and record.grade)) and _is_plain(record):
        tab.tasks.add(f"daily {record.id}", Rank.STUDY, work(record.day or claimed or today))


def _games_to_go_on_with(tab: Tab, action: Action, link: Link) -> list[str]:
    """The ids of the games that this address may mean, the likeliest first."""
    store = tab.store

    def is_old_news(record: Record | None) -> bool:
        return bool(
            record and record.finished and abs(tab.exchange.now - record.date) > RESULT_LASTS
        )

    if "deal" in action:  # the page has drawn a fresh one
        return []
    names_nothing = link.moves or not link.rules
    named = action.get("id", action.get("had", "") if names_nothing else "")
    record = store.find(named)
    query = "?" + action["text"].partition("?")[2]
    if store.has(named) and (not record or names_nothing or address_of(record) == query):
        return [] if "id" not in action and is_old_news(record) else [named]
    if link.deal and link.rules and not link.moves:
        records = _attempts_at(tab, link.rules, link.deal, read_extras(query))[:1]
    else:
        records = [r for r in store.recent(50) if names_nothing or r.rules == link.rules]
    on_table = [r for r in records if not r.left][:1]
    return [r.id for r in on_table if not is_old_news(r)]


def _first_deal(tab: Tab, action: Action, link: Link, extras: Extras) -> None:
    rules = link.rules or next((r.rules for r in tab.store.recent(12) if not r.fans), rules_for())
    if "deal" in action and not link.deal:  # one of those that the build found for a first visit
        deal(tab, rules_for(), action["deal"], kind="winnable", grade="gentle")
    elif "deal" in action or link.moves:
        deal(tab, rules, link.deal or 1)
    elif link.deal:
        go_to_deal(tab, rules, link.deal, extras)
    else:
        deal(tab, rules, any_deal(tab.exchange.seed))
    if "deal" in action:  # the cards are laid out already, and only the ready ones have to move
        del tab.exchange.reply["frames"][0]


def _follow(tab: Tab, link: Link, extras: Extras) -> None:
    if link.rules is None or link.deal is None:
        raise BadInput("That link has no deal number.")
    if link.moves is None:
        return go_to_deal(tab, link.rules, link.deal, extras)
    game, fault = read_replay(link.rules, link.deal, link.moves)
    watch(tab, game)
    tab.tasks.drop("search")
    tab.exchange.reply.pop("frames", None)
    tab.exchange.reply.pop("said", None)
    if fault:
        raise BadInput(fault)
    return None


def _take_extras(tab: Tab, extras: Extras) -> None:
    if extras.beat:
        tab.amend(tab.record.id, rival=extras.beat)
    check_daily(tab, extras.daily)


def _attempts_at(tab: Tab, rules: Rules, start: Start, extras: Extras) -> list[Record]:
    """The latest first."""
    same = (r for r in tab.store.same_cards(blank_record("", rules, start)) if r.rules == rules)
    meant = (r for r in same if (r.kind == "puzzle" if extras.goal else _is_plain(r)))
    return sorted(meant, key=lambda record: record.touched, reverse=True)


def _is_plain(record: Record) -> bool:
    return not record.has_goal and record.kind not in ("replay", "tryout")


ACTIONS = {"open": open_page, "deal": type_deal}
