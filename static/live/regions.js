// Replaces the parts of a page that have changed on the server, without disturbing whoever uses it.
// docs/architecture.md describes the attributes and headers that the scripts in this folder use.
"use strict";

const regions = (() => {
  const byId = (id) => document.getElementById(id);
  const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=hidden], [readonly])";
  let shown = Number(document.body.dataset.entry ?? 0);
  const drawn = new WeakMap(); // what the server last sent for each region
  let held = null; // the newest reply, while a region is too busy to take it
  let awaitingDice = null; // the form whose choices are kept, in case its action is abandoned
  let pressed = null; // replacing what is under a finger would lose the tap

  const regionsIn = (root) =>
    [...root.querySelectorAll("[data-region]")].filter(
      (region) => (region.parentElement?.closest("[data-region]") ?? root) === root,
    );

  function shell(region) {
    const copy = region.cloneNode(true);
    for (const inner of regionsIn(copy)) inner.replaceWith(inner.id);
    return copy.outerHTML;
  }

  const FIELDS = ":is(input, select)[id]";
  const offered = new Map(); // what the server last had in each field of a form of choices
  const stateOf = (field) => `${field.checked} ${field.value}`;

  function remember(regions) {
    for (const region of regions) {
      drawn.set(byId(region.id), shell(region));
      for (const field of region.querySelectorAll(`[data-choices] ${FIELDS}`)) {
        offered.set(field.id, stateOf(field));
      }
    }
  }

  // Only what differs from the server's offer is the user's choice. The rest follows the server.
  const choicesIn = (region) =>
    [...region.querySelectorAll(`[data-chosen] ${FIELDS}`)].filter(
      (field) =>
        offered.get(field.id) !== stateOf(field) && (field.checked || field.type !== "radio"),
    );

  function restore({ id, type, checked, value }) {
    const field = byId(id);
    if (!field) return;
    if (type !== "radio" && type !== "checkbox") field.value = value;
    else if (field.value === value) field.checked = checked;
    field.form.dataset.chosen = "";
    return field.form;
  }

  function busy(old, fresh) {
    if (
      old.contains(pressed) || outbox.holds(old)
    ) return true;
    const answeredElsewhere = (form) =>
      form.matches("[data-fleeting] *") &&
      !fresh.querySelector(`#${form.closest("[data-fleeting]").id}`);
    if (
      old.matches("[data-dirty]") ||
      ![...old.querySelectorAll("[data-dirty]")].every(answeredElsewhere)
    ) return true;
    // Another key means another subject, such as the next turn. Only unsaved text outweighs that.
    if (old.dataset.key !== fresh.dataset.key) return false;
    const focused = document.activeElement;
    return (old.contains(focused) && focused.matches(`${TYPED}, select`)) ||
      !!old.querySelector(".menu[open]");
  }

  // htmx gives the focus back by id. Without one, it goes to the same control or else the region.
  function refocus(old, region) {
    // htmx forgets a selection that starts at 0, as one made by Tab does.
    if (old.id && document.activeElement.id === old.id && old.selectionEnd) {
      document.activeElement.setSelectionRange(old.selectionStart, old.selectionEnd);
    }
    if (region.contains(document.activeElement)) return;
    const looks = (each) =>
      ["hx-post", "hx-get", "href", "name", "aria-label"].map((name) => each.getAttribute(name))
        .join();
    const alike = [...region.querySelectorAll(old.tagName)].filter((each) =>
      looks(each) === looks(old) && !each.disabled
    );
    const same = alike.find((each) => each.textContent === old.textContent) ?? alike[0];
    same?.focus({ preventScroll: true });
    if (region.contains(document.activeElement)) return;
    if (!region.hasAttribute("tabindex")) region.tabIndex = -1;
    region.focus({ preventScroll: true });
  }

  // Safari has no scroll anchoring. These are what the reader sees, and where, to stand in for it.
  function anchors() {
    if (getComputedStyle(document.body).overflowAnchor === "auto") return [];
    const isStill = (element) => /sticky|fixed/.test(getComputedStyle(element).position);
    const still = [...document.querySelectorAll("main [data-region]")].filter(isStill);
    return [...document.querySelectorAll("main [id]")]
      .map((element) => [element, element.getBoundingClientRect()])
      .filter(([, { top, height }]) => height && top >= 0 && top < innerHeight)
      .filter(([element]) => !still.some((region) => region.contains(element)))
      .map(([{ id }, { top }]) => ({ id, top }));
  }

  function replace(old, fresh) {
    const same = old.dataset.key === fresh.dataset.key;
    const open = [...old.querySelectorAll("details[id][open]")];
    const chosen = choicesIn(old);
    const scrolled = [old, ...old.querySelectorAll("[data-scroller][id]")]
      .map(({ id, scrollLeft, scrollTop }) => [id, { scrollLeft, scrollTop }]);
    const { top, bottom } = old.getBoundingClientRect();
    const seen = top < 0 ? anchors() : [];
    const focused = old.contains(document.activeElement) && document.activeElement;
    htmx.swap(old, fresh.outerHTML, { swapStyle: "outerHTML", settleDelay: 0 });
    remember([fresh, ...fresh.querySelectorAll("[data-region]")]);
    if (focused) refocus(focused, byId(fresh.id));
    // The browser's scroll anchor was in the old region, and may now have jumped to what follows it.
    const anchor = seen.find(({ id }) => byId(id)?.offsetHeight) ??
      (top < 0 && bottom > 0 && { id: fresh.id, top });
    if (anchor) scrollBy(0, byId(anchor.id).getBoundingClientRect().top - anchor.top);
    if (!same) return byId(fresh.id).dispatchEvent(new Event("live:subject", { bubbles: true }));
    for (const [id, position] of scrolled) Object.assign(byId(id) ?? {}, position);
    for (const details of open) byId(details.id)?.setAttribute("open", "");
    for (const form of new Set(chosen.map(restore))) {
      form?.dispatchEvent(new Event("live:restored"));
    }
  }

  function update(fresh) {
    const old = byId(fresh.id);
    if (!old) return true;
    const changed = drawn.get(old) !== shell(fresh);
    if (changed && !busy(old, fresh)) {
      replace(old, fresh);
      return true;
    }
    return regionsIn(fresh).map(update).every(Boolean) && !changed;
  }

  function show(reply) {
    if (awaitingDice && reply && !reply.querySelector("[data-own-action]")) {
      byId(awaitingDice)?.removeAttribute("data-chosen");
      drawn.delete(byId(awaitingDice));
      awaitingDice = null;
    }
    held = reply && !regionsIn(reply).map(update).every(Boolean) ? reply : null;
    if (reply) document.dispatchEvent(new Event("live:updated"));
  }

  function parse(xhr) {
    const template = document.createElement("template");
    template.innerHTML = xhr.responseText;
    return template.content;
  }

  function showIfNewer(xhr, reply) {
    const entry = xhr.getResponseHeader("X-Entry");
    if (entry === null || Number(entry) < shown) return;
    shown = Number(entry);
    edits.follow(reply);
    show(reply);
  }

  // Hidden and not removed, since a message keeps an optional part of its form open.
  function clearFaults(within) {
    for (const field of within.querySelectorAll("[aria-invalid]")) {
      field.removeAttribute("aria-invalid");
    }
    for (const message of within.querySelectorAll(".fault:is([id$=_error], [role=alert])")) {
      message.hidden = true;
    }
  }

  const release = () => setTimeout(() => show(held));
  document.addEventListener("pointerdown", (event) => (pressed = event.target), true);
  for (const type of ["pointerup", "pointercancel"]) {
    // The click that follows a lifted finger must still find its element.
    document.addEventListener(
      type,
      () => setTimeout(() => ((pressed = null), release()), 60),
      true,
    );
  }
  document.addEventListener("focusout", release);
  document.addEventListener("toggle", release, true);
  document.addEventListener("input", ({ target }) => {
    const { form } = target;
    if (!form || form.matches("[role=search]")) return;
    clearFaults(target.closest(".field") ?? form);
    // Choices in a data-choices form are carried over to the new form, so it need not wait.
    if (form.matches("[data-choices]") && !target.matches(TYPED)) form.dataset.chosen = "";
    else form.dataset.dirty = "";
  });

  const entry = () => shown;
  const isBehind = (latest) => latest > shown;
  const redrawAround = (element) => drawn.delete(element.closest("[data-region]"));
  const keepChoicesOf = (form) => (awaitingDice = form?.id);

  remember(document.querySelectorAll("[data-region]"));

  return {
    parse,
    showIfNewer,
    entry,
    isBehind,
    redrawAround,
    keepChoicesOf,
    release,
    refocus,
    clearFaults,
  };
})();
