// Listens for the campaign's latest entry number, and asks for the page again when it is behind.
// While the stream is silent, as it is behind a proxy that buffers, it asks for that number instead.
"use strict";

const stream = (() => {
  const byId = (id) => document.getElementById(id);
  const page = document.body.dataset;
  const SILENCE = 35000;
  const FIRST_WORD = 3000;
  const PAUSE = 2000;
  let source, watchdog, warning, lastWord;
  // Set when the server has answered a question that the stream should have made needless.
  let doubted = false;
  let latest = 0;
  let refreshing = false;
  let again = false;
  let stopped = false;

  // What the page was about is gone. `data-gone` names a better place than an error page.
  function leave() {
    const instead = document.querySelector("[data-gone]")?.dataset.gone;
    if (instead) location.replace(instead);
    else location.reload();
  }

  async function refresh() {
    if (!page.stream || stopped) return;
    if (refreshing) return void (again = true);
    refreshing = true;
    const wasSignedOut = !byId("signed-out").hidden;
    const address = location.href;
    // With an anchor, htmx would scroll to it at every update.
    const xhr = await outbox.request("GET", address.split("#")[0], byId("refresher"));
    refreshing = false;
    if (stopped) return;
    if (xhr?.status) outbox.showSignedOut(xhr.status === 401);
    // The reply to a change that is on its way may be about to take the page elsewhere.
    if (xhr?.status === 404) return outbox.isSending() || leave();
    if (xhr?.status !== 200) return lost();
    // A character that has moved to another campaign has another stream.
    if (!page.stream.includes(xhr.getResponseHeader("X-Campaign") ?? "")) return location.reload();
    if (wasSignedOut) outbox.flush();
    if (address === location.href) regions.showIfNewer(xhr, regions.parse(xhr));
    else again = true;
    if (again) {
      again = false;
      refresh();
    }
  }

  function catchUp() {
    if (regions.isBehind(latest) && !outbox.isSending()) refresh();
  }

  function next(step, delay) {
    clearTimeout(watchdog);
    watchdog = setTimeout(step, delay);
  }

  function heard(number, floor) {
    // A number below what the page showed beforehand means that the database has been restored.
    if (number < floor) return location.reload();
    warning = clearTimeout(warning);
    byId("offline").hidden = true;
    latest = number;
    document.dispatchEvent(new Event("live:heard"));
    if (!byId("signed-out").hidden) refresh();
    catchUp();
  }

  async function ask() {
    const [asker, floor] = [source, regions.entry()];
    const url = new URL(page.stream, location.href);
    url.searchParams.set("once", "1");
    const reply = await fetch(url, { signal: AbortSignal.timeout(8000) }).catch(() => null);
    const number = (await reply?.text().catch(() => ""))?.match(/^data: (\d+)/)?.[1];
    if (asker !== source) return;
    // A refusal may mean that the seat is gone; asking for the page tells.
    if (!number) return reply && refresh(), lost();
    doubted = true;
    const closed = source.readyState === EventSource.CLOSED;
    if (performance.now() - lastWord > (closed ? FIRST_WORD : SILENCE)) connect();
    next(ask, PAUSE);
    heard(Number(number), floor);
  }

  function lost() {
    disconnect();
    warning ??= setTimeout(() => (byId("offline").hidden = !byId("signed-out").hidden), 1000);
    next(connect, PAUSE);
  }

  function disconnect() {
    clearTimeout(watchdog);
    source?.close();
    source = null;
  }

  function connect() {
    disconnect();
    // A browser allows six streams per host, so hidden tabs hold none.
    if (!page.stream || document.hidden) return;
    source = new EventSource(page.stream);
    lastWord = performance.now();
    next(ask, FIRST_WORD);
    const floor = regions.entry();
    let first = true;
    source.onmessage = ({ data }) => {
      // Some proxies let only the start of a stream through.
      doubted &&= first;
      lastWord = performance.now();
      next(ask, doubted ? PAUSE : SILENCE);
      heard(Number(data), first ? floor : 0);
      first = false;
    };
    source.addEventListener("presence", () => byId("presence") && refresh());
    source.onerror = () => (source.close(), next(ask, 0));
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", connect);
  addEventListener("online", connect);
  addEventListener("pagehide", disconnect);

  // The page is on its way to another, and a reload would cancel that.
  const stop = () => (stopped = true);
  addEventListener("pageshow", () => (stopped = false));

  return { stop, refresh, catchUp };
})();
