// Sends every hx-post, one at a time and in order, each with a token that a retry keeps.
"use strict";

const outbox = (() => {
  const byId = (id) => document.getElementById(id);
  const jobs = [];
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
    if (repeatable || jobs.at(-1)?.text !== text) {
      jobs.push({ source, form, dirty, unasked, path, values, text, tap: newToken() });
      source.setAttribute("aria-busy", "true");
    }
    flush();
  }

  async function flush() {
    if (sending) return;
    sending = true;
    while (jobs.length) {
      const job = jobs[0];
      job.values.set("tap", job.tap);
      job.values.delete("csrfmiddlewaretoken");
      const headers = { "X-CSRFToken": cookie("csrftoken") };
      const xhr = await request("POST", job.path, byId("outbox"), { values: job.values, headers });
      if (!xhr?.status || xhr.status >= 500 || xhr.status === 403) break;
      jobs.shift();
      forget(job);
      replies.apply(job, xhr);
    }
    sending = false;
    byId("unsaved").hidden = !jobs.length;
    if (leavingFor && !jobs.length) location.assign(leavingFor);
    leavingFor = null;
    stream.catchUp();
  }

  function forget(job) {
    job.source.removeAttribute("aria-busy");
    regions.redrawAround(job.source);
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
      jobs.splice(0).forEach(forget);
      byId("unsaved").hidden = true;
      stream.refresh();
    }
  });
  addEventListener("beforeunload", (event) => jobs.length && !sending && event.preventDefault());

  const holds = (element) =>
    jobs.some((job) => element.contains(job.source) || element.contains(job.form));
  const isSending = () => sending;
  const isLeaving = () => !!leavingFor;
  const stay = () => (leavingFor = null);

  return { send, request, holds, isSending, isLeaving, stay };
})();
