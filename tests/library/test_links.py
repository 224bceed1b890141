"""A game's link opens at its position, however the link is passed on."""

import re
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

import lucie
from lucie.cli.replays import read_replays
from lucie.game import Game, Layout
from lucie.links import read_words
from lucie.rules import VARIANTS, rules_for
from lucie.written.links import Link, read_deal_or_link, read_link, read_replay
from tests.support.tables import random_position


def random_game(random):
    variant, merci = random.choice(list(VARIANTS)), random.random() < 0.5
    start = random.randint(1, 10**9)
    if random.random() < 0.5:
        fans = tuple(filter(None, random_position(random, variant, merci).fans))
        start = Layout(fans, random.choice([1, start]))
    habit = random.choice([[True], [False], [True, False]])  # of auto-play
    game = Game.start(rules_for(variant, merci, random.randint(0, 3)), start, random.choice(habit))
    for _ in range(random.choice([0, 1, 3, 40])):
        if steps := list(game.position.steps()):
            game = game.play(random.choice(steps), random.choice(habit))
    return game.at(game.cursor - random.choice([0, 0, 1, 99]))


def test_a_link_reads_back_as_the_same_position():
    random = Random(1)
    for _ in range(600):
        game = random_game(random)
        link = lucie.link(game)
        read = lucie.from_link(link)
        assert (read.position, read.steps) == (game.position, game.steps), link
        if game.position.redeals and not game.position.won:
            assert read.play("R").position == game.play("R").position, link


@pytest.mark.parametrize(
    ("link", "home"),
    [
        ("?deal=800277966", 3),
        ("?deal=800277966&moves=0", 0),
        ("?deal=800277966&moves=ADf", 1),
        ("?fans=KH8H3H.QH7HAH.JH6H2H.TH9H4H.5H&moves=0", 39),
    ],
)
def test_a_link_says_how_far_the_opening_auto_play_went(link, home):
    game = lucie.from_link(link)
    assert (game.position.home, lucie.link(game)) == (home, link)


QUERIES = [
    "?deal=617",
    "?deal=617&variant=trefoil",
    "?deal=1&moves=7D.AHf.R",
    "?fans=JSQH.KH.JHKSQS",
    "?deal=96&daily=2026-12-25&beat=3.15.52&helped=1&by=Ann",
]


def meaning(text):
    return read_link(text), read_words(text)


@pytest.mark.parametrize(
    "sentence",
    [
        "{} 100 times harder",
        "{} no merci",
        "{}%20no%20merci",
        "{}%20100%20times%20harder",
        "{}\n100 times harder",
        "{}\nMerci",
        "{}; merci",
        "{} & merci",
        "{} #2",
        "{} (merci=1 is cheating)",
        "{} as promised",
        "{} or https://example.org/?deal=5&variant=fan",
        "Seen this? Best deal: {}",
        "deal=5 was easy. Is it merci=1? {}",
        "#daily https://example.com/?page=1 and {}.",
        '<a href="{}">my game</a>',
        "{} 7D was next",
        "{} R u there?",
        "{}%207D%20was%20next",
        "[Seen this?]({}), and more",
        "<{}|my game>",
        "my game<{}>",
        "[url={}]my game[/url]",
        "[url]{}[/url]",
        "{}<br>",
        "**{}**",
    ],
)
def test_words_around_a_link_change_nothing(sentence):
    for query in QUERIES:
        text = sentence.format("https://example.org/" + query)
        assert read_link(text) == read_link(query), text


@pytest.mark.parametrize(
    "mangle",
    [
        lambda query: query.replace("?", "?utm_campaign=xmas%20deal&"),
        lambda query: query.replace("?", "?from=x%26deal%3D5%26merci%3D1&"),
        lambda query: f"https://example.com/?url={quote('https://example.org/' + query)}&data=1",
        lambda query: quote(quote("https://example.org/" + query)),
        lambda query: query.replace("=", " = "),
        lambda query: query.replace("&", " & "),
        lambda query: query.replace("&", ","),
        lambda query: query.replace("=", "=3D") if "deal" in query else query,
        lambda query: query[:7] + "\r\n" + query[7:],
    ],
)
def test_a_mangled_link_says_the_same(mangle):
    for query in QUERIES:
        assert meaning(mangle(query)) == meaning(query), mangle(query)


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("?deal=1 234 567", "?deal=1234567"),
        ("?variant=La Belle Lucie&deal=617", "?deal=617"),
        ("?deal=617&variant=The Fan is harder", "?deal=617&variant=fan"),
        ("?deal=617&merci=true", "?deal=617&merci=1"),
        ("?617&trefoil&merci", "?deal=617&variant=trefoil&merci=1"),
        ("?deal=1&moves=7D AHf R good luck", "?deal=1&moves=7D.AHf.R"),
        ("?deal=617&u=a,b&a[]=1&merci=1", "?deal=617&merci=1"),
        ("?fans=JSQH KH JHKSQS", "?fans=JSQH.KH.JHKSQS"),
        ("?fans=JS QH / KH / JH KS QS have fun", "?fans=JSQH.KH.JHKSQS"),
    ],
)
def test_links_typed_by_hand(text, query):
    assert lucie.from_link(text) == lucie.from_link(query)


