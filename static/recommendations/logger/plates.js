// The plates to load for a barbell weight.

const PLATES = { kg: [25, 20, 15, 10, 5, 2.5, 1.25], lb: [45, 35, 25, 10, 5, 2.5] };

export function describePlates(figures, { bar, unit }) {
  const weight = Number(figures.weight.replace(",", "."));
  if (!(bar && figures.unit === unit && weight >= bar && weight < 2000)) return "";
  let side = (weight - bar) / 2;
  const plates = [];
  for (const plate of PLATES[unit]) {
    for (; side >= plate; side -= plate) plates.push(plate);
  }
  const load = plates.length ? `${plates.join(" + ")} a side` : "empty bar";
  const short = side >= 0.05 ? `, ${Number((side * 2).toFixed(2))} short` : "";
  return `${weight} ${unit}: ${load}${short}`;
}
