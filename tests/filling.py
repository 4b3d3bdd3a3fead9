"""A page's fields as a browser would send them: untouched, or after somebody's random taps."""

from collections import defaultdict
from html.parser import HTMLParser


class Fields(HTMLParser):
    def __init__(self, html):
        super().__init__()
        # What is sent for each name, what else it offers, and which names take several values.
        self.sent, self.offered, self.several = defaultdict(list), defaultdict(list), set()
        self._select = None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, kind = given.get("name"), given.get("type", "text")
        if tag == "select":
            self._select = name
        elif tag == "option":
            self.offered[self._select].append(given["value"])
            if "selected" in given or not self.sent[self._select]:
                self.sent[self._select] = [given["value"]]
        elif tag == "input" and kind in ("radio", "checkbox"):
            self.offered[name].append(given.get("value", "on"))
            self.sent[name] += [given.get("value", "on")] * ("checked" in given)
            self.several |= {name} if kind == "checkbox" else set()
        elif tag == "input":
            self.sent[name].append(given.get("value", ""))
            if "data-min" in given or given.get("inputmode") == "decimal":
                lowest, highest = int(given.get("data-min", 1)), int(given.get("data-max", 99))
                self.offered[name] = list(map(str, range(max(lowest, -3), min(highest, 5) + 1)))

    def untouched(self):
        return dict(self.sent)

    def at_random(self, random, share=0.3):
        """With that share of the choices and figures changed."""
        sent = self.untouched()
        for name, offered in self.offered.items():
            if offered and random.random() < share:
                picked = random.choice(offered)
                toggled = [value for value in sent[name] if value != picked]
                toggled += [picked] * (picked not in sent[name])
                sent[name] = toggled if name in self.several else [picked]
        return sent
