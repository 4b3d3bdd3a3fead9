from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        from campaigns.dice.pending import register_pending
        from campaigns.journal.filters import register_characters
        from campaigns.journal.telling import load_tellings
        from campaigns.live.navigation import register_navigation
        from campaigns.phrases import register_phrases
        from campaigns.writing import register_follow_up
        from sheets import latest, navigation, pending, phrases, registry
        from sheets.house import phrases as house_phrases
        from sheets.house.settling import refit_drafts, settle

        register_phrases(phrases.PHRASES)
        register_navigation(navigation.tabs)
        register_pending(pending.on_sheets)
        register_characters(latest.characters_to_filter_by)
        register_phrases(house_phrases.PHRASES)
        register_follow_up(refit_drafts)
        register_follow_up(settle)
        registry.load_systems()
        load_tellings(self.name)
