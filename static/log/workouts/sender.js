// Sends the queue's changes, one at a time and in order. Sending one again is harmless.
// It fires "queue" on the document when anything changes, and "sent" when the last has arrived.

import { athlete, isCurrent } from "../../common/account.js";
import { afterPaint } from "../../common/dom.js";
import { request } from "../../common/server.js";
import { Queue } from "./queue.js";

const RETRY_MS = 3000;
const NEEDS_LOGIN = [401, 403, 409];
const FAULTS = [400, 404, 413, 500]; // Freshset's own error pages; a proxy's are 502 and up

export const queue = new Queue(localStorage, athlete);
export let obstacle = null; // "signal", "login" or "fault"
let sending = null;
let retry = null;
let viewer = null;

// The last change of the queue also sends the fields that `ask(change)` gives. If its answer then
// has a snapshot and records, they go to `take`, and not into the queue.
export function setViewer({ ask, take }) {
  viewer = { ask, take };
}

export const announce = (name = "queue") => document.dispatchEvent(new Event(name));

export function send(change) {
  const added = queue.add(change);
  announce();
  afterPaint().then(flush);
  return added;
}

export function flush() {
  clearTimeout(retry);
  sending ??= sendAll().finally(() => {
    sending = null;
  });
  return sending;
}

async function sendAll() {
  let hasSent = false;
  for (let change = next(); change; change = next()) {
    obstacle = await deliver(change);
    announce();
    if (obstacle) {
      retry = setTimeout(flush, RETRY_MS);
      return;
    }
    hasSent = true;
  }
  obstacle = null;
  if (hasSent) announce("sent");
}

const next = () => queue.inState("waiting")[0];

// Resolves to what stands in the way, if anything does.
async function deliver(change) {
  if (!isCurrent()) return "login";
  const form = formOf(change);
  const response = await request(change.url ?? "/changes/", { form }).catch(() => null);
  if (!response) return "signal";
  if (response.type === "opaqueredirect" || NEEDS_LOGIN.includes(response.status)) return "login";
  if (FAULTS.includes(response.status)) {
    queue.strike(change.id, "The server could not store it.");
    return "fault";
  }
  const { snapshot, records, ...answer } = await response.json().catch(() => ({}));
  if (answer.problem) queue.refused(change.id, answer.problem, answer.page);
  else if (answer.saved_at || answer.savedAt) queue.saved(change.id, answer);
  else return "signal"; // a proxy's error page, or a Wi-Fi login page
  if (snapshot) viewer.take(snapshot, records);
  return null;
}

function formOf(change) {
  const { id, type, fields, live, at } = change;
  const form = new URLSearchParams({ change: id, type, athlete });
  if (live) {
    form.set("waited_ms", Math.max(0, Date.now() - at));
    form.set("after", queue.timeBefore(change));
  }
  // After a fault it goes alone, in case the fault was in the snapshot.
  const asks = !change.strikes && queue.inState("waiting").length === 1;
  for (const [name, value] of Object.entries({ ...fields, ...(asks && viewer?.ask(change)) })) {
    for (const each of [value ?? ""].flat()) form.append(name, each);
  }
  return form;
}

export function startSending() {
  queue.adoptReleasedSets(athlete);
  queue.discardOld();
  addEventListener("online", flush);
  document.addEventListener("visibilitychange", flush);
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(queue.prefix)) announce();
  });
  flush();
}
