"""The ASGI application. `pwsite serve` migrates and collects static files before it loads this."""

from typing import cast

from django.core.asgi import get_asgi_application
from django.db import connection

from pwsite.startup import start_django

start_django()

from campaigns.streams import App, Streams  # noqa: E402
from pwsite.gate import Gate  # noqa: E402
from pwsite.queueing import Queueing  # noqa: E402

application = Gate(Streams(Queueing(cast(App, get_asgi_application()))))

if connection.vendor == "postgresql":
    from pwsite.relay import Relay

    Relay().start()
