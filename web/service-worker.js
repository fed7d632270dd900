// Serves the game from a cache. scripts/web fills in VERSION and FILES.
//
// A build's files are in a folder of their own, and only index.html names it. So a new worker can
// take over as soon as it has them all: the next start gets the new page, and a tab that is open
// goes on with the old folder.

const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

// Several sites may share a host, and with it the names of caches.
const SCOPE = self.registration.scope;
const CACHE = `${SCOPE} ${VERSION}`;

async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch("index.html", { cache: "reload" });
  const text = await page.text();
  if (!text.includes(VERSION)) throw new Error("the host has another version's page");
  for (const file of FILES) {
    if (!(await cache.match(file))) await cache.add(file);
  }
  // A new response, since the host may have answered by a redirect, which a navigation refuses.
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await cache.put("index.html", new Response(text, { headers }));
  await self.skipWaiting();
}

// The version before this one stays, for a tab that is still loading it.
async function activate() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(`${SCOPE} `) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const path = request.url.split(/[?#]/)[0];
  const isPage = path === SCOPE || path === `${SCOPE}index.html`;
  const cache = await caches.open(CACHE);
  const current = await cache.match(isPage ? "index.html" : request);
  return current ?? (await caches.match(request)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
