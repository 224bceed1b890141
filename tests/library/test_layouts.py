"""Layouts from spreadsheets, word processors and other programs. Typed ones are in tests/cli."""

import json
from itertools import zip_longest
from random import Random

import pytest

import lucie
from lucie.cards import NAMES, SUITS, rank, suit
from lucie.cli import main
from lucie.errors import BadInput
from lucie.game import first_position
from lucie.rules import rules_for
from lucie.written import Reading
from tests.support.tables import random_position

FAN = rules_for("fan")
DEAL_1 = first_position(FAN, 1).fans


def read(text):
    reading = Reading().add_text(text)
    return reading.checked(FAN), reading.note


def names(fan):
    return [NAMES[card].replace("T", "10") for card in fan]


def grid(fans):
    return list(zip_longest(*map(names, fans), fillvalue=""))


def in_columns(fans, between):
    return "".join(between.join(row) + "\n" for row in grid(fans))


def headings(fans, between):
    return between.join(f"Fan {number + 1}" for number in range(len(fans))) + "\n"


def as_solvitaire_prints(position):
    tops = [names([4 * (h - 1) + s])[0] if h else "[]" for s, h in enumerate(position.heights)]
    first, *rest = grid(position.fans)
    rows = [[name or "[]" for name in first], *rest]
    return "\n".join(
        [
            "--- Foundations ---------",
            "\t".join(tops) + "\t",
            "--- Tableau Piles -------",
            *("\t".join(row) + "\t" for row in rows),
            "=" * 35,
        ]
    )


@pytest.mark.parametrize("line_end", ["\u2028", "\u2029", "\x85", "\v", "\f", "\r"])
def test_any_line_end_parts_fans(line_end):
    assert read(line_end.join(" ".join(names(fan)) for fan in DEAL_1)) == (DEAL_1, "")


@pytest.mark.parametrize("between", [" ", ", ", "\t", ""])
def test_a_whole_pack_on_one_line_is_read_in_threes(between):
    fans, note = read(between.join(name for fan in DEAL_1 for name in names(fan)))
    assert fans == DEAL_1
    assert "in threes, as 18 fans" in note


@pytest.mark.parametrize("between", ["\t", ",", ";", " ", " | "])
def test_a_fan_to_a_column(between):
    numbers = between.join(map(str, range(1, 19))) + "\n"
    for above in "", "Deal 1\n\n", numbers, headings(DEAL_1, between):
        fans, note = read(above + in_columns(DEAL_1, between))
        assert fans == DEAL_1
        assert "a fan to a column: 18 fans" in note


def test_columns_with_a_label_on_each_line():
    lines = zip(("Buried", "Middle", "Exposed"), in_columns(DEAL_1, ",").split(), strict=True)
    assert read("\n".join(map(",".join, lines)))[0] == DEAL_1


def test_columns_of_any_height_under_headings_or_from_solvitaire():
    random = Random(1)
    for _ in range(60):
        position = random_position(random, "fan", False, most=50)
        fans = tuple(filter(None, position.fans))
        printed = as_solvitaire_prints(position)
        sheet = headings(position.fans, ",") + in_columns(position.fans, ",")
        for text in printed, printed.expandtabs(), sheet:
            assert read(text)[0] == fans, text


def test_a_spreadsheet_of_a_later_round_needs_no_headings():
    fans = lucie.deal(1, "trefoil").play("7D").play("R").position.fans
    short = lucie.from_layout("KS 9H JS / QH TS 8H / 9S KH 7S / JH 8S 6H / QS 7H TH / 5H").deal.fans
    assert read(in_columns(fans, "\t"))[0] == fans
    assert read(in_columns(short, "\t"))[0] == short


def test_where_both_readings_are_possible_lines_are_fans_and_the_note_says_so():
    fans, note = read("TH QS JH\nKS JS\nQH KH")
    assert list(map(names, fans)) == [["10H", "QS", "JH"], ["KS", "JS"], ["QH", "KH"]]
    assert "a fan to a line. If it is 3 fans in columns" in note
    fans, note = read("Fan 1, Fan 2, Fan 3\nTH QS JH\nKS JS\nQH KH")
    assert list(map(names, fans)) == [["10H", "KS", "QH"], ["QS", "JS", "KH"], ["JH"]]


