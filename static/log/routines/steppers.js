// The − and + beside a routine's sets and reps. A range moves as a whole.

const FIRST_REPS = 10; // where the coach chose them until now

document.addEventListener("click", ({ target }) => {
  const step = Number(target.closest(".stepper [data-step]")?.dataset.step);
  if (!step) return;
  const field = target.closest(".stepper").querySelector("input");
  const ends = field.value.match(/\d+/g)?.map((end) => Number(end) + step);
  if (!ends) field.value = field.placeholder ? FIRST_REPS : 1;
  else if (Math.min(...ends) >= 1 && Math.max(...ends) <= Number(field.dataset.most)) {
    field.value = ends.join("–");
  }
});
