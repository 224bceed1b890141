"""Finding a table for a drill, such that only its rule tells the answer."""

from binascii import crc32
from collections import defaultdict
from collections.abc import Hashable

from lucie._school.drills.drill import Drill, Question
from lucie._school.material.puzzles import even_heights
from lucie.cards import rank
from lucie.coach.method.sketch import Sketch
from lucie.coach.pupils.players import Luck, cards_to_pick
from lucie.game import Layout
from lucie.rules import Position, Rules, laid, lay_out
from lucie.shuffle import deck, draws
from lucie.work import Work


def table_for(drill: Drill, seed: int, stage: int = -1) -> Work[Layout]:
    """A table for one of the drill's stages, with no ready card, in an order that the seed fixes.

    For a question with options, it waits until it has a table for each option, all looking alike,
    and then draws lots. So each answer is as likely as any other, however a table looks.
    """
    luck = draws(crc32(f"{drill.key} {seed}".encode()))
    sizes, difficulties = drill.stages[stage]
    alike: dict[Hashable, dict[str, Layout]] = defaultdict(dict)
    while True:
        for position in _tables_of_a_round(drill.rules, sizes, luck):
            question = yield from drill.ask(position)
            if not question or question.difficulty not in difficulties:
                continue
            yield
            if not question.options:
                return Layout(position.fans)
            (right,) = question.right
            keys = tuple(option.key for option in question.options)
            tables = alike[keys, question.shortcut, _looks(position, question)]
            tables[right] = Layout(position.fans)
            if len(tables) == len(keys):
                return tables[keys[next(luck) % len(keys)]]
        yield


def _looks(position: Position, question: Question) -> Hashable:
    """What shows at a glance: the size of the table, its builds, and the rank of a single card."""
    asked = {card for card, _ in question.arrows} or set(question.cards)
    third = rank(min(asked)) // 4 if len(asked) == 1 else None
    return position.home // 8, len(position.builds()) // 2, third


def _tables_of_a_round(rules: Rules, sizes: range, luck: Luck) -> list[Position]:
    """The tables of one well-played round. They are shuffled, so the first is not favoured."""
    larger = sizes[len(sizes) // 2 :]
    heights = even_heights(larger[next(luck) % len(larger)], luck)
    dealt = laid(rules, lay_out(rules, deck(next(luck)), heights))
    places = {fan[0]: place for place, fan in enumerate(dealt.fans)}  # by the card at the bottom
    table, tables = Sketch(dealt), []
    table.sweep()
    while 52 - sum(heights := table.heights) in sizes:
        fans = tuple(sorted(table.fans.values(), key=lambda fan: places[fan[0]]))
        tables.append(dealt._replace(fans=fans, heights=heights))
        if not (cards := cards_to_pick("stuck", table, luck)):
            break
        table.build(cards[next(luck) % len(cards)])
    return sorted(tables, key=lambda _: next(luck))
