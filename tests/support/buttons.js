// Runs before a page's own scripts, to find its buttons and to tell when it has come to rest.

const QUIET_MS = 20; // for a script to follow one answer with another request
const PATIENCE_MS = 15_000;

const openedFolds = new Set();
const shownForms = new Set();
let wasSentAside = false;
let requests = 0;
let isLeaving = false;
let activeAt = 0;

function countRequests(more) {
  requests += more;
  activeAt = performance.now();
}

const realFetch = window.fetch;
window.fetch = async (...details) => {
  countRequests(+1);
  try {
    const response = await realFetch(...details);
    await response.clone().blob();
    return response;
  } finally {
    countRequests(-1);
  }
};
addEventListener("htmx:beforeSend", ({ detail }) => {
  countRequests(+1);
  detail.xhr.addEventListener("loadend", () => countRequests(-1));
});
addEventListener("beforeunload", () => {
  isLeaving = true;
});

// Loading pages is what takes the time, so a plain form is sent by fetch, and this page stays.
// An answer that is no redirect has changed nothing and may ask a question, so that one is shown.
async function sendAside(event) {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.method !== "post" || shownForms.has(form)) return;
  event.preventDefault();
  const url = submitter.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const answer = await fetch(url, { method: "POST", body: new FormData(form, submitter) });
  form.removeAttribute("aria-busy");
  wasSentAside = answer.redirected;
  if (wasSentAside || answer.headers.has("Content-Disposition")) return;
  shownForms.add(form);
  submitter.click();
}
addEventListener(
  "submit",
  () => {
    // Added while the event is on its way down, so that it runs after all of the page's listeners.
    addEventListener("submit", sendAside, { once: true });
  },
  { capture: true },
);

const firstWord = (text) => text.match(/\p{L}+/u)?.[0];

// Buttons are alike if page, action, name and first word are. In a list, the words are data.
function kindOf(button) {
  const url = button.getAttribute("formaction") ?? button.form?.getAttribute("action") ?? "";
  const action = url.split("?")[0].split("/").filter(Boolean).at(-1);
  const isListed = button.matches("li > button, [name=swap]");
  const word = isListed ? "" : firstWord(button.ariaLabel ?? button.textContent);
  const parts = [location.pathname, action, button.name, button.dataset.act, word];
  return parts
    .filter(Boolean)
    .join(" ")
    .replace(/[\da-f-]{36}|\d+/g, "N");
}

function buttonsByKind() {
  const scope = document.querySelector("dialog:modal") ?? document;
  const buttons = [...scope.querySelectorAll("button:enabled, a[hx-get], a[data-act]")];
  const shown = buttons.filter((button) => !button.closest("[hidden], dialog:not([open])"));
  return Map.groupBy(shown, kindOf);
}

// One of each kind. The other folds hold their buttons already.
function openFoldsThatLoad() {
  for (const fold of document.querySelectorAll("details[hx-get]")) {
    const kind = firstWord(fold.textContent).replace(/s$/, "");
    if (openedFolds.has(kind)) continue;
    openedFolds.add(kind);
    fold.open = true;
    activeAt = performance.now();
  }
}

function isAtRest() {
  if (isLeaving || requests || document.readyState !== "complete") return false;
  openFoldsThatLoad();
  return performance.now() - activeAt > QUIET_MS;
}

window.look = async () => {
  const deadline = performance.now() + PATIENCE_MS;
  while (!isAtRest()) {
    if (performance.now() > deadline) throw new Error("The page never came to rest.");
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return { kinds: [...buttonsByKind().keys()], wasSentAside };
};

window.restoreStorage = (items) => {
  localStorage.clear();
  Object.assign(localStorage, items);
};

window.press = async (kind) => {
  const [button] = buttonsByKind().get(kind);
  for (let part = button; part; part = part.parentElement) {
    if (part.matches("details")) part.open = true;
  }
  const stored = { ...localStorage };
  wasSentAside = false;
  button.click();
  activeAt = performance.now();
  const state = await window.look();
  if (wasSentAside) window.restoreStorage(stored);
  return state;
};
