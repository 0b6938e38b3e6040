// Starts the logger on every page, since any of them may have to become it when the signal goes.

import { athlete } from "../../common/account.js";
import { fillTexts, showIf, toast } from "../../common/dom.js";
import { obstacle, startSending } from "../../log/workouts/sender.js";
import { startTrays } from "../../log/workouts/trays.js";
import { startExercises } from "./exercises.js";
import {
  keptKit,
  latestSnapshot,
  markTab,
  outdateKit,
  refreshKit,
  snapshotInProgress,
} from "./kit.js";
import { hideMissingPictures } from "./pictures.js";
import { adoptWorkout, currentWorkout, openWorkout, startScreen } from "./screen.js";
import { startSets } from "./sets.js";
import { showStarts, startStarting } from "./start.js";
import { startTimer } from "./timer.js";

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
  hideMissingPictures();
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
