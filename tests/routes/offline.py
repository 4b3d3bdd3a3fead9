"""What the service worker asks for."""

from tests.routes import ANYBODY, Scene, page

SCENE = Scene
ROUTES = {
    "offline_worker": page(ANYBODY),
    "offline_contents": page(ANYBODY),
    "offline_list": page(ANYBODY),
}
