"""The ASGI application. `pwsite serve` migrates and collects static files before it loads this."""

import gc
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection

from pwsite.startup import start_django

start_django()

from campaigns.live.streams import Streams  # noqa: E402
from pwsite.serving.gate import Gate  # noqa: E402
from pwsite.serving.lanes import Lanes  # noqa: E402
from pwsite.serving.stopping import QuickStop  # noqa: E402

application = QuickStop(Gate(Streams(Lanes(get_wsgi_application()))))

# What is loaded now lives as long as the process, so the garbage collector need not scan it.
import_module(settings.ROOT_URLCONF)
gc.freeze()

if connection.vendor == "postgresql":
    from pwsite.serving.relay import Relay

    Relay().start()
