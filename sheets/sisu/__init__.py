"""Sisu characters: making them, the sheet with its grids, rolls and print."""
