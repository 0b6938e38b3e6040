// What the lifter does with a whole exercise. Each button names its action in `data-act`.

import { isReachable } from "../../common/server.js";
import { newId } from "../../log/workouts/queue.js";
import { flush, queue } from "../../log/workouts/sender.js";
import { showAbout } from "./about.js";
import { awaitedKit } from "./kit.js";
import { turnTo } from "./next-set.js";
import { pickExercise } from "./picker.js";
import { isWarmUp, joinsOf } from "./replay.js";
import { change, currentWorkout } from "./screen.js";
import { entryOf } from "./sets.js";
import { offerUndo } from "./undo.js";

const MOST_SETS = 50;
const SLOT_FIELDS = [
  ...["id", "key", "planned", "rep_min", "rep_max", "superset", "lines"],
  ...["stands_in_for", "is_searching"],
];

// What the server needs to make an entry of a block.
export function plannedFields(block) {
  return Object.fromEntries(SLOT_FIELDS.map((name) => [name, block[name]]));
}

export function addExercise(block) {
  const shown = { ...block, id: newId() };
  const fields = { ...plannedFields(shown), workout: currentWorkout().id };
  turnTo(shown.id);
  change("add-exercise", fields, { shown, label: `Adding ${block.name}` });
  document.querySelector(`.entry[data-id="${shown.id}"]`).scrollIntoView({ block: "center" });
}

function move(entry, before) {
  change("move-exercise", { id: entry.id, before: before?.id }, { label: `Moving ${entry.name}` });
}

function planWarmUps(entry, wanted) {
  turnTo(entry.id);
  change("plan-warm-ups", { id: entry.id, wanted }, { label: `The warm-up of ${entry.name}` });
}

const ACTIONS = {
  about: ({ entry }) => showAbout(entry),
  async add({ button }) {
    if (!(await awaitedKit())) return location.assign(button.href);
    pickExercise("Add an exercise", addExercise);
  },
  // The server's page has swaps that suit today's fatigue. Without it, the lifter searches.
  async swap({ entry }) {
    if (await isReachable()) await flush();
    else if (await awaitedKit()) return swapFromKit(entry);
    if (entry.links && !queue.inState("waiting").length) location.assign(entry.links.swap);
    else swapFromKit(entry);
  },
  "add-set"({ entry }) {
    const rows = [...entry.sets, ...entry.targets].filter((row) => !isWarmUp(row));
    const fields = { id: entry.id, planned: Math.min(rows.length + 1, MOST_SETS) };
    turnTo(entry.id);
    change("plan-sets", fields, { label: `Adding a set of ${entry.name}` });
  },
  "warm-up": ({ entry }) => planWarmUps(entry, true),
  "skip-warm-up": ({ entry }) => planWarmUps(entry, false),
  up: ({ entry, entries, place }) => move(entry, entries[Math.max(0, place - 1)]),
  down: ({ entry, entries, place }) => move(entry, entries[place + 2]),
  superset({ entry, entries, place }) {
    const fields = { id: entry.id, joined: !joinsOf(entries)[place] };
    change("superset", fields, { label: `The superset of ${entry.name}` });
  },
  remove({ entry, place }) {
    change("remove-exercise", { id: entry.id }, { label: `Removing ${entry.name}` });
    offerUndo(entry.name, entry.id, { entry, place });
  },
};

function swapFromKit(entry) {
  function swapTo(block) {
    const shown = { ...block, id: newId() };
    const fields = { id: shown.id, key: block.key, replaces: entry.id };
    change("swap-exercise", fields, { shown, label: `Swapping ${entry.name}` });
  }
  pickExercise(`Swap ${entry.name}`, swapTo, entry.key);
}

export function startExercises() {
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-act]");
    const menu = event.target.closest(".more");
    for (const open of document.querySelectorAll(".more[open]"))
      open.open = open === menu && !button;
    const entries = button && currentWorkout()?.entries;
    if (!entries) return;
    event.preventDefault();
    const entry = entryOf(button);
    const place = entries.findIndex((each) => each.id === entry?.id);
    ACTIONS[button.dataset.act]({ button, entry, entries, place });
    // The button is now out of sight, which would send a keyboard back to the top.
    menu?.querySelector("summary").focus({ preventScroll: true });
  });
  document.addEventListener("keydown", ({ key, target }) => {
    const fold = key === "Escape" && target.closest(".entry details[open]");
    if (!fold) return;
    fold.open = false;
    fold.querySelector("summary").focus();
  });
}
