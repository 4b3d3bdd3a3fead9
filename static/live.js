// Keeps a page in step with the server: its regions, the outbox for changes, and the stream.
// docs/architecture.md describes the attributes and headers used here.
"use strict";

const live = (() => {
  const byId = (id) => document.getElementById(id);
  const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=hidden], [readonly])";
  const page = document.body.dataset;
  let shown = Number(page.entry ?? 0);

  // Regions ---------------------------------------------------------------------------------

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
      old.contains(pressed) ||
      outbox.some((job) => old.contains(job.source) || old.contains(job.form))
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

  function replace(old, fresh) {
    const same = old.dataset.key === fresh.dataset.key;
    const open = [...old.querySelectorAll("details[id][open]")];
    const chosen = choicesIn(old);
    const { scrollTop } = old;
    const { top, bottom } = old.getBoundingClientRect();
    const focused = old.contains(document.activeElement) && document.activeElement;
    htmx.swap(old, fresh.outerHTML, { swapStyle: "outerHTML", settleDelay: 0 });
    remember([fresh, ...fresh.querySelectorAll("[data-region]")]);
    if (focused) refocus(focused, byId(fresh.id));
    // The browser's scroll anchor was in the old region, and may now have jumped to what follows it.
    if (top < 0 && bottom > 0) scrollBy(0, byId(fresh.id).getBoundingClientRect().top - top);
    if (!same) return byId(fresh.id).dispatchEvent(new Event("live:subject", { bubbles: true }));
    byId(fresh.id).scrollTop = scrollTop;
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

  // The outbox: changes go one at a time, in order, each with a token that a retry keeps --------

  const outbox = [];
  let sending = false;
  let leavingFor = null;

  const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1] ?? "";

  async function request(verb, path, source, options) {
    let xhr;
    source.addEventListener("htmx:beforeSend", (event) => (xhr = event.detail.xhr), { once: true });
    const asked = htmx.ajax(verb, path, { source, target: source, swap: "none", ...options });
    return asked.then(() => xhr, () => null);
  }

  function send(source, path, values, { repeatable = false, unasked = false } = {}) {
    const text = `${path} ${new URLSearchParams(values)}`;
    const form = source.form ?? source.closest("form");
    const dirty = form?.hasAttribute("data-dirty");
    form?.removeAttribute("data-dirty");
    if (repeatable || outbox.at(-1)?.text !== text) {
      outbox.push({ source, form, dirty, unasked, path, values, text, tap: newToken() });
      source.setAttribute("aria-busy", "true");
    }
    flush();
  }

  async function flush() {
    if (sending) return;
    sending = true;
    while (outbox.length) {
      const job = outbox[0];
      job.values.set("tap", job.tap);
      job.values.delete("csrfmiddlewaretoken");
      const headers = { "X-CSRFToken": cookie("csrftoken") };
      const xhr = await request("POST", job.path, byId("outbox"), { values: job.values, headers });
      if (!xhr?.status || xhr.status >= 500 || xhr.status === 403) break;
      outbox.shift();
      answered(job, xhr);
    }
    sending = false;
    byId("unsaved").hidden = !outbox.length;
    if (leavingFor && !outbox.length) location.assign(leavingFor);
    leavingFor = null;
    catchUp();
  }

  function forget(job) {
    job.source.removeAttribute("aria-busy");
    drawn.delete(job.source.closest("[data-region]"));
  }

  // A form that saves by itself leaves the writer in peace: neither text nor focus is taken away.
  function showFaults({ form, unasked }, corrected) {
    const quietly = unasked && !leavingFor;
    if (quietly && (form.matches("[data-dirty]") || outbox.some((next) => next.form === form))) {
      return;
    }
    leavingFor = null;
    corrected.setAttribute(form.matches("[data-choices]") ? "data-chosen" : "data-dirty", "");
    const open = [...form.querySelectorAll("details[id][open]")];
    const focused = form.contains(document.activeElement) && document.activeElement;
    htmx.swap(form, corrected.outerHTML, { swapStyle: "outerHTML", settleDelay: 0 });
    const shown = byId(corrected.id);
    const field = shown.querySelector("[aria-invalid=true]");
    for (const details of open) byId(details.id)?.setAttribute("open", "");
    field?.closest("details")?.setAttribute("open", "");
    if (focused) refocus(focused, shown);
    if (quietly) return;
    field?.focus();
    // In the middle, as a dialog's buttons and the tabs cover the edge.
    (field?.closest(".field")?.querySelector(".fault") ?? field ?? shown.querySelector(".fault"))
      ?.scrollIntoView({ block: "center" });
  }

  // A refused action for a turn that has passed must not keep that turn on the screen.
  function letGoIfStale(source, reply) {
    const subject = source.closest("[data-region][data-key]");
    const key = subject && reply.getElementById(subject.id)?.dataset.key;
    if (!key || key === subject.dataset.key) return;
    for (const form of subject.querySelectorAll("[data-dirty]")) form.removeAttribute("data-dirty");
  }

  function answered(job, xhr) {
    const reply = parse(xhr);
    const saved = xhr.status < 300;
    forget(job);
    if (xhr.getResponseHeader("HX-Redirect")) return;
    if (job.values.has("cancel")) awaitingDice = null;
    if (saved && job.form?.matches("[data-chosen]") && reply.querySelector("[data-own-action]")) {
      awaitingDice = job.form.id;
    } else if (saved) job.form?.removeAttribute("data-chosen");
    const dialog = reply.querySelector("[data-dialog]");
    const corrected = xhr.status === 422 && job.form?.id && reply.getElementById(job.form.id);
    if (corrected && job.form.isConnected) return showFaults(job, corrected);
    if (!saved && job.dirty && !job.form.matches("[data-choices]")) job.form.dataset.dirty = "";
    if (xhr.status === 409) letGoIfStale(job.source, reply);
    if (saved && job.form) clearFaults(job.form);
    if (dialog) controls.openDialog(dialog.outerHTML);
    else if (saved && job.source.closest("dialog") && !job.source.closest("[data-stay]")) {
      byId("dialog").close();
    }
    if (saved && job.form?.matches("[data-clear]")) job.form.reset();
    showIfNewer(xhr, reply);
    const notice = reply.querySelector("[data-notice]");
    if (notice) {
      controls.notify(notice).querySelector("[data-confirm]")?.addEventListener("click", () => {
        job.values.set("confirmed", "1");
        send(job.source, job.path, job.values);
      });
    } else if (!saved) {
      controls.notifyOf(xhr.status === 413 ? "too-large" : "gone");
      refresh();
    }
  }

  document.addEventListener("htmx:configRequest", (event) => {
    const { verb, elt, path, formData, triggeringEvent } = event.detail;
    if (verb !== "post" || elt.id === "outbox") return;
    event.preventDefault();
    send(elt, path, formData, { unasked: ["input", "change"].includes(triggeringEvent?.type) });
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target], [hx-get])");
    if (link && sending) {
      event.preventDefault();
      leavingFor = link.href;
    } else if (event.target.closest("#retry")) flush();
    else if (event.target.closest("#discard") && !sending) {
      outbox.splice(0).forEach(forget);
      byId("unsaved").hidden = true;
      refresh();
    }
  });
  addEventListener("beforeunload", (event) => outbox.length && !sending && event.preventDefault());

  // The stream, which carries only the campaign's latest entry number ----------------------------

  const SILENCE = 35000;
  let stream, watchdog, warning;
  let latest = shown;
  let refreshing = false;
  let again = false;

  async function refresh() {
    if (!page.stream) return;
    if (refreshing) return void (again = true);
    refreshing = true;
    const address = location.href;
    // With an anchor, htmx would scroll to it at every update.
    const xhr = await request("GET", address.split("#")[0], byId("refresher"));
    refreshing = false;
    if (xhr?.status === 404) return location.reload();
    if (xhr?.status !== 200) return lost();
    // A character that has moved to another campaign has another stream.
    if (!page.stream.includes(xhr.getResponseHeader("X-Campaign") ?? "")) return location.reload();
    if (address === location.href) showIfNewer(xhr, parse(xhr));
    else again = true;
    if (again) {
      again = false;
      refresh();
    }
  }

  function catchUp() {
    if (latest > shown && !sending) refresh();
  }

  function heard() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => ((byId("offline").hidden = false), connect()), SILENCE);
  }

  function lost() {
    disconnect();
    warning ??= setTimeout(() => (byId("offline").hidden = false), 1000);
    watchdog = setTimeout(connect, 2000);
  }

  function disconnect() {
    clearTimeout(watchdog);
    stream?.close();
  }

  function connect() {
    disconnect();
    // A browser allows six streams per host, so hidden tabs hold none.
    if (!page.stream || document.hidden) return;
    stream = new EventSource(page.stream);
    heard();
    stream.onmessage = ({ data }) => {
      heard();
      warning = clearTimeout(warning);
      byId("offline").hidden = true;
      latest = Number(data);
      catchUp();
    };
    stream.addEventListener("presence", () => byId("presence") && refresh());
    // A stream that is refused outright may mean that the seat is gone; asking for the page tells.
    stream.onerror = () => (stream.readyState === EventSource.CLOSED && refresh(), lost());
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", connect);
  addEventListener("online", connect);
  addEventListener("pagehide", disconnect);
  remember(document.querySelectorAll("[data-region]"));

  return { send };
})();
