"""A plain exhaustive search: the referee for the solver, and the baseline of its benchmark.

It tries every build and every merci, remembers the tables it has seen, sends ready cards home and
stops at a win. It shares no code with the product.
"""


def explore(position, stop_at_win=True, most=float("inf"), pinned=()):
    """The heights at which the round can be left, and the number of positions visited.

    Cards that are `pinned` may not be built.
    """
    kings_fill = position.rules.kings_fill
    endings, seen = set(), set()
    stack = [(list(position.fans), list(position.heights), position.merci_open)]
    while stack and len(seen) < most:
        fans, heights, merci = stack.pop()
        moved = True
        while moved:
            moved = False
            for i, fan in enumerate(fans):
                if fan and heights[fan[-1] % 4] == fan[-1] // 4:
                    heights[fan[-1] % 4] += 1
                    fans[i], moved = fan[:-1], True
        key = (frozenset(fans), merci)
        if key in seen:
            continue
        seen.add(key)
        endings.add(tuple(heights))
        if stop_at_win and sum(heights) == 52:
            break
        tops = {fan[-1]: i for i, fan in enumerate(fans) if fan}
        for card, i in tops.items():
            for depth in range(len(fans[i]) - 1 if merci else 0):
                after = fans[:]
                after[i] = (*fans[i][:depth], *fans[i][depth + 1 :], fans[i][depth])
                stack.append((after, heights[:], False))
            j = tops.get(card + 4)
            if card >= 48 and kings_fill and () in fans:
                j = fans.index(())
            if j is not None and card not in pinned:
                after = fans[:]
                after[i], after[j] = fans[i][:-1], (*fans[j], card)
                stack.append((after, heights[:], merci))
    return endings, len(seen)


def par(position):
    return max(map(sum, explore(position)[0]))
