// Keeps this release's files for offline use, and shows pushed alerts.
declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: { id: string; files: string[] };

interface Push {
  title: string;
  body: string;
  /** The address in the app that a tap leads to. */
  url: string;
  tag: string;
}

const CACHE = `release-${RELEASE.id}`;

async function keepRelease() {
  await (await caches.open(CACHE)).addAll(RELEASE.files);
  await self.skipWaiting();
}

async function dropOtherReleases() {
  await Promise.all((await caches.keys()).map((name) => name === CACHE || caches.delete(name)));
  await self.clients.claim();
}

async function show(url: string) {
  const [window] = await self.clients.matchAll({ type: "window" });
  if (!window) return self.clients.openWindow(url);
  window.postMessage({ open: new URL(url, self.origin).hash });
  return window.focus();
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));

self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !RELEASE.files.includes(pathname)) return;
  event.respondWith(
    caches.match(pathname, { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)),
  );
});

self.addEventListener("push", (event) => {
  const { title, body, url, tag }: Push = event.data?.json() ?? {};
  const look = { icon: "/app/icon-192.png", badge: "/app/badge.png" };
  event.waitUntil(self.registration.showNotification(title, { body, tag, data: url, ...look }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
