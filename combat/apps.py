from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        from campaigns.journal.concerns import register_finder
        from campaigns.journal.telling import load_tellings
        from campaigns.live.audience import register_shared_scene
        from campaigns.live.navigation import register_navigation
        from campaigns.phrases import register_phrases
        from combat import concerns, navigation, phrases, recap, registry
        from combat.running import running_fight
        from combat.trials import phrases as trial_phrases
        from sheets.night.recaps import register_draft

        register_phrases(phrases.PHRASES)
        register_phrases(trial_phrases.PHRASES)
        register_navigation(navigation.tab_and_call)
        register_finder(concerns.fight_under_way)
        register_shared_scene(running_fight)
        register_draft(recap.fights_tonight, place=1)
        registry.load_systems()
        load_tellings(self.name)
