// Puts a card that has been shown in front of its player, keeps an open card live, and zooms.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  const aside = byId("aside");
  const sent = new WeakMap(); // what the server last sent for each open card
  const seen = new Set(storage.all("shown")[0]?.times);
  const SEEN_KEPT = 40;

  // Nothing if the card is no longer this viewer's to see.
  async function read(url) {
    const response = await fetch(url);
    if (response.status === 404) return "";
    if (!response.ok) throw new Error(response.statusText);
    return regions.parse({ responseText: await response.text() }).firstElementChild.outerHTML;
  }

  function draw(holder, html) {
    htmx.swap(holder, html, { swapStyle: "innerHTML", settleDelay: 0 });
    sent.set(holder.firstElementChild, html);
  }

  // It opens on top of any dialog, so that nothing that is being typed there is lost.
  async function openNews() {
    const next = [...byId("shown")?.children ?? []].find(({ dataset }) => !seen.has(dataset.at));
    const { at } = next?.dataset ?? {};
    const isNewer = !aside.querySelector("[data-opened]") || at > (aside.dataset.at ?? "");
    if (!next || !isNewer || document.hidden) return;
    const html = await read(next.href);
    if (seen.has(at)) return;
    seen.add(at);
    storage.keep("shown", "cards", { times: [...seen].slice(-SEEN_KEPT) });
    if (!html) return;
    aside.dataset.at = at;
    draw(aside, html);
    aside.scrollTop = 0;
  }

  async function follow(card) {
    const html = await read(card.dataset.opened);
    // Drawing in a dialog that has been closed meanwhile would open it again.
    if (!card.closest("dialog[open]") || (sent.get(card) ?? card.outerHTML) === html) return;
    if (!html) card.closest("dialog").close();
    else if (!card.querySelector(".zoom[open]")) draw(card.parentElement, html);
  }

  // Out of touch, the stream says so and tries again.
  const quietly = (work) => work.catch(() => {});
  function catchUp() {
    document.querySelectorAll("dialog[open] [data-opened]").forEach((card) =>
      quietly(follow(card))
    );
    quietly(openNews());
  }
  document.addEventListener("live:updated", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  quietly(openNews());

  for (const dialog of [aside, byId("dialog")]) {
    dialog.addEventListener("close", () => {
      if (dialog.open) return;
      dialog.querySelector("[data-opened]")?.remove();
      quietly(openNews());
    });
  }

  dialogs.onClick("[data-opened] [data-card]", async (link, event) => {
    event.preventDefault();
    const holder = link.closest("[data-opened]").parentElement;
    const html = await read(link.dataset.card).catch(() => dialogs.notifyOf("unreachable") && "");
    if (html && link.closest("dialog[open]")) draw(holder, html);
  });

  // The point that was tapped, or else the middle, stays where it is.
  const MOST_ZOOM = 4;
  function zoom(viewer, level, x = innerWidth / 2, y = innerHeight / 2) {
    const pane = viewer.firstElementChild;
    const [across, down] = [pane.scrollLeft + x, pane.scrollTop + y];
    const old = pane.scrollWidth;
    viewer.dataset.level = Math.max(0, Math.min(MOST_ZOOM, level));
    const grown = pane.scrollWidth / old;
    pane.scrollTo(across * grown - x, down * grown - y);
  }
  dialogs.onClick("[data-zoom]", (link, event) => {
    event.preventDefault();
    link.nextElementSibling.dataset.level = 0;
    link.nextElementSibling.showModal();
  });
  dialogs.onClick("[data-zoom-by]", (button) => {
    const viewer = button.closest(".zoom");
    zoom(viewer, Number(viewer.dataset.level) + Number(button.dataset.zoomBy));
  });
  dialogs.onClick(".zoom img", (picture, { clientX, clientY }) => {
    const viewer = picture.closest(".zoom");
    zoom(viewer, Number(viewer.dataset.level) ? 0 : 2, clientX, clientY);
  });
})();
