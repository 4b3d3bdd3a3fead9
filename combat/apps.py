from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        from campaigns.frame import register_frame
        from campaigns.phrases import register_phrases
        from combat import frame, phrases, registry

        register_phrases(phrases.PHRASES)
        register_frame(frame.tab_and_call)
        registry.load_systems()
