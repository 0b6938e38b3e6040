// Requests that give up in time. One bar of signal is worse than none.

export const PATIENCE_MS = 8000;
export const BRIEFLY_MS = 1500;

// Rejects if there is no answer. `AbortSignal.timeout` would need Safari 16.
export function request(url, { form, patience = PATIENCE_MS, keepalive = false, headers } = {}) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), patience);
  // From the cookie, because logging in again replaces the token in the page.
  const token = document.cookie.match(/\bcsrftoken=(\w+)/)?.[1];
  return fetch(url, {
    method: form ? "POST" : "GET",
    body: form,
    headers: { Accept: "application/json", "X-CSRFToken": token, ...headers },
    redirect: "manual",
    keepalive, // lets the request outlive its page
    signal: controller.signal,
  });
}

// Resolves to null unless Freshset itself answers.
export async function fetchJson(url, options) {
  try {
    const response = await request(url, options);
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

export async function isReachable(patience = BRIEFLY_MS) {
  try {
    return (await (await request("/healthz", { patience })).text()) === "ok";
  } catch {
    return false;
  }
}
