// The plates to load for a barbell weight. The server names the exercise's bar and the gym's plates.

export function describePlates(figures, { bar, plates, unit }) {
  const weight = Number(figures.weight.replace(",", "."));
  if (!(bar && plates && figures.unit === unit && weight >= bar && weight < 2000)) return "";
  const side = loadSide((weight - bar) / 2, plates);
  const load = side.length ? `${side.join(" + ")} a side` : "empty bar";
  const missing = Number((weight - bar - 2 * sum(side)).toFixed(2));
  return `${weight} ${unit}: ${load}${missing >= 0.1 ? `, ${missing} short` : ""}`;
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

// The heaviest first, unless that leaves a gap which lighter plates would close, as 25 does for 30.
function loadSide(weight, plates) {
  const ways = plates.map((_, first) => heaviestFirst(weight, plates.slice(first)));
  return ways.reduce((best, way) => (sum(way) > sum(best) + 0.001 ? way : best));
}

function heaviestFirst(weight, plates) {
  const side = [];
  for (const plate of plates) {
    while (sum(side) + plate <= weight + 0.001) side.push(plate);
  }
  return side;
}
