"""The pocket book as a download."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pwsite.pocket.book import book
from sheets.access import editable_character
from sheets.printing import Printout, pdf
from sheets.uploads import file_name


@require_safe
def pocket_pdf(request: HttpRequest, character_id: UUID) -> HttpResponse:
    seat, character = editable_character(request, character_id)
    title = _("Pocket book for %(name)s") % {"name": character.title}
    printout = Printout("pwsite/pocket.typ", book(seat, character), "", character.portrait_jpeg())
    disposition = content_disposition_header("download" in request.GET, f"{file_name(title)}.pdf")
    headers = {"Content-Disposition": disposition or "inline"}
    return HttpResponse(pdf([printout], title), "application/pdf", headers=headers)
