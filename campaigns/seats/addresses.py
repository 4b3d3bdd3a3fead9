"""The addresses at which other devices can reach this server, for links and QR codes."""

from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString

# Adapters for containers, virtual machines and VPNs, which phones at the table cannot reach.
_VIRTUAL = (
    *("docker", "podman", "br-", "bridge", "veth", "virbr", "lxc", "lxd", "cni"),
    *("vmnet", "vmenet", "vnic", "vbox", "tun", "utun", "tap", "wg", "zt", "feth", "ppp", "ipsec"),
)
_VIRTUAL_WORDS = (
    *("virtual", "vmware", "parallels", "hyper-v", "wsl"),
    *("vpn", "tunnel", "wireguard", "wintun", "tailscale", "zerotier", "nordlynx", "hamachi"),
)
# Windows' own mobile hotspot is called a virtual adapter, but phones do connect to it.
_HOTSPOT_WORDS = "wi-fi direct"


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, read from its interfaces, the likeliest first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
        virtual = virtual and _HOTSPOT_WORDS not in name
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                at_home = str(address).startswith("192.168.")
                ranked.append((virtual, not address.is_private, not at_home, str(address)))
    return list(dict.fromkeys(rank[-1] for rank in sorted(ranked)))


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.strip("[]")).is_loopback
    return host == "localhost" or host.endswith(".localhost")


def far_origin() -> str:
    """PWSITE_URL, unless it names this computer alone."""
    return "" if is_loopback(urlsplit(settings.PUBLIC_URL).hostname or "") else settings.PUBLIC_URL


def came_from_afar(request: HttpRequest) -> bool:
    """Whether the request was made to PWSITE_URL."""
    host, _port = split_domain_port(request.get_host())
    named = host.strip("[]") == urlsplit(far_origin()).hostname
    return bool(far_origin()) and (named or request.is_secure())


def room_origins(request: HttpRequest) -> list[str]:
    """Where a phone on this computer's own network could open it, the likeliest first."""
    if not settings.LAN:
        return []
    host, port = split_domain_port(request.get_host())
    hosts, far_host = lan_addresses(), urlsplit(far_origin()).hostname
    if hosts[:1] == [far_host]:
        # PWSITE_URL is itself the way in from the room.
        return []
    if came_from_afar(request) or request.is_secure():
        port = request.get_port()
    elif not is_loopback(host):
        hosts.insert(0, host)
    near = [host for host in dict.fromkeys(hosts) if host != far_host]
    return [f"http://{host}:{port}" if port else f"http://{host}" for host in near]


def reachable_origins(request: HttpRequest) -> list[str]:
    """Where a phone could open this server, the asker's own way first. Empty when none can."""
    far, near = [far_origin()] if far_origin() else [], room_origins(request)
    return far + near if came_from_afar(request) else near + far


def own_origin(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")


def qr_svg(url: str, title: str) -> SafeString:
    code = segno.make(url, error="m", micro=False)
    return SafeString(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title))
