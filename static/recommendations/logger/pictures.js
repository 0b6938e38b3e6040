// Keeps the pictures of the workouts that can be started. The service worker serves them.

import { isCurrent, PICTURES } from "../../common/account.js";
import { request } from "../../common/server.js";

export async function keepPictures(entries) {
  if (!globalThis.caches || !isCurrent()) return; // plain HTTP, or logged out meanwhile
  const urls = entries.flatMap(({ about }) => (about ? [about.thumbnail, about.picture] : []));
  const missing = new Set(urls.map((url) => new URL(url, location).href));
  const cache = await caches.open(PICTURES);
  for (const kept of await cache.keys()) {
    if (!missing.delete(kept.url)) await cache.delete(kept);
  }
  // One at a time, so that a tap is not kept waiting. The next kit brings any that fail.
  for (const url of missing) await keepPicture(cache, url).catch(() => {});
}

async function keepPicture(cache, url) {
  const response = await request(url);
  if (response.ok) await cache.put(url, response);
}
