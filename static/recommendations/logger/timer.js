// The clocks: the rest timer with its alert, and the workout's elapsed time.
// Rest counts to a stored deadline, so a locked phone or a reload cannot stop it.

import { recall, remember } from "../../common/account.js";
import { setText } from "../../common/dom.js";
import { reportRest, startReporting } from "../../rest_alerts/reports.js";

const SHOW_DONE_MS = 20_000;
const TICK_MS = 250;
const BEEP = { hertz: 880, seconds: 0.15, gap: 0.25, times: 3 };

let nextTick = null;
let startedAt = null;
let audio = null;
let isAwakeWanted = false;
let wakeLock = null; // a promise, while the lock is asked for or held

function clock(seconds) {
  const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor((seconds % 3600) / 60)];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

function store(rest) {
  remember("rest", rest);
  reportRest();
  tick();
}

export const stopRest = () => store(null);
export const startRest = (seconds) => store(seconds && { deadline: Date.now() + seconds * 1000 });

export function showElapsed(since) {
  startedAt = since;
  tick();
}

function tick() {
  clearTimeout(nextTick);
  const elapsed = document.querySelector("[data-elapsed]");
  const seconds = Math.max(0, (Date.now() - startedAt) / 1000);
  if (elapsed) setText(elapsed, startedAt ? `· ${clock(seconds)}` : "");

  const bar = document.getElementById("timer");
  const rest = recall("rest");
  const leftMs = rest ? rest.deadline - Date.now() : Number.NEGATIVE_INFINITY;
  bar.hidden = leftMs < -SHOW_DONE_MS;
  if (!bar.hidden) {
    const left = Math.ceil(leftMs / 1000);
    setText(bar.querySelector("[role=timer]"), left > 0 ? `Rest ${clock(left)}` : "Rest is over");
    if (left <= 0 && !rest.rung) {
      remember("rest", { ...rest, rung: true });
      ring();
    }
  }
  if (startedAt || !bar.hidden) nextTick = setTimeout(tick, TICK_MS);
}

// Browsers allow sound only from a context that was woken by a tap.
function wakeAudio() {
  if (!window.AudioContext || !(startedAt || recall("rest"))) return;
  if (navigator.audioSession) navigator.audioSession.type = "ambient"; // mixes with music
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function ring() {
  if (!audio) return; // nothing has been tapped on this page, so it may neither sound nor vibrate
  navigator.vibrate?.([200, 100, 200]);
  for (let beep = 0; beep < BEEP.times; beep++) {
    const from = audio.currentTime + beep * BEEP.gap;
    const tone = new OscillatorNode(audio, { frequency: BEEP.hertz });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.4, from);
    volume.gain.exponentialRampToValueAtTime(0.01, from + BEEP.seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(from + BEEP.seconds);
  }
}

// WebKit refuses the lock outside a tap, and every browser lets go of it when the page is hidden.
// A lock that was refused or released is therefore forgotten, and the next tap asks again.
function askForWakeLock() {
  if (!isAwakeWanted || wakeLock || document.hidden || !navigator.wakeLock) return;
  const asked = navigator.wakeLock.request("screen");
  const forget = () => {
    if (wakeLock === asked) wakeLock = null;
  };
  asked.then((lock) => lock.addEventListener("release", forget), forget);
  wakeLock = asked;
}

export function keepAwake(isWanted) {
  isAwakeWanted = isWanted;
  if (isWanted) return askForWakeLock();
  wakeLock?.then((lock) => lock.release()).catch(() => {});
  wakeLock = null;
}

export function startTimer() {
  document.getElementById("timer").addEventListener("click", ({ target }) => {
    const rest = recall("rest");
    if ("skip" in target.dataset) stopRest();
    else if (rest && target.dataset.adjust) {
      const deadline = Math.max(rest.deadline, Date.now()) + target.dataset.adjust * 1000;
      store({ ...rest, deadline, rung: false });
    }
  });
  document.addEventListener("click", wakeAudio);
  document.addEventListener("click", askForWakeLock);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) keepAwake(false);
    tick();
  });
  startReporting();
  tick();
}
