"""A table's own rules on the pages: its tracks, its figures and the GM's words."""
