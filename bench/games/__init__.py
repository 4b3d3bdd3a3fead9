"""One module per game, whose `SCENARIO` is a bench.tables.Scenario."""
