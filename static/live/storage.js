// What outlives a page in this browser: unsent changes and drafts. Each record has an owner, and
// is only given back to that person or to whoever has since been handed their seat.
"use strict";

const storage = (() => {
  const { person, seat } = document.body.dataset;
  const MONTH = 30 * 24 * 60 * 60 * 1000;
  const prefix = (kind) => `spelbordet:${kind}:`;

  // A browser may refuse storage, or have it full.
  function attempt(work) {
    try {
      return !!person && work();
    } catch {
      return false;
    }
  }

  const keep = (kind, id, record) =>
    attempt(() => {
      const stored = { person, seat, at: Date.now(), ...record, id };
      localStorage.setItem(`${prefix(kind)}${person}:${id}`, JSON.stringify(stored));
      return true;
    });

  const entries = (kind) =>
    attempt(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix(kind)))
        .map((key) => [key, JSON.parse(localStorage.getItem(key))])
        .filter(([, record]) => record.person === person || (seat && record.seat === seat))
    ) || [];

  const all = (kind) => entries(kind).map(([, record]) => record).sort((a, b) => a.at - b.at);

  function drop(kind, id) {
    for (const [key, record] of entries(kind)) if (record.id === id) localStorage.removeItem(key);
  }

  for (const { id, at } of all("draft")) if (Date.now() - at > MONTH) drop("draft", id);

  return { keep, all, drop };
})();
