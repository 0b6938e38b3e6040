// The bar that takes a delete back.

import { cloneTemplate, fillTexts } from "../../common/dom.js";
import { change } from "./screen.js";

// `shown` is what was deleted and from where, to put it back before the server has answered.
// `place` tells the server the same of a set.
export function offerUndo(name, id, shown, place = null) {
  const bar = cloneTemplate("undo");
  fillTexts(bar, { what: `${name[0].toUpperCase()}${name.slice(1)} deleted` });
  bar.querySelector("button").addEventListener("click", () => {
    bar.remove();
    change("undo", { id, place }, { shown, label: `Bringing back ${name}` });
  });
  document.getElementById("undo").replaceChildren(bar);
}
