// The bar that takes a delete back.

import { cloneTemplate, fillTexts } from "../../common/dom.js";
import { change } from "./screen.js";

// `shown` is what was deleted and from where, to put it back before the server has answered.
export function offerUndo(name, id, shown) {
  const bar = cloneTemplate("undo");
  fillTexts(bar, { what: `${name[0].toUpperCase()}${name.slice(1)} deleted` });
  bar.querySelector("button").addEventListener("click", () => {
    bar.remove();
    change("undo", { id }, { shown, label: `Bringing back ${name}` });
  });
  document.getElementById("undo").replaceChildren(bar);
}
