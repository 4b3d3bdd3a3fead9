"""A real server with one table on it, and a look straight into its database."""

import json
import secrets
import sqlite3
from contextlib import closing

from tests.pwsite.guests import Guest
from tests.servers import Server

MOST_KP = 999

_SEED = f"""
import json
from django.test import Client
from tests.tables import Table, example
table = Table.of("parallel-worlds")
character = table.add_character(example("pw-ingrid") | {{"kp": {{"max": {MOST_KP}, "lost": 0}}}})
print(json.dumps({{
    "campaign": f"/campaigns/{{table.id}}/",
    "sheet": character.get_absolute_url(),
    "seat": str(table.owner.seat.id),
    "cookies": {{role: who.cookies["spelbordet"].value for role, who in vars(table).items()}},
}}))
"""


class Club:
    """On SQLite, or in a new database of `cluster`."""

    def __init__(self, folder, cluster=None):
        self.server, self.cluster = Server(folder), cluster
        self.url = cluster.new_database() if cluster else ""
        self.server.environment["DATABASE_URL"] = self.url
        self.server.run("migrate")
        made = json.loads(self.server.run("shell", "--no-imports", "-c", _SEED).stdout)
        self.campaign, self.sheet, self.seat = made["campaign"], made["sheet"], made["seat"]
        self._cookies = made["cookies"]

    def device(self, role, server=None):
        guest = Guest(server or self.server)
        guest.cookies.load({"spelbordet": self._cookies[role], "csrftoken": "x" * 32})
        return guest

    def tick(self, guest, token=""):
        """Takes one KP, as a tap on the sheet does."""
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": guest.cookies["csrftoken"].value,
            "HX-Request": "true",
            "HX-Current-URL": self.server.url + self.sheet,
        }
        body = f"change=1&tap={token or secrets.token_hex(8)}"
        return guest.send("POST", f"{self.sheet}pw/kp/", body, headers)

    def rows(self, query):
        if self.url:
            import psycopg

            with psycopg.connect(self.url) as connection:
                return connection.execute(query).fetchall()
        with closing(sqlite3.connect(self.server.data / "spelbordet.sqlite3")) as connection:
            return connection.execute(query).fetchall()

    @property
    def ticks(self):
        """The tokens of the ticks that are in the journal."""
        found = self.rows("SELECT token FROM campaigns_entry WHERE action = 'pw.mark_kp'")
        return [token for (token,) in found]

    @property
    def lost(self):
        ((data,),) = self.rows("SELECT CAST(data AS TEXT) FROM sheets_character")
        return json.loads(data)["kp"]["lost"]

    @property
    def last_entry(self):
        return self.rows("SELECT last_entry FROM campaigns_campaign")[0][0]
