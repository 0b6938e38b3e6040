// The switch on Settings, which subscribes this device to the rest alert.

import { recall, remember } from "../common/account.js";
import { fillTexts, showIf } from "../common/dom.js";
import { fetchJson, request } from "../common/server.js";
import { clockErrorMs, sendReport } from "./reports.js";

const TEST_SECONDS = 5;
const NO_SERVER = "The server cannot be reached.";

const card = document.getElementById("rest-alert");
const box = card.querySelector("input");

function whatIsMissing() {
  if (!isSecureContext) return "The alert needs HTTPS, and this page came over plain HTTP.";
  // Only Apple's browsers have `standalone`, and a Mac needs no Home Screen.
  if (!window.PushManager && navigator.standalone === false) {
    return "On an iPhone, choose Share › Add to Home Screen, and open Freshset from there. It needs iOS 16.4.";
  }
  if (!window.PushManager || !window.Notification || !navigator.serviceWorker) {
    return "This browser cannot receive alerts.";
  }
  if (Notification.permission === "denied") {
    return "Notifications are blocked. Allow them for Freshset in the browser’s or the phone’s settings.";
  }
  return null;
}

function show(status) {
  const missing = whatIsMissing();
  box.checked = !missing && Boolean(recall("alert"));
  box.disabled = Boolean(missing);
  showIf(card, { on: box.checked });
  fillTexts(card, { status: missing ?? status });
}

async function unsubscribe() {
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}

async function subscribe(key) {
  await unsubscribe(); // an earlier subscription may be dead, or tied to another key
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: key,
  });
  return subscription.toJSON();
}

// Each of the three actions resolves to a sentence for the lifter, if there is something to say.
async function switchOn() {
  // First, because Safari asks only during the tap.
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return "The alert needs your permission to show notifications.";
  const server = await fetchJson("/rest-alert/key/", { form: new URLSearchParams() });
  if (!server) return NO_SERVER;
  const subscription = await subscribe(server.key).catch(() => null);
  if (!subscription) return "This browser could not reach its push service.";
  const form = new URLSearchParams({ endpoint: subscription.endpoint, ...subscription.keys });
  const answer = await (await request("/rest-alert/on/", { form })).json();
  if (answer.errors) return Object.values(answer.errors).join(" ");
  remember("alert", { number: 0, clockErrorMs: clockErrorMs(answer) });
}

async function switchOff() {
  remember("alert", null);
  await Promise.all([request("/rest-alert/off/", { form: new URLSearchParams() }), unsubscribe()]);
}

async function sendTest() {
  const deadline = Date.now() + TEST_SECONDS * 1000;
  if (await sendReport({ deadline, text: "This is a test.", page: location.pathname })) {
    return `Lock the phone now. The alert comes in ${TEST_SECONDS} seconds.`;
  }
  return recall("alert") ? NO_SERVER : "The alert had been switched off. Switch it on again.";
}

async function run(action) {
  box.disabled = true;
  show(await action().catch(() => NO_SERVER));
}

box.addEventListener("change", () => run(box.checked ? switchOn : switchOff));
card.querySelector("button").addEventListener("click", () => run(sendTest));
if (!("subscribed" in card.dataset) || window.Notification?.permission !== "granted") {
  remember("alert", null);
}
show();
