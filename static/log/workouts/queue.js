// The changes that this phone has made, in order. Each has a key of its own in the storage, so
// that two tabs cannot overwrite each other's.
//
// A change is "waiting" until the server answers, and then "saved" or "refused". One that the
// server keeps failing on is "failed", which lets the ones behind it through.

const MOST_STRIKES = 3;
const KEEP_SAVED_MS = 12 * 3600 * 1000; // to lay over a copy of the workout that is older

// `crypto.randomUUID` is missing on plain HTTP, which is how a phone reaches a home server.
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(36));
  const digit = (_, place) => (bytes[place] % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

export class Queue {
  constructor(storage, athlete, now = Date.now) {
    this.storage = storage;
    this.prefix = `change:${athlete}:`;
    this.now = now;
    this.parsed = new Map(); // by the stored text, so another tab's write is seen at once
  }

  // A change is the same object until it is written again, and nobody may alter it.
  all() {
    const texts = Object.keys(this.storage)
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => this.storage.getItem(key));
    this.parsed = new Map(texts.map((text) => [text, this.parsed.get(text) ?? JSON.parse(text)]));
    return [...this.parsed.values()].sort((a, b) => a.place - b.place || a.at - b.at);
  }

  inState(...states) {
    return this.all().filter((change) => states.includes(change.state));
  }

  get(id) {
    return JSON.parse(this.storage.getItem(this.prefix + id));
  }

  // `change` has a `type` and the `fields` to send. The order does not depend on the clock.
  add(change) {
    const place = (this.all().at(-1)?.place ?? 0) + 1;
    return this.write({ at: this.now(), ...change, id: newId(), place, state: "waiting" });
  }

  saved(id, answer) {
    const change = this.update(id, { state: "saved", answer, settledAt: this.now() });
    // A later change to the same thing got through, so an earlier refusal no longer matters.
    for (const earlier of this.inState("refused")) {
      const isSame = earlier.fields.id === change?.fields.id && earlier.place < change.place;
      if (isSame) this.discard(earlier.id);
    }
  }

  // `page` is where its row is.
  refused(id, problem, page) {
    this.update(id, { state: "refused", problem, page });
  }

  // The latest time that the server gave to a change made before this one, or 0. A mended set was
  // made at its `firstPlace`.
  timeBefore({ place, firstPlace = place }) {
    const earlier = this.inState("saved").filter((change) => change.place < firstPlace);
    return Math.max(0, ...earlier.map(({ answer }) => answer.at ?? 0));
  }

  strike(id, problem) {
    const strikes = (this.get(id)?.strikes ?? 0) + 1;
    this.update(id, strikes < MOST_STRIKES ? { strikes } : { state: "failed", problem });
  }

  // All of them, in their old order: one may have been refused only because another failed.
  // Later sets may have overtaken a set by now, so it names the place that it has on the screen.
  retry() {
    for (const { id, type, fields, shown } of this.inState("refused", "failed")) {
      const placed = type === "log-set" ? { ...fields, place: shown?.place } : fields;
      this.update(id, { state: "waiting", strikes: 0, problem: "", page: null, fields: placed });
    }
  }

  discard(id) {
    this.storage.removeItem(this.prefix + id);
  }

  discardOld() {
    for (const change of this.inState("saved")) {
      if (this.now() - change.settledAt > KEEP_SAVED_MS) this.discard(change.id);
    }
  }

  // Takes over the sets that the first release kept, each of which is posted to its own `url`.
  adoptReleasedSets(athlete) {
    const keys = Object.keys(this.storage).filter((key) => key.startsWith(`set:${athlete}:`));
    const sets = keys.map((key) => ({ key, ...JSON.parse(this.storage.getItem(key)) }));
    for (const set of sets.sort((a, b) => a.tappedAt - b.tappedAt)) {
      const { url, fields, live, name, tappedAt: at } = set;
      if (set.state !== "saved") this.add({ type: "log-set", url, fields, live, at, label: name });
      this.storage.removeItem(set.key);
    }
  }

  update(id, parts) {
    const change = this.get(id);
    return change && this.write({ ...change, ...parts });
  }

  write(change) {
    this.storage.setItem(this.prefix + change.id, JSON.stringify(change));
    return change;
  }
}
