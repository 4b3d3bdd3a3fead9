// The service worker. It keeps the pages that pwsite/offline/pages.py lists, and shows them when
// the server does not answer. The script that imports this one defines SITE.
"use strict";

const CACHE = `spelbordet-${SITE.release}`;
// The version of each kept page, and when the server last confirmed it.
const LEDGER = `${SITE.list}ledger`;
const PATIENCE = 5000;

// One at a time, so that a copy that is being made cannot outlive a sign-out.
let queue = Promise.resolve();
const inTurn = (work) => (queue = queue.catch(() => null).then(work));

const find = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });
const readLedger = async () => (await (await find(LEDGER))?.json()) ?? {};
const fetchOrGiveUp = (url) =>
  fetch(url, { headers: { "X-Offline-Copy": "true" }, signal: AbortSignal.timeout(30000) });

async function clear(except) {
  for (const name of await caches.keys()) {
    if (name.startsWith("spelbordet-") && name !== except) await caches.delete(name);
  }
}

async function update() {
  const { release, pages } = await (await fetchOrGiveUp(SITE.list)).json();
  if (!Object.keys(pages).length) return clear();
  const cache = await caches.open(CACHE);
  const wanted = new Set([LEDGER, ...SITE.files, ...Object.keys(pages)]);
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url.slice(location.origin.length))) await cache.delete(request);
  }
  const ledger = Object.fromEntries(
    Object.entries(await readLedger()).filter(([url]) => url in pages),
  );
  try {
    // A new release's pages need its files, so they are left to its own worker.
    if (release !== SITE.release) return void registration.update().catch(() => null);
    if (!await find(SITE.files[0])) await cache.addAll(SITE.files);
    for (const [url, version] of Object.entries(pages)) {
      if (ledger[url]?.version !== version) {
        const reply = await fetchOrGiveUp(url);
        if (!reply.ok || reply.redirected) continue;
        await cache.put(url, reply);
      }
      ledger[url] = { version, seen: Date.now() };
    }
  } finally {
    await cache.put(LEDGER, new Response(JSON.stringify(ledger)));
  }
}

// A page that is shown from the copy is told when it was last seen.
async function copyOf(url) {
  const reply = await find(url);
  if (!reply?.headers.get("Content-Type").startsWith("text/html")) return reply;
  const seen = (await readLedger())[url]?.seen ?? Date.parse(reply.headers.get("Date"));
  const html = (await reply.text()).replace("<body", `<body data-seen="${seen}"`);
  return new Response(html, { headers: reply.headers });
}

// A tunnel answers by itself when the server behind it is off, some of them with a 404.
const isAway = ({ status, headers }) =>
  (status === 404 || status >= 500) && !headers.has("X-Spelbordet");

async function page(event) {
  const { pathname, search } = new URL(event.request.url);
  const asked = fetch(event.request);
  const copy = async () => await copyOf(pathname + search) ?? copyOf(pathname);
  const ifSlow = new Promise((resolve) => {
    setTimeout(async () => await find(pathname) && resolve(null), PATIENCE);
  });
  const reply = await Promise.race([asked.catch(() => null), ifSlow]);
  if (reply && !isAway(reply)) return reply;
  return await copy() ?? await copyOf(SITE.contents) ?? asked;
}

addEventListener("fetch", (event) => {
  const { method, mode, destination, url } = event.request;
  const { pathname } = new URL(url);
  if (method === "POST" && pathname === SITE.signOut) event.waitUntil(inTurn(() => clear()));
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(page(event));
  else if (destination === "image" || SITE.files.includes(pathname)) {
    // Their addresses change with their content, so a copy is never out of date.
    event.respondWith(find(url).then((copy) => copy ?? fetch(event.request)));
  }
});

addEventListener("message", (event) => event.waitUntil(inTurn(update).catch(() => null)));

// The old release's copy stays until the new one is whole.
addEventListener("install", (event) => event.waitUntil(inTurn(update).then(() => skipWaiting())));
addEventListener("activate", (event) => {
  event.waitUntil(inTurn(() => clear(CACHE)).then(() => clients.claim()));
});
