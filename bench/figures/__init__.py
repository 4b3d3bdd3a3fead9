"""The rest of a full run: each module's `measure(server)` yields bench.report.Figure rows.

The server is not started, and its data is the benchmark's own.
"""