def test_the_fields_that_are_not_the_games_own_are_kept():
    words = read_words("Try ?lesson=home&rule=free&practice=1&helped=1&by=Ann&level=2 today")
    assert words == {
        **{"lesson": "home", "rule": "free", "practice": "1"},
        **{"helped": "1", "by": "Ann", "level": "2"},
    }


@pytest.mark.parametrize(
    "query",
    [
        *QUERIES,
        "?deal=617&redeals=0&practice=1",
        "?fans=JSQH.KH.JHKSQS&deal=2&merci=1&redeals=1&goal=52&level=3",
        "?lesson=stuck",
        "?rule=free",
    ],
)
def test_a_link_is_written_as_it_was_read(query):
    assert read_link(query).query == query


def test_the_deal_box_takes_a_number_or_a_link():
    assert read_deal_or_link("N° 617") == 617
    for text in ("deal=617", "https://example.org/?617", "deal%3D617"):
        assert read_deal_or_link(text) == Link(rules_for(), 617), text


@pytest.mark.parametrize(
    ("step", "problem"), [("7", "is cut off or misspelt"), ("KS", "is not a legal move")]
)
def test_a_replay_stops_before_a_bad_step(step, problem):
    game, fault = read_replay(rules_for(), 1, f"7D.{step}.R")
    message = f"Step 2, “{step}”, {problem}."
    assert (lucie.link(game), fault.number) == ("?deal=1&moves=7D", 2)
    assert fault.warning == f"{message} The replay stops before it."
    with pytest.raises(lucie.BadInput) as refusal:
        lucie.from_link(f"?deal=1&moves=7D.{step}.R")
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    "line",
    [
        "{0} {1}",
        "{0},{1}",
        "{0},7D was next,{1},R",
        "https://example.org/{0} and then https://example.org/{1}.",
        "[{0}]({0}) <{1}|{1}>",
        "[?deal=1&mov…]({0}) {1}",
    ],
)
def test_a_file_of_replays_counts_each_link_of_a_line_once(line):
    links = ["?deal=1&moves=7D.AHf.R", "?deal=13&moves=JD.TD"]
    assert list(map(lucie.link, read_replays(line.format(*links).encode()))) == links


@pytest.mark.parametrize("quote_mark", ["", "> ", ">> ", "> > "])
@pytest.mark.parametrize(
    "query",
    [
        "?deal=617&\nvariant=trefoil",
        "?deal=61\n7&variant=trefoil",
        "?deal=617&var=\niant=3Dtrefoil",
        "?deal=3D61=\n7&variant=\n=3Dtrefoil",
        "?deal=617&variant=\ntrefoil&merci=0",
    ],
)
def test_a_link_that_a_mail_broke_and_quoted(query, quote_mark):
    text = "".join(f"{quote_mark}{line}\r\n" for line in f"https://example.org/{query}".split())
    assert read_link(text) == read_link("?deal=617&variant=trefoil")


@pytest.mark.parametrize("query", ["?deal=617&", "?deal=617&v"])
def test_a_link_that_is_visibly_cut_short_is_refused(query):
    for dots in "…", "...":
        with pytest.raises(lucie.BadInput, match="cut off"):
            read_link(f"See https://example.org/{query}{dots} for more")


@pytest.mark.parametrize("dots", ["…", "..."])
def test_dots_after_a_whole_link_are_punctuation(dots):
    assert read_link(f"Try ?deal=617{dots} if you dare") == read_link("?deal=617")


def test_a_shortened_label_gives_way_to_its_link():
    for text in "?deal=61… <?deal=617>", '<a href="?deal=617">?deal=61…</a>':
        assert read_link(text) == read_link("?deal=617")


def test_no_pattern_repeats_a_group_in_the_way_that_debians_python_gets_wrong():
    sources = Path(lucie.__file__).parent.rglob("*.py")
    code = {path.name: path.read_text("utf-8") for path in sources if path.name != "__init__.py"}
    assert [name for name, text in code.items() if re.search(r"[)}][*+]\+", text)] == []
