"""The tables that the school teaches on. Nothing here knows about a player or stored games.

The tables in `lessons.py` and the deals in `chapter_deals.py` are fixed. `puzzles.py` and
`rule_puzzles.py` search for new tables from a seed. Start with `lessons.py`.
"""
