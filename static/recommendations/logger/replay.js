// The workout as the lifter has it: the server's last snapshot, with the changes made since.
// A snapshot may already hold a change, so each of these does nothing the second time.

export const isWarmUp = (row) => row.figures.kind === "warmup";
// As `LoggedSet.is_failed`, of the figures as they were typed.
export const isFailed = ({ figures: { kind, reps, seconds, metres } }) =>
  kind !== "warmup" && /^\s*0+\s*$/.test(reps) && !/[1-9]/.test(seconds + metres);
const repsToRepeat = (figures) => (isFailed({ figures }) ? "" : figures.reps);
const working = (rows) => rows.filter((row) => !isWarmUp(row));
const copyOf = (thing) => JSON.parse(JSON.stringify(thing));
const byId = (rows, id) => rows.find((row) => row.id === id);

export function replay(snapshot, changes) {
  const workout = copyOf(snapshot);
  for (const change of changes) {
    const isIncluded = change.state === "saved" && change.answer.saved_at < snapshot.read_at;
    // A refused set stays in its row, to be corrected there.
    const isDropped = change.state === "refused" && !["log-set", "edit-set"].includes(change.type);
    if (change.workout !== workout.id || isIncluded || isDropped) continue;
    CHANGES[change.type](workout, change);
    workout.lastChangeAt = change.at;
  }
  workout.entries = workout.entries.filter((entry) => entry.sets.length || entry.targets.length);
  return workout;
}

// Whether each exercise is in a superset with the next.
export function joinsOf(entries) {
  return entries.map(
    (entry, i) => entry.superset != null && entry.superset === entries[i + 1]?.superset,
  );
}

function setJoins(entries, joins) {
  let group = 0;
  entries.forEach((entry, i) => {
    if (joins[i] && !joins[i - 1]) group += 1;
    entry.superset = joins[i] || joins[i - 1] ? group : null;
  });
}

const dissolveLoneSupersets = ({ entries }) => setJoins(entries, joinsOf(entries));

// Gives the exercise as many rows as it has sets to do. A new row is like the last one.
export function planSets(entry, planned, model = [...entry.sets, ...entry.targets].at(-1)) {
  const left = Math.max(0, planned - working(entry.sets).length);
  const rows = working(entry.targets).slice(0, left);
  while (rows.length < left) {
    rows.push({
      ...model,
      id: null,
      state: null,
      note: "",
      goal: "",
      figures: { ...model.figures, reps: repsToRepeat(model.figures), kind: "normal", rpe: "" },
    });
  }
  entry.planned = planned;
  entry.targets = left ? [...entry.targets.filter(isWarmUp), ...rows] : [];
  return entry;
}

// Until the server answers, a row that showed the same as an earlier one goes on doing so: it takes
// that one's changed weight, which leaves a ramp alone. Other figures only fill blanks.
export function carried(later, asked, entered) {
  return {
    ...later,
    weight: later.weight === asked.weight ? entered.weight : later.weight,
    reps: later.reps || repsToRepeat(entered),
    seconds: later.seconds || entered.seconds,
  };
}

function logSet(workout, { fields, shown, state, problem, page }) {
  // A finished workout leaves out an exercise whose only set was refused. That set needs its row.
  if (page && shown.entry && !byId(workout.entries, fields.entry)) {
    workout.entries.push(planSets(copyOf(shown.entry), 0));
  }
  const entry = byId(workout.entries, fields.entry);
  if (!entry || byId(entry.sets, fields.id)) return;
  const done = { id: fields.id, figures: { ...shown.figures }, ...progress(state, problem) };
  entry.sets.splice(shown.place ?? entry.sets.length, 0, done);
  if (done === entry.sets.at(-1)) workout.latest_set = done.id;
  const [target] = entry.targets.splice(shown.target ?? entry.targets.length, 1);
  if (!isWarmUp(done)) entry.targets = working(entry.targets);
  entry.warm_ups = isWarmUp(done) ? entry.warm_ups.slice(1) : [];
  for (const later of target ? entry.targets : []) {
    later.figures = carried(later.figures, target.figures, done.figures);
  }
  planSets(entry, entry.planned);
}

