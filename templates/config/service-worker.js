// Keeps the scripts, the styles and the offline page, none of which holds anything of an athlete's.
// It also shows the rest alert.
// The view puts FILES above this: the offline page first, then the static files.

const CACHE = "files";
const [OFFLINE_PAGE] = FILES;
const PATIENCE_MS = 4000; // one bar of signal is worse than none
// The pages for which the phone has something of its own to show.
const WORKS_OFFLINE = /^\/(offline\/|workouts\/\d+\/)?$/;

// The pages' scripts keep a workout's pictures, in a cache of their own.
const IS_KEPT = /^\/static\/|\.svg$/;

const kept = (url) => caches.match(url, { ignoreVary: true });

// Where a browser has routes, static files and imports need not wait for this worker.
const HAS_ROUTES = Boolean(self.InstallEvent?.prototype.addRoutes);
const route = (pathname, source) => ({
  condition: { urlPattern: new URLPattern({ pathname }) },
  source,
});

async function install(event) {
  if (HAS_ROUTES) {
    await event.addRoutes([
      route("/static/*", { cacheName: CACHE }),
      route("/import/*", "network"),
    ]);
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await self.skipWaiting();
}

async function dropOldFiles() {
  await caches.delete("workout"); // the first release kept the open workout's page there
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!FILES.includes(new URL(request.url).pathname)) await cache.delete(request);
  }
  await self.clients.claim();
}

// A page is then asked for while this worker starts. Without routes, an import would be twice.
async function preloadPages() {
  if (HAS_ROUTES) await self.registration.navigationPreload.enable();
}

async function navigate({ request, preloadResponse }, pathname) {
  const asked = Promise.resolve(preloadResponse).then((page) => page ?? fetch(request));
  const offline = await kept(OFFLINE_PAGE);
  if (!offline) return asked;
  const isDown = (page) => page.status > 500; // a proxy that cannot reach Freshset
  const network = asked.then(
    (page) => (isDown(page) ? offline : page),
    () => offline,
  );
  if (!WORKS_OFFLINE.test(pathname)) return network;
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, offline));
  return Promise.race([network, impatience]);
}

// Every push is shown, even over an open page: an iPhone revokes a subscription that shows nothing.
function showRestAlert({ text, page }) {
  const options = { body: text, data: page, tag: "rest", renotify: true };
  return self.registration.showNotification("Rest is over", options);
}

async function openPage(page) {
  const windows = await self.clients.matchAll({ type: "window" });
  const open = windows.find(({ url }) => new URL(url).pathname === page);
  await (open ? open.focus() : self.clients.openWindow(page));
}

self.addEventListener("push", (event) => event.waitUntil(showRestAlert(event.data.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(preloadPages().then(dropOldFiles)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (IS_KEPT.test(pathname)) {
    event.respondWith(kept(request.url).then((copy) => copy ?? fetch(request)));
  } else if (request.mode === "navigate" && request.method === "GET") {
    // Imports go straight to the server: a browser may stop a worker before a long one ends.
    if (!pathname.startsWith("/import/")) event.respondWith(navigate(event, pathname));
  }
});
