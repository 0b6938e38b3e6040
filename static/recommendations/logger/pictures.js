// Keeps the pictures of the workouts that can be started. The service worker serves them.

import { PICTURES } from "../../common/account.js";

export async function keepPictures(entries) {
  if (!globalThis.caches) return; // plain HTTP
  const urls = entries.flatMap(({ about }) => (about ? [about.thumbnail, about.picture] : []));
  const missing = new Set(urls.map((url) => new URL(url, location).href));
  const cache = await caches.open(PICTURES);
  for (const request of await cache.keys()) {
    if (!missing.delete(request.url)) await cache.delete(request);
  }
  // One at a time, so that a tap is not kept waiting. The next kit brings any that fail.
  for (const url of missing)
    await cache.add(new Request(url, { redirect: "error" })).catch(() => {});
}
