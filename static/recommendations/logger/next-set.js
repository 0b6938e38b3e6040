// Which set is next. Its row is the one loud row of the workout.

import { joinsOf } from "./replay.js";

let chosenId = null; // the exercise that the lifter has turned to, until they log a set

export function turnTo(entryId) {
  chosenId = entryId;
}

// The exercise that was turned to, else the superset's next one, else the same one, else the next.
export function entryInHand({ entries, latest_set: latestSet }) {
  const isLeft = (entry) => entry.targets.length > 0;
  const chosen = entries.find((entry) => entry.id === chosenId);
  if (chosen && isLeft(chosen)) return chosen;
  const latest = entries.findIndex((entry) => entry.sets.some((set) => set.id === latestSet));
  if (latest < 0) return entries.find(isLeft);
  const joins = joinsOf(entries);
  let [first, last] = [latest, latest];
  while (joins[first - 1]) first -= 1;
  while (joins[last]) last += 1;
  const isWarmingUp = entries[latest].sets.at(-1).figures.kind === "warmup";
  const from = isWarmingUp ? latest : latest + 1;
  const inTurn = [
    ...entries.slice(from, last + 1),
    ...entries.slice(first),
    ...entries.slice(0, first),
  ];
  return inTurn.find(isLeft);
}
