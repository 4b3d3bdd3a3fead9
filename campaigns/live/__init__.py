"""What keeps open pages up to date: event streams, and the tabs above every page."""
