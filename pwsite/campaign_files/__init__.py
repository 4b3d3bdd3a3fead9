"""One campaign as a zip file, exported and imported."""
