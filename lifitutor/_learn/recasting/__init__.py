"""Our lessons and levels on the club's own cards and board.

A `Template` is a bundled script, fitted to the club's game. `search` proposes a `Casting` for it,
and keeps as much of one as the engine plays alike. The engine cannot read the prose, so whoever
writes a sentence that leans on more than names, card texts and squares says so in `notes.yaml`.
"""
