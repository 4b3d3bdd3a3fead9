// Sends every hx-post, one at a time and in order, each with a token that a retry keeps. A change
// is stored in the browser until it is answered, and the next visit sends what is left.
"use strict";

const outbox = (() => {
  const byId = (id) => document.getElementById(id);
  const { person, seat } = document.body.dataset;
  const jobs = [];
  let sending = false;
  let leavingFor = null;
  // After Back, `location` is already the next page's while this one saves.
  let address = location.href;
  document.addEventListener("htmx:pushedIntoHistory", () => (address = location.href));

  const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1] ?? "";
  const sender = (job) =>
    person ? { "X-Person": job?.person ?? person, "X-Seat": job?.seat ?? seat } : {};
  const headersOf = (job) => ({ "X-CSRFToken": cookie("csrftoken"), ...sender(job) });

  async function request(verb, path, source, options) {
    let xhr;
    source.addEventListener("htmx:beforeSend", (event) => (xhr = event.detail.xhr), { once: true });
    const asked = htmx.ajax(verb, path, { source, target: source, swap: "none", ...options });
    // A 404 that is not our own comes from a tunnel whose server is off.
    const isOurs = () => xhr?.status !== 404 || xhr.getResponseHeader("X-Spelbordet");
    return asked.then(() => isOurs() ? xhr : null, () => null);
  }

  function store(job) {
    const { tap, path, values, page, draft, sent, repeatable } = job;
    const record = {
      path,
      page,
      draft,
      sent,
      repeatable,
      formId: job.form?.id,
      values: [...values],
    };
    job.stored = storage.keep("change", tap, record);
  }

  function forget(job) {
    jobs.splice(jobs.indexOf(job), 1);
    storage.drop("change", job.tap);
    job.source.removeAttribute("aria-busy");
    regions.redrawAround(job.source);
  }

  // A form that saves itself replaces its own save that has not yet left.
  function changesIn(form, values) {
    const last = jobs.at(-1);
    if (last?.form === form && last.unasked && !last.tried) forget(last);
    const earlier = jobs.filter((job) => job.form === form && job.sent);
    // The new save holds all that they do, so the next visit needs only that.
    for (const job of earlier) if (job.unasked) storage.drop("change", job.tap);
    return edits.narrow(form, values, earlier.map((job) => job.sent));
  }

  function send(source, path, values, { repeatable = false, unasked = false } = {}) {
    const form = source.form ?? source.closest("form");
    const own = form?.getAttribute("hx-post") === path;
    values.delete("csrfmiddlewaretoken");
    values.delete("tap");
    const text = `${path} ${new URLSearchParams(values)}`;
    const dirty = form?.hasAttribute("data-dirty");
    form?.removeAttribute("data-dirty");
    if (!repeatable && jobs.at(-1)?.text === text) return flush();
    const sent = own && edits.isEditing(form) ? changesIn(form, values) : undefined;
    if (unasked && sent && !Object.keys(sent).length) return regions.release();
    const draft = own && drafts.idOf(form);
    const tap = newToken();
    values.set("tap", tap);
    const job = { source, form, dirty, unasked, repeatable, path, values, text, sent, draft, tap };
    job.page = address;
    jobs.push(job);
    store(job);
    source.setAttribute("aria-busy", "true");
    flush();
  }

  function post(job) {
    job.tried = true;
    // An earlier visit's change must not take this page anywhere.
    const quiet = job.earlier ? { handler() {} } : {};
    const headers = { ...headersOf(job), ...(job.earlier && { "HX-Current-URL": job.page }) };
    return request("POST", job.path, byId("outbox"), { values: job.values, headers, ...quiet });
  }

  async function flush() {
    if (sending) return;
    sending = true;
    let xhr;
    while (jobs.length) {
      const job = jobs[0];
      xhr = await post(job);
      // Any whole page brings a new CSRF cookie, if that is all that was lost.
      if (xhr?.status === 403 && await fetch(location.href).catch(() => null)) {
        xhr = await post(job);
      }
      if (!xhr?.status || xhr.status >= 500 || [401, 403].includes(xhr.status)) break;
      // A backup has been restored, and these changes were made to what it replaced.
      if (xhr.getResponseHeader("HX-Refresh")) return [...jobs].forEach(forget);
      forget(job);
      if (xhr.status < 300) drafts.drop(job.draft);
      if (job.earlier) leaving.answered(job, xhr);
      else replies.apply(job, xhr);
    }
    sending = false;
    if (xhr?.status) showSignedOut(xhr.status === 401);
    byId("unsaved").hidden = !jobs.length || xhr?.status === 401;
    // In the offline copy, changes are expected to wait.
    const mayWait = (job) => job.stored && document.body.dataset.seen;
    if (leavingFor && jobs.every(mayWait)) location.assign(leavingFor);
    leavingFor = null;
    stream.catchUp();
  }

  // These requests outlive the page, but can arrive in any order. So a change that depends on its
  // place waits for the next visit.
  function sendLast() {
    const common = JSON.parse(document.body.getAttribute("hx-headers") ?? "{}");
    for (const job of jobs.filter((job, at) => !at || job.sent || job.repeatable)) {
      job.tried = true;
      const body = new URLSearchParams(job.values);
      const headers = { ...common, ...headersOf(job), "HX-Request": "true" };
      fetch(job.path, { method: "POST", body, headers, keepalive: true }).catch(() => null);
    }
  }

  // A page from the offline copy is older than the changes that wait, so they are put back in it.
  // The next save of such a form then builds on them.
  function putBack(job) {
    const form = byId(job.formId);
    if (job.sent && form?.getAttribute("hx-post") === job.path && edits.savesItself(form)) {
      const { fields, rows } = JSON.parse(job.values.get("started"));
      Object.assign(edits.baseOf(form), fields, rows);
      edits.write(form, job.sent);
      Object.assign(job, { form, source: form, unasked: true, tried: true, earlier: false });
    }
    for (const track of document.querySelectorAll(`[data-track="${CSS.escape(job.path)}"]`)) {
      const detail = Number(job.values.get("change"));
      track.dispatchEvent(new CustomEvent("live:unsent", { bubbles: true, detail }));
    }
  }

  function resume() {
    for (const record of storage.all("change")) {
      const values = new FormData();
      for (const [name, value] of record.values) values.append(name, value);
      const source = byId("outbox");
      jobs.push({ ...record, values, source, tap: record.id, earlier: true, stored: true });
    }
    if (document.body.dataset.seen) jobs.forEach(putBack);
    if (jobs.length) flush();
  }

  function showSignedOut(shown) {
    byId("signed-out").hidden = !shown;
    if (shown) document.dispatchEvent(new Event("live:signed-out"));
  }

  document.addEventListener("htmx:configRequest", (event) => {
    const { verb, elt, path, formData, headers, triggeringEvent } = event.detail;
    if (elt.id === "outbox") return;
    Object.assign(headers, sender());
    if (verb !== "post") return;
    event.preventDefault();
    send(elt, path, formData, { unasked: ["input", "change"].includes(triggeringEvent?.type) });
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target], [hx-get])");
    if (link && sending) {
      event.preventDefault();
      leavingFor = link.href;
    } else if (event.target.closest("[data-retry]")) flush().then(stream.refresh);
    else if (event.target.closest("#discard") && !sending) {
      [...jobs].forEach(forget);
      byId("unsaved").hidden = true;
      stream.refresh();
    }
  });
  addEventListener("beforeunload", (event) => {
    if (!sending && jobs.some((job) => !job.stored)) event.preventDefault();
  });

  const holds = (element) =>
    jobs.some((job) => element.contains(job.source) || element.contains(job.form));
  const isSending = () => sending;
  const isLeaving = () => !!leavingFor;

  // After a fault, neither a link nor a wizard's button that was waiting may leave it behind.
  function stay() {
    leavingFor = null;
    for (const job of jobs) job.values.delete("go");
  }

  return {
    send,
    request,
    flush,
    sendLast,
    resume,
    holds,
    isSending,
    isLeaving,
    stay,
    showSignedOut,
  };
})();
