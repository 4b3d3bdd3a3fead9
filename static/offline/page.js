// Loaded over https only. It tells the service worker when its copy may be out of date, and marks a
// page that is shown from that copy until the server is back.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  const page = document.body.dataset;
  const mark = byId("last-seen");
  const workers = navigator.serviceWorker;
  const SOON = 1000;
  const REST = 5000;
  let timer;
  let updated = -Infinity;

  function update() {
    timer = clearTimeout(timer);
    updated = performance.now();
    workers?.getRegistration().then((registration) => registration?.active?.postMessage("update"));
  }

  function updateSoon() {
    timer ??= setTimeout(update, Math.max(SOON, updated + REST - performance.now()));
  }

  // A browser can refuse, as in a private window. The pages then work as they do on plain http.
  if (page.seat) workers?.register(mark.dataset.worker).catch(() => null);
  update();
  updated = -Infinity;
  workers?.addEventListener("controllerchange", updateSoon);
  document.addEventListener("live:updated", updateSoon);
  document.addEventListener("live:signed-out", updateSoon);
  document.addEventListener("visibilitychange", () => document.hidden && update());

  if (page.seen) {
    const when = new Date(Number(page.seen));
    const time = mark.querySelector("time");
    const parts = { day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" };
    time.dateTime = when.toISOString();
    time.textContent = when.toLocaleString(document.documentElement.lang, parts);
    mark.hidden = false;
    if (!page.stream) addEventListener("online", () => location.reload());
  }

  // A link that would ask the server for a dialog, such as a rule, leads to its kept page instead.
  document.addEventListener("click", (event) => {
    if (page.seen && event.target.closest("a[href][hx-get]")) event.stopPropagation();
  }, true);

  document.addEventListener("live:heard", () => {
    if (!byId("unsaved").hidden) outbox.flush();
    if (!page.seen) return;
    delete page.seen;
    mark.hidden = true;
    stream.refresh();
  });
})();
