"""One module per game, with `SYSTEM` and a `build()` that adds a campaign and returns its GM.

`party` is what they share.
"""
