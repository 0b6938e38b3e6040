// Small conveniences on top of pages that work without them.

function toast(text) {
  const note = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById("toast").replaceChildren(note);
}

const zone = document.querySelector("[data-guess-zone] [name=time_zone]");
if (zone) {
  // Browsers and the server may know one zone by different names (Calcutta, Kolkata).
  const canonical = (timeZone) => {
    try {
      return Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    } catch {
      return null;
    }
  };
  const here = canonical(undefined);
  const names = [...zone.options].map((option) => option.value);
  zone.value = names.includes(here) ? here : (names.find((name) => canonical(name) === here) ?? "UTC");
}

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

// A form with data-busy shows that it is working, and cannot be sent twice.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.busy || event.defaultPrevented) return;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  toast(form.dataset.busy);
});
addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[aria-busy]")) form.ariaBusy = null;
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.closest(".badge")?.blur();
});

document.addEventListener("htmx:sendError", (event) => {
  if (!event.target.closest("[data-quiet]")) toast("The server cannot be reached.");
});
document.addEventListener("htmx:beforeOnLoad", (event) => {
  // A background refresh must not take the page away when the login has expired.
  if (event.detail.xhr.status >= 400 && event.target.closest("[data-quiet]")) event.preventDefault();
});
document.addEventListener("htmx:responseError", () => toast("That did not work. Reload and try again."));

// Browsers offer this only over HTTPS and on localhost.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
