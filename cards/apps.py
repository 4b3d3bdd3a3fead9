from django.apps import AppConfig


class CardsConfig(AppConfig):
    name = "cards"

    def ready(self) -> None:
        from campaigns.live.navigation import register_navigation
        from campaigns.phrases import register_phrases
        from cards import navigation, nights, people, phrases
        from cards.models import Card, Figures, Writing
        from combat import signals
        from combat.registry import SYSTEMS
        from sheets.night.questions import register_people
        from sheets.night.recaps import register_draft

        for key, system in SYSTEMS.items():
            Card.types[key], Figures.types[key] = Writing, system.beast
        register_phrases(phrases.PHRASES)
        register_navigation(navigation.tabs)
        register_people(nights.people_to_oppose)
        register_draft(nights.shown_tonight)
        signals.fight_opening.connect(people.bring_wounds_along)
        signals.fight_ending.connect(people.keep_wounds)
