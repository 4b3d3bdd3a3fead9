from django.apps import AppConfig


class CardsConfig(AppConfig):
    name = "cards"

    def ready(self) -> None:
        from campaigns.live.navigation import register_navigation
        from campaigns.phrases import register_phrases
        from cards import navigation, people, phrases
        from cards.models import Card, Figures, Writing
        from combat import signals
        from combat.registry import SYSTEMS

        for key, system in SYSTEMS.items():
            Card.types[key], Figures.types[key] = Writing, system.beast
        register_phrases(phrases.PHRASES)
        register_navigation(navigation.tabs)
        signals.fight_opening.connect(people.bring_wounds_along)
        signals.fight_ending.connect(people.keep_wounds)
