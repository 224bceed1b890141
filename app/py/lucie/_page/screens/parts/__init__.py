"""The pieces that screens are put together from.

`board` moves cards, `helper` answers Hint and Why?, `pager` turns the pages of a reason, and
`drawing` makes the parts of a view. Exercises and questions share `assignment`. `aids`,
`reminders` and `result` are what a plain game says before, during and after play. The school adds
`prompts` to a lesson, `chapter_coach` to a chapter's deal, and `guided_trying` to both.
"""
