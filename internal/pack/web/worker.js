// The service worker. One release is one cache, filled whole or not at all, and the page names every other
// file by that release's folder, so old and new files never mix.
"use strict";

const FOLDER = "{{FOLDER}}";
const FILES = {{FILES}};
const SCOPE = self.registration.scope;
const PREFIX = `cubby ${SCOPE} `, CACHE = PREFIX + FOLDER;

async function install() {
  // A page from another release means that the server is halfway through an update. The next visit tries again.
  const page = await fetch("index.html", { cache: "reload" });
  const html = await page.text();
  if (!html.includes(FOLDER)) throw new Error("the page is from another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("index.html", new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await self.skipWaiting();
}

// The release before is kept, since a page of it may still be loading.
async function activate() {
  const older = (await caches.keys()).filter(name => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map(name => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  const wanted = address === SCOPE ? SCOPE + "index.html" : address;
  const found = await caches.match(wanted, { cacheName: CACHE, ignoreVary: true })
    ?? await caches.match(wanted, { ignoreVary: true });
  return found ?? fetch(request);
}

self.addEventListener("install", event => event.waitUntil(install()));
self.addEventListener("activate", event => event.waitUntil(activate()));
self.addEventListener("fetch", event => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(respond(event.request));
});
