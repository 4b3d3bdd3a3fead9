"""Text from files, in the encodings that Notepad and Excel save."""

from rulebook.schema import Malformed, gettext_noop

# Windows-1252 is what Notepad calls ANSI. Excel also offers those of old Macs and of DOS.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "mac-roman", "cp850"),
)


def decoded(content: bytes) -> str:
    import chardet  # It is slow to import.

    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    try:
        return content.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError:
        raise Malformed("", gettext_noop("cannot be read as text: save it as UTF-8")) from None
