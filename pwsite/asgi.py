"""The ASGI application. `pwsite serve` migrates and collects static files before it loads this."""

import gc
from importlib import import_module
from typing import cast

from django.conf import settings
from django.core.asgi import get_asgi_application
from django.db import connection

from pwsite.startup import start_django

start_django()

from campaigns.live.streams import App, Streams  # noqa: E402
from pwsite.serving.gate import Gate  # noqa: E402
from pwsite.serving.queueing import Queueing  # noqa: E402

application = Gate(Streams(Queueing(cast(App, get_asgi_application()))))

# With the views imported, this is what lasts. Looking through it for garbage would pause a request.
import_module(settings.ROOT_URLCONF)
gc.freeze()
# A page makes several thousand objects, nearly all of which go by themselves when it is sent.
gc.set_threshold(20_000)

if connection.vendor == "postgresql":
    from pwsite.serving.relay import Relay

    Relay().start()
