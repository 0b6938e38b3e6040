// Starting and finishing a workout, with the server or without.

import { recall, remember } from "../../common/account.js";
import { cloneTemplate, fillTexts, showIf, toast } from "../../common/dom.js";
import { isReachable } from "../../common/server.js";
import { newId } from "../../log/workouts/queue.js";
import { flush, obstacle, queue, send } from "../../log/workouts/sender.js";
import { workField } from "./chips.js";
import { addExercise, plannedFields } from "./exercises.js";
import {
  ageOf,
  keptKit,
  latestSnapshot,
  outdateKit,
  showScreen,
  snapshotInProgress,
} from "./kit.js";
import { isWarmUp, replay } from "./replay.js";
import { change, currentWorkout, openWorkout } from "./screen.js";
import { stopRest } from "./timer.js";

const EMPTY = { title: "", entries: [] };
const FINISH_PATIENCE_MS = 4000;

const cleared = new WeakSet(); // forms that have found the server, and go to it

function startOnPhone({ title, routine, session, day, entries }) {
  const kit = keptKit();
  const shown = {
    id: newId(),
    read_at: 0,
    title,
    routine,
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

function repeatOf({ title, routine, entries }) {
  const done = entries.filter((entry) => entry.sets.length);
  return { name: "repeat", label: "Last workout", title, routine, entries: done.map(again) };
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

const blockOf = (slug) => keptKit().exercises.find(({ block }) => block.key === slug)?.block;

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

function startWithoutServer(name, form, button) {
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

// Over plain HTTP a form that finds no server loses the page, so the server is looked for first.
async function start(name, form, button) {
  const isOnline = await isReachable();
  if (isOnline) await flush();
  if (!isOnline || obstacle === "signal") return startWithoutServer(name, form, button);
  cleared.add(form);
  button.click();
}

// Of a programme's coming sessions, only the first that has not been started since the kit was made.
function stillToDo(kit) {
  const started = queue.all().filter((change) => change.type === "start" && change.at > kit.seenAt);
  const isStarted = ({ session }) => started.some(({ fields }) => fields.session === session);
  const next = kit.starts.find((start) => start.session && !isStarted(start));
  return kit.starts.filter((start) => (start.session ? start === next : start.name !== "repeat"));
}

export function showStarts(hasJustFinished = false) {
  const kit = keptKit();
  const screen = showScreen("starts");
  const starts = [...stillToDo(kit), lastWorkout() ?? []].flat();
  document.title = "Today · Freshset";
  fillTexts(screen, {
    age: recall("kit-outdated") ? "before your latest changes" : ageOf(kit.seenAt),
  });
  showIf(screen, { finished: hasJustFinished, "page-only": !navigator.serviceWorker });
  screen.querySelector("[data-starts]").append(...starts.map((each) => card(each, screen)));
  screen.querySelector("[data-starts] button")?.classList.add("primary");
  screen.querySelector("[data-start=empty]").addEventListener("click", () => startOnPhone(EMPTY));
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
  stopRest();
  outdateKit();
  remember("drafts", null);
  document.getElementById("undo").replaceChildren();
  return change("finish", { id: currentWorkout().id }, { label: "Finishing the workout" });
}

async function finish() {
  const wasLive = currentWorkout().live;
  const { id } = finishOnPhone();
  const patience = new Promise((resolve) => setTimeout(resolve, obstacle ? 0 : FINISH_PATIENCE_MS));
  await Promise.race([flush(), patience]);
  const { answer } = queue.get(id);
  if (answer) location.assign(answer.summary);
  else if (wasLive && keptKit()) showStarts(true);
}

export function startStarting() {
  document.addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    const name = button?.dataset.start;
    if (cleared.delete(form) || !(name || (form.id === "finish" && currentWorkout()))) return;
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    const done = name ? start(name, form, button) : finish();
    done.finally(() => form.removeAttribute("aria-busy"));
  });
}
