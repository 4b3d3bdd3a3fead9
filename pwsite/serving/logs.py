"""Log lines. The tokens in links are ways in, so they are left out."""

import logging
import re


class WithoutTokens(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"/(join|signin|screen)/[\w-]+", r"/\1/…", super().format(record))
