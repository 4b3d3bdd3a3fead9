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
    dialog.append(byId("alerts"));
    dialog.showModal();
  });
  dialog.addEventListener("close", () => dialog.open || document.body.append(byId("alerts")));
  onClick("[data-close]", (button) => button.closest("dialog").close());
  onClick("[data-open]", (button) => byId(button.dataset.open).showModal());
  // A rule opens on top of whatever is open, so that looking it up loses nothing.
  const aside = byId("aside");
  aside.addEventListener("htmx:afterSwap", () => aside.open || aside.showModal());
  aside.addEventListener("pointerdown", ({ target }) => target === aside && aside.close());
  dialog.addEventListener("pointerdown", ({ target }) => {
    if (target === dialog && !dialog.querySelector("[data-dirty]")) dialog.close();
  });
  const open = (html) =>
    htmx.swap("#dialog-body", html, { swapStyle: "innerHTML", settleDelay: 0 });

  function notify(notice) {
    htmx.swap("#notices", notice.outerHTML, { swapStyle: "innerHTML", settleDelay: 0 });
    const shown = byId("notices").firstElementChild;
    if (!shown.querySelector("[data-confirm]")) setTimeout(() => shown.remove(), 7000);
    return shown;
  }
  const notifyOf = (what) => notify(byId(`notice-${what}`).content.firstElementChild);
  onClick("[data-notice] button", (button) => button.closest("[data-notice]").remove());
  for (const type of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    document.addEventListener(type, ({ target, detail }) => {
      if (!target.matches("#outbox, #refresher")) {
        notifyOf(detail.xhr.status === 404 ? "gone" : "unreachable");
      }
    });
  }

  return { open, notify, notifyOf, onClick };
})();
