// Shows how an exercise is done and how it went before, without leaving the workout.

import { cloneTemplate, fillTexts, openDialog, showIf } from "../../common/dom.js";

export function showAbout({ name, about }) {
  if (!about || document.querySelector("dialog.about")) return;
  const { picture, cue, steps, mistake, history } = about;
  const dialog = cloneTemplate("about");
  fillTexts(dialog, { name, cue, mistake });
  showIf(dialog, {
    steps: steps.length,
    mistake,
    history: history.length,
    "no-history": !history.length,
  });
  dialog.querySelector("img").src = picture;
  for (const text of steps) {
    dialog.querySelector("ol").append(Object.assign(cloneTemplate("step"), { textContent: text }));
  }
  for (const session of history) {
    const row = cloneTemplate("session");
    fillTexts(row, session);
    dialog.querySelector("ul").append(row);
  }
  openDialog(dialog, name);
}
