"""What is stored about the player's games, and what follows from it. See docs/formats.md.

A record holds the facts of one attempt at a deal or an exercise: what was played, and what help
was seen. Only `ledger.py` says what those facts count as. Start with `record.py`, then `store.py`.

- The text of a record: `fields.py` names and checks the fields, `formats.py` writes them as a
  row, and `marks.py` packs one of them. `migrations.py` reads what earlier releases wrote.
- Keeping records: `store.py` holds them, `index.py` finds them, and `texts.py` is the copy of
  localStorage beneath both. `upkeep.py` resets, and `backup.py` exports and imports.
- Old records: `folding.py` moves them into the volumes of `archive.py`, or for drill answers into
  `answers.py`.
- Playing: `attempt.py` keeps a game and its record in step. `resume.py` picks the game to open,
  and `preferred.py` has the rules that the player chose.
- Counting: `ledger.py` judges each record, `scoring.py` adds what only the solver knows, and
  `statistics.py` makes the totals. `tally.py` stores the totals of old records, and `count.py`
  keeps the latest count.
"""
