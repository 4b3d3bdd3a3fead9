// What helps at the table: the GM's keyboard, a phone that gets attention and spoken results.
"use strict";

(() => {
  const find = (selector, root = document) => root.querySelector(selector);
  const usable = (element) =>
    !element.disabled && (element.closest(".menu") ?? element).getClientRects().length > 0;
  const shortcut = (key, root = document) =>
    [...root.querySelectorAll(`[data-shortcut~="${key}"]`)].find(usable);

  // The keyboard ----------------------------------------------------------------------------

  const targets = () =>
    [...(shortcut("t")?.querySelectorAll("input[type=radio]") ?? [])].filter(usable);

  function aim(radio) {
    radio?.focus();
    radio?.click();
  }

  // A dialog that a key has opened is ready to be typed in, and gives the focus back to its button.
  let openedByKey = false;
  function use(button) {
    openedByKey = !!button?.matches("[hx-get]");
    if (openedByKey) button.focus();
    button?.click();
  }
  find("#dialog").addEventListener("htmx:afterSettle", () => {
    if (openedByKey) find("#dialog [data-typed-first] input")?.focus();
    openedByKey = false;
  });

  const tell = (type, detail) => document.dispatchEvent(new CustomEvent(type, { detail }));

  function press(key) {
    const radios = targets();
    const chosen = radios.findIndex((radio) => radio.checked);
    if (key === "?") return find("#keys").showModal();
    if (key === "t") return aim(radios[(chosen + 1) % radios.length]);
    if (/^[1-9]$/.test(key)) return aim(radios[key - 1]);
    // Between rounds, the next step is initiative.
    if (key === "a") return use(shortcut("a") ?? find('#turn .next-step[data-shortcut~="i"]'));
    if (key === "j" || key === "k") return tell("fight:step", key === "j" ? 1 : -1);
    if ((key === "d" || key === "h") && chosen >= 0) tell("fight:target", radios[chosen].value);
    use(shortcut(key));
  }

  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches(
      "textarea, select, input:not([type=radio], [type=checkbox])",
    );
    if (typing && event.key === "Escape") event.target.blur();
    if (
      !find("#keys") || typing || find("dialog[open]") || event.repeat || event.ctrlKey ||
      event.metaKey || event.altKey
    ) return;
    // With the pad open, the digits are dice.
    const face = /^[1-9]$/.test(event.key) && find(`.pad details[open] [data-face="${event.key}"]`);
    if (!face && !/^[?a-z1-9]$/i.test(event.key)) return;
    event.preventDefault();
    if (face) face.click();
    else press(event.key.toLowerCase());
  });

  // Attention and announcements ---------------------------------------------------------------

  const SPOKEN =
    ".turn h2, .fight-log .entry:first-child .says, #latest .entry:first-child .says, [data-attention]";
  const spoken = () =>
    [...document.querySelectorAll(SPOKEN)].map((each) => each.textContent.trim());
  const calls = () => [...document.querySelectorAll("[data-attention]")];
  const occasion = (call) => `${call.dataset.attention} ${call.textContent}`;
  const cue = find("#cue");
  const cued = () => calls().find((call) => occasion(call) === cue.dataset.occasion);
  const title = document.title;
  let said = spoken();
  let known = calls().map(occasion);

  document.addEventListener("live:updated", () => {
    const now = spoken();
    const news = [...new Set(now)].filter((text) => !said.includes(text));
    if (news.length) find("#announcer").textContent = news.join(" ");
    said = now;

    const fresh = calls().find((call) => !known.includes(occasion(call)));
    if (known.length && !calls().length) document.title = title;
    if (!cued()) cue.hidden = true;
    known = calls().map(occasion);
    if (!fresh) return;
    const words = (find(".says", fresh) ?? fresh).textContent.trim();
    // One's own roll is in the dialog already.
    if (find("dialog[open] .says")?.textContent.trim() === words) return;
    document.title = `● ${words}`;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
    const glow = find("#glow");
    glow.hidden = false;
    setTimeout(() => (glow.hidden = true), 2400);
    // Somebody who is writing, or in a dialog, keeps their place and gets a cue that stays.
    cue.hidden = !find("dialog[open]") &&
      !document.activeElement.matches("textarea, input[type=text]");
    cue.dataset.occasion = occasion(fresh);
    find("p", cue).textContent = words;
    if (cue.hidden) fresh.scrollIntoView({ block: "nearest" });
  });

  function heed() {
    if (cue.hidden) return;
    cue.hidden = true;
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    cued()?.scrollIntoView({ block: "nearest" });
  }
  find(".primary", cue).addEventListener("click", heed);
  find(".plain", cue).addEventListener("click", () => (cue.hidden = true));
  find("#dialog").addEventListener("close", ({ target }) => target.open || heed());

  // On a phone the choices can be far below what comes of them, so whoever acts is taken back up.
  const newest = () => find("#log")?.dataset.key;
  let actedAfter = null;
  document.addEventListener("htmx:configRequest", ({ detail: { verb, elt } }) => {
    if (verb === "post" && elt.closest("#turn form, [data-acts], form:has([data-acts])")) {
      actedAfter = newest();
    }
  });
  find("#outbox").addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.xhr.status === 422) actedAfter = null;
  });
  document.addEventListener("live:updated", () => {
    if (actedAfter === null || actedAfter === newest()) return;
    actedAfter = null;
    if (scrollY) find(".turn")?.scrollIntoView();
  });

  // The screen stays awake in a fight. Plain http has no wake lock, so this is only an extra.
  let lock = null;
  async function stayAwake() {
    const wanted = !document.hidden && find(".fight, .board");
    if (wanted && !lock) {
      lock = navigator.wakeLock?.request("screen").catch(() => null);
      (await lock)?.addEventListener("release", () => (lock = null));
    } else if (!wanted && lock) (await lock)?.release();
  }
  for (const type of ["live:updated", "visibilitychange"]) {
    document.addEventListener(type, stayAwake);
  }
  stayAwake();
})();
