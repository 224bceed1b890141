"""The pieces that screens are put together from.

`board` moves cards, `helper` answers Hint and Why?, `pager` turns the pages of a reason, and
`drawing` makes the parts of a view. Exercises and questions share `assignment`. `aids`,
`reminders` and `result` are what a plain game says before, during and after play.
"""
