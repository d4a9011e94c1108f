// The service worker. It keeps one whole version of the site, so the game runs offline.
//
// Each build changes this file's text, which is how a browser learns of a new version. That is
// fetched in the background, and is the one used from the next visit on.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches are shared by every site on a host, so ours are told by their address.
const prefix = `${worker.registration.scope} `;
const current = `${prefix}@VERSION@`;
const files = "./ @FILES@".split(" ");

const keep = async () => {
  const cache = await caches.open(current);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
};

const forgetOlder = async () => {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(older.map((name) => caches.delete(name)));
};

/** @param {Request} request */
const answer = async (request) =>
  (await caches.match(request, { cacheName: current, ignoreSearch: true })) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlder()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
