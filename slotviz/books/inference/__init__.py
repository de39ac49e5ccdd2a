"""Working out a mapping from the books themselves.

An event's shape gives its possible readings (`board_readings`, `cell_readings`, `figure_readings`). Each is tried
on some books (`trial`), and the one under which they agree with themselves best is kept (`search`). A name only
breaks ties.
"""
