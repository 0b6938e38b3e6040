// Sets on their way to the server. Each stays on the phone until the server has acknowledged it,
// and has an id of its own, so sending one again is harmless.

const outbox = (() => {
  const RETRY_MS = 3000;
  const TIMEOUT_MS = 8000;
  const KEEP_SAVED_MS = 12 * 3600 * 1000; // to mend a page that comes from the offline cache
  const athlete = document.body.dataset.athlete;
  const prefix = `set:${athlete}:`;
  let sending = null;
  let retry = null;
  let obstacle = null; // "signal" or "login"

  const read = (id) => JSON.parse(localStorage.getItem(prefix + id));
  const all = () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => JSON.parse(localStorage.getItem(key)))
      .sort((a, b) => a.tappedAt - b.tappedAt);
  const waiting = () => all().filter((item) => item.state === "waiting");

  function write(item) {
    localStorage.setItem(prefix + item.fields.id, JSON.stringify(item));
    announce(item);
  }

  function announce(item) {
    document.dispatchEvent(new CustomEvent("outbox", { detail: item }));
    showTrays();
  }

  function discard(id) {
    localStorage.removeItem(prefix + id);
    showTrays();
  }

  function post(url, fields) {
    return fetch(url, {
      method: "POST",
      body: new URLSearchParams({ ...fields, athlete }),
      // From the cookie, because logging in again replaces the token in the page.
      headers: { Accept: "application/json", "X-CSRFToken": document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] },
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  }

  // Resolves to what stands in the way, if anything does.
  async function send(item) {
    if (localStorage.getItem("athlete") !== athlete) return "login";
    const waited = item.live ? { waited_ms: Math.max(0, Date.now() - item.tappedAt) } : {};
    let outcome;
    try {
      const response = await post(item.url, { ...item.fields, ...waited });
      if (response.type === "opaqueredirect" || [401, 403, 409].includes(response.status)) return "login";
      if (response.status === 404) outcome = { problem: "Its exercise is no longer in the workout." };
      else outcome = await response.json();
    } catch {
      return "signal"; // also a proxy's error page, or a Wi-Fi login page
    }
    if (!outcome.savedAt && !outcome.problem) return "signal";
    // If it was edited meanwhile, the newer version is still to be sent.
    if (JSON.stringify(read(item.fields.id)?.fields) === JSON.stringify(item.fields)) {
      write({ ...item, ...outcome, state: outcome.problem ? "refused" : "saved" });
    }
    if (outcome.savedAt) document.body.dispatchEvent(new Event("log-changed"));
    return null;
  }

  async function sendAll() {
    let blocked = null;
    for (let item; !blocked && (item = waiting()[0]); ) blocked = await send(item);
    obstacle = blocked;
    showTrays();
    if (obstacle) retry = setTimeout(flush, RETRY_MS);
  }

  function flush() {
    clearTimeout(retry);
    return (sending ??= sendAll().finally(() => (sending = null)));
  }

  function add(item) {
    const earlier = read(item.fields.id);
    const tappedAt = earlier?.tappedAt ?? Date.now();
    write({ ...item, tappedAt, state: "waiting" });
    flush();
  }

  function showTrays() {
    const count = obstacle ? waiting().length : 0;
    const tray = document.getElementById("waiting");
    tray.hidden = !count;
    tray.firstChild.textContent = `${count} ${count === 1 ? "set is" : "sets are"} safe on this phone, waiting for ${obstacle === "login" ? "you" : "the server"}.`;
    tray.lastChild.hidden = obstacle !== "login";

    const onPage = new Set([...document.querySelectorAll(".set [name=id]")].map((field) => field.value));
    const notices = all().filter((item) => item.state === "refused" && !onPage.has(item.fields.id)).map(notice);
    const refused = document.getElementById("refused");
    refused.replaceChildren(...notices);
    refused.hidden = !notices.length;
  }

  function notice({ name, fields, problem }) {
    const work = fields.reps || fields.seconds || fields.metres;
    const figures = fields.weight ? `${fields.weight} ${fields.unit} × ${work}` : work;
    const dismiss = Object.assign(document.createElement("button"), { className: "quiet", textContent: "Dismiss" });
    dismiss.onclick = () => discard(fields.id);
    const line = Object.assign(document.createElement("p"), { className: "notice error row spread" });
    line.append(`Not saved: ${name}, ${figures}. ${problem}`, dismiss);
    return line;
  }

  // A tab left open must neither show nor send one account's sets once another has logged in.
  function leaveIfReplaced() {
    const current = localStorage.getItem("athlete");
    if (athlete && current && current !== athlete) {
      document.body.hidden = true;
      location.replace("/");
    }
  }

  localStorage.setItem("athlete", athlete);
  addEventListener("pageshow", leaveIfReplaced);
  addEventListener("storage", (event) => {
    leaveIfReplaced();
    if (event.key?.startsWith(prefix) && event.newValue) announce(JSON.parse(event.newValue));
  });
  if (athlete) {
    for (const item of all()) {
      if (item.state === "saved" && Date.now() - item.tappedAt > KEEP_SAVED_MS) discard(item.fields.id);
    }
    addEventListener("DOMContentLoaded", flush);
    addEventListener("online", flush);
    document.addEventListener("visibilitychange", flush);
  }
  return { add, all, athlete, discard, flush, post, waiting };
})();
