// The few things that scripts do to a page.

const LONGEST_FRAME_MS = 100;
const LONGEST_WAIT_MS = 1000;

export function toast(text, { stays = false } = {}) {
  const note = Object.assign(document.createElement("p"), { textContent: text });
  note.classList.toggle("stays", stays);
  document.getElementById("toast").replaceChildren(note);
}

export function cloneTemplate(name, scope = document) {
  const template = scope.querySelector(`template[data-name="${name}"]`);
  return document.importNode(template.content, true).firstElementChild;
}

// Writes only what differs, or a screen reader would announce every line again.
export function setText(element, text) {
  if (element.textContent !== String(text ?? "")) element.textContent = text ?? "";
}

// Fills each `data-text="name"` element, and hides those that have nothing to say.
export function fillTexts(scope, texts) {
  for (const [name, text] of Object.entries(texts)) {
    for (const element of scope.querySelectorAll(`[data-text="${name}"]`)) {
      setText(element, text || "");
      element.toggleAttribute("hidden", !text);
    }
  }
}

export function showIf(scope, conditions) {
  for (const [name, holds] of Object.entries(conditions)) {
    for (const element of scope.querySelectorAll(`[data-if="${name}"]`)) {
      element.toggleAttribute("hidden", !holds);
    }
  }
}

// Does the work in the place of sending the form, which is busy until the work is done.
export function submitWith(event, work) {
  const form = event.target;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  work().finally(() => form.removeAttribute("aria-busy"));
}

// A timer that is set in an animation frame fires once that frame is painted.
export const afterPaint = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS); // a hidden page has no frames
  });

// Once the page is painted and no tap is being handled. Safari has no idle callback.
export const quietMoment = () =>
  new Promise((resolve) => {
    if (globalThis.requestIdleCallback) requestIdleCallback(resolve, { timeout: LONGEST_WAIT_MS });
    else setTimeout(resolve, LONGEST_WAIT_MS / 4);
  });

let hasHistoryEntry = false;

// A dialog fills a phone's screen, so Back closes it. Where it is already closed, Back goes on.
addEventListener("popstate", () => {
  if (!hasHistoryEntry) return;
  hasHistoryEntry = false;
  const open = document.querySelector("dialog[open]");
  if (open) open.close();
  else history.back();
});

export function openDialog(dialog, label) {
  if (!hasHistoryEntry) history.pushState(null, "");
  hasHistoryEntry = true;
  dialog.setAttribute("aria-label", label);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
