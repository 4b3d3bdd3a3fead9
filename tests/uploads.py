"""Files as a browser sends them."""

import re
from base64 import b64encode
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image


def photo(size=(40, 50), colour="teal", kind="JPEG", **options):
    output = BytesIO()
    Image.new("RGB", size, colour).save(output, kind, **options)
    return output.getvalue()


def held(content):
    """A file as its preview sends it back."""
    return b64encode(content).decode()


def upload(visitor, content, route, *args, **data):
    file = SimpleUploadedFile("file", content)
    return visitor.post(reverse(route, args=args), {"file": file, **data})


def confirm(visitor, preview, **data):
    """Presses the button under a preview."""
    assert preview.status_code == 200, preview.text
    fields = dict(re.findall(r'name="(tap|held)" value="([^"]*)"', preview.text))
    return visitor.post(preview.request["PATH_INFO"], fields | data)
