// Drops the second tap of a double tap. It would land on whatever has slid under the thumb, which
// may be on the next page. So this is no module: it has to listen before that page shows.

{
  const WITHIN_MS = 500;
  const THUMB_PX = 24;
  const CONTROLS = "a, button, input, label, select, summary, textarea";
  // These may be tapped again at once, as long as the same one is still there.
  const REPEATABLE =
    "a, input:not([type=submit]), label, select, summary, textarea, [data-repeats]";

  let isSecondTap = false;

  function tapOf({ target, clientX: x, clientY: y, timeStamp }) {
    const control = target.closest(CONTROLS);
    const name = control?.getAttribute("aria-label") ?? control?.textContent.trim().slice(0, 40);
    const repeats = control?.matches(REPEATABLE) ? `${control.tagName} ${name}` : null;
    return { x, y, at: performance.timeOrigin + timeStamp, isOnControl: Boolean(control), repeats };
  }

  function judge(event) {
    const [first, tap] = [JSON.parse(sessionStorage.getItem("tap")), tapOf(event)];
    isSecondTap =
      first?.isOnControl &&
      Math.abs(tap.at - first.at) < WITHIN_MS &&
      Math.hypot(tap.x - first.x, tap.y - first.y) < THUMB_PX &&
      !(tap.repeats && tap.repeats === first.repeats);
  }

  // When the finger lifts, so that scrolling is no tap.
  function note(event) {
    if (!isSecondTap) sessionStorage.setItem("tap", JSON.stringify(tapOf(event)));
  }

  function drop(event) {
    if (!isSecondTap || !event.detail) return; // a key's click has no detail, nor has a script's
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", judge, { capture: true });
  addEventListener("pointerup", note, { capture: true });
  addEventListener("mousedown", drop, { capture: true }); // which would focus a field
  addEventListener("click", drop, { capture: true });
}
