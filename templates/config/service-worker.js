// Serves the open workout without a signal, from the copy that logger.js keeps.

const CACHE = "workout";
const PATIENCE_MS = 4000; // one bar of signal is worse than none
const OFFLINE_PAGE = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>No signal · Freshset</title>
<h1>The server cannot be reached</h1><p>Sets that you logged are safe on this phone.
<p><a href="/">Try again, or return to your workout</a>`;

const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true, ignoreSearch: true });

async function navigate(request) {
  const { pathname } = new URL(request.url);
  // Whoever comes next must not find this athlete's workout.
  if (/\/(login|logout|welcome)\//.test(pathname)) await caches.delete(CACHE);
  const copy = request.method === "GET" && (await kept(request.url));
  const network = fetch(request);
  if (copy) {
    const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
    return Promise.race([network.then((page) => (page.status >= 500 ? copy : page), () => copy), impatience]);
  }
  try {
    return await network;
  } catch {
    const pages = await (await caches.open(CACHE)).keys();
    const workout = pathname === "/" && pages.find((page) => !page.url.includes("/static/"));
    if (workout) return Response.redirect(workout.url);
    return new Response(OFFLINE_PAGE, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (pathname.startsWith("/static/")) {
    event.respondWith(kept(request.url).then((copy) => copy ?? fetch(request)));
  } else if (request.mode === "navigate" && !pathname.startsWith("/import/")) {
    // Imports go straight to the server: a browser may stop a worker before a long one ends.
    event.respondWith(navigate(request));
  }
});