@pytest.mark.parametrize(
    "text", ["TH QS JH / KS JS / QH KH", "1: TH QS JH\n2: KS JS\n3: QH KH", "KS\nQS\nJS", "QS KS"]
)
def test_a_plain_layout_has_no_note(text):
    assert read(text)[1] == ""


def test_a_fan_that_no_game_has_is_refused():
    cards = [name for fan in DEAL_1 for name in names(fan)]
    with pytest.raises(BadInput, match="Line 1: no fan holds 26 cards"):
        read(" ".join(cards[:26]) + "\n" + " ".join(cards[26:]))


def test_a_fan_that_the_merci_made_long_is_one_fan():
    fans, note = read("KS QS JS TS 9S 8S 7S 6S KH QH JH TH 9H 8H 7H 6H 5H")
    assert (len(fans), note) == (1, "")


def test_ranks_as_numbers():
    piles = [[f"{rank(card) + 1}{SUITS[suit(card)]}" for card in fan] for fan in DEAL_1]
    assert read(json.dumps({"tableau piles": piles})) == (DEAL_1, "")
    assert read("\n".join(map(" ".join, piles)).lower()) == (DEAL_1, "")
    assert str(lucie.from_layout('{"tableau piles": [["12S", "13S"], ["13H"]]}')) == "QS KS"


