from campaigns.models.documents import Document, Identity, Roller
from campaigns.models.entries import Concern, Entry
from campaigns.models.people import Person, SignInLink, new_token
from campaigns.models.table import Campaign, Claim, OddsFor, Role, Seat, Waiting
from campaigns.models.tracked import Tracked

__all__ = [
    "Campaign",
    "Claim",
    "Concern",
    "Document",
    "Entry",
    "Identity",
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
