from sheets.lykta.system import SYSTEM

from sheets.routes import character_routes

urlpatterns = [character_routes(SYSTEM)]
