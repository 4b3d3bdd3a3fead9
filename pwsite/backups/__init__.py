"""Backups of the whole data folder: taking, restoring and upgrading them."""
