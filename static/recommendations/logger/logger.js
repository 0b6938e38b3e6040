// The workout page. Rows are plain forms; this hands them to the outbox instead of leaving the
// page, and only ever changes a row's state, so focus, scroll and typing stay where they are.

(() => {
  const FIGURES = ["weight", "unit", "reps", "seconds", "metres", "rpe", "kind"];
  const DOUBTFUL = "A typo? It counts once you correct it, or confirm it under Review.";
  const field = (row, name) => row.elements.namedItem(name);
  const rowsOf = (scope) => [...scope.querySelectorAll("form.set")];
  const page = () => document.getElementById("entries");
  const draftKey = (row) => `draft:${outbox.athlete}:${row.getAttribute("action")}:${field(row, "position").value}`;
  const figuresOf = (row) => Object.fromEntries(FIGURES.map((name) => [name, field(row, name).value]));
  // crypto.randomUUID is missing on plain HTTP, which is how a phone reaches a home server.
  const newId = () =>
    "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx".replace(/x/g, () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16));
  let lastTouched = null;

  function fill(row, values) {
    for (const [name, value] of Object.entries(values)) field(row, name).value = value;
    row.dataset.kind = field(row, "kind").value;
    row.dataset.weight = field(row, "weight").value;
    row.querySelector(".record-slot").id = `record-${field(row, "id").value}`;
  }

  function setState(row, state, note = "") {
    const number = rowsOf(row.parentElement).indexOf(row) + 1;
    const names = { saved: `Set ${number} done`, waiting: `Set ${number} waiting` };
    row.dataset.state = state;
    if (state === "saved") row.dataset.stored = "";
    row.querySelector(".log").ariaLabel = names[state] ?? `Log set ${number}`;
    row.querySelector(".note").textContent = note;
    row.querySelector("summary").ariaLabel = `Set ${number}: kind, RPE and more`;
    row.querySelector("summary span").textContent = number;
    showPlates(row.parentElement);
  }

  function showPlates(entry, row = rowsOf(entry).find((each) => each.dataset.state === "planned")) {
    const output = entry.querySelector("output");
    if (!output) return;
    const weight = row && field(row, "unit").value === output.dataset.unit ? field(row, "weight").value : "";
    output.value = describePlates(Number(weight.replace(",", ".")), Number(output.dataset.bar), output.dataset.unit);
  }

  function addRow(entry) {
    const last = rowsOf(entry).at(-1);
    const row = last.cloneNode(true);
    const position = Number(field(last, "position").value) + 1;
    fill(row, { ...figuresOf(last), id: newId(), position, rpe: "", kind: "normal" });
    delete row.dataset.stored;
    row.querySelector("details").open = false;
    row.querySelector(".previous").textContent = "–";
    row.querySelector(".record-slot").replaceChildren();
    last.after(row);
    setState(row, "planned");
    htmx.process(row);
    return row;
  }

  function log(row) {
    const entry = row.parentElement;
    const isNew = row.dataset.state === "planned";
    const live = "live" in page().dataset;
    outbox.add({
      url: row.getAttribute("action"),
      name: entry.querySelector("h2").textContent,
      live,
      fields: { ...figuresOf(row), id: field(row, "id").value, position: field(row, "position").value },
    });
    sessionStorage.removeItem(draftKey(row));
    if (isNew && live) restTimer.start(Number(entry.dataset.rest), entry.dataset.restUrl);
  }

  // A weight carries to the later rows that had the same one, which leaves a ramp of weights alone.
  function carry(row, name) {
    const rows = rowsOf(row.parentElement);
    const value = field(row, name).value;
    for (const later of rows.slice(rows.indexOf(row) + 1)) {
      const target = field(later, name);
      if (later.dataset.state !== "planned" || "typed" in target.dataset) continue;
      const sameWeight = name === "weight" && later.dataset.weight === row.dataset.weight;
      if (sameWeight || !target.value || target.dataset.from === field(row, "id").value) {
        target.dataset.from = field(row, "id").value;
        target.value = value;
        saveDraft(later);
      }
    }
  }

  function saveDraft(row) {
    if (row.dataset.state === "planned") sessionStorage.setItem(draftKey(row), JSON.stringify(figuresOf(row)));
  }

  const rowWithId = (id) => rowsOf(page()).find((row) => field(row, "id").value === id);

  function show(item, row = rowWithId(item.fields.id)) {
    if (row && item.state === "refused" && row.dataset.state === "waiting") restTimer.stop();
    if (row) setState(row, item.state, item.problem ?? (item.doubtful ? DOUBTFUL : ""));
  }

  // Lays what the phone knows over the page, which may be older: drafts, and sets since logged.
  function restore() {
    for (const row of rowsOf(page())) {
      const draft = row.dataset.state === "planned" && sessionStorage.getItem(draftKey(row));
      fill(row, draft ? JSON.parse(draft) : {});
    }
    for (const item of outbox.all()) {
      const rows = rowsOf(page()).filter((row) => row.getAttribute("action") === item.url);
      if (!rows.length || (item.state === "saved" && item.savedAt < page().dataset.readAt)) continue;
      const isFree = (row) => row.dataset.state === "planned" && field(row, "position").value === item.fields.position;
      const row = rowWithId(item.fields.id) ?? rows.find(isFree) ?? addRow(rows[0].parentElement);
      fill(row, item.fields);
      show(item, row);
    }
    for (const entry of page().querySelectorAll(".entry")) showPlates(entry);
    keepForOffline();
  }

  async function keepForOffline() {
    if (!window.caches) return;
    const url = page().dataset.live;
    try {
      if (!url) return void (await (await caches.open("workout")).delete(location.pathname, { ignoreVary: true }));
      const assets = [...document.querySelectorAll("script[src], link[rel=stylesheet]")];
      const response = await fetch(url, { redirect: "error" });
      if (!response.ok) return;
      await caches.delete("workout");
      const cache = await caches.open("workout");
      await Promise.all([cache.put(url, response), cache.addAll(assets.map((tag) => tag.src || tag.href))]);
    } catch {
      // No signal: the copy that is already kept will do.
    }
  }

  async function finish(form) {
    await outbox.flush();
    if (outbox.waiting().length) return toast("Finish once your waiting sets have been sent.");
    restTimer.stop();
    await window.caches?.delete("workout");
    form.submit();
  }

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (form.matches(".set")) log(form);
    else if (form.matches(".add-set")) addRow(form.parentElement);
    else if (form.id === "finish") finish(form);
    else return;
    // Last, so that if the phone cannot store the set, the form is sent the ordinary way.
    event.preventDefault();
  });

  document.addEventListener("input", ({ target }) => {
    const row = target.closest("form.set");
    if (!row) return;
    target.dataset.typed = "";
    row.dataset.kind = field(row, "kind").value;
    if (["weight", "reps", "seconds"].includes(target.name)) carry(row, target.name);
    saveDraft(row);
    showPlates(row.parentElement, row);
  });

  document.addEventListener("change", ({ target }) => {
    const row = target.closest("form.set");
    if (row && row.dataset.state !== "planned") log(row);
  });

  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(".set input")) target.select();
  });

  document.addEventListener("click", ({ target }) => {
    lastTouched = target.closest("form.set") ?? lastTouched;
    for (const menu of document.querySelectorAll(".more[open]")) menu.open = menu.contains(target);
    if (target.matches(".delete")) outbox.discard(field(target.form, "id").value);
  });

  document.addEventListener("keydown", ({ key, target }) => {
    const fold = key === "Escape" && target.closest(".entry details[open]");
    if (!fold) return;
    fold.open = false;
    fold.querySelector("summary").focus();
  });

  // Advice that grows above the row in hand must not move that row under the thumb.
  let topBefore = 0;
  const topOfRow = () => (lastTouched?.isConnected ? lastTouched.getBoundingClientRect().top : 0);
  document.addEventListener("htmx:oobBeforeSwap", () => (topBefore = topOfRow()));
  document.addEventListener("htmx:oobAfterSwap", () => scrollBy(0, topOfRow() - topBefore));

  document.addEventListener("outbox", (event) => show(event.detail));
  document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
    if (target.id !== "entries") return;
    restore();
    // The button that was pressed is gone, which would send a keyboard back to the top.
    const entry = document.getElementById(detail.requestConfig.elt.closest(".entry")?.id);
    entry?.querySelector("summary").focus({ preventScroll: true });
  });
  restore();
})();
