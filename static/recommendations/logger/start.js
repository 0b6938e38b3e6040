// Starting a workout without the server, and finishing or resuming one with it or without.

import { outdateKit, recall, remember } from "../../common/account.js";
import { cloneTemplate, fillTexts, showIf, submitWith, toast } from "../../common/dom.js";
import { newId } from "../../log/workouts/queue.js";
import { flush, obstacle, queue, send } from "../../log/workouts/sender.js";
import { workField } from "./chips.js";
import { addExercise, plannedFields } from "./exercises.js";
import {
  ageOf,
  isRecent,
  keptExercises,
  keptKit,
  latestSnapshot,
  markTab,
  showScreen,
  snapshotInProgress,
} from "./kit.js";
import { isWarmUp, replay } from "./replay.js";
import { rowsOf } from "./rows.js";
import { change, currentWorkout, openWorkout } from "./screen.js";
import { stillToDo, whatWasDone } from "./still-to-do.js";
import { stopRest } from "./timer.js";

const EMPTY = { title: "", entries: [] };
const FINISH_PATIENCE_MS = 4000;

function startOnPhone({ title, routine, session, day, entries }) {
  const kit = keptKit();
  const shown = {
    id: newId(),
    read_at: 0,
    title,
    routine,
    session,
    day,
    live: true,
    when: "Today",
    elapsed: 0,
    idle: 0,
    seenAt: Date.now(),
    adviceAt: kit.seenAt,
    entries: entries.map((block) => ({ ...block, id: newId() })),
  };
  const planned = JSON.stringify(shown.entries.map(plannedFields));
  const fields = { id: shown.id, title, routine, session, day, gym: kit.gym, entries: planned };
  remember("drafts", null);
  send({
    type: "start",
    fields,
    shown,
    workout: shown.id,
    live: true,
    label: "Starting a workout",
  });
  openWorkout(shown);
}

// The kit's own, unless a workout has been done on this phone since the kit was made.
function lastWorkout() {
  const snapshot = latestSnapshot();
  const done = repeatOf(snapshot ? replay(snapshot, queue.all()) : EMPTY);
  return done.entries.length ? done : keptKit().starts.find((start) => start.name === "repeat");
}

function repeatOf({ title, routine, day, entries }) {
  const done = entries.filter((entry) => entry.sets.length);
  return { name: "repeat", label: "Last workout", title, routine, day, entries: done.map(again) };
}

function again({ anchor, links, advice, notes, ...entry }) {
  const offered = blockOf(entry.key)?.targets ?? [];
  const targets = entry.sets.map(({ figures }, place) => ({
    figures: { ...figures, rpe: "" },
    choices: [around(figures), ...((offered[place] ?? offered.at(-1))?.choices ?? [])],
  }));
  const working = targets.filter((row) => !isWarmUp(row));
  const previous = {
    warm_ups: targets.filter(isWarmUp).map(summaryOf),
    working: working.map(summaryOf),
  };
  return { ...entry, sets: [], targets, previous, reason: "As last time", planned: working.length };
}

function around({ weight, reps, seconds }) {
  const near = [-2, -1, 0, 1, 2].map((more) => Number(reps) + more).filter((each) => each > 0);
  return { weight, work: reps ? near.map(String) : [seconds], expected: reps || seconds };
}

const summaryOf = ({ figures: { weight, reps, seconds } }) =>
  [weight, reps || seconds].filter(Boolean).join(" × ");

const blockOf = (slug) => keptExercises().find(({ block }) => block.key === slug)?.block;

// A plan or a routine as its page shows it. The kit may be older, and lacks the lifter's edits.
function outlined(form) {
  const data = Object.fromEntries(new FormData(form));
  const known = keptKit().starts.flatMap((start) => start.entries);
  const entries = JSON.parse(data.entries).flatMap(({ shown, ...slot }) => {
    const blocks = [...known.filter(({ key }) => key === slot.key), blockOf(slot.key) ?? []].flat();
    const same = blocks.find((block) => isAsShown(block, shown));
    const block = same ?? (blocks.length && withTargets(blocks.at(-1), shown));
    return block ? [{ ...block, ...slot }] : [];
  });
  return { ...data, entries };
}

const shownFigures = (block, [weight, work, kind]) => ({
  weight: weight ? String(weight) : "",
  [workField(block)]: work ? String(work) : "",
  kind,
});

const isAsShown = (block, shown) =>
  block.targets.length === shown.length &&
  block.targets.every(({ figures }, place) =>
    Object.entries(shownFigures(block, shown[place])).every(([name, is]) => figures[name] === is),
  );

function withTargets(block, shown) {
  const targets = shown.map((set) => {
    const figures = { ...block.targets[0].figures, ...shownFigures(block, set) };
    return { figures, choices: [around(figures)] };
  });
  return { ...block, targets, reason: "", range: "" };
}

