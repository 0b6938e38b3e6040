// Starts the logger on every page, since any of them may have to become it when the signal goes.

import { athlete } from "../../common/account.js";
import { showIf, toast } from "../../common/dom.js";
import { obstacle, startSending } from "../../log/workouts/sender.js";
import { startTrays } from "../../log/workouts/trays.js";
import { startExercises } from "./exercises.js";
import { keptKit, latestSnapshot, outdateKit, refreshKit, snapshotInProgress } from "./kit.js";
import { adoptWorkout, currentWorkout, openWorkout, startScreen } from "./screen.js";
import { startSets } from "./sets.js";
import { showStarts, startStarting } from "./start.js";
import { startTimer } from "./timer.js";

function fillOfflinePage() {
  const latest = latestSnapshot();
  const kept = latest?.links?.page === location.pathname ? latest : snapshotInProgress();
  if (kept) openWorkout(kept);
  else showStarts();
}

// Without a service worker, following a link would lose the only page that works.
function stayOnPage(event) {
  const isOffline = obstacle === "signal" || !navigator.onLine;
  if (navigator.serviceWorker || !isOffline || event.defaultPrevented) return;
  if (!event.target.closest("a[href]")) return;
  event.preventDefault();
  toast("That page needs the server.");
}

function keepKitFresh() {
  // Any form may change what the kit holds: a routine, an import, the gym.
  addEventListener("submit", (event) => {
    if (event.target.method === "post" && !event.target.matches(".set")) outdateKit();
  });
  document.body.addEventListener("log-changed", outdateKit);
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
  startStarting();
  startTimer();
  const rendered = document.getElementById("snapshot");
  if (rendered) adoptWorkout(JSON.parse(rendered.textContent));
  else if ("offline" in document.body.dataset && keptKit()) fillOfflinePage();
  if (!currentWorkout()) showIf(document, { "page-only": !navigator.serviceWorker });
  startTrays();
  startSending();
  document.addEventListener("click", stayOnPage);
  keepKitFresh();
}
