// Keeps the page for play without a network. `build` fills in the version and its files, so each
// build is a new worker. It takes over at once, and the next visit opens the new page. What the
// player has stored is elsewhere, and is never touched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the game may live on the same server. */
const FAMILY = `snake ${worker.registration.scope} `;
const CACHE = `${FAMILY}VERSION`;
/** Of the languages only the player's is kept, which `language.js` puts in this script's address. */
const LANGUAGE = new URLSearchParams(location.search).get("language");
const LANGUAGES = "LANGUAGE_LIST".split(" ").filter((code) => code === LANGUAGE);
const FILES = [..."FILE_LIST".split(" "), ...LANGUAGES.map((code) => `VERSION/${code}.ftl`)];

/** @returns {Promise<void>} */
async function keep() {
  const cache = await caches.open(CACHE);
  const requests = [];
  for (const file of FILES) {
    // A version's files never change, so the ones just fetched will do, or those already kept.
    if (!file.startsWith("VERSION")) requests.push(new Request(file, { cache: "no-cache" }));
    else if (!(await cache.match(file))) requests.push(new Request(file, { cache: "force-cache" }));
  }
  await cache.addAll(requests);
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  if (new URL(event.request.url).origin === location.origin)
    event.respondWith(answer(event.request));
});
