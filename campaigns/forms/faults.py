"""What is wrong with a file or a sheet, in the page's language."""

from django.utils.translation import gettext

from rulebook.schema import Malformed


def worded(fault: Malformed, *, alone: bool = True) -> str:
    problem = gettext(fault.wording)
    problem = problem % fault.facts if fault.facts else problem
    if fault.key:
        return f"{fault.key}: {problem}"
    return problem[:1].upper() + problem[1:] if alone else problem
