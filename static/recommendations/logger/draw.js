// Fills the server's markup from a workout. Elements are kept and only changed, so that focus,
// scroll and typing stay where they are.

import { cloneTemplate, fillTexts, setText, showIf } from "../../common/dom.js";
import { drawChips } from "./chips.js";
import { entryInHand } from "./next-set.js";
import { describePlates } from "./plates.js";
import { isFailed, isWarmUp, joinsOf } from "./replay.js";
import { rowsOf } from "./rows.js";

export const FIGURES = ["weight", "unit", "reps", "seconds", "metres", "rpe", "kind"];
export const figuresOf = (form) =>
  Object.fromEntries(FIGURES.map((name) => [name, form.elements.namedItem(name).value]));

const LOG_LABELS = { saved: "done", waiting: "waiting" };

export function drawWorkout(screen, workout, records) {
  const { entries, live } = workout;
  const hasRowsToDo = entries.some((entry) => entry.targets.length);
  fillTexts(screen.querySelector("header"), {
    title: workout.title || "Workout",
    when: workout.when,
  });
  showIf(screen, {
    live,
    "long-live": live && entries.length > 1,
    unfinished: !live && hasRowsToDo,
    past: !live && entries.length && !hasRowsToDo && workout.links,
  });
  drawLinks(screen.querySelector("header"), workout.links);
  screen
    .querySelector("#finish button")
    .classList.toggle("primary", entries.length > 0 && !hasRowsToDo);
  screen.querySelector("[data-act=add]").classList.toggle("primary", !entries.length);

  const list = screen.querySelector("#entries");
  const joins = joinsOf(entries);
  const inHand = entryInHand(workout);
  for (const card of [...list.children]) {
    if (!entries.some((entry) => entry.id === card.dataset.id)) card.remove();
  }
  entries.forEach((entry, place) => {
    const card = list.querySelector(`.entry[data-id="${entry.id}"]`) ?? cloneTemplate("entry");
    if (list.children[place] !== card) list.insertBefore(card, list.children[place] ?? null);
    const standing = {
      leads: Boolean(joins[place]),
      follows: Boolean(joins[place - 1]),
      isFirst: place === 0,
      isLast: place + 1 === entries.length,
      isInHand: entry === inHand,
      latestSet: entry.sets.find((set) => set.id === workout.latest_set)?.id,
      records: Object.fromEntries(entry.sets.map(({ id }) => [id, records[id]])),
    };
    drawCard(card, entry, standing);
  });
}

const drawn = new WeakMap();

// Drawing every row would slow a tap. One that has had the focus may hold what was typed.
function isAsDrawn(element, shown) {
  const content = element.contains(document.activeElement) ? null : JSON.stringify(shown);
  const isSame = content !== null && drawn.get(element) === content;
  drawn.set(element, content);
  return isSame;
}

function drawCard(card, entry, standing) {
  const rows = rowsOf(entry);
  if (isAsDrawn(card, [entry, rows, standing])) return;
  const { leads, follows, isFirst, isLast } = standing;
  card.classList.toggle("superset", leads || follows);
  showIf(card, { superset: leads || follows, "has-previous": !isFirst, "has-next": !isLast });
  fillTexts(card, { join: leads ? "Split from next" : "Superset with next" });
  drawEntry(card, entry);
  drawRows(card, entry, rows, standing);
}

// A link to a page is there once the server knows of the workout or the exercise.
function drawLinks(scope, links = {}) {
  for (const link of scope.querySelectorAll("[data-link]")) {
    const url = links[link.dataset.link];
    (link.closest("li, p") ?? link).hidden = !url;
    if (url) link.href = url;
  }
}

