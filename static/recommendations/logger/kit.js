// What the phone keeps for working without the server: the kit, and the open workout.

import { recall, remember } from "../../common/account.js";
import { quietMoment } from "../../common/dom.js";
import { fetchJson, request } from "../../common/server.js";
import { queue } from "../../log/workouts/sender.js";
import { keepPictures } from "./pictures.js";
import { replay } from "./replay.js";

const FRESH_FOR_MS = 30 * 60 * 1000;
const PATIENCE_MS = 30_000;
const NOT_MODIFIED = 304;

let fetching = Promise.resolve();

// Both parts are large, so a page parses each only when it needs it, and then once.
let kept = null;
let exercises = null;
addEventListener("storage", () => {
  kept = exercises = null;
});

export function keptKit() {
  kept ??= recall("kit");
  return kept;
}

// Every exercise with its rows, in the picker's order. An earlier release's kit has them whole.
export function keptExercises() {
  const kit = keptKit();
  exercises ??= kit.library ? joined(kit, recall("library")?.exercises ?? {}) : kit.exercises;
  return exercises;
}

function joined(kit, library) {
  const personal = new Map(kit.exercises.map((each) => [each.block.key, each]));
  return kit.order.flatMap((key) => {
    const own = personal.get(key);
    if (!library[key]?.pattern) return own ?? [];
    const { name, about, pattern, ...listing } = library[key];
    const rows = own?.block ?? kit.first_rows[pattern];
    const block = { ...rows, key, name, about: { ...about, history: [], ...rows.about } };
    return [{ ...listing, hidden: Boolean(own?.hidden), block }];
  });
}

// For a tap that comes before the first kit has arrived.
export const awaitedKit = async () => keptKit() ?? (await fetching.then(keptKit));

// If it fails, the phone keeps the kit that it has, and the next page asks again.
export function refreshKit() {
  fetching = fetching
    .then(quietMoment)
    .then(fetchIfStale)
    .catch(() => {});
}

// The stamp is small, so that a page with a fresh kit parses none of it.
async function fetchIfStale() {
  const [stamp, outdatedAt] = [recall("kit-stamp"), recall("kit-outdated")];
  if (stamp && !outdatedAt && Date.now() - stamp.checkedAt < FRESH_FOR_MS) return;
  const headers = stamp?.etag ? { "If-None-Match": stamp.etag } : {};
  const response = await request("/offline/kit/", { patience: PATIENCE_MS, headers });
  const isSame = response.status === NOT_MODIFIED;
  const latest = isSame ? stamp : response.ok && (await keep(response, stamp));
  if (!latest) return;
  remember("kit-stamp", { ...latest, checkedAt: Date.now() });
  if (recall("kit-outdated") === outdatedAt) remember("kit-outdated", null);
}

// Stores both parts or neither, since they have to match. Returns their stamp.
async function keep(response, stamp) {
  const [{ open, ...fresh }, seenAt] = [await response.json(), Date.now()];
  const isNew = fresh.library !== stamp?.library;
  const library = isNew
    ? await fetchJson(fresh.library, { patience: PATIENCE_MS })
    : recall("library");
  if (!library) return null;
  await quietMoment();
  keepOpenWorkout(open && { ...open, seenAt }, fresh.read_at);
  if (isNew) remember("library", library);
  [kept, exercises] = [{ ...completed(fresh, library), seenAt }, null];
  remember("kit", kept);
  keepPictures([...(open?.entries ?? []), ...kept.starts.flatMap((start) => start.entries)]);
  navigator.storage?.persisted?.().then((is) => is || askToPersist());
  return { etag: response.headers.get("ETag"), library: fresh.library };
}

// With what Start needs of the library, so that a tap does not have to parse that too.
function completed(kit, { screens, exercises }) {
  const abouts = new Map(joined(kit, exercises).map(({ block }) => [block.key, block.about]));
  const withAbout = (block) => ({ ...block, about: block.about ?? abouts.get(block.key) });
  const starts = kit.starts.map((start) => ({ ...start, entries: start.entries.map(withAbout) }));
  return { ...kit, screens, starts };
}

// Or the browser may clear what is waiting when space runs short. Firefox asks, so ask only once.
function askToPersist() {
  if (localStorage.getItem("asked-to-persist")) return;
  localStorage.setItem("asked-to-persist", "yes");
  navigator.storage.persist();
}

// `snapshot` is null where the server had no workout in progress at `readAt`.
export function keepOpenWorkout(snapshot, readAt) {
  if (readAt >= (recall("open")?.readAt ?? 0)) remember("open", { snapshot, readAt });
}

// The snapshot of the workout that this phone was last in, be it one that only it knows of.
export function latestSnapshot() {
  const known = recall("open");
  const isNews = (change) => !(change.answer?.saved_at < known?.readAt);
  const starts = queue.all().filter((change) => change.type === "start" && isNews(change));
  return starts.at(-1)?.shown ?? known?.snapshot ?? null;
}

export function snapshotInProgress() {
  const snapshot = latestSnapshot();
  const workout = snapshot && replay(snapshot, queue.all());
  if (!workout?.live) return null;
  const activeAt = workout.lastChangeAt ?? workout.seenAt - workout.idle * 1000;
  return isRecent(activeAt) ? snapshot : null;
}

// Whether a workout that was last active at that time can still be under way.
export const isRecent = (activeAt) => Date.now() - activeAt < keptKit()?.idle_limit * 1000;

export function ageOf(seenAt) {
  const minutes = Math.max(1, Math.round((Date.now() - seenAt) / 60_000));
  const words = new Intl.RelativeTimeFormat("en");
  if (minutes < 90) return words.format(-minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 36 ? words.format(-hours, "hour") : words.format(-Math.round(hours / 24), "day");
}

// Puts one of the kit's screens in the place of the page's content.
export function showScreen(name) {
  const parsed = new DOMParser().parseFromString(keptKit().screens, "text/html");
  const screen = document.importNode(parsed.querySelector(`[data-screen="${name}"]`), true);
  const main = document.querySelector("main");
  main.className = "narrow";
  main.replaceChildren(document.getElementById("refused"), screen);
  document.getElementById("resume").replaceChildren();
  history.replaceState(null, "", "/offline/");
  scrollTo(0, 0);
  return screen;
}

// Makes the navigation's link to that address the current one. Returns its name, if there is one.
export function markTab(pathname) {
  const tabs = [...document.querySelectorAll("nav.site a:not(.brand)")];
  const current = tabs.find((tab) => tab.pathname === pathname);
  for (const tab of tabs) tab.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "page");
  return current?.textContent.trim();
}
