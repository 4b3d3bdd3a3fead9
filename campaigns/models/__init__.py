from campaigns.models.documents import Document, Roller
from campaigns.models.entries import Entry
from campaigns.models.people import Person, SignInLink, new_token
from campaigns.models.table import Campaign, Claim, OddsFor, Role, Seat, Waiting
from campaigns.models.tracked import Tracked

__all__ = [
    "Campaign",
    "Claim",
    "Document",
    "Entry",
    "OddsFor",
    "Person",
    "Role",
    "Roller",
    "Seat",
    "SignInLink",
    "Tracked",
    "Waiting",
    "new_token",
]
