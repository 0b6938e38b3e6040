// Which of the kit's workouts to offer, given what this phone has done since the kit was made.

const JUST_DONE_MS = 12 * 3600 * 1000; // a phone that stays offline for days needs its routines again

const dayOf = ({ routine, day, title }) => (routine ? `routine ${routine}` : day || title);

// A Finish keeps this with it in the queue. It is null for a workout without a set.
export function whatWasDone(workout) {
  const lifts = workout.entries.filter(({ sets }) => sets.length).map(({ key }) => key);
  return lifts.length ? { session: workout.session, day: dayOf(workout), lifts } : null;
}

const isSameAs = (start, { day, lifts }) =>
  dayOf(start) === day || start.entries.every(({ key }) => lifts.includes(key));

// Of a programme's coming sessions, that is only the first that has not been done.
export function stillToDo(kit, changes, now) {
  const news = changes.filter(({ answer }) => !(answer?.saved_at < kit.read_at));
  const sessions = news.map(
    ({ type, fields, done }) => (type === "start" ? fields : done)?.session,
  );
  const next = kit.starts.find(({ session }) => session && !sessions.includes(session));
  const justDone = changes.filter(({ done, at }) => done && now - at < JUST_DONE_MS);
  return kit.starts.filter((start) => {
    if (start.session) return start === next;
    return start.name !== "repeat" && !justDone.some(({ done }) => isSameAs(start, done));
  });
}
