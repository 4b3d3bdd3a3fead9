// Saves a page when it is left or hidden, and tells the next visit of what could not be saved.
"use strict";

const leaving = (() => {
  const byId = (id) => document.getElementById(id);

  function saveForms() {
    for (
      const form of [...document.querySelectorAll("form[data-dirty]")].filter(edits.savesItself)
    ) {
      outbox.send(form, form.getAttribute("hx-post"), new FormData(form), { unasked: true });
    }
  }

  // iPhones never fire beforeunload, and a locked phone's page may never be woken.
  function leave() {
    saveForms();
    outbox.sendLast();
  }
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden ? leave() : outbox.flush());
  addEventListener("pageshow", ({ persisted }) => persisted && outbox.flush());

  // What is typed in a wizard's search for gear is added before its buttons go on, unless one of
  // the results has been used.
  document.addEventListener("input", ({ target: { form } }) => {
    if (form?.matches("[data-results]")) form.dataset.unadded = "";
  });
  document.addEventListener("click", ({ target }) => {
    for (const form of document.querySelectorAll("[data-unadded]")) {
      const used = target.closest(`#${form.dataset.results} button`);
      if (used) {
        delete form.dataset.unadded;
        drafts.drop(drafts.idOf(form));
      } else if (target.closest("[name=go]") && form.elements.q.value.trim()) form.requestSubmit();
    }
  }, true);

  // A refused change from an earlier visit stays, with its text, until it is taken up or discarded.
  function answered(job, xhr) {
    stream.refresh();
    if (xhr.status < 300) return;
    const reply = regions.parse(xhr);
    const { path, page, formId, sent, draft, values } = job;
    const reason = reply.querySelector("[data-notice] p, .fault")?.textContent.trim() ?? "";
    const base = JSON.parse(values.get("started") ?? "{}");
    const typed = sent ?? storage.all("draft").find(({ id }) => id === draft)?.values;
    if (!typed) return void (reason && dialogs.notify(reply.querySelector("[data-notice]")));
    const record = { path, page, formId, typed, reason, base: { ...base.fields, ...base.rows } };
    storage.keep("refused", job.tap, record);
    showRefused();
  }

  // Back in its form, the change is sent again, which shows the fault or the conflict in its place.
  function takeUp({ id, path, formId, typed, base }) {
    const form = byId(formId);
    if (form?.getAttribute("hx-post") !== path || !edits.savesItself(form)) return false;
    edits.write(form, typed);
    Object.assign(edits.baseOf(form), base);
    storage.drop("refused", id);
    outbox.send(form, path, new FormData(form));
    return true;
  }

  function showRefused() {
    byId("refused").replaceChildren();
    for (const record of storage.all("refused").filter((record) => !takeUp(record))) {
      const note = byId("refused-note").content.firstElementChild.cloneNode(true);
      const changed = Object.entries(record.typed)
        .filter(([name, value]) => `${value}` !== `${record.base[name]}`);
      note.querySelector("[data-reason]").textContent = record.reason;
      note.querySelector("[data-typed]").textContent = changed.flatMap(([, value]) => value).join(
        "\n",
      );
      note.querySelector("a").href = record.page;
      note.querySelector("a").hidden = record.page === location.href;
      note.querySelector("button").addEventListener("click", () => {
        storage.drop("refused", record.id);
        note.remove();
      });
      byId("refused").append(note);
    }
  }

  // Firefox puts a form's ticks and picks back on reload, beside figures made for other choices.
  for (const field of document.querySelectorAll("[data-stream] main :is(input, option)")) {
    if (field.matches("option")) field.selected = field.defaultSelected;
    else field.checked = field.defaultChecked;
  }

  document.addEventListener("DOMContentLoaded", () => {
    outbox.resume();
    showRefused();
  });

  return { answered };
})();
