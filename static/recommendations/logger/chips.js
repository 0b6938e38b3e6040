// The chips of a row: likely weights and reps for the next set, and effort for the latest one.
// The server has ranked them, and listed what the gym can load. Nothing here judges a weight.

import { cloneTemplate, setText } from "../../common/dom.js";

const MOST_WEIGHTS = 6;
const MOST_REPS = 5;

export const workField = (entry) => (entry.layout === "reps" ? "reps" : "seconds");

export const numberOf = (text) => Number(text.replace(",", "."));

export function choiceFor(row, weight) {
  return row.choices?.find((choice) => numberOf(choice.weight) === numberOf(weight));
}

// A figure that was typed, or carried from an earlier set, takes the last chip's place.
function including(own, offered) {
  const isOffered = offered.some((each) => numberOf(each) === numberOf(own));
  if (isOffered || !(numberOf(own) > 0)) return offered;
  return [...offered.slice(0, MOST_REPS - 1), own].sort((a, b) => numberOf(a) - numberOf(b));
}

// The weights on either side of this one. The ladder comes as runs of evenly spaced weights.
function neighbours(weight, { ladder = [], needs_weight: needsWeight }) {
  const rungs = ladder.flatMap(([first, gap, count]) =>
    Array.from({ length: count }, (_, place) => Number((first + place * gap).toFixed(3))),
  );
  return [rungs.filter((rung) => rung < weight).at(-1), rungs.find((rung) => rung > weight)]
    .filter((rung) => rung !== undefined)
    .map((rung) => (rung || needsWeight ? String(rung) : ""));
}

// The row's own weight, a step down and a step up, and then the likeliest others.
function weightChips({ choices = [], figures }, entry) {
  if (!choices.length) return [];
  const isBlank = entry.needs_weight && !figures.weight.trim();
  const own =
    isBlank || Number.isNaN(numberOf(figures.weight)) ? choices[0].weight : figures.weight;
  const offered = [
    own,
    ...neighbours(numberOf(own), entry),
    ...choices.map(({ weight }) => weight),
  ];
  const weights = offered
    .filter((each, place) => offered.findIndex((it) => numberOf(it) === numberOf(each)) === place)
    .slice(0, MOST_WEIGHTS);
  if (weights.length < 2 || entry.layout === "distance") return [];
  return weights
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((value) => ({
      value,
      text: value || "0",
      label: `${value || "0"} ${figures.unit}`,
      isMarked: numberOf(value) === numberOf(figures.weight),
    }));
}

function workChips(row, entry) {
  const choice = choiceFor(row, row.figures.weight) ?? row.choices?.[0];
  if (!choice || entry.layout === "distance") return [];
  const own = row.figures[workField(entry)];
  const noun = entry.layout === "reps" ? "reps" : "seconds";
  return including(own, choice.work).map((value) => ({
    value,
    text: value,
    label: `Log ${value} ${noun}`,
    isMarked: value === own,
  }));
}

function effortChips({ figures }, { efforts, last_efforts, targets }) {
  return ((targets.length ? efforts : last_efforts) ?? []).map(([text, value]) => ({
    value,
    text,
    label: text === value ? `RPE ${value}` : text,
    isMarked: value === figures.rpe,
  }));
}

export function drawChips(form, row, entry, { isNext, isLatest }) {
  const asksEffort = isLatest && row.figures.kind !== "warmup";
  fill(form, "weight", isNext ? weightChips(row, entry) : [], entry.unit);
  fill(
    form,
    "work",
    isNext ? workChips(row, entry) : [],
    entry.layout === "reps" ? "reps" : "time",
  );
  fill(form, "effort", asksEffort ? effortChips(row, entry) : [], "felt");
}

function fill(form, name, chips, caption) {
  const group = form.querySelector(`[data-chips=${name}]`);
  group.hidden = !chips.length;
  group.dataset.caption = caption;
  while (group.children.length > chips.length) group.lastElementChild.remove();
  while (group.children.length < chips.length) group.append(cloneTemplate("chip"));
  chips.forEach(({ value, text, label, isMarked }, place) => {
    const chip = group.children[place];
    chip.value = value;
    setText(chip, text);
    chip.setAttribute("aria-label", label);
    chip.setAttribute("aria-current", isMarked);
  });
}
