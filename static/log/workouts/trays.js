// Says, on every page, what has not reached the server and what it has refused.

import { clearPhone } from "../../common/account.js";
import { cloneTemplate, fillTexts, setText } from "../../common/dom.js";
import { announce, flush, obstacle, queue } from "./sender.js";

function counted(changes) {
  const sets = changes.filter((change) => change.type === "log-set").length;
  const [count, noun] = sets ? [sets, "set"] : [changes.length, "change"];
  return count === 1 ? `1 ${noun} is` : `${count} ${noun}s are`;
}

function showWaiting() {
  const waiting = obstacle ? queue.inState("waiting") : [];
  const tray = document.getElementById("waiting");
  const awaited = obstacle === "login" ? "you" : "the server";
  tray.hidden = !waiting.length;
  setText(
    tray.querySelector("span"),
    `${counted(waiting)} safe on this phone, waiting for ${awaited}.`,
  );
  tray.querySelector("a").hidden = obstacle !== "login";
}

function showRefused() {
  const isInItsRow = ({ state, fields }) =>
    state === "refused" && document.querySelector(`.set[data-id="${fields.id}"]`);
  const changes = queue.inState("refused", "failed").filter((change) => !isInItsRow(change));
  const tray = document.getElementById("refused");
  tray.replaceChildren(...changes.map(notice));
  tray.hidden = !changes.length;
}

function notice({ id, label, fields, problem, page }) {
  const work = fields.reps || fields.seconds || fields.metres;
  const figures = fields.weight ? `${fields.weight} ${fields.unit} × ${work}` : work;
  const line = cloneTemplate("not-saved");
  fillTexts(line, {
    what: `Not saved: ${[label, figures].filter(Boolean).join(", ")}. ${problem}`,
  });
  // A set with a row is mended there. Sending it again as it is would not help.
  Object.assign(line.querySelector("a"), { href: `${page}#set-${fields.id}`, hidden: !page });
  line.querySelector("[name=retry]").hidden = Boolean(page);
  line.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    if (target.name === "dismiss") queue.discard(id);
    else if (target.name === "retry") queue.retry();
    announce();
    flush();
  });
  return line;
}

function clearBeforeLeaving(event) {
  if (!event.target.matches("[data-clears-phone]")) return;
  const unsent = queue.inState("waiting", "refused", "failed");
  const warning = `${counted(unsent)} only on this phone, and will be lost. Go on?`;
  if (unsent.length && !confirm(warning)) event.preventDefault();
  else clearPhone();
}

export function startTrays() {
  const show = () => {
    showWaiting();
    showRefused();
  };
  document.addEventListener("queue", show);
  document.addEventListener("submit", clearBeforeLeaving);
  show();
}
