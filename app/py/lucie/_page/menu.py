"""What New game offers, and the reading of a table that is being entered."""

from binascii import a2b_base64

from lucie._page.choosing import look_ahead, rules_in
from lucie._page.learning import next_lesson
from lucie._page.protocol import Action, Choice, Draft, Menu
from lucie._page.tab import Tab
from lucie._page.view import names
from lucie._page.words import dotted, game_title, short_date
from lucie._records import ladder
from lucie.coach.lessons import LESSONS
from lucie.coach.puzzles import LEVELS
from lucie.coach.words import count, title
from lucie.errors import BadInput
from lucie.rules import MOST_REDEALS, VARIANTS, Rules, rules_for
from lucie.written import Reading, text_of

UNFINISHED = 3  # games that are offered; Statistics lists them all
GRADES = {"gentle": "Forgives slips", "fair": "Needs care", "hard": "Needs a plan"}


def menu(tab: Tab, action: Action) -> None:
    rules, store, today = rules_in(tab, action), tab.store, tab.exchange.today
    done, level, key = ladder.lessons_done(store), ladder.puzzle_level(store), next_lesson(tab)
    dailies = [record for record in store.of_day(today) if record.rules == rules and record.moved]
    won = any(record.won for record in dailies)
    fresh = "the same for all" if rules == rules_for() else f"for {title(rules)}"
    state = "won" if won else "begun" if dailies else fresh
    number = list(LESSONS).index(key) + 1
    tab.exchange.reply["menu"] = Menu(
        variant=rules.variant,
        merci=rules.merci,
        redeals=rules.redeals,
        variants={name: each.title for name, each in VARIANTS.items()},
        usual_redeals={name: each.redeals for name, each in VARIANTS.items()},
        most_redeals=MOST_REDEALS,
        deals=[
            _deal(rules, "any", "Any deal", "Shuffled and dealt, for better or worse"),
            _deal(rules, "daily", "Daily deal", f"{short_date(today)}, {state}", won),
            _deal(rules, "winnable", "Winnable deal", "Sound play is sure to win"),
        ],
        grades=[_deal(rules, grade, grade.title(), detail) for grade, detail in GRADES.items()],
        learning=[
            _choice(f"Lesson {number}", LESSONS[key].title, {"do": "lesson"}, key in done),
            _choice("Puzzle", f"Level {level}", {"do": "puzzle"}),
        ],
        lessons=[
            _choice(f"{n}. {each.title}", "", {"do": "lesson", "id": name}, name in done)
            for n, (name, each) in enumerate(LESSONS.items(), 1)
        ],
        levels=[
            _choice(f"Level {n} puzzle", f"{each.cards} cards", {"do": "puzzle", "level": n})
            for n, each in LEVELS.items()
        ],
        resume=_unfinished(tab),
    )
    look_ahead(tab, rules)


def draft(tab: Tab, action: Action) -> None:
    reading, text, readable, fault = Reading(), action.get("text", ""), False, ""
    try:
        text = text_of(a2b_base64(action["file"])) if "file" in action else text
        reading.add_text(text)
        readable = True
        reading.checked(rules_in(tab, action))
    except BadInput as error:
        fault = str(error)
    cards = sum(map(len, reading.fans))
    summary = f"{count(cards, 'card')} in {count(len(reading.fans), 'fan')}."
    summary += f" The other {52 - cards} are home." * (not fault and cards < 52)
    fans = [names(fan) for fan in reading.fans]
    tab.exchange.reply["draft"] = Draft(
        text=text, fans=fans, readable=readable, fault=fault, summary=summary
    )


def _choice(label: str, detail: str, action: Action, done: bool = False) -> Choice:
    return Choice(label=label, detail=detail, done=done, action=action)


def _deal(rules: Rules, kind: str, label: str, detail: str, done: bool = False) -> Choice:
    action = Action(do="new", text=kind, variant=rules.variant, merci=rules.merci)
    return _choice(label, detail, {**action, "redeals": rules.redeals}, done)


def _unfinished(tab: Tab) -> list[Choice]:
    others = (r for r in tab.store.recent(50) if r.id != tab.record.id and not r.has_goal)
    return [
        _choice(
            "Resume your table" if record.fans else f"Resume deal {record.deal}",
            dotted(title(record.rules), game_title(tab.entry(record)), f"{record.home} home"),
            {"do": "resume", "id": record.id},
        )
        for record in [record for record in others if record.resumable][:UNFINISHED]
    ]


ACTIONS = {"menu": menu, "draft": draft}
