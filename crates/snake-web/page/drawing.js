// The editor's board. One pointer draws on it, and two fingers zoom and move it.

import { byId, shows, within } from "./dom.js";
import { Pointing } from "./snake.js";

/** @typedef {{ x: number, y: number }} Point */

const board = byId("board");

/**
 * The pointers that are down, each with its place on the board.
 * @type {Map<number, Point>}
 */
const down = new Map();
/** Whether a pointer is drawing. Once a second has joined it, none does until all have lifted. */
let isDrawing = false;

/**
 * The fingers as the game last heard of them, while they are moving.
 * @type {ReturnType<typeof span>}
 */
let lastSpan;

/** @type {(event: PointerEvent) => Point} */
function placeOf({ clientX, clientY }) {
  const { left, top } = board.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/**
 * The middle of the first two fingers, and their distance.
 * @type {() => (Point & { width: number }) | undefined}
 */
function span() {
  const [a, b] = down.values();
  if (!a || !b) return undefined;
  const width = Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, width };
}

/**
 * `isEcho` says whether the latest press was meant for the screen before.
 * @type {(act: import("./input.js").Act, isEcho: () => boolean) => void}
 */
export function listenToDrawing(act, isEcho) {
  /** @type {(what: Pointing, event: PointerEvent) => void} */
  const point = (what, event) => {
    const { x, y } = placeOf(event);
    act((page) => page.pointAtBoard(what, x, y));
  };
  /** @type {(what: Pointing, event: PointerEvent) => void} */
  const endStroke = (what, event) => {
    if (isDrawing) point(what, event);
    isDrawing = false;
  };
  const pinch = () => {
    const [from, to] = [lastSpan, span()];
    lastSpan = undefined;
    if (!from || !to) return;
    const spread = to.width / from.width;
    act((page) => page.pinch(from.x, from.y, to.x, to.y, spread), { drawsAtOnce: true });
  };
  /** @type {(what: Pointing, event: PointerEvent) => void} */
  const lift = (what, event) => {
    pinch();
    if (down.delete(event.pointerId)) endStroke(what, event);
  };
  const isOnBoard = (/** @type {Event} */ event) => shows("tools") && within(event, "#board");

  addEventListener("pointerdown", (event) => {
    // A finger whose element was taken away under it may never have said that it lifted.
    if (event.isPrimary) down.clear();
    if (event.button !== 0 || isEcho() || !(isOnBoard(event) || down.size > 0)) return;
    down.set(event.pointerId, placeOf(event));
    if (!event.isPrimary) return endStroke(Pointing.Cancel, event);
    isDrawing = true;
    // The mouse's button may come up over the tools, and must then press none of them.
    if (event.pointerType === "mouse") board.setPointerCapture(event.pointerId);
    point(Pointing.Press, event);
  });
  addEventListener("pointermove", (event) => {
    if (!down.has(event.pointerId)) {
      if (event.pointerType === "mouse" && isOnBoard(event)) point(Pointing.Hover, event);
      return;
    }
    // Each finger has an event of its own, so the two are looked at together, once a frame.
    if (!lastSpan && down.size > 1) {
      lastSpan = span();
      requestAnimationFrame(pinch);
    }
    down.set(event.pointerId, placeOf(event));
    if (isDrawing) point(Pointing.Drag, event);
  });
  addEventListener("pointerup", (event) => lift(Pointing.Lift, event));
  addEventListener("pointercancel", (event) => lift(Pointing.Cancel, event));
}
