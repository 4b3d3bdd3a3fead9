// The GM's selection in a fight. It follows the turn until another row is picked, and again once
// that row is let go or has had its own turn. Every panel is on the page, so a pick needs no request.
"use strict";

(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const idOf = (button) => button.parentElement.dataset.combatant;
  const rows = () => all("button.place");
  let picked = null;
  // The keys for damage pick the target, which stays selected only until the turn moves on.
  let forATarget = false;
  let up = null;
  let selected = null;

  function show() {
    const order = document.querySelector(".fight.led #order");
    if (!order) return;
    const ids = rows().map(idOf);
    const movedOn = up !== order.dataset.up && (picked === up || forATarget);
    if (movedOn || !ids.includes(picked)) picked = null;
    up = order.dataset.up;
    selected = picked ?? (up || ids[0]);
    for (const row of rows()) row.setAttribute("aria-pressed", idOf(row) === selected);
    for (const panel of all("[data-panel]")) panel.hidden = panel.dataset.panel !== selected;
    document.getElementById("selected").classList.toggle("picked", picked !== null);
  }

  function pick(id, target = false) {
    picked = id;
    forATarget = target;
    show();
  }

  document.addEventListener("click", ({ target }) => {
    const row = target.closest("button.place");
    if (row) pick(idOf(row) === picked ? null : idOf(row));
    else if (target.closest(".let-go")) pick(null);
  });

  // These come from the keyboard, in table.js.
  document.addEventListener("fight:target", ({ detail }) => {
    if (picked === null || forATarget) pick(detail, true);
  });
  document.addEventListener("fight:step", ({ detail }) => {
    const shown = rows().filter((row) => !row.closest("details:not([open])"));
    const next = shown.at((shown.map(idOf).indexOf(selected) + detail) % shown.length);
    if (!next) return;
    pick(idOf(next));
    next.focus();
  });

  // After each swap, so that a panel is shown again before it is given the focus back.
  document.addEventListener("htmx:afterSwap", show);
  document.addEventListener("DOMContentLoaded", show);
})();
