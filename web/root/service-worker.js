// Keeps a copy of the site, so that the game starts with no network.
//
// Each build's files are in a folder named for their contents, so they never change. Only the page that names the
// folder does, and it is asked of the server first. So a visit gets the newest build, and never a mix of two.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `web/build` fills these in.
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");
/** Most players never open the studio, so these are copied only when it asks for them. */
const STUDIO_FILES = [`${VERSION}/studio-engine.js`, `${VERSION}/studio-engine.bin`];

/** Other copies of the game can share this host, and its caches. */
const PREFIX = `rebote ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
/** How long a poor network may keep the player from the copy. */
const PATIENCE_MS = 3000;

async function copySite() {
  const page = await fetch("./index.html", { cache: "no-cache" });
  const html = await page.text();
  // A host that is still being updated can serve another build's page. The browser tries again on the next visit.
  if (!html.includes(VERSION)) throw new Error("the page is of another build");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function deleteOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  const fetched = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched.catch(() => undefined), tooLate]);
  if (response instanceof Response && response.status < 400) return response;
  return (await caches.match("./", { cacheName: CACHE })) ?? fetched;
}

/** @param {Request} request */
async function copyOrOriginal(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

/** @param {FetchEvent} event */
async function copyOnDemand(event) {
  const cache = await caches.open(CACHE);
  const copy = await cache.match(event.request);
  if (copy) return copy;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(copySite()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOlderCopies()));
worker.addEventListener("fetch", (event) => {
  const { scope } = worker.registration;
  const [address] = event.request.url.split(/[?#]/);
  const path = address.startsWith(scope) ? address.slice(scope.length) : undefined;
  if (path === "" || path === "index.html") {
    event.respondWith(newestPage(event.request));
  } else if (path !== undefined && FILES.includes(path)) {
    event.respondWith(copyOrOriginal(event.request));
  } else if (path !== undefined && STUDIO_FILES.includes(path)) {
    event.respondWith(copyOnDemand(event));
  }
});
