"""The forms on a page, as a browser holds them: they can be left open, changed and sent later."""

import json
from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class OpenForm:
    url: str
    # What is sent for each name, and for ticks and picks what is offered.
    values: dict = field(default_factory=dict)
    offered: dict = field(default_factory=dict)
    # The attributes of the fields that somebody can see.
    shown: dict = field(default_factory=dict)

    def send(self, visitor, **changes):
        """Everything in the form, as it stands or with these changes."""
        values = {name: given for name, given in (self.values | changes).items() if given != []}
        return visitor.post(self.url, values, headers={"HX-Request": "true"})

    def send_only(self, visitor, sent=(), **changes):
        """As static/live/edits.js sends changes to fields that are not in rows."""
        fields = json.loads(self.values["started"][0])["fields"]
        started = {"fields": {name: fields[name] for name in changes if name in fields}}
        values = changes | {"started": json.dumps(started | {"sent": sent})}
        return visitor.post(self.url, values, headers={"HX-Request": "true"})


class Parsed(HTMLParser):
    """`forms` are those that htmx posts, and `links` all that a link or a button would open."""

    def __init__(self, html):
        super().__init__()
        self.forms, self.links = [], []
        self._form = self._within = None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if link := given.get("hx-get") or (tag == "a" and given.get("href")):
            self.links.append(link)
        if tag == "form" and "hx-post" in given:
            self._form = OpenForm(given["hx-post"])
            self.forms.append(self._form)
        elif self._within and tag == "option" and "value" in given:
            self._form.offered.setdefault(self._within, []).append(given["value"])
            if "selected" in given or not self._form.values[self._within]:
                self._form.values[self._within] = [given["value"]]
        elif self._form and tag in ("input", "select", "textarea") and "name" in given:
            self._add_field(tag, given)

    def _add_field(self, tag, given):
        name, kind = given["name"], given.get("type", tag)
        values = self._form.values.setdefault(name, [])
        if kind != "hidden":
            self._form.shown[name] = given | {"type": kind}
        if kind in ("radio", "checkbox"):
            self._form.offered.setdefault(name, []).append(given.get("value", "on"))
            values += [given.get("value", "on")] * ("checked" in given)
        elif tag == "input":
            values.append(given.get("value") or "")
        else:
            self._within = name

    def handle_data(self, data):
        if self._within and self._form.shown[self._within]["type"] == "textarea":
            self._form.values[self._within] = [data.removeprefix("\n")]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._within = None
        elif tag == "form":
            self._form = None


def form_at(visitor, url, field_name):
    """The form with that field, on the page or in the dialog at `url`."""
    return form_in(visitor.get(url), field_name)


def form_in(response, field_name):
    return next(form for form in Parsed(response.text).forms if field_name in form.values)
