"""A campaign's world: choosing, showing, changing, importing and exporting it."""
