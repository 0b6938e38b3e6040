// The rows of one exercise: its sets, then its targets with whatever was typed over them.

import { recall, remember } from "../../common/account.js";
import { carried, isWarmUp } from "./replay.js";

// What the phone's own check has against a row. A logged row keeps the figures that failed it, to
// be mended, although its set still has the old ones.
const faults = new Map();
const faultKey = (entry, row) => row.id ?? `${entry.id} ${row.name}`;

export function keepFault(entry, row, fault) {
  if (fault) faults.set(faultKey(entry, row), fault);
  else faults.delete(faultKey(entry, row));
}

export function rowsOf(entry) {
  const drafts = recall("drafts")?.[entry.id] ?? {};
  const counts = { warm_ups: 0, working: 0 };
  const typedBefore = [];
  return [...entry.sets, ...entry.targets].map((each, place) => {
    const group = isWarmUp(each) ? "warm_ups" : "working";
    const previous = entry.previous[group][counts[group]] ?? "–";
    const number = ++counts[group];
    const name = `${isWarmUp(each) ? "warm-up" : "set"} ${number}`;
    const fault = faults.get(faultKey(entry, { id: each.id, name }));
    const row = { ...each, previous, number, name, ...fault };
    if (place < entry.sets.length) return row;
    const draft = drafts[name];
    if (draft) typedBefore.unshift({ asked: each.figures, typed: draft });
    const source = typedBefore.find(({ asked }) => asked.weight === each.figures.weight);
    const figures =
      draft ?? (source ? carried(each.figures, source.asked, source.typed) : each.figures);
    return { ...row, figures, state: "planned", target: place - entry.sets.length, draft };
  });
}

export function keepDraft(entry, row, figures) {
  const drafts = recall("drafts") ?? {};
  remember("drafts", { ...drafts, [entry.id]: { ...drafts[entry.id], [row.name]: figures } });
}

// A logged row goes before the rows still to do, so their drafts are filed under their new names.
export function refileDrafts(entry, rowsLeft) {
  for (const row of rowsLeft) keepFault(entry, row, null);
  const drafts = { ...recall("drafts"), [entry.id]: {} };
  remember("drafts", drafts);
  const rows = rowsOf(entry).filter((row) => row.state === "planned");
  rowsLeft.slice(Math.max(0, rowsLeft.length - rows.length)).forEach(({ draft }, place) => {
    if (draft) keepDraft(entry, rows[place], draft);
  });
}
