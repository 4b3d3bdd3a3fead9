"""Finds the browsers that the tests drive, and installs the missing ones where it can."""

import os
import shutil
import sys
from pathlib import Path

import checkout
from chromium import system_chromium

# WebKit and Firefox, by the program that shows that each package is there.
_DEBIAN_PACKAGES = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "firefox-esr": "firefox-esr",
    "Xvfb": "xvfb",
    "xauth": "xauth",
    "dbus-launch": "dbus-x11",
}
_GECKODRIVER = checkout.VENV / "geckodriver"


def install_chromium() -> None:
    # The tests measure pages, so they need a typeface as narrow as a phone's.
    if _has_apt() and not Path("/usr/share/doc/fonts-roboto-unhinted").exists():
        _apt_install(["fonts-roboto-unhinted"], "cannot install Roboto.")
    if system_chromium():
        return
    complaint = "cannot install Chromium; install it, or name one in PWSITE_CHROMIUM."
    if _has_apt():
        _apt_install(["chromium-headless-shell"], complaint)
    else:
        print("Using Playwright's own Chromium, which is downloaded once.", file=sys.stderr)
        playwright = [str(checkout.PYTHON), "-m", "playwright"]
        checkout.set_up([*playwright, "install", "chromium"], complaint)


def install_webkit_and_firefox() -> None:
    """Also puts geckodriver on the PATH."""
    if missing := [name for program, name in _DEBIAN_PACKAGES.items() if not shutil.which(program)]:
        complaint = f"--browsers needs these Debian packages: {' '.join(missing)}."
        if not _has_apt():
            checkout.fail(complaint)
        _apt_install(missing, complaint)
    os.environ["PATH"] += os.pathsep + str(_GECKODRIVER / "bin")
    if not shutil.which("geckodriver"):
        complaint = "--browsers needs geckodriver on the PATH, or micromamba to install it."
        if not shutil.which("micromamba"):
            checkout.fail(complaint)
        create = ["micromamba", "create", "-y", "-p", str(_GECKODRIVER)]
        checkout.set_up([*create, "-c", "conda-forge", "geckodriver"], complaint)


def _has_apt() -> bool:
    """Ubuntu's browser packages only point at snaps, which cannot be installed in a container."""
    if not Path("/etc/debian_version").exists() or os.geteuid() != 0:
        return False
    return "ubuntu" not in Path("/etc/os-release").read_text(encoding="utf-8").lower()


def _apt_install(packages: list[str], complaint: str) -> None:
    print(f"Installing {', '.join(packages)} with apt.", file=sys.stderr)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    checkout.set_up(["apt-get", "update"], complaint)
    checkout.set_up(["apt-get", "install", "-y", "--no-install-recommends", *packages], complaint)
