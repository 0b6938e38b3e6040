// What the lifter does in a row: typing, logging, correcting and deleting.

import { setText } from "../../common/dom.js";
import { newId } from "../../log/workouts/queue.js";
import { queue } from "../../log/workouts/sender.js";
import { choiceFor, workField } from "./chips.js";
import { FIGURES } from "./draw.js";
import { turnTo } from "./next-set.js";
import { joinsOf } from "./replay.js";
import { keepDraft, refileDrafts, rowsOf } from "./rows.js";
import { change, currentWorkout, draw, withOneDraw } from "./screen.js";
import { startRest } from "./timer.js";
import { offerUndo } from "./undo.js";

const NO_WEIGHT = "What weight was it? Enter 0 for none.";
const WARM_UP_REST_SECONDS = 60;

export const entryOf = (element) =>
  currentWorkout()?.entries.find((entry) => entry.id === element.closest(".entry")?.dataset.id);

const figuresOf = (form) =>
  Object.fromEntries(FIGURES.map((name) => [name, form.elements.namedItem(name).value]));

function locate(form) {
  const entry = entryOf(form);
  const place = [...form.parentElement.children].indexOf(form);
  return { entry, place, row: rowsOf(entry)[place] };
}

function logRow(form) {
  const { entry, place, row } = locate(form);
  const figures = figuresOf(form);
  if (row.state === "refused") return editRow(form, FIGURES);
  if (row.state !== "planned") return;
  if (entry.needs_weight && !figures.weight.trim()) {
    form.elements.namedItem("weight").focus();
    return setText(form.querySelector(".note"), NO_WEIGHT);
  }
  const rowsLeft = rowsOf(entry).filter((each, i) => each.state === "planned" && i !== place);
  const shown = { figures, target: row.target };
  const card = form.closest(".entry");
  turnTo(null);
  withOneDraw(() => {
    change("log-set", { id: newId(), entry: entry.id, ...figures }, { shown, label: entry.name });
    refileDrafts(entryOf(card), rowsLeft);
    if (currentWorkout().live) startRest(restAfter(entry, figures));
  });
  document.querySelector(".set.next")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

// There is no rest before a drop set, or while a later exercise of the superset has a set to do.
function restAfter(entry, { kind }) {
  if (kind === "warmup") return Math.min(entry.rest, WARM_UP_REST_SECONDS);
  const { entries } = currentWorkout();
  const joins = joinsOf(entries);
  const own = entries.findIndex((each) => each.id === entry.id);
  if (entries[own].targets[0]?.figures.kind === "drop") return 0;
  for (let place = own; joins[place]; place++) {
    if (entries[place + 1].targets.length) return 0;
  }
  return entry.rest;
}

function editRow(form, changed) {
  const { entry, row } = locate(form);
  const figures = figuresOf(form);
  // If this corrects a set that was refused, it is the set's first arrival, and keeps its time.
  const at = queue.all().find((each) => each.fields.id === row.id)?.at ?? Date.now();
  const fields = { id: row.id, entry: entry.id, ...figures, changed };
  change("edit-set", fields, { shown: { figures }, label: entry.name, at });
}

function deleteRow(form) {
  const { entry, place, row } = locate(form);
  form.querySelector("details").open = false;
  if (row.state === "planned") {
    const fields = { id: entry.id, planned: entry.planned - 1 };
    return change("plan-sets", fields, { label: `Dropping a set of ${entry.name}` });
  }
  change("delete-set", { id: row.id }, { label: `Deleting a set of ${entry.name}` });
  offerUndo(row.name, row.id, { entryId: entry.id, set: entry.sets[place], place });
}

const CHIPS = {
  weight(form, weight) {
    const { entry, row } = locate(form);
    const work = choiceFor(row, weight)?.expected ?? row.figures[workField(entry)];
    keepDraft(entry, row, { ...row.figures, weight, [workField(entry)]: work });
    draw();
  },
  work(form, work) {
    form.elements.namedItem(workField(entryOf(form))).value = work;
    logRow(form);
  },
  effort(form, rpe) {
    form.elements.namedItem("rpe").value = rpe;
    editRow(form, ["rpe"]);
  },
};

function turnToEntryOf(element) {
  const entry = entryOf(element);
  if (!entry?.targets.length) return;
  turnTo(entry.id);
  draw();
}

function onRow(type, handle) {
  document.addEventListener(type, (event) => {
    const form = event.target.closest("form.set");
    if (form && entryOf(form)) handle(form, event);
  });
}

export function startSets() {
  onRow("submit", (form, event) => {
    if (event.submitter?.matches(".delete")) deleteRow(form);
    else logRow(form);
    // Last, so that if the phone cannot store the set, the form is sent the ordinary way.
    event.preventDefault();
  });
  onRow("input", (form, { target }) => {
    const { entry, row } = locate(form);
    target.dataset.typing = "";
    if (row.state !== "planned") return;
    keepDraft(entry, row, figuresOf(form));
    draw();
  });
  onRow("change", (form, { target }) => {
    const { row } = locate(form);
    const isChanged = row.figures[target.name] !== target.value;
    if (row.state !== "planned" && isChanged) editRow(form, [target.name]);
    delete target.dataset.typing;
  });
  onRow("focusin", (form, { target }) => {
    if (!target.matches("input")) return;
    if (form.dataset.state === "planned") turnToEntryOf(form);
    target.select();
  });
  onRow("click", (form, { target }) => {
    const group = target.closest("[data-chips]");
    if (group && target !== group) CHIPS[group.dataset.chips](form, target.value);
  });
  document.addEventListener("click", ({ target }) => {
    if (target.closest(".entry h2, .set[data-state=planned] .previous")) turnToEntryOf(target);
  });
}
