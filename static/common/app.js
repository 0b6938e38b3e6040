// Small conveniences on top of pages that work without them.

import { toast } from "./dom.js";

// Browsers and the server may know one zone by different names (Calcutta, Kolkata).
function canonical(timeZone) {
  try {
    return Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

const zone = document.querySelector("[data-guess-zone] [name=time_zone]");
if (zone) {
  const here = canonical(undefined);
  const names = [...zone.options].map((option) => option.value);
  const same = names.includes(here) ? here : names.find((name) => canonical(name) === here);
  zone.value = same ?? "UTC";
}

// Choosing another unit renames the body weight's field, and converts a figure that was stored.
const KG_PER_LB = 0.45359237;
document.addEventListener("change", ({ target: { name, value: unit, form } }) => {
  const field = name === "unit" && form?.elements.body_weight;
  if (!field) return;
  field.labels[0].textContent = `Body weight (${unit})`;
  const shown = form.elements.body_weight_unit;
  if (!shown || shown.value === unit) return;
  const weight = Number(field.value.replace(",", ".")) * KG_PER_LB ** (unit === "kg" ? 1 : -1);
  if (weight) field.value = Number(weight.toFixed(2));
  shown.value = unit;
});

function askFirst(event) {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopPropagation();
  }
}
document.addEventListener("submit", askFirst, { capture: true });

// A form with data-busy shows that it is working, and cannot be sent twice.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.busy || event.defaultPrevented) return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  toast(form.dataset.busy, { stays: true });
  countSeconds(document.querySelector("#toast p"));
});

// The server does not say how far it is, so a long wait shows only how long it has lasted.
function countSeconds(note) {
  const clock = note.appendChild(document.createElement("span"));
  clock.setAttribute("aria-hidden", "true"); // or a screen reader would announce every second
  const start = performance.now();
  setInterval(() => {
    const seconds = Math.round((performance.now() - start) / 1000);
    if (seconds >= 2) clock.textContent = ` ${seconds} s so far`;
  }, 1000);
}

// Once a form with data-outdates is changed, the button that it names would act on old answers.
document.addEventListener("change", ({ target }) => {
  const button = document.getElementById(target.form?.dataset.outdates);
  if (!button) return;
  button.disabled = true;
  button.textContent = "Read the file again first";
});

// Back may bring a page out of the browser's memory: one from before a set, or before logging out.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  document.body.hidden = true;
  location.reload();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.closest(".badge")?.blur();
});

// Safari would draw a box in the place of a picture that cannot load without the server.
function markIfMissing({ type, target }) {
  if (target instanceof HTMLImageElement) target.classList.toggle("missing", type === "error");
}
document.addEventListener("load", markIfMissing, { capture: true });
document.addEventListener("error", markIfMissing, { capture: true });

document.addEventListener("htmx:sendError", () => toast("The server cannot be reached."));
document.addEventListener("htmx:responseError", () => {
  toast("That did not work. Reload and try again.");
});

// Browsers offer this only over HTTPS and on localhost.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
