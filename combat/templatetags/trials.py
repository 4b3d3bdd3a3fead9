from django import template

from combat.trials.registry import trial_systems

register = template.Library()


@register.filter
def has_trials(system: str) -> bool:
    return system in trial_systems()
