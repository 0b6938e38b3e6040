// Reorders a routine's rows by their grips, with a finger or a mouse. A drop saves the form.

const EDGE_PX = 110; // the page scrolls while the pointer is this near its top or bottom
const SCROLL_PX = 10; // per frame

const middleOf = (row) => row.getBoundingClientRect().top + row.offsetHeight / 2;

// Its neighbours are moved and not the row, which would lose its hold on the pointer.
function follow(row, top) {
  row.style.translate = "";
  const [above, below] = [row.previousElementSibling, row.nextElementSibling];
  if (above && top < middleOf(above)) row.after(above);
  else if (below && top + row.offsetHeight > middleOf(below)) row.before(below);
  row.style.translate = `0 ${top - row.getBoundingClientRect().top}px`;
}

function drag(grip, start) {
  const row = grip.closest(".routine-row");
  const list = row.parentElement;
  const place = () => [...list.children].indexOf(row);
  const [placeBefore, heldAt] = [place(), start.clientY - row.getBoundingClientRect().top];
  let y = start.clientY;
  let frame = requestAnimationFrame(function step() {
    const { top, bottom } = list.getBoundingClientRect();
    if (y < Math.min(EDGE_PX, start.clientY) && top < EDGE_PX) scrollBy(0, -SCROLL_PX);
    const lowEdge = innerHeight - EDGE_PX;
    if (y > Math.max(lowEdge, start.clientY) && bottom > lowEdge) scrollBy(0, SCROLL_PX);
    follow(row, y - heldAt);
    frame = requestAnimationFrame(step);
  });

  grip.setPointerCapture(start.pointerId);
  row.classList.add("dragged");
  grip.onpointermove = ({ clientY }) => {
    y = clientY;
  };
  grip.onlostpointercapture = () => {
    cancelAnimationFrame(frame);
    row.classList.remove("dragged");
    row.removeAttribute("style");
    if (place() !== placeBefore) document.getElementById("dragged").click();
  };
}

document.addEventListener("pointerdown", (event) => {
  const grip = event.target.closest(".grip");
  if (grip && event.isPrimary && event.button === 0) drag(grip, event);
});
