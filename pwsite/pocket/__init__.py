"""The pocket book: all that one player may read, as a PDF for a phone."""
