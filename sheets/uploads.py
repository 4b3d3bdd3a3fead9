"""Files to and from the browser. Uploads are plain forms, as the outbox holds only text."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _

from campaigns.forms.faults import worded
from campaigns.forms.fields import Form
from campaigns.models import new_token
from campaigns.phrases import Words
from rulebook.archives import too_large
from rulebook.schema import Malformed

T = TypeVar("T")

# An iPhone turns its own format into JPEG when that is all that is accepted.
# HEIC is named by its ending, which is all that Windows knows it by.
PICTURE_TYPES = "image/jpeg,image/png,image/webp,image/gif,image/avif,image/bmp,.heic,.heif"
# File systems count bytes, 255 at most, and a letter can take four.
_FILE_NAME_LENGTH = 60


class UploadForm(Form, Generic[T]):
    """A file that `reader` turns into `found`.

    A preview sends the file back in `held`, so nothing is stored until it is confirmed.
    """

    file = forms.FileField(required=False, error_messages={"empty": _("The file is empty.")})
    found: T
    content = b""

    def __init__(
        self,
        request: HttpRequest,
        label: Words,
        reader: Callable[[bytes], T],
        limit: int,
        accept: str,
    ) -> None:
        super().__init__(*((request.POST, request.FILES) if request.method == "POST" else ()))
        self.reader, self.limit, self.tap = reader, limit, new_token()
        self.fields["file"].label = label
        self.fields["file"].widget.attrs |= {
            "accept": accept,
            "data-limit": limit,
            "data-too-large": worded(too_large("", limit)),
        }

    @property
    def confirmed(self) -> bool:
        return "held" in self.data

    @property
    def held(self) -> str:
        return b64encode(self.content).decode()

    def clean_file(self) -> Any:
        upload = self.cleaned_data["file"]
        try:
            self.content = upload.read(self.limit + 1) if upload else b64decode(self.data["held"])
        except (KeyError, ValueError):
            raise forms.ValidationError(_("Choose a file first.")) from None
        try:
            if len(self.content) > self.limit:
                raise too_large("", self.limit)
            self.found = self.reader(self.content)
        except Malformed as fault:
            raise forms.ValidationError(worded(fault)) from None
        return upload


def file_name(title: str, fallback: str = "Spelbordet") -> str:
    return " ".join(re.findall(r"\w[\w'-]*", title))[:_FILE_NAME_LENGTH].strip() or fallback


def download(content: bytes, title: str, suffix: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{file_name(title)}.{suffix}") or "attachment"
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
