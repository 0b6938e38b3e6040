// The few things that scripts do to a page.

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
