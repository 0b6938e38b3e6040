// What the lifter does in a row: typing, logging, correcting and deleting.

import { newId } from "../../log/workouts/queue.js";
import { invalidField } from "./check.js";
import { choiceFor, workField } from "./chips.js";
import { correctNow, correctSoon, startCorrections, storedPlace } from "./corrections.js";
import { figuresOf, showAsWaiting } from "./draw.js";
import { turnTo } from "./next-set.js";
import { joinsOf } from "./replay.js";
import { keepDraft, keepFault, refileDrafts, rowsOf } from "./rows.js";
import { change, currentWorkout, draw, drawAfterPaint } from "./screen.js";
import { startRest } from "./timer.js";
import { offerUndo } from "./undo.js";

const WARM_UP_REST_SECONDS = 60;

export const entryOf = (element) =>
  currentWorkout()?.entries.find((entry) => entry.id === element.closest(".entry")?.dataset.id);

function locate(form) {
  const entry = entryOf(form);
  const place = [...form.parentElement.children].indexOf(form);
  return { entry, place, row: rowsOf(entry)[place] };
}

function logRow(form) {
  const { entry, place, row } = locate(form);
  const figures = figuresOf(form);
  if (row.state !== "planned") return correctRow(form);
  const invalid = invalidField(form, entry);
  keepFault(entry, row, invalid && { note: invalid.validationMessage });
  if (invalid) {
    invalid.closest("details")?.setAttribute("open", "");
    invalid.focus();
    return draw();
  }
  const rowsLeft = rowsOf(entry).filter((each, i) => each.state === "planned" && i !== place);
  const shown = { figures, target: row.target, place: entry.sets.length };
  if (!entry.sets.length) shown.entry = { ...entry, targets: [], warm_ups: [] };
  const card = form.closest(".entry");
  turnTo(null);
  const id = newId();
  const drawing = drawAfterPaint(() => {
    change("log-set", { id, entry: entry.id, ...figures }, { shown, label: entry.name });
    refileDrafts(entryOf(card), rowsLeft);
    if (currentWorkout().live) startRest(restAfter(entry, figures));
  });
  showAsWaiting(form, { ...row, id, figures });
  drawing.then(() => {
    document.querySelector(".set.next")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  });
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

function correctRow(form) {
  correctSoon(form);
  correctNow();
}

function deleteRow(form) {
  const { entry, place, row } = locate(form);
  form.querySelector("details").open = false;
  if (row.state === "planned") {
    const fields = { id: entry.id, planned: entry.planned - 1 };
    return change("plan-sets", fields, { label: `Dropping a set of ${entry.name}` });
  }
  change("delete-set", { id: row.id }, { label: `Deleting a set of ${entry.name}` });
  keepFault(entry, row, null);
  const shown = { entryId: entry.id, set: entry.sets[place], place };
  offerUndo(row.name, row.id, shown, storedPlace(entry, place));
}

const CHIPS = {
  weight(form, weight) {
    const { entry, row } = locate(form);
    const work = choiceFor(row, weight)?.expected ?? row.figures[workField(entry)];
    keepDraft(entry, row, { ...row.figures, weight, [workField(entry)]: work });
    keepFault(entry, row, null);
    draw();
  },
  work(form, work) {
    form.elements.namedItem(workField(entryOf(form))).value = work;
    logRow(form);
  },
  effort(form, rpe) {
    form.elements.namedItem("rpe").value = rpe;
    correctRow(form);
  },
};

function turnToEntryOf(element) {
  const entry = entryOf(element);
  if (!entry?.targets.length) return;
  turnTo(entry.id);
  draw();
}

// A phone's number pad has no colon, so its decimal key types one.
function typeColon(field) {
  const place = field.value.search(/[.,]/);
  if (place >= 0) field.setRangeText(":", place, place + 1, "end");
}

function onRow(type, handle) {
  document.addEventListener(type, (event) => {
    const form = event.target.closest("form.set[data-name]"); // one that the scripts have drawn
    if (form) handle(form, event);
  });
}

export function startSets() {
  startCorrections();
  // Enter in a field clicks Log too. Before a "submit", Chromium would read the form for autofill.
  onRow("click", (form, event) => {
    const { target } = event;
    if (!target.matches("button")) return;
    const chips = target.closest("[data-chips]");
    if (chips) CHIPS[chips.dataset.chips](form, target.value);
    else if (target.matches(".delete")) deleteRow(form);
    else logRow(form);
    // Last, so that if the phone cannot store the set, the form is sent the ordinary way.
    event.preventDefault();
  });
  onRow("input", (form, { target }) => {
    const { entry, place, row } = locate(form);
    if (target.name === "seconds") typeColon(target);
    // It marks the field as being typed in, and keeps what a logged set had there before.
    target.dataset.typing ??= entry.sets[place]?.figures[target.name] ?? "";
    if (row.state !== "planned") return correctSoon(form, { [target.name]: target.dataset.typing });
    keepDraft(entry, row, figuresOf(form));
    keepFault(entry, row, null);
    draw();
  });
  onRow("focusout", (_, { target }) => {
    correctNow();
    delete target.dataset.typing;
  });
  // WebKit drops the selection when the tap that gave a field the focus ends.
  onRow("mousedown", (_, { target }) => {
    if (!target.matches("input") || target === document.activeElement) return;
    target.addEventListener("mouseup", (event) => event.preventDefault(), { once: true });
  });
  onRow("focusin", (form, { target }) => {
    if (!target.matches("input")) return;
    if (form.dataset.state === "planned") turnToEntryOf(form);
    target.select();
  });
  document.addEventListener("click", ({ target }) => {
    if (target.closest(".entry h2, .set[data-state=planned] .previous")) turnToEntryOf(target);
  });
}
