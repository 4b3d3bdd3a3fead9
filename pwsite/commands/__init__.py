"""One module per command, with `configure(parser)` and `run(options)`.

They are all imported to build the help, so each imports Django's models only inside `run`.
"""
