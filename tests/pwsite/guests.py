"""Just enough of a browser to talk to a real server: cookies, forms and the stream."""

import re
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection, HTTPResponse
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.servers import Server


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Message
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.text)
        assert found, f"{pattern} is not in {self.text}"
        return found[0]


class Guest:
    """Always connects to loopback, whatever its Host header says."""

    def __init__(self, server: Server, **headers: str) -> None:
        self.port = server.port
        self.headers = {"Accept-Language": "en"} | headers
        self.cookies = SimpleCookie()

    def connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.port, timeout=30)

    def open(self, method: str, path: str, body=None, headers=None) -> HTTPResponse:
        cookies = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        connection = self.connect()
        own = {"Cookie": cookies, "Connection": "close"}
        connection.request(method, path, body, own | self.headers | (headers or {}))
        response = connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def send(self, method: str, path: str, body=None, headers=None) -> Reply:
        with self.open(method, path, body, headers) as response:
            return Reply(response.status, response.headers, response.read())

    def get(self, path: str, headers=None) -> Reply:
        return self.send("GET", path, headers=headers)

    def post(self, path: str, **fields: str) -> Reply:
        if "csrftoken" not in self.cookies:
            self.get("/")
        body = urlencode(fields | {"csrfmiddlewaretoken": self.cookies["csrftoken"].value})
        return self.send("POST", path, body, {"Content-Type": "application/x-www-form-urlencoded"})

    def found_campaign(self, gm_name: str = "Gunnel") -> str:
        """Returns the campaign's path."""
        return self.post("/campaigns/new/", name="Källaren", gm_name=gm_name).headers["Location"]

    def invitation(self, campaign: str) -> str:
        return self.get(f"{campaign}invite/").find(r"/join/[\w-]+/")

    def listen(self, campaign: str) -> HTTPResponse:
        return self.open("GET", f"{campaign}stream/", headers={"Accept-Encoding": "gzip"})


def next_number(stream: HTTPResponse, after: int = 0) -> int | None:
    """The first entry number above `after`, or None if the stream ends."""
    for _ in range(50):
        line = stream.readline()
        if not line:
            return None
        if (found := re.fullmatch(rb"data: (\d+)\n", line)) and int(found[1]) > after:
            return int(found[1])
    raise AssertionError("The stream neither moved on nor ended.")
