// The alert's second line, such as "Next: Back Squat, 100 kg × 5", read from the logger's next row.

const MAX_LENGTH = 200;

export function nextSetInWords() {
  const row = document.querySelector(".set.next");
  if (!row) return null;
  const name = row.closest(".entry").querySelector("[data-text=name]").textContent;
  const { weight, unit, reps, metres, seconds } = Object.fromEntries(new FormData(row));
  const time = /^\d+$/.test(seconds) ? `${seconds} s` : seconds;
  const figures = [
    weight && `${weight} ${unit}`,
    reps && (weight ? reps : `${reps} reps`),
    metres && `${metres} m`,
    time,
  ];
  const work = figures.filter(Boolean).join(" × ");
  return `Next: ${name}${work && `, ${work}`}`.slice(0, MAX_LENGTH);
}
