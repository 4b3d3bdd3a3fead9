// Asks for one batch of trial fights at a time. Cancelling is ceasing to ask.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  const form = byId("trial-run");
  if (!form) return;
  const [cancel, goOn, fault] = ["trial-cancel", "trial-go-on", "trial-fault"].map(byId);
  let asking = null;

  function showButtons() {
    const focused = form.contains(document.activeElement);
    cancel.hidden = !asking;
    goOn.hidden = !!asking || !form.elements.run.value;
    if (focused) (asking ? cancel : goOn).focus();
  }

  async function batch(signal) {
    const body = new URLSearchParams(new FormData(form));
    const reply = await fetch(form.action, {
      method: "POST",
      body,
      signal,
      headers: { "HX-Request": "true" },
    });
    if (reply.status === 202) return new Promise((done) => setTimeout(done, 1000, ""));
    const parts = document.createElement("template");
    parts.innerHTML = await reply.text();
    if (!reply.ok) {
      return parts.content.querySelector("[data-notice] p")?.textContent ??
        form.dataset.unreachable;
    }
    for (const part of [...parts.content.children]) byId(part.id).replaceWith(part);
    return "";
  }

  async function run() {
    asking = new AbortController();
    const { signal } = asking;
    let failure = "";
    fault.hidden = true;
    showButtons();
    while (form.elements.run.value && !failure) {
      failure = await batch(signal).catch(() => form.dataset.unreachable);
    }
    asking = null;
    showButtons();
    if (signal.aborted) return;
    Object.assign(fault, { textContent: failure, hidden: !failure });
    if (!failure) {
      byId("announcer").textContent = document.querySelector("[data-verdict]").textContent;
    }
  }

  cancel.addEventListener("click", () => asking?.abort());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!asking) run();
  });
  run();
})();
