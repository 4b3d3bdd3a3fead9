"""Text from files, in the encodings that Notepad and Excel save."""

import json
import re

from rulebook.schema import Malformed, gettext_noop

# å, ä, ö, Å, Ä and Ö in each of the one-byte encodings that Swedish text is saved in.
_SWEDISH = {code: "åäöÅÄÖ".encode(code) for code in ("cp1252", "mac_roman", "cp850")}
_UTF8_LETTER = re.compile(rb"\xc3[\x84\x85\x96\xa4\xa5\xa9\xb6]")


def decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
    # Windows-1252 is what Notepad calls ANSI. Excel also offers those of old Macs and of DOS.
    likeliest = max(_SWEDISH, key=lambda code: sum(map(content.count, _SWEDISH[code])))
    try:
        if encoding == "utf-8" and not _UTF8_LETTER.search(content):
            return content.decode(likeliest)
    except UnicodeDecodeError:
        pass
    problem = gettext_noop("line %(line)s has a letter that cannot be read: save the file as UTF-8")
    raise Malformed("", problem, line=line)
