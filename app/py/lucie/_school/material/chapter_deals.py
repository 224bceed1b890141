"""For the chapters of the school, whole deals that what has been taught so far is sure to win.

`python -m tools.chapter_deals` finds them again, and says exactly what is required of them. Each
chapter's shortest deal comes first.
"""

from lucie.rules import Rules, rules_for

DEALS: dict[str, tuple[int, ...]] = {
    "game": (107665, 89882, 76399, 28827, 88732, 54696, 93815, 80966),
    "lone": (16110, 3950, 11239, 38956, 25035, 1857, 21144, 1463),
    "free": (891, 462, 161, 501, 563, 46, 127, 473),
    "parent": (481, 255, 116, 585, 389, 522, 300, 28),
    "try": (13532, 11736, 14297, 2050, 15236),
    "stuck": (31, 226, 108, 11, 181, 429, 246, 30),
    "fork": (1, 13, 73, 80, 142, 49, 154),
    "redeal": (652, 271, 436, 874, 191, 448, 663),
    "merci": (235, 53, 205, 43, 103, 152, 24, 92),
}
# Earlier releases offered these. A win still counts for the chapter, but nothing is promised.
FORMER_DEALS = {"fork": (141,), "redeal": (387,)}


def rules_of(chapter: str) -> Rules:
    return rules_for(merci=chapter == "merci")