function editSet(workout, change) {
  const { fields, state, problem } = change;
  const done = byId(byId(workout.entries, fields.entry)?.sets ?? [], fields.id);
  if (!done) return logSet(workout, change);
  for (const name of fields.changed) done.figures[name] = fields[name];
  Object.assign(done, progress(state, problem));
}

const progress = (state, problem) => ({
  state: state === "failed" ? "waiting" : state,
  note: problem ?? "",
});

function deleteSet(workout, { fields }) {
  for (const entry of workout.entries) {
    const done = byId(entry.sets, fields.id);
    entry.sets = entry.sets.filter((each) => each !== done);
    if (done) planSets(entry, entry.planned, done);
  }
}

function undo(workout, { shown: { entryId, set, entry, place }, state }) {
  const restored = (done) => ({ ...copyOf(done), ...progress(state) });
  const owner = byId(workout.entries, entryId);
  if (entry && !byId(workout.entries, entry.id)) {
    workout.entries.splice(place, 0, { ...copyOf(entry), sets: entry.sets.map(restored) });
  }
  if (owner && !byId(owner.sets, set.id)) {
    owner.sets.splice(place, 0, restored(set));
    planSets(owner, owner.planned);
  }
}

function swapExercise(workout, { fields, shown }) {
  const old = byId(workout.entries, fields.replaces);
  if (!old || byId(workout.entries, fields.id)) return;
  const added = { ...copyOf(shown), superset: old.superset };
  planSets(added, working(old.targets).length || added.planned);
  planSets(old, 0);
  const place = workout.entries.indexOf(old);
  workout.entries.splice(place, 1, ...(old.sets.length ? [old] : []), added);
}

function moveExercise(workout, { fields }) {
  const entry = byId(workout.entries, fields.id);
  if (!entry) return;
  const others = workout.entries.filter((each) => each !== entry);
  const place = others.indexOf(byId(others, fields.before));
  others.splice(place < 0 ? others.length : place, 0, entry);
  workout.entries = others;
  dissolveLoneSupersets(workout);
}

const CHANGES = {
  start() {},
  finish(workout) {
    workout.live = false;
    for (const entry of workout.entries) {
      entry.beforeFinish = { planned: entry.planned, targets: entry.targets };
      planSets(entry, 0);
    }
  },
  resume(workout) {
    workout.live = true;
    for (const entry of workout.entries) Object.assign(entry, entry.beforeFinish);
  },
  "add-exercise"(workout, { fields, shown }) {
    if (!byId(workout.entries, fields.id)) workout.entries.push(copyOf(shown));
  },
  "remove-exercise"(workout, { fields }) {
    workout.entries = workout.entries.filter((entry) => entry.id !== fields.id);
    dissolveLoneSupersets(workout);
  },
  "plan-sets"(workout, { fields }) {
    const entry = byId(workout.entries, fields.id);
    if (entry) planSets(entry, fields.planned);
  },
  "plan-warm-ups"(workout, { fields }) {
    const entry = byId(workout.entries, fields.id);
    if (entry)
      entry.targets = [...(fields.wanted ? entry.warm_ups : []), ...working(entry.targets)];
  },
  superset({ entries }, { fields }) {
    const isChanged = (i) => entries[i].id === fields.id && i + 1 < entries.length;
    setJoins(
      entries,
      joinsOf(entries).map((joined, i) => (isChanged(i) ? fields.joined : joined)),
    );
  },
  "swap-exercise": swapExercise,
  "move-exercise": moveExercise,
  "log-set": logSet,
  "edit-set": editSet,
  "delete-set": deleteSet,
  undo,
};
