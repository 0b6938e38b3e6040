// What the phone keeps for working without the server: the kit, and the open workout.

import { recall, remember } from "../../common/account.js";
import { fetchJson } from "../../common/server.js";
import { queue } from "../../log/workouts/sender.js";
import { keepPictures } from "./pictures.js";
import { replay } from "./replay.js";

const FRESH_FOR_MS = 30 * 60 * 1000;
const PATIENCE_MS = 30_000;

let fetching = null;

// The kit is large, so a page reads it once, and again only when another tab has replaced it.
let kept = null;
addEventListener("storage", () => {
  kept = null;
});

export function keptKit() {
  kept ??= recall("kit");
  return kept;
}

// For a tap that comes before the first kit has arrived.
export const awaitedKit = async () => keptKit() ?? (await fetching) ?? null;

export function refreshKit() {
  const kit = keptKit();
  if (kit && !recall("kit-outdated") && Date.now() - kit.seenAt < FRESH_FOR_MS) return;
  fetching = fetchJson("/offline/kit/", { patience: PATIENCE_MS }).then((fresh) => {
    if (!fresh) return null;
    const { open, ...rest } = fresh;
    keepOpenWorkout(open && { ...open, seenAt: Date.now() }, fresh.read_at);
    kept = { ...rest, seenAt: Date.now() };
    remember("kit", kept);
    remember("kit-outdated", null);
    keepPictures([...(open?.entries ?? []), ...rest.starts.flatMap((start) => start.entries)]);
    navigator.storage?.persisted?.().then((is) => is || askToPersist());
    return keptKit();
  });
}

// Or the browser may clear what is waiting when space runs short. Firefox asks, so ask only once.
function askToPersist() {
  if (localStorage.getItem("asked-to-persist")) return;
  localStorage.setItem("asked-to-persist", "yes");
  navigator.storage.persist();
}

export const outdateKit = () => remember("kit-outdated", true);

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
