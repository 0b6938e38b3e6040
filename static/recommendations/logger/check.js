// Checks a row before it is queued. The server has put the rules and their words on its fields.

import { numberOf, workField } from "./chips.js";

// The first field that the server would refuse, with the reason as its `validationMessage`.
// `done` is the row's set, once it is logged.
export function invalidField(form, entry, done) {
  const fields = [...form.querySelectorAll("input[pattern]")];
  const { weight, reps, seconds, metres } = form.elements;
  // An imported set may never have had a weight.
  weight.required = entry.needs_weight && done?.figures.weight !== "";
  for (const field of fields) field.setCustomValidity(problemOf(field));

  const refuse = (field, problem) => field.validity.valid && field.setCustomValidity(problem);
  const hasWork = /[1-9]/.test(reps.value + seconds.value + metres.value);
  const load = numberOf(weight.value);
  if (!hasWork && !reps.value.trim()) refuse(form.elements[workField(entry)], reps.dataset.missing);
  else if (!hasWork && !load && !entry.lifts_body) refuse(weight, weight.dataset.unloaded);
  if (load < 0 && !entry.lifts_body) refuse(weight, weight.dataset.negative);
  return fields.find((field) => !field.validity.valid);
}

function problemOf({ value, required, validity, dataset }) {
  if (!value.trim()) return required ? dataset.missing : "";
  if (validity.patternMismatch) return dataset.malformed;
  // A browser has limits only for its own number field, which would drop the comma of 82,5.
  const number = numberOf(value);
  return number < Number(dataset.min) || number > Number(dataset.max) ? dataset.outOfRange : "";
}
