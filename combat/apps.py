from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        from campaigns.chronicle import register_cast
        from campaigns.frame import register_frame
        from campaigns.phrases import register_phrases
        from combat import cast, frame, phrases, registry
        from combat.trials import phrases as trial_phrases

        register_phrases(phrases.PHRASES)
        register_phrases(trial_phrases.PHRASES)
        register_frame(frame.tab_and_call)
        register_cast(cast.CAST)
        registry.load_systems()
