// An installed iPhone app opens a download in a preview with no way back. The share sheet has one.

import { toast } from "./dom.js";

// A computer's share sheet has no way to save a file.
const prefersSharing = () =>
  navigator.canShare && matchMedia("(pointer: coarse), (display-mode: standalone)").matches;

const ready = new WeakMap(); // by link or form: a file that took too long for its first tap

async function fileFrom(url, options) {
  const response = await fetch(url, { ...options, redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  const name = response.headers.get("Content-Disposition").match(/filename="(.+?)"/)[1];
  const content = await response.blob();
  return new File([content], name, { type: content.type.split(";")[0] });
}

function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
}

async function share(source, url, options) {
  if (source.ariaBusy) return;
  try {
    source.ariaBusy = "true";
    toast("Preparing your file…", { stays: true });
    const file = ready.get(source) ?? (await fileFrom(url, options));
    const wasReady = ready.delete(source);
    toast("Your file is ready.");
    if (!navigator.canShare({ files: [file] })) return save(file);
    await navigator.share({ files: [file] }).catch(({ name }) => {
      if (name === "AbortError") return;
      if (wasReady) return save(file);
      ready.set(source, file); // a browser shares only just after a tap
      toast("Your file is ready. Tap again to save it.", { stays: true });
    });
  } catch {
    toast("That did not work. Reload and try again.");
  } finally {
    source.ariaBusy = null;
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[download]");
  if (!link || !prefersSharing()) return;
  event.preventDefault();
  share(link, link.href);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!("download" in form.dataset) || !prefersSharing()) return;
  event.preventDefault();
  share(form, form.action, { method: "POST", body: new FormData(form) });
});
