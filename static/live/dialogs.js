// The dialog, the rule that opens on top of it, and notices.
"use strict";

const dialogs = (() => {
  const byId = (id) => document.getElementById(id);
  const dialog = byId("dialog");

  function onClick(selector, handler) {
    document.addEventListener("click", (event) => {
      const element = event.target.closest(selector);
      if (element) handler(element, event);
    });
  }

  // Everything outside a modal dialog is inert, so the alerts move in with it.
  dialog.addEventListener("htmx:afterSwap", ({ target }) => {
    if (!target.matches("#dialog-body, [data-dialog]") || dialog.open) return;
    clearWarnings();
    dialog.prepend(byId("alerts"));
    dialog.showModal();
  });
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    document.body.append(byId("alerts"));
    if (warnedIn === dialog) clearWarnings();
  });
  onClick("[data-close]", (button) => button.closest("dialog").close());
  onClick("[data-open]", (button) => byId(button.dataset.open).showModal());
  // A rule opens on top of whatever is open, so that looking it up loses nothing.
  const aside = byId("aside");
  aside.addEventListener("htmx:afterSwap", () => aside.open || aside.showModal());

  // It closes on the click and not on the touch, or the click would land on the page behind.
  // Its own scrollbar has the same target as the backdrop, so only the position tells them apart.
  for (const modal of [dialog, aside]) {
    const isOutside = ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = modal.getBoundingClientRect();
      return target === modal && (x < left || x > right || y < top || y > bottom);
    };
    let beganOutside = false;
    modal.addEventListener("pointerdown", (event) => (beganOutside = isOutside(event)));
    modal.addEventListener("click", (event) => {
      if (beganOutside && isOutside(event) && !modal.querySelector("[data-dirty]")) modal.close();
    });
  }
  const open = (html) =>
    htmx.swap("#dialog-body", html, { swapStyle: "innerHTML", settleDelay: 0 });

  // A warning or a refusal belongs to the dialog, the turn or the step that it was given in.
  let warnedIn = null;
  function clearWarnings() {
    byId("notices").querySelector(".warn, .bad")?.remove();
  }
  document.addEventListener("live:subject", ({ target }) => {
    if (target.id === "turn" || target.id === warnedIn?.id) clearWarnings();
  });

  function notify(notice, source) {
    warnedIn = source?.closest("dialog, [data-region][data-key]");
    htmx.swap("#notices", notice.outerHTML, { swapStyle: "innerHTML", settleDelay: 0 });
    const shown = byId("notices").firstElementChild;
    if (!shown.querySelector("[data-confirm]")) setTimeout(() => shown.remove(), 7000);
    return shown;
  }
  const notifyOf = (what) => notify(byId(`notice-${what}`).content.firstElementChild);
  onClick("[data-notice] button", (button) => button.closest("[data-notice]").remove());
  const isGone = (xhr) => xhr.status === 404 && xhr.getResponseHeader("X-Spelbordet");
  for (const type of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    document.addEventListener(type, ({ target, detail }) => {
      if (target.matches("#outbox, #refresher")) return;
      if (detail.xhr.status === 401) outbox.showSignedOut(true);
      else notifyOf(isGone(detail.xhr) ? "gone" : "unreachable");
    });
  }

  return { open, notify, notifyOf, clearWarnings, onClick };
})();
