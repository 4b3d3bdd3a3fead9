"""Keeping things safe across all apps: backups, campaign files, the bin and format upgrades."""
