import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie.cards import PACK, rank, suit
from lucie.errors import BadInput
from lucie.game import Game
from lucie.rules import REDEAL, VARIANTS, Step, read_step, rules_for
from lucie.shuffle import LAST_DEAL
from lucie.written.deal_numbers import read_deal
from tests.support.tables import cases, drawn, rules_of, table

EVERY_STEP = [REDEAL, *(Step(kind, card) for kind in ("build", "home", "merci") for card in PACK)]


@st.composite
def games(draw):
    rules = rules_for(draw(st.sampled_from(list(VARIANTS))), draw(st.booleans()))
    auto_play = draw(st.booleans())
    game = Game.start(rules, draw(st.integers(1, LAST_DEAL)), auto_play)
    for pick in draw(st.lists(st.integers(0, 999), min_size=5, max_size=60)):
        if steps := list(game.position.steps()):
            game = game.play(steps[pick % len(steps)], auto_play)
    return game.at(game.cursor - draw(st.integers(0, 3)))


@pytest.mark.parametrize("row", cases("deals"), ids=lambda row: row["variant"] + row["deal"])
def test_opening_layouts(row):
    game = Game.start(rules_of(row), int(row["deal"]), auto_play=False)
    assert drawn(game.position) == row["layout"]


@pytest.mark.parametrize("row", cases("games"), ids=lambda row: row["deal"])
def test_whole_games(row):
    game = Game.start(rules_of(row), int(row["deal"]), auto_play=False)
    for text in row["steps"].split():
        game = game.play(read_step(text), auto_play=False)
    assert (game.position.home, drawn(game.position)) == (int(row["home"]), row["layout"])
    assert game.position.won == (row["home"] == "52")


@given(games())
def test_no_card_is_lost_or_doubled(game):
    for position in game.positions:
        home = [card for card in PACK if rank(card) < position.heights[suit(card)]]
        assert sorted(home + [card for fan in position.fans for card in fan]) == list(PACK)


@given(games())
def test_undo_and_redo_are_inverses(game):
    assert not game.can_undo or game.undo().redo() == game
    assert not game.can_redo or game.redo().undo() == game


@given(games())
def test_restart_brings_the_same_cards_and_redeals(game):
    assert game.restart().position == game.positions[0]
    assert Game.replay(game.rules, game.deal, game.moves).positions == game.positions


@given(games())
def test_an_illegal_step_is_refused_and_changes_nothing(game):
    before, legal = tuple(game), set(game.position.steps())
    for step in EVERY_STEP:
        assert game.position.allows(step) == (step in legal)
        if step not in legal:
            with pytest.raises(BadInput):
                game.play(step)
    assert tuple(game) == before


def test_idle_moves_cannot_change_a_redeal():
    game = Game.start(rules_for(), 1)
    idle = game.play(read_step("6D"))
    assert idle.position.heights == game.position.heights
    assert idle.play(REDEAL).position == game.play(REDEAL).position


def test_a_king_takes_the_lowest_empty_fan_and_stays():
    position = table("JS / / QS KS", "fan").after(read_step("KS"))
    assert [len(fan) for fan in position.fans[:4]] == [1, 1, 1, 0]
    assert not position.allows(read_step("KS"))


def test_the_merci_waits_for_the_last_round_and_keeps_the_order():
    assert not table("JS KS QS", merci=True, redeals=1).allows(read_step("JSm"))
    position = table("JS KS QS", merci=True)
    assert not position.over
    assert drawn(position.after(read_step("JSm"))) == "KS QS JS"
    assert position.after(read_step("KSm")).over


@pytest.mark.parametrize("text", ["617", " 617 ", "#617", "00617", "617.", "№ 617", "６１７"])
def test_deal_numbers_as_typed(text):
    assert read_deal(text) == 617


@pytest.mark.parametrize("text", ["abc", "0", "-5", "1.5", "1,5", "2147483648", "9" * 5000, ""])
def test_bad_deal_numbers_are_named(text):
    with pytest.raises(BadInput, match="from 1 to 2147483647") as error:
        read_deal(text)
    assert text[:10] in str(error.value)
