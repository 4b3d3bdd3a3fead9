"""The invitation: joining with a name, and what the GM's page says about phones."""

import re

import ifaddr
import pytest
from django.urls import reverse

from campaigns.models import Person, Role
from campaigns.seats.addresses import lan_addresses
from campaigns.seats.seating import found_campaign
from tests.campaigns.devices import at, has_access, invitation, person_on, seat_on


def test_a_name_is_all_it_takes(campaign, stranger):
    reply = stranger.post(invitation(campaign), {"name": "  Ärla   Ek "})
    seat = seat_on(stranger, campaign)
    assert reply.url == campaign.get_absolute_url()
    assert (seat.name, seat.role) == ("Ärla Ek", Role.PLAYER)


def test_opening_the_invitation_seats_nobody(campaign, stranger):
    assert "Källaren" in stranger.get(invitation(campaign)).text
    assert campaign.seats.count() == 1


def test_joining_again_leads_to_the_same_seat(campaign, player):
    assert player.post(invitation(campaign), {"name": "Örjan"}).url == campaign.get_absolute_url()
    assert (campaign.seats.count(), seat_on(player, campaign).name) == (2, "Åke")


@pytest.mark.parametrize(
    ("name", "message"), [(" ", "is required"), ("x" * 81, "At most 80"), ("a\0b", "Null")]
)
def test_a_bad_name_gets_a_message_and_makes_no_account(campaign, stranger, name, message):
    reply = stranger.post(invitation(campaign), {"name": name})
    assert reply.status_code == 422
    assert message in reply.text
    assert f'value="{name}"' in reply.text
    assert Person.objects.count() == 1


def test_a_namesake_is_first_offered_the_old_seat(campaign, player, stranger):
    assert (
        "Åke already has a seat here" in stranger.post(invitation(campaign), {"name": "åke"}).text
    )
    assert campaign.seats.count() == 2
    stranger.post(invitation(campaign), {"name": "Åke", "somebody_else": "1"})
    assert seat_on(stranger, campaign) != seat_on(player, campaign)


def test_seats_are_offered_in_swedish_order(campaign, join, stranger):
    for name in ("Örjan", "Åke", "Zacke", "Ärla", "Łucja"):
        join(name)
    offered = stranger.get(invitation(campaign)).context["seats"]
    assert [seat.name for seat in offered] == ["Łucja", "Zacke", "Åke", "Ärla", "Örjan"]


def test_a_name_is_shown_as_text(campaign, gm, join, stranger):
    join("""<b>"O'Hara"</b> {{ 7*7 }}""")
    shown = "&lt;b&gt;&quot;O&#x27;Hara&quot;&lt;/b&gt; {{ 7*7 }}"
    pages = [gm.get(at(campaign, route)).text for route in ("invite", "journal")]
    for page in (*pages, stranger.get(invitation(campaign)).text):
        assert shown in page
        assert "O'Hara" not in page


def test_a_replaced_invitation_is_dead_but_seats_are_kept(campaign, gm, player, stranger):
    old = invitation(campaign)
    gm.post(at(campaign, "replace_invitation"))
    assert stranger.post(old, {"name": "Sen"}).status_code == 404
    assert stranger.get(invitation(campaign)).status_code == 200
    assert has_access(player, campaign)


def test_only_the_gm_sees_and_replaces_the_invitation(campaign, player):
    old = invitation(campaign)
    assert player.get(at(campaign, "invite")).status_code == 404
    assert player.post(at(campaign, "replace_invitation")).status_code == 404
    assert invitation(campaign) == old


def test_nobody_can_join_a_character_made_alone(player, stranger):
    alone = found_campaign(person_on(player), "parallel-worlds", "", {}).campaign
    assert player.get(at(alone, "invite")).status_code == 404
    assert stranger.get(reverse("join", args=[alone.invitation])).status_code == 404


@pytest.fixture
def interfaces(monkeypatch):
    def pretend(**addresses):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return pretend


