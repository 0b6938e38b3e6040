// The workout on the screen: keeps it in step with the queue and with the server.

import { recall } from "../../common/account.js";
import { afterPaint, fillTexts, showIf } from "../../common/dom.js";
import { fetchJson } from "../../common/server.js";
import { obstacle, queue, send, setViewer } from "../../log/workouts/sender.js";
import { drawWorkout } from "./draw.js";
import { ageOf, keepOpenWorkout, showScreen } from "./kit.js";
import { replay } from "./replay.js";
import { keepAwake, showElapsed } from "./timer.js";

let snapshot = null;
let isFromServer = false;
let records = { marks: {} };
let replayed = { from: [], workout: null };
let lastTouched = null;
let isDrawingPutOff = false;

const screen = () => document.querySelector("[data-screen=workout]");

// It is replayed only when the snapshot or the queue has changed, so nobody may alter it.
export function currentWorkout() {
  if (!snapshot || !screen()) return null;
  const changes = queue.all();
  const from = [snapshot, ...changes];
  if (from.length !== replayed.from.length || from.some((each, i) => each !== replayed.from[i])) {
    replayed = { from, workout: replay(snapshot, changes) };
  }
  return replayed.workout;
}

export function change(type, fields, more = {}) {
  const { id, live } = currentWorkout();
  return send({ type, fields, workout: id, live, ...more });
}

// Makes the changes now and draws them a frame later, so that the tap can show its own row first.
export function drawAfterPaint(makeChanges) {
  isDrawingPutOff = true;
  try {
    makeChanges();
  } finally {
    isDrawingPutOff = false;
  }
  return afterPaint().then(draw);
}

export function draw() {
  if (isDrawingPutOff) return;
  const workout = currentWorkout();
  keepAwake(Boolean(workout?.live));
  if (!workout) return;
  // Whatever grows above the row in hand must not move that row under the thumb.
  const topOfRow = () => (lastTouched?.isConnected ? lastTouched.getBoundingClientRect().top : NaN);
  const topBefore = topOfRow();
  drawWorkout(screen(), workout, records.marks);
  const isOld = obstacle === "signal" || !isFromServer;
  fillTexts(screen(), {
    age: isOld && `Offline. Advice from ${ageOf(snapshot.adviceAt ?? snapshot.seenAt)}.`,
  });
  showIf(screen(), { "page-only": workout.live && !navigator.serviceWorker });
  showElapsed(workout.live ? snapshot.seenAt - snapshot.elapsed * 1000 : null);
  const moved = topOfRow() - topBefore;
  if (moved) scrollBy(0, moved);
}

// For a page that the server rendered.
export function adoptWorkout(rendered) {
  take(rendered);
  draw();
  fetchRecords();
}

export function openWorkout(kept) {
  showScreen("workout");
  document.title = `${kept.title || "Workout"} · Freshset`;
  [snapshot, isFromServer, records] = [kept, false, { marks: {} }];
  draw();
  refresh();
}

function take(fresh) {
  if (snapshot && (fresh.id !== snapshot.id || fresh.read_at < snapshot.read_at)) return;
  [snapshot, isFromServer] = [{ ...fresh, seenAt: Date.now() }, true];
  if (fresh.live) keepOpenWorkout(snapshot, fresh.read_at);
  else if (recall("open")?.snapshot?.id === fresh.id) keepOpenWorkout(null, fresh.read_at);
  if (screen() && location.pathname !== fresh.links.page)
    history.replaceState(null, "", fresh.links.page);
}

// The page of the workout that the lifter is in now, if this one was over.
function pageMovedTo() {
  const own = queue.inState("saved").filter((each) => each.workout === snapshot.id);
  const latest = own.filter((each) => each.answer.workout).at(-1);
  const hasMoved = latest && latest.answer.workout !== snapshot.id && latest.type !== "finish";
  return hasMoved && latest.answer.saved_at > snapshot.read_at ? latest.answer.page : null;
}

// Not while changes wait: without them, the server may take the workout for one that is over.
export async function refresh() {
  if (!currentWorkout() || queue.inState("waiting").length) return;
  const page = pageMovedTo();
  if (page) return location.replace(page);
  const fresh = await fetchJson(`/logger/${snapshot.id}/`);
  if (!fresh) return;
  take(fresh);
  draw();
  await fetchRecords();
}

// Finish leads to another page, which should not wait for this one's snapshot.
function askForSnapshot({ workout, type }) {
  const isWanted = currentWorkout() && workout === snapshot.id && type !== "finish";
  return isWanted && !pageMovedTo() ? { show: snapshot.id } : {};
}

function takeAnswer(fresh, freshRecords) {
  if (fresh.id === snapshot.id) records = freshRecords;
  take(fresh);
}

function refreshUnlessAnswered() {
  const isAnswered = queue.all().at(-1)?.answer?.saved_at < snapshot?.read_at;
  if (!isAnswered) refresh();
}

async function fetchRecords() {
  records = (await fetchJson(`/logger/${snapshot.id}/records/`)) ?? records;
  draw();
}

export function startScreen() {
  document.addEventListener("queue", draw);
  document.addEventListener("sent", refreshUnlessAnswered);
  setViewer({ ask: askForSnapshot, take: takeAnswer });
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    draw();
    refresh();
  });
  const touch = ({ target }) => {
    lastTouched = target.closest("form.set, .entry > header");
  };
  document.addEventListener("pointerdown", touch);
  document.addEventListener("focusin", touch);
}
