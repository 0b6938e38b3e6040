// What every page needs at once: the Start buttons, the queue and the bars. Any page may have to
// become the logger when the signal goes, so it loads that too, but only once it is idle.

import { athlete, outdateKit, recall } from "../../common/account.js";
import { quietMoment, submitWith, toast } from "../../common/dom.js";
import { BRIEFLY_MS, isReachable, PATIENCE_MS } from "../../common/server.js";
import { flush, obstacle, startSending } from "../../log/workouts/sender.js";
import { startTrays } from "../../log/workouts/trays.js";
import { startTimer } from "./timer.js";

const cleared = new WeakSet(); // forms that have found the server, and go to it

// Resolves to null if the signal went before this phone had ever loaded it.
const loadLogger = () => import("./logger.js").catch(() => null);

// Over plain HTTP a form that finds no server loses the page, so the server is looked for first.
async function start(form, button) {
  // Without a kit there is nothing to fall back on, so a slow answer is worth the wait.
  const isOnline = await isReachable(recall("kit-stamp") ? BRIEFLY_MS : PATIENCE_MS);
  if (isOnline) await flush();
  if (isOnline && obstacle !== "signal") {
    cleared.add(form);
    return button.click();
  }
  const logger = await loadLogger();
  if (logger) logger.startWithoutServer(button.dataset.start, form, button);
  else toast("The server cannot be reached.");
}

function takeOverStart(event) {
  const { target: form, submitter: button } = event;
  if (cleared.delete(form) || !button?.dataset.start) return;
  submitWith(event, () => start(form, button));
}

// Without a service worker, following a link would lose the only page that works.
function stayOnPage(event) {
  const isOffline = obstacle === "signal" || !navigator.onLine;
  if (navigator.serviceWorker || !isOffline || event.defaultPrevented) return;
  if (!event.target.closest("a[href]")) return;
  event.preventDefault();
  toast("That page needs the server.");
}

// Any form may change what the kit holds: a routine, an import, the gym.
function outdateKitAfter({ target: form }) {
  if (form.method === "post" && !form.matches(".set")) outdateKit();
}

if (athlete) {
  startTimer();
  startTrays();
  startSending();
  document.addEventListener("submit", takeOverStart);
  document.body.addEventListener("log-changed", outdateKit);
  addEventListener("submit", outdateKitAfter);
  addEventListener("click", stayOnPage); // on the window, so that the logger has had its turn
  quietMoment().then(loadLogger);
}
