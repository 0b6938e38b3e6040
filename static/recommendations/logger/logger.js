// Starts the logger. A page that opens with it loads this at once, and any other through main.js.

import { athlete } from "../../common/account.js";
import { fillTexts, showIf } from "../../common/dom.js";
import { startExercises } from "./exercises.js";
import { keptKit, latestSnapshot, markTab, refreshKit, snapshotInProgress } from "./kit.js";
import { adoptWorkout, currentWorkout, openWorkout, startScreen } from "./screen.js";
import { startSets } from "./sets.js";
import { showStarts, startFinishing, startWithoutServer } from "./start.js";

export { startWithoutServer };

const TODAY = ["/", "/offline/"];

// The service worker answers with this page at whatever address it could not reach.
function fillOfflinePage() {
  const [latest, current] = [latestSnapshot(), snapshotInProgress()];
  if (latest?.links?.page === location.pathname) openWorkout(latest);
  else if (!TODAY.includes(location.pathname)) sayServerIsNeeded(current);
  else if (current) openWorkout(current);
  else showStarts();
}

function sayServerIsNeeded(hasWorkout) {
  const page = markTab(location.pathname);
  if (page) fillTexts(document, { page });
  showIf(document, { "no-kit": false, "in-workout": hasWorkout, "can-start": !hasWorkout });
}

// On a slow link the rows can be typed in before the scripts come, and drawing would undo that.
function keepingWhatWasTyped(draw) {
  const fields = [...document.querySelectorAll("form.set input")];
  const typed = fields.filter((field) => field.value !== field.defaultValue);
  const values = typed.map((field) => field.value);
  draw();
  typed.forEach((field, place) => {
    field.value = values[place];
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

function keepKitFresh() {
  const refreshUnlessLifting = () => {
    if (!currentWorkout()?.live) refreshKit();
  };
  document.addEventListener("sent", refreshUnlessLifting);
  document.addEventListener("visibilitychange", refreshUnlessLifting);
  refreshKit();
}

if (athlete) {
  startScreen();
  startSets();
  startExercises();
  startFinishing();
  const rendered = document.getElementById("snapshot");
  if (rendered) keepingWhatWasTyped(() => adoptWorkout(JSON.parse(rendered.textContent)));
  else if ("offline" in document.body.dataset && keptKit()) fillOfflinePage();
  if (!currentWorkout()) showIf(document, { "page-only": !navigator.serviceWorker });
  keepKitFresh();
}
