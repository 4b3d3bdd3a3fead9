from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        from campaigns.dice.pending import register_pending
        from campaigns.live.navigation import register_navigation
        from campaigns.phrases import register_phrases
        from sheets import navigation, pending, phrases, registry

        register_phrases(phrases.PHRASES)
        register_navigation(navigation.tabs)
        register_pending(pending.on_sheets)
        registry.load_systems()
