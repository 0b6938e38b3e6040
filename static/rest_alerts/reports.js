// Asks the server for an alert when the page is hidden during a rest, and cancels it when the page
// shows again. While the switch is on, the phone remembers "alert", which holds:
//   number        that of its latest report, since reports may arrive in any order
//   clockErrorMs  how far its clock is behind the server's
//   setFor        the end of the rest for which the server may hold an alert

import { recall, remember } from "../common/account.js";
import { fetchJson } from "../common/server.js";
import { nextSetInWords } from "./next-set-words.js";

const CANCEL_AGAIN_MS = 3000;
const QUICK_ANSWER_MS = 2000; // a slower answer says too little about the server's time

const isAhead = (time) => time > Date.now();
const update = (changes) => remember("alert", { ...recall("alert"), ...changes });

export const clockErrorMs = (answer) => Date.parse(answer.now) - Date.now();

// With no deadline, it cancels the alert. Resolves to whether the server took the report.
export async function sendReport({ deadline, text = "", page = "" } = {}) {
  const alert = recall("alert");
  const number = alert.number + 1;
  update({ number });
  // A time and not a duration, so that a report that arrives late does not make the alert late.
  const dueAt = deadline ? new Date(deadline + alert.clockErrorMs).toISOString() : "";
  const form = new URLSearchParams({ number, due_at: dueAt, text, page });
  const sentAt = Date.now();
  const answer = await fetchJson("/rest-alert/report/", { form, keepalive: true });
  if (answer && recall("alert")?.number === number) {
    if (Date.now() - sentAt < QUICK_ANSWER_MS) update({ clockErrorMs: clockErrorMs(answer) });
    if (!deadline) update({ setFor: null });
    if (!answer.is_on) remember("alert", null);
  }
  return Boolean(answer?.is_on);
}

function askForAlert(rest) {
  // Kept with the rest, because the lifter may lock the phone on another page.
  const text = nextSetInWords() ?? rest.nextSet;
  remember("rest", { ...rest, nextSet: text });
  update({ setFor: rest.deadline });
  sendReport({ deadline: rest.deadline, text, page: recall("open")?.snapshot?.links?.page });
}

// A page that is showing reports a new rest too, which checks the clock before it is needed.
export function reportRest() {
  const [alert, rest] = [recall("alert"), recall("rest")];
  if (!alert) return;
  const isResting = isAhead(rest?.deadline);
  if (isResting && document.hidden) askForAlert(rest);
  else if (isResting || isAhead(alert.setFor)) sendReport();
}

function cancelIfShowing() {
  if (!document.hidden && isAhead(recall("alert")?.setFor)) sendReport();
}

export function startReporting() {
  document.addEventListener("visibilitychange", reportRest);
  cancelIfShowing(); // the page before this one asked for an alert as it was left
  setInterval(cancelIfShowing, CANCEL_AGAIN_MS); // a report may be lost, or come from another tab
}
