// The rest timer. It counts to a stored deadline, so a locked phone or a reload cannot stop it.

const restTimer = (() => {
  const SHOW_DONE_MS = 20_000;
  const key = `rest:${outbox.athlete}`;
  const bar = document.getElementById("timer");
  const read = () => JSON.parse(localStorage.getItem(key));
  let nextTick = null;

  function store(rest) {
    if (rest) localStorage.setItem(key, JSON.stringify(rest));
    else localStorage.removeItem(key);
    show();
  }

  function show() {
    clearTimeout(nextTick);
    const rest = read();
    const leftMs = rest ? rest.deadline - Date.now() : -Infinity;
    bar.hidden = leftMs < -SHOW_DONE_MS;
    if (bar.hidden) return;
    const left = Math.ceil(leftMs / 1000);
    bar.firstChild.textContent = left > 0 ? `Rest ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Rest is over";
    if (left <= 0 && !rest.rung) {
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
      return store({ ...rest, rung: true });
    }
    nextTick = setTimeout(show, 250);
  }

  bar.addEventListener("click", ({ target }) => {
    if ("skip" in target.dataset) return store(null);
    const rest = read();
    const change = Number(target.dataset.adjust);
    if (!rest || !change || rest.seconds + change <= 0) return;
    const seconds = rest.seconds + change;
    store({ url: rest.url, seconds, deadline: rest.deadline + change * 1000 });
    const entry = document.querySelector(`[data-rest-url="${rest.url}"]`);
    if (entry) entry.dataset.rest = seconds;
    outbox.post(rest.url, { rest_seconds: seconds }).catch(() => {});
  });
  document.addEventListener("visibilitychange", show);
  show();

  // `url` is where a changed length is remembered. No seconds stops the timer.
  return { start: (seconds, url) => store(seconds && { url, seconds, deadline: Date.now() + seconds * 1000 }), stop: () => store(null) };
})();