function drawEntry(card, entry) {
  card.dataset.id = entry.id;
  if (entry.anchor) card.id = entry.anchor;
  card.querySelector(".more summary").setAttribute("aria-label", `Options for ${entry.name}`);
  fillTexts(card, {
    name: entry.name,
    range: entry.range,
    reason: entry.targets.length && entry.reason,
    pinned: entry.pinned,
    notes: entry.notes,
    "logged-as": entry.logged_as,
    "first-heading": entry.headings[0],
    "second-heading": entry.headings[1],
  });
  const hasWarmUps = entry.targets.some(isWarmUp);
  showIf(card, {
    "has-targets": entry.targets.length,
    "has-warm-ups": hasWarmUps,
    "can-warm-up": entry.warm_ups.length && !hasWarmUps,
  });
  drawLinks(card, entry.links);
  if (entry.about) drawThumbnail(card.querySelector("h2 a"), entry.about);
  drawAdvice(card.querySelector(".advice"), entry.advice ?? "");
}

function drawThumbnail(link, { page, thumbnail }) {
  const image = link.querySelector("img");
  link.href = page;
  image.hidden = false;
  if (image.getAttribute("src") !== thumbnail) image.src = thumbnail;
}

function drawRows(card, entry, rows, { isInHand, latestSet, records }) {
  const list = card.querySelector(".sets");
  while (list.children.length > rows.length) list.lastElementChild.remove();
  while (list.children.length < rows.length) list.append(cloneTemplate(`row-${entry.layout}`));

  const next = isInHand && rows.find((row) => row.state === "planned");
  const focused = rows[[...list.children].indexOf(document.activeElement.closest(".set"))];
  const beingLoaded = isInHand && focused?.state === "planned" ? focused : next;
  rows.forEach((row, place) => {
    const form = list.children[place];
    const role = { isNext: row === next, isLatest: row.id && row.id === latestSet };
    const plates = row === beingLoaded && describePlates(row.figures, entry);
    const shown = [
      row,
      role,
      plates,
      records[row.id],
      entry.unit,
      entry.headings,
      entry.efforts,
      entry.ladder,
    ];
    if (isAsDrawn(form, shown)) return;
    drawRow(form, row, entry, records);
    form.classList.toggle("next", role.isNext);
    drawChips(form, row, entry, role);
    fillTexts(form, { plates });
  });
}

const drawnAdvice = new WeakMap();

function drawAdvice(slot, html) {
  if (drawnAdvice.get(slot) !== html) slot.innerHTML = html; // rendered and escaped by the server
  drawnAdvice.set(slot, html);
}

function drawRow(form, row, entry, records) {
  const isSameRow = form.dataset.name === row.name;
  if (row.id) form.setAttribute("id", `set-${row.id}`);
  else form.removeAttribute("id");
  Object.assign(form.dataset, { name: row.name, kind: row.figures.kind });
  for (const name of FIGURES) {
    const field = form.elements.namedItem(name);
    const isBeingTyped = isSameRow && field === document.activeElement && "typing" in field.dataset;
    if (!isBeingTyped && field.value !== row.figures[name]) field.value = row.figures[name];
  }
  drawState(form, row);
  form.querySelector("summary").setAttribute("aria-label", `${titleOf(row)}: kind, RPE and more`);
  form.querySelector(".weight input")?.setAttribute("aria-label", `Weight, ${entry.headings[0]}`);
  const record = form.querySelector(".record");
  record.hidden = !records[row.id];
  record.setAttribute("aria-label", `Personal record: ${records[row.id]}`);
  setText(form.querySelector(".note"), row.note);
  fillTexts(form, {
    number: row.number,
    previous: row.previous,
    goal: row.goal ?? "",
    "other-unit": row.figures.unit === entry.unit ? "" : row.figures.unit,
  });
}

const titleOf = ({ name }) => name[0].toUpperCase() + name.slice(1);

function drawState(form, row) {
  const hasFailed = row.state in LOG_LABELS && isFailed(row);
  const outcome = hasFailed && row.state === "saved" ? "failed" : LOG_LABELS[row.state];
  const label = outcome ? `${titleOf(row)} ${outcome}` : `Log ${row.name}`;
  Object.assign(form.dataset, { id: row.id ?? "", state: row.state });
  form.querySelector(".failed").hidden = !hasFailed;
  form.querySelector(".log").setAttribute("aria-label", label);
}

// For a row whose set has just been queued. The next drawing fills it anew.
export function showAsWaiting(form, row) {
  drawState(form, { ...row, state: "waiting" });
  drawn.delete(form);
}
