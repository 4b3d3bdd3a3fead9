"""The product's routes and the floor: a signed-in view that renders one line."""

from django.http import Http404, HttpRequest, HttpResponse
from django.template import engines
from django.urls import path

from pwsite import urls

_LINE = engines["django"].from_string("<p>{{ request.user.name }}</p>")


def floor(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        raise Http404
    return HttpResponse(_LINE.render({}, request))


urlpatterns = [path("floor/", floor), *urls.urlpatterns]