function wantedBy(name, form) {
  if (name === "outline") return outlined(form);
  if (name === "this") return repeatOf(currentWorkout());
  if (name === "repeat") return lastWorkout();
  return name === "empty" ? EMPTY : keptKit().starts.find((start) => start.name === name);
}

export function startWithoutServer(name, form, button) {
  const wanted = keptKit() && wantedBy(name, form);
  if (!wanted) return toast("The server cannot be reached.");
  const current = snapshotInProgress();
  if (current) openWorkout(current);
  if (current && wanted.entries.length) {
    const question = `${current.title || "A workout"} is still open. Finish it and start this one?`;
    if (!confirm(question)) return;
    finishOnPhone();
  }
  if (!currentWorkout()?.live) startOnPhone(wanted);
  const block = button?.name === "exercise" && blockOf(button.value);
  if (block) addExercise(block);
}

export function showStarts() {
  const kit = keptKit();
  const screen = showScreen("starts");
  const starts = [...stillToDo(kit, queue.all(), Date.now()), lastWorkout() ?? []].flat();
  document.title = "Today · Freshset";
  markTab("/");
  fillTexts(screen, {
    age: recall("kit-outdated") ? "before your latest changes" : ageOf(kit.seenAt),
  });
  showIf(screen, { "page-only": !navigator.serviceWorker });
  showFinished(screen);
  document.addEventListener("sent", () => showAllSent(screen), { once: true });
  screen.querySelector("[data-starts]").append(...starts.map((each) => card(each, screen)));
  screen.querySelector("[data-starts] button")?.classList.add("primary");
  screen.querySelector("[data-start=empty]").addEventListener("click", () => startOnPhone(EMPTY));
}

// Until the server has the Finish, this notice stands in for the workout's summary.
function showFinished(screen) {
  const snapshot = latestSnapshot();
  const latest = queue.inState("waiting").at(-1);
  const isFinished = latest?.type === "finish" && latest.workout === snapshot?.id;
  showIf(screen, { finished: isFinished, resumable: isFinished && isRecent(latest.at) });
  screen.querySelector("[data-if=resumable]")?.addEventListener("click", () => resume(snapshot));
}

function showAllSent(screen) {
  const summary = queue.all().at(-1)?.answer?.summary;
  showIf(screen, { offline: false, resumable: false, sent: summary });
  screen.querySelector("a[data-if=sent]")?.setAttribute("href", summary);
}

function card(wanted, screen) {
  const element = cloneTemplate("start", screen);
  const title = wanted.title || "Workout";
  const exercises = wanted.entries.map((block) => block.name).join(", ");
  fillTexts(element, { label: wanted.label, title, exercises });
  const button = element.querySelector("button");
  const isRepeat = wanted.name === "repeat";
  button.setAttribute("aria-label", isRepeat ? "Repeat last workout" : `Start ${title}`);
  button.addEventListener("click", () => startOnPhone(wanted));
  return element;
}

function finishOnPhone() {
  const workout = currentWorkout();
  stopRest();
  outdateKit();
  keepOnlyDraftsOf(workout);
  document.getElementById("undo").replaceChildren();
  const more = { label: "Finishing the workout", done: whatWasDone(workout) };
  return change("finish", { id: workout.id }, more);
}

// They come back with their rows if the workout is resumed.
function keepOnlyDraftsOf({ entries }) {
  const drafts = recall("drafts") ?? {};
  remember("drafts", Object.fromEntries(entries.map(({ id }) => [id, drafts[id]])));
}

function resume(snapshot) {
  const { id } = snapshot;
  send({ type: "resume", fields: { id }, workout: id, live: true, label: "Resuming the workout" });
  openWorkout(snapshot);
}

// Asks only if a row holds figures that were typed and not logged.
function agreesToFinish({ entries }) {
  const typed = entries.flatMap((entry) =>
    rowsOf(entry)
      .filter((row) => row.draft)
      .map((row) => `${row.name} of ${entry.name}`),
  );
  if (!typed.length) return true;
  const rows = new Intl.ListFormat("en").format(typed);
  return confirm(`You entered figures for ${rows}, but did not log them. Finish anyway?`);
}

async function finish() {
  if (!agreesToFinish(currentWorkout())) return;
  const wasLive = currentWorkout().live;
  const { id } = finishOnPhone();
  const patience = new Promise((resolve) => setTimeout(resolve, obstacle ? 0 : FINISH_PATIENCE_MS));
  await Promise.race([flush(), patience]);
  const { answer } = queue.get(id);
  if (answer) location.assign(answer.summary);
  else if (wasLive && keptKit()) showStarts();
}

export function startFinishing() {
  document.addEventListener("submit", (event) => {
    if (event.target.id === "finish" && currentWorkout()) submitWith(event, finish);
  });
}
