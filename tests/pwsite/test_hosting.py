"""On the open internet: deploy/nginx.conf in a real nginx on loopback, and the settings for it."""

import shutil
import socket
import ssl
import subprocess
import time
from http.client import HTTPSConnection

import pytest

from tests.pwsite.guests import Guest, next_number
from tests.servers import PATIENCE, ROOT, Server, free_port
from tests.tunnel import make_certificate

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


class Nginx:
    def __init__(self, folder, server, more=""):
        self.folder, self.port, self.plain_port = folder, free_port(), free_port()
        make_certificate(folder)
        site = (ROOT / "deploy" / "nginx.conf").read_text()
        for old, new in {
            "/etc/letsencrypt/live/spel.example.org": folder,
            "spel.example.org": "spel.test",
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen [::]:80;": f"listen [::1]:{self.plain_port};" if has_ipv6() else "",
            "listen [::]:443 ssl http2;": f"listen [::1]:{self.port} ssl http2;" * has_ipv6(),
        }.items():
            assert old in site
            site = site.replace(old, str(new))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}"
            f"http {{ access_log access.log; {paths}{more}\n{site} }}"
        )

    def __enter__(self):
        self.process = subprocess.Popen(
            [NGINX, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        )
        deadline = time.monotonic() + PATIENCE
        while not (self.folder / "nginx.pid").exists():
            assert self.process.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()


class Outside(Guest):
    def __init__(self, nginx):
        super().__init__(nginx, Host="spel.test", Origin="https://spel.test")
        self.tls = ssl.create_default_context(cafile=nginx.folder / "fullchain.pem")

    def connect(self):
        return HTTPSConnection("127.0.0.1", self.port, timeout=30, context=self.tls)


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
def test_a_table_plays_behind_nginx_and_no_token_is_logged(own, tmp_path):
    own.environment |= {"PWSITE_URL": "https://spel.test", "PWSITE_PROXY": "127.0.0.1"}
    own.start()
    with Nginx(tmp_path, own) as nginx:
        gm, player = Outside(nginx), Outside(nginx)
        assert gm.get("/").headers["Strict-Transport-Security"] == "max-age=31536000"
        campaign = gm.found_campaign()
        invitation = gm.invitation(campaign)
        player.post(invitation, name="Åke")
        with player.listen(campaign) as stream:
            assert next_number(stream) == 2
            gm.post(f"{campaign}roll/", code="2T")
            assert next_number(stream, after=2) == 3
        for host in ("127.0.0.1", "::1") if has_ipv6() else ("127.0.0.1",):
            socket.create_connection((host, nginx.port), timeout=30).close()
            with socket.create_connection((host, nginx.plain_port), timeout=30) as plain:
                plain.sendall(f"GET {invitation} HTTP/1.0\r\nHost: spel.test\r\n\r\n".encode())
                assert f"Location: https://spel.test{invitation}".encode() in plain.recv(1000)
        own.stop()
        assert player.get(invitation).status == 502
    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert "Spelbordet is at" in logs
    assert invitation.split("/")[2] not in logs


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
def test_behind_an_nginx_that_buffers_streams_the_latest_number_can_be_asked_for(own, tmp_path):
    own.environment["PWSITE_URL"] = "https://spel.test"
    own.start()
    with Nginx(tmp_path, own, "proxy_ignore_headers X-Accel-Buffering;") as nginx:
        gm = Outside(nginx)
        campaign = gm.found_campaign()
        gm.post(f"{campaign}roll/", code="2T")
        assert gm.get(f"{campaign}stream/?once=1").text == "data: 2\n\n"
        assert Outside(nginx).get(f"{campaign}stream/?once=1").status == 404


@pytest.mark.parametrize(("proxy", "status"), [("", 429), ("192.0.2.1", 429), ("127.0.0.1", 422)])
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(own, proxy, status):
    # Checking a real password is slow on purpose.
    (own.data.parent / "quick.py").write_text(
        "from pwsite.settings import *\n"
        "PASSWORD_HASHERS = ['django.contrib.auth.hashers.MD5PasswordHasher']"
    )
    own.environment |= {"DJANGO_SETTINGS_MODULE": "quick", "PYTHONPATH": str(own.data.parent)}
    own.environment["PWSITE_PROXY"] = proxy
    own.start()

    def guess(address):
        guest = Guest(own, **{"X-Forwarded-For": address})
        return guest.post("/signin/", username="åke", password="wrong").status

    assert [guess("198.51.100.1") for _ in range(16)] == [422] * 15 + [429]
    assert guess("198.51.100.2") == status


def test_check_deploy_leaves_only_the_hosts_choices(own):
    own.environment["PWSITE_URL"] = "https://spel.test"
    said = own.run("check", "--deploy").stderr
    assert "identified 2 issues (0 silenced)" in said
    assert "SECURE_HSTS_INCLUDE_SUBDOMAINS" in said
    assert "SECURE_HSTS_PRELOAD" in said


@pytest.mark.parametrize(
    ("setting", "options", "reason"),
    [
        ({}, ["--workers", "2"], "several workers need PostgreSQL"),
        ({"PWSITE_PROXY": "nginx"}, [], "PWSITE_PROXY should be IP addresses"),
        ({"DATABASE_URL": "mysql://a:hemligt@127.0.0.1/b"}, [], "DATABASE_URL should look like"),
        ({"DATABASE_URL": "postgres://a:hemligt@127.0.0.1:x/b"}, [], "DATABASE_URL should look"),
        ({"DATABASE_URL": "postgres://a:hemligt@127.0.0.1:{}/b"}, [], "database at DATABASE_URL"),
    ],
)
def test_what_cannot_work_is_refused_in_one_line(tmp_path, setting, options, reason):
    server = Server(tmp_path)
    # Bound and not listening, so that it refuses connections.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        server.environment |= {name: value.format(port) for name, value in setting.items()}
        done = server.run("serve", "--port", "0", *options, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert reason in done.stderr
    assert "hemligt" not in done.stderr
