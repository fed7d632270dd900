// Installs the service worker, which keeps the game for when there is no connection.

import { VERSION } from "./build.js";

/** `downloads` are handed to the worker's cache, so that it need not fetch them a second time. */
export async function keepOffline(downloads) {
  try {
    // A page on plain http has no service worker, and a private window may refuse one.
    if (!navigator.serviceWorker) return;
    const scope = new URL("..", import.meta.url);
    const cache = await caches.open(`${scope} ${VERSION}`);
    for (const { url, packed } of downloads) {
      if (!(await cache.match(url))) await cache.put(url, new Response(packed));
    }
    await navigator.serviceWorker.register(new URL("service-worker.js", scope));
  } catch (error) {
    console.warn("The game will not work offline:", error);
  }
}