def test_the_command_line_says_how_it_read_a_file(tmp_path, capsys):
    (tmp_path / "deal.csv").write_text(in_columns(DEAL_1, ","))
    assert main(["solve", str(tmp_path / "deal.csv"), "--variant", "fan", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["home"] == 47
    assert "a fan to a column" in err


@pytest.mark.parametrize("padding", [" ", "\t", "\u0301\u0316", "\n"])
def test_padding_up_to_the_limit_is_skipped(padding):
    """With a quadratic reader this takes most of a minute."""
    assert read(padding * (65000 // len(padding.encode())) + "KS") == (((51,),), "")


@pytest.mark.parametrize(("as_fans", "place"), [(False, "line"), (True, "fan")])
def test_a_fault_names_a_line_of_text_or_a_fan_that_was_tapped_in(as_fans, place):
    with pytest.raises(BadInput) as refusal:
        Reading().add_text("KS QS\nKH\nQH KS", as_fans=as_fans)
    assert str(refusal.value) == f"{place.title()} 3: KS is doubled; it is also on {place} 1."


def each_card(form, header=""):
    """A line for each card, in which `{fan}` and `{depth}` count from 1."""
    return lambda fans: (
        header
        + "\n".join(
            form.format(fan=number, depth=depth, card=card)
            for number, fan in enumerate(fans, 1)
            for depth, card in enumerate(fan, 1)
        )
    )


def each_fan(form, within=" ", between="\n", header=""):
    return lambda fans: (
        header
        + between.join(
            form.format(fan=number, cards=within.join(fan), size=len(fan))
            for number, fan in enumerate(fans, 1)
        )
    )


def side_by_side(within, between, across):
    line = each_fan("{cards}", within, between)
    return lambda fans: "\n".join(line(fans[at : at + across]) for at in range(0, 18, across))


DRESSINGS = {
    "labelled lists": each_fan("Fan {fan}\n{cards}", "\n", "\n\n"),
    "fan,card": each_card("{fan},{card}", "fan,card\n"),
    "card,fan": each_card("{card},{fan}"),
    "fan,depth,card": each_card("{fan},{depth},{card}", "fan,depth,card\n"),
    "Markdown": each_fan("| {fan} | {cards} |", header="| # | Cards |\n|---|---|\n"),
    "a column of sizes": each_fan("| {fan} | {cards} | {size} |", ", "),
    "#1": each_fan("#{fan} {cards}"),
    "en dashes": each_fan("{cards}", "–"),
    "wide gaps": side_by_side(" ", "    ", 6),
    "two spaces": side_by_side(" ", "  ", 3),
    "run together": side_by_side("", " ", 18),
    "commas within": side_by_side(",", " ", 6),
    "labels on one line": each_fan("{fan}: {cards}", between=" "),
}


@pytest.mark.parametrize("dressing", DRESSINGS)
def test_the_gaps_show_where_the_fans_end(dressing):
    later = tuple(filter(None, lucie.deal(1, "fan").play("7D").play("6D").position.fans))
    for fans in DEAL_1, later:
        assert read(DRESSINGS[dressing](list(map(names, fans))))[0] == fans


@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("Fan 1\nKS\nQS\n\nFan 2\nQH\nKH", "KS QS / QH KH"),
        ("fan,card\n1,KS\n1,QS\n2,QH\n2,KH", "KS QS / QH KH"),
        ("1: KS\n2:\n3: QS", "KS / QS"),
        ("KS\n\nQS\n\nJS", "KS / QS / JS"),
        ('{"tableau piles": [["KS"], ["QS"], [], ["JS"]]}', "KS / QS / JS"),
        (": KS\n: QS\n:\n: JS", "KS / QS / JS"),
        ("Fan: KS\nFan: QS", "KS / QS"),
        ("the first fan QS\nthe second fan KH KS", "QS / KH KS"),
        ("1.0,KS,QS\n2.0,KH,", "KS QS / KH"),
        ("[KS QS] [KH]", "KS QS / KH"),
        ("JD KS QS    KD QD JS", "JD KS QS / KD QD JS"),
        ("KS QS  JS 10S", "KS QS JS TS"),
        (" K♠  Q♠ 10♠  J♠  K♥\n#1 was hard", "KS QS TS JS KH"),
        ("KS QS #2 JS", "KS QS"),
    ],
)
def test_small_tables(text, layout):
    assert read(text)[0] == read(layout)[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("KS\nQS\n\nQH\nKH", "more than one way"),
        ("KS QS    KH QH", "more than one way"),
        ("1,1,KS\n1,2,QS\n2,1,QH\n2,2,KH", "more than one way"),
        ("fan,depth,card\n1,2,QS\n1,1,KS\n2,1,KH", "more than one way"),
        ("1 KS 4 QS\n2 KH QH", "Line 1: “4” is not a card"),
        ("KS QS 10\nKH QH 10", "Line 1: “10” is not a card"),
        ("King of spades", "“King of spades” is not a fan"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_a_heading_that_puts_the_exposed_card_first_gets_a_note():
    assert "buried card first" in read("fan,top,bottom\n1,QS,KS\n2,QH,KH")[1]
    assert read("fan,bottom,top\n1,QS,KS\n2,QH,KH")[1] == ""


@pytest.mark.parametrize("across", [2, 3, 4, 5, 6, 9])
@pytest.mark.parametrize("variant", ["fan", "trefoil"])
def test_columns_in_blocks_as_a_phone_shows_them(across, variant):
    dealt = tuple(filter(None, first_position(rules_for(variant), 1).fans))
    parts = [dealt[at : at + across] for at in range(0, len(dealt), across)]
    fans, note = read("\n".join(in_columns(part, " ") for part in parts))
    assert fans == dealt
    assert "a fan to a column" in note


def test_lines_in_blocks_are_still_fans():
    for down in 3, 6:
        parts = [map(names, DEAL_1[at : at + down]) for at in range(0, 18, down)]
        assert read("\n\n".join("\n".join(map(" ".join, part)) for part in parts))[0] == DEAL_1


@pytest.mark.parametrize(
    "heading", ["fan,front,middle,back", "Front card first:", "Top first", "Buried card last\nMine"]
)
def test_any_word_for_the_exposed_end_gets_the_note(heading):
    assert "buried card first" in read(f"{heading}\nQS,KS\nKH")[1]
    assert read("Back card first, front card last:\nQS,KS / KH")[1] == ""


@pytest.mark.parametrize("bullet", ["- ", ""])
def test_an_indented_list_is_not_taken_for_lone_cards(bullet):
    with pytest.raises(BadInput, match="more than one way"):
        read(f"{bullet}KS\n  {bullet}QS\n{bullet}QH\n  {bullet}KH")
    assert read(" KS\n QS\n10S\n JS") == read("KS / QS / TS / JS")
