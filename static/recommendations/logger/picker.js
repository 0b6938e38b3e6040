// Searches the library without leaving the workout. The server's search forgives typos; without
// it, every word typed has to begin a word of the exercise's names.

import { cloneTemplate, fillTexts, openDialog, showIf } from "../../common/dom.js";
import { BRIEFLY_MS, fetchJson } from "../../common/server.js";
import { obstacle } from "../../log/workouts/sender.js";
import { keptExercises } from "./kit.js";

const MOST_RESULTS = 30;
const PAUSE_MS = 120;

const wordsOf = (text) =>
  text
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

function searchOnPhone(exercises, query) {
  const typed = wordsOf(query);
  const matches = (text) => {
    const words = wordsOf(text);
    return typed.every((start) => words.some((word) => word.startsWith(start)));
  };
  const byName = exercises.filter(({ block }) => matches(block.name));
  return [...new Set([...byName, ...exercises.filter(({ words }) => matches(words))])];
}

async function search(exercises, query) {
  const url = `/search/?${new URLSearchParams({ q: query })}`;
  const answer = query && !obstacle && (await fetchJson(url, { patience: BRIEFLY_MS }));
  if (!answer) return searchOnPhone(exercises, query);
  return answer.slugs.flatMap((slug) => exercises.filter(({ block }) => block.key === slug));
}

// To replace an exercise, the others for the same muscle come first.
function onOffer(replacedKey) {
  const exercises = keptExercises();
  const replaced = exercises.find(({ block }) => block.key === replacedKey);
  const others = exercises.filter((exercise) => !exercise.hidden && exercise !== replaced);
  return [...new Set([...others.filter(({ main }) => main === replaced?.main), ...others])];
}

export function pickExercise(title, onPick, replacedKey) {
  if (document.querySelector("dialog.picker")) return;
  const exercises = onOffer(replacedKey);
  const dialog = cloneTemplate("picker");
  const input = dialog.querySelector("input");
  let pause = null;

  function result({ block, muscles }) {
    const item = cloneTemplate("result");
    fillTexts(item, { name: block.name, muscles });
    item.querySelector("img").src = block.about.thumbnail;
    item.querySelector("button").addEventListener("click", () => {
      if (!dialog.open) return;
      dialog.close();
      onPick(block);
    });
    return item;
  }

  function passesFilters({ primaries = [], equipment }) {
    const [muscle, kind] = [...dialog.querySelectorAll("select")].map((each) => each.value);
    return (!muscle || primaries.includes(muscle)) && (!kind || kind === equipment);
  }

  async function showResults() {
    const query = input.value.trim();
    const found = (await search(exercises, query)).filter(passesFilters);
    if (query !== input.value.trim()) return;
    dialog.querySelector("ul").replaceChildren(...found.slice(0, MOST_RESULTS).map(result));
    showIf(dialog, { nothing: !found.length, something: found.length, online: !obstacle });
    const own = dialog.querySelector("a");
    own.search = new URLSearchParams({ name: query, next: location.pathname });
  }

  fillTexts(dialog, { title });
  dialog.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(showResults, PAUSE_MS);
  });
  openDialog(dialog, title);
  showResults();
}
