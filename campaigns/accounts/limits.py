"""Rate limits. A club of 600 people behind one IP address plays well within them."""

import hashlib
from dataclasses import dataclass
from functools import cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import TYPE_CHECKING

from django.conf import settings
from django.http import HttpRequest

from campaigns.live.broadcast import tell_other_workers

if TYPE_CHECKING:
    from limits import RateLimitItem
    from limits.strategies import RateLimiter

MINUTES = 10
_NOBODY = "-"


@dataclass(frozen=True)
class Allowance:
    """Uses allowed in ten minutes: per IP address, and per account at that address."""

    address: int
    account: int


ALLOWANCES = {
    "sign_in": Allowance(2000, 60),
    "wrong_guess": Allowance(600, 15),
    "join": Allowance(2000, 60),
    "account": Allowance(1500, 1500),
    # For visitors, not for a club's play. Each one stores a whole sample campaign.
    "demo": Allowance(100, 10),
    "upload": Allowance(2000, 120),
    "pdf": Allowance(3000, 600),
    "trial": Allowance(1000, 120),
    # A trial is fought in batches, a few each second.
    "trial_batch": Allowance(12_000, 4000),
}


class TooMany(Exception):
    """pwsite.middleware answers it with status 429."""


def spend(request: HttpRequest, allowance: str, who: object = None) -> None:
    """Counts one use, or raises TooMany. `who` is the signed-in account unless it is given."""
    check(request, allowance, who)
    if settings.RATE_LIMITED:
        keys = _keys(request, who)
        count(allowance, *keys)
        tell_other_workers("spent", allowance, *keys)


def check(request: HttpRequest, allowance: str, who: object = None) -> None:
    """Raises TooMany if the allowance is used up, without counting a use."""
    if settings.RATE_LIMITED:
        for window, keys in _windows(allowance, *_keys(request, who)):
            if not _limiter().test(window, *keys):
                raise TooMany


def count(allowance: str, address: str, who: str) -> None:
    for window, keys in _windows(allowance, address, who):
        _limiter().hit(window, *keys)


def _keys(request: HttpRequest, who: object) -> tuple[str, str]:
    who = who or request.user.pk
    digest = hashlib.sha256(str(who).encode(errors="replace")).hexdigest()[:16]
    return _network(request.META.get("REMOTE_ADDR", "")), digest if who else _NOBODY


def _network(text: str) -> str:
    try:
        address = ip_address(text)
    except ValueError:
        return _NOBODY
    if isinstance(address, IPv6Address):
        # One household has a whole /64 to pick addresses from.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def _windows(allowance: str, address: str, who: str) -> list[tuple["RateLimitItem", list[str]]]:
    from limits import RateLimitItemPerMinute

    most = ALLOWANCES[allowance]
    counted = [(most.address, [allowance, address])]
    if who != _NOBODY:
        counted.append((most.account, [allowance, address, who]))
    return [(RateLimitItemPerMinute(amount, MINUTES), keys) for amount, keys in counted]


@cache
def _limiter() -> "RateLimiter":
    # Importing it would add a tenth to the time that the server takes to start.
    from limits.storage import MemoryStorage
    from limits.strategies import FixedWindowRateLimiter

    return FixedWindowRateLimiter(MemoryStorage())
