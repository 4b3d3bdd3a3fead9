"""Pages as a browser reads them, so that a test does not depend on how a template is indented."""

import re


def one_line(html):
    return " ".join(html.split())


def tight(html):
    """On one line, and with no space beside a tag."""
    return re.sub(r" ?(<[^>]*>) ?", r"\1", one_line(html)).replace(" >", ">")
