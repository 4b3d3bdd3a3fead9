from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        from campaigns.live.navigation import register_navigation
        from campaigns.phrases import register_phrases
        from sheets import navigation, phrases, registry

        register_phrases(phrases.PHRASES)
        register_navigation(navigation.tabs)
        registry.load_systems()
