"""A campaign with people but no characters, made the way that its people would make it."""

import pytest
from django.urls import reverse

from campaigns.models import Campaign
from tests.campaigns.devices import invitation
from tests.tables import Visitor


@pytest.fixture
def stranger(db):
    return Visitor()


@pytest.fixture
def gm(db):
    return Visitor()


@pytest.fixture
def campaign(gm):
    gm.post(reverse("new_campaign"), {"name": "Källaren", "gm_name": "Gunnel"})
    return Campaign.objects.get(name="Källaren")


@pytest.fixture
def join(campaign):
    def joined(name):
        device = Visitor()
        device.post(invitation(campaign), {"name": name})
        return device

    return joined


@pytest.fixture
def player(join):
    return join("Åke")
