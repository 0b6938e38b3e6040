// Whose phone this is, and what it remembers for them. Every key has the account in it.

export const PICTURES = "pictures"; // a cache, which shows what this athlete trains
const CURRENT = "athlete";
const MEMORIES = ["kit", "kit-stamp", "kit-outdated", "library", "open", "drafts", "rest", "alert"];
const page = document.body.dataset;

// The offline page is the same for everyone. Login and error pages have no athlete, and store none.
export const athlete = ("offline" in page ? localStorage.getItem(CURRENT) : page.athlete) ?? "";

export const recall = (name) => JSON.parse(localStorage.getItem(`${name}:${athlete}`));

export function remember(name, value) {
  if (!isCurrent()) return; // a reply that arrives after logging out must leave nothing behind
  if (value) localStorage.setItem(`${name}:${athlete}`, JSON.stringify(value));
  else localStorage.removeItem(`${name}:${athlete}`);
}

export const outdateKit = () => remember("kit-outdated", Date.now());

export const isCurrent = () => localStorage.getItem(CURRENT) === athlete;

export function clearPhone() {
  forget((_, owner) => owner === athlete);
  localStorage.removeItem(CURRENT);
  globalThis.caches?.delete(PICTURES);
}

function forget(isUnwanted) {
  for (const key of Object.keys(localStorage)) {
    const [name, owner] = key.split(":");
    if (owner && isUnwanted(name, owner)) localStorage.removeItem(key);
  }
}

// A tab left open must neither show nor send one account's sets once that has logged out.
function leaveIfReplaced() {
  if (isCurrent()) return;
  document.body.hidden = true;
  location.replace("/");
}

if (athlete) {
  localStorage.setItem(CURRENT, athlete);
  // Another athlete's waiting changes stay, for when they log in again.
  forget((name, owner) => MEMORIES.includes(name) && owner !== athlete);
  addEventListener("storage", leaveIfReplaced);
}