@pytest.mark.parametrize(
    ("lan", "public_url", "advice"),
    [
        (False, "", "scripts/serve --lan"),
        (True, "", "This computer has no network address."),
        (True, "http://localhost:8000", "PWSITE_URL names this computer alone."),
    ],
)
def test_no_qr_code_that_cannot_work(campaign, gm, settings, interfaces, lan, public_url, advice):
    settings.LAN, settings.PUBLIC_URL = lan, public_url
    interfaces(lo="127.0.0.1")
    page = gm.get(at(campaign, "invite"), headers={"host": "localhost"}).text
    assert 'class="qr"' not in page
    assert "Phones cannot connect yet" in page
    assert advice in page


def test_each_address_gets_a_qr_code_and_there_is_help(campaign, gm, settings, interfaces):
    settings.LAN = True
    interfaces(eth0="10.0.0.7", wlan0="192.168.1.20")
    reply = gm.get(at(campaign, "invite"), headers={"host": "127.0.0.1:8000"})
    assert [url for url, _ in reply.context["links"]] == [
        f"http://{address}:8000{invitation(campaign)}" for address in ("192.168.1.20", "10.0.0.7")
    ]
    assert reply.text.count('class="qr"') == 2
    assert all(words in reply.text for words in ("firewall", "Guest Wi-Fi", "several addresses"))


@pytest.mark.parametrize(
    ("public_url", "in_the_room", "far"),
    [
        ("https://bordet.example.org", "http://192.168.1.20:8000", True),
        ("http://100.64.0.5:8000", "http://192.168.1.20:8000", True),
        ("http://192.168.1.20:8000", "http://192.168.1.20:8000", False),
    ],
)
def test_the_invitation_has_a_link_for_the_room_and_one_for_far_away(
    campaign, gm, settings, interfaces, public_url, in_the_room, far
):
    settings.LAN, settings.PUBLIC_URL = True, public_url
    interfaces(wlan0="192.168.1.20", tailscale0="100.64.0.5")
    page = gm.get(at(campaign, "invite"), headers={"host": "127.0.0.1:8000"}).text
    shown = dict(re.findall(r'id="(\w+)-link"[^>]*value="([^"]+)/join/', page))
    assert shown == {"join": in_the_room} | ({"far": public_url} if far else {})


def test_the_likeliest_address_comes_first(interfaces):
    interfaces(
        lo="127.0.0.1",
        vmnet8="192.168.0.1",
        unplugged="169.254.3.4",
        ipv6=("fd00::7", 0, 0),
        eth0="10.0.0.7",
        wlan0="192.168.1.20",
    )
    assert lan_addresses() == ["192.168.1.20", "10.0.0.7", "192.168.0.1"]


@pytest.mark.parametrize(
    "other",
    ["bridge100", "WireGuard Tunnel", "Hyper-V Virtual Ethernet Adapter", "vmenet0", "ztly5q4a"],
)
def test_a_phones_hotspot_comes_before_a_virtual_machine_or_a_tunnel(interfaces, other):
    interfaces(**{other: "192.168.64.1", "en0": "172.20.10.2"})
    assert lan_addresses() == ["172.20.10.2", "192.168.64.1"]


def test_the_laptops_own_hotspot_is_no_virtual_machine(interfaces):
    hotspot = {"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1"}
    interfaces(Ethernet="10.0.0.7", **hotspot)
    assert lan_addresses() == ["192.168.137.1", "10.0.0.7"]


def test_the_invitation_says_to_scan_with_the_camera_app(campaign, gm, settings, interfaces):
    settings.LAN = True
    interfaces(wlan0="192.168.1.20")
    page = gm.get(at(campaign, "invite"), headers={"host": "localhost"}).text
    assert "with the Camera app" in page


def test_without_a_cookie_ones_old_seat_is_offered_first(campaign, player, stranger):
    page = stranger.get(invitation(campaign)).text
    assert page.index("Pick your seat") < page.index("Åke") < page.index("Your name")
    assert "Gunnel" not in page
    front = stranger.get("/").text
    assert front.index("Get your seat back") < front.index(reverse("new_campaign"))
    assert "Get your seat back" not in player.get("/").text


def test_an_invitation_can_be_pasted_where_there_is_no_address_bar(campaign, stranger):
    link = f" Kom! http://192.168.1.20:8000{invitation(campaign)} "
    assert stranger.get("/", {"link": link}).url == invitation(campaign)
    assert "not an invitation" in stranger.get("/", {"link": "http://spel.test/"}).text
