"""D6 Fantasy characters: making them, the sheet, the body and print."""
