"""The tables that the school teaches on. Nothing here knows about a player or stored games.

The tables in `lessons.py` and the deals in `chapter_deals.py` are fixed. `puzzles.py` makes new
tables from a seed, by the themes, levels and bank in the files beside it. Start with `lessons.py`.
"""
