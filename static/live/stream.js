// Listens for the campaign's latest entry number, and asks for the page again when it is behind.
"use strict";

const stream = (() => {
  const byId = (id) => document.getElementById(id);
  const page = document.body.dataset;
  const SILENCE = 35000;
  let source, watchdog, warning;
  let latest = 0;
  let refreshing = false;
  let again = false;
  let stopped = false;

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
    if (xhr?.status === 404) return outbox.isSending() || location.reload();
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

  function heard() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => ((byId("offline").hidden = false), connect()), SILENCE);
  }

  function lost() {
    disconnect();
    warning ??= setTimeout(() => (byId("offline").hidden = !byId("signed-out").hidden), 1000);
    watchdog = setTimeout(connect, 2000);
  }

  function disconnect() {
    clearTimeout(watchdog);
    source?.close();
  }

  function connect() {
    disconnect();
    // A browser allows six streams per host, so hidden tabs hold none.
    if (!page.stream || document.hidden) return;
    source = new EventSource(page.stream);
    heard();
    let floor = regions.entry();
    source.onmessage = ({ data }) => {
      // A stream that starts below what the page shows means that the database has been restored.
      if (Number(data) < floor) return location.reload();
      floor = 0;
      heard();
      warning = clearTimeout(warning);
      byId("offline").hidden = true;
      latest = Number(data);
      if (!byId("signed-out").hidden) refresh();
      catchUp();
    };
    source.addEventListener("presence", () => byId("presence") && refresh());
    // A stream that is refused outright may mean that the seat is gone; asking for the page tells.
    source.onerror = () => (source.readyState === EventSource.CLOSED && refresh(), lost());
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
