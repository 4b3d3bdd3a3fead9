from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        from campaigns.frame import register_frame
        from campaigns.phrases import register_phrases
        from sheets import frame, phrases, registry

        register_phrases(phrases.PHRASES)
        register_frame(frame.tabs)
        registry.load_systems()
