// Corrections to a logged set. One is queued when the typing pauses, or the field or page is left.

import { queue } from "../../log/workouts/sender.js";
import { invalidField } from "./check.js";
import { FIGURES, figuresOf } from "./draw.js";
import { keepFault } from "./rows.js";
import { change, currentWorkout, draw } from "./screen.js";

const PAUSE_MS = 1000;

let pending = null;

// A set that was refused has a row, but is not among those that the server has.
export const storedPlace = (entry, place) =>
  entry.sets.slice(0, place).filter((done) => done.state !== "refused").length;

// `before` has what the field in hand held before the typing began.
export function correctSoon(form, before = {}) {
  clearTimeout(pending?.timer);
  pending = { form, before, id: form.dataset.id, timer: setTimeout(correctNow, PAUSE_MS) };
}

export function correctNow() {
  if (!pending) return;
  const { form, before, id, timer } = pending;
  clearTimeout(timer);
  pending = null;
  const entry = currentWorkout()?.entries.find(({ sets }) => sets.some((done) => done.id === id));
  if (entry && form.dataset.id === id) correct(form, entry, before);
}

function correct(form, entry, before) {
  const done = entry.sets.find(({ id }) => id === form.dataset.id);
  const typed = figuresOf(form);
  const note = invalidField(form, entry, done)?.validationMessage;
  keepFault(entry, done, note && { figures: typed, draft: typed, state: "refused", note });
  // An earlier pause may have queued the 1 that was left of 100, on the way to an empty field.
  const figures = note ? { ...done.figures, ...before } : typed;
  const isSentAgain = done.state === "refused" && !note;
  const changed = FIGURES.filter((name) => isSentAgain || figures[name] !== done.figures[name]);
  if (changed.length) queueEdit(entry, done, figures, changed);
  else draw();
}

// If the set was refused, this is its first arrival, and it keeps its time and its place.
function queueEdit(entry, done, figures, changed) {
  const first = queue.all().find(({ type, fields }) => type === "log-set" && fields.id === done.id);
  const time = first && { at: first.at, live: first.live, firstPlace: first.place };
  const place = entry.sets.indexOf(done);
  const where = { id: done.id, entry: entry.id, place: storedPlace(entry, place) };
  const more = { shown: { figures, place }, label: entry.name, ...time };
  change("edit-set", { ...where, ...figures, changed }, more);
}

export function startCorrections() {
  // A tap comes first, as Safari leaves the focus in a field when a button is tapped.
  for (const type of ["change", "click", "visibilitychange", "pagehide"]) {
    addEventListener(type, correctNow, { capture: true });
  }
}
