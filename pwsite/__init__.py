"""Settings, root URLs, the ASGI entry and the `pwsite` command: what spans all the apps."""
