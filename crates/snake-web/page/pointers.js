// Hands taps, clicks and swipes to the game.

import { followFullscreen, shows, targetOf, within } from "./dom.js";
import { listenToDrawing } from "./drawing.js";
import { inMenus, pressEscape } from "./input.js";
import { followPanel, scrollByArrow } from "./panel.js";
import { Pointing } from "./snake.js";

/** @typedef {import("./input.js").Act} Act */

/** Where a finger scrolls or types, and does not steer. */
const MENUS = `input, dialog, .beside:not(.home) #panel, .alone #panel,
  :is(.more-above, .more-below) .contents`;
/** The line that asks for a swipe. A swipe on it steers even where the menu around it scrolls. */
const INVITATION = ".home .lines p:not(.warning)";
/** What needs a finger's click. The pad does not, since it steers when it is touched. */
const BUTTONS = "button:not([data-side]), [data-target]";
/** A system may take a swipe that begins so many pixels from a side for Back or Forward. */
const EDGE = 32;
/** A press so soon after a click, and so near to it, is its second half. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 40 };

let lastClick = { time: -Infinity, x: 0, y: 0, meaning: "" };
/** What the latest press has turned out to be. Only a tap works what it lands on. */
let press = /** @type {"tap" | "swipe" | "echo"} */ ("tap");

/** @type {(event: Event) => boolean} */
const isInMenu = (event) => Boolean(within(event, MENUS)) && !within(event, INVITATION);

/**
 * The screen, and what is pointed at on it.
 * @type {(event: Event) => string}
 */
function meaningOf(event) {
  const label = within(event, ".item")?.querySelector(".label") ?? within(event, "button");
  return [document.getElementById("title"), label].map((it) => it?.textContent).join("\n");
}

/**
 * Whether a press is the second of a double tap, and the first has put something else in its place.
 * @type {(event: PointerEvent) => boolean}
 */
function isEcho(event) {
  const distance = Math.hypot(event.clientX - lastClick.x, event.clientY - lastClick.y);
  const isSoon = performance.now() - lastClick.time < DOUBLE_TAP.milliseconds;
  return isSoon && distance < DOUBLE_TAP.pixels && meaningOf(event) !== lastClick.meaning;
}

/** @type {(act: Act) => void} */
export function listenToPointers(act) {
  addEventListener("pointerdown", (event) => {
    press = isEcho(event) ? "echo" : "tap";
    if (event.pointerType !== "mouse") act((page) => page.setTouch(true));
  });
  listenToSteering(act);
  listenToDrawing(act, () => press === "echo");
  listenToItems(act);
  keepTheBrowserOut();
}

/** @type {(act: Act) => void} */
function listenToSteering(act) {
  /** @type {(what: Pointing, event: PointerEvent) => void} */
  const finger = (what, { pointerId, clientX, clientY }) =>
    act((page) => {
      if (page.finger(what, pointerId, clientX, clientY)) press = "swipe";
    });
  addEventListener("pointerdown", (event) => {
    const side = within(event, "[data-side]")?.dataset.side;
    if (side) {
      if (press === "tap") act((page) => page.steer(Number(side)));
    } else if (event.pointerType !== "mouse" && !shows("tools") && !isInMenu(event)) {
      finger(Pointing.Press, event);
    }
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") finger(Pointing.Drag, event);
  });
  addEventListener("pointerup", (event) => finger(Pointing.Lift, event));
  addEventListener("pointercancel", (event) => finger(Pointing.Cancel, event));
}

/** @type {(act: Act) => void} */
function listenToItems(act) {
  addEventListener("pointermove", (event) => {
    const target = targetOf(event);
    if (target && event.pointerType === "mouse" && !event.buttons)
      act((page) => page.point(Pointing.Hover, target));
  });
  addEventListener("click", (event) => {
    // A click from a key or a screen reader has no count, and follows no press.
    if (event.detail > 0 && press !== "tap") return event.preventDefault();
    if (scrollByArrow(event)) return;
    const target = targetOf(event);
    if (within(event, BUTTONS)) {
      const { clientX: x, clientY: y } = event;
      lastClick = { time: performance.now(), x, y, meaning: meaningOf(event) };
    }
    if (within(event, ".back")) pressEscape(act);
    // A click on a field gives it the focus, which selects it.
    else if (target && !within(event, ".text"))
      act((page) => page.point(Pointing.Press, target), inMenus());
    // A click takes the focus even if it selects nothing, so give the focus back. Text that the
    // player may be marking to copy is left alone.
    if (!within(event, ".lines, dialog")) followPanel();
    followFullscreen();
  });
  addEventListener("mousedown", (event) => {
    // The focus stays with the selection, so that Enter and Space still mean what the hints say.
    if (press !== "tap" || within(event, "#buttons, #pad, .back, .stepper")) event.preventDefault();
  });
  addEventListener("focusin", (event) => {
    const target = targetOf(event);
    if (!target || within(event, "[aria-current]")) return;
    const isField = Boolean(within(event, ".text"));
    act((page) => page.point(isField ? Pointing.Press : Pointing.Hover, target), inMenus());
  });
}

/** @type {() => void} */
function keepTheBrowserOut() {
  // A button is left alone, so that a tap which slips a little still presses it.
  const isTheBrowsers = (/** @type {Event} */ event) =>
    isInMenu(event) || Boolean(within(event, `${BUTTONS}, .zoomed`));
  /** @type {(event: TouchEvent) => void} */
  const onStart = (event) => {
    const isAtEdge = (/** @type {Touch} */ { clientX }) =>
      Math.min(clientX, innerWidth - clientX) < EDGE;
    // On an iPhone only this stops a swipe from the edge, and `touch-action` does not.
    if ([...event.changedTouches].some(isAtEdge) && !isTheBrowsers(event)) event.preventDefault();
  };
  /** @type {(event: TouchEvent) => void} */
  const onMove = (event) => {
    // Left alone, a flick starts a scroll that moves nothing, and the next tap only stops it.
    const isOurs = !isTheBrowsers(event) || (press === "swipe" && !within(event, ".zoomed"));
    if (isOurs && event.cancelable) event.preventDefault();
  };
  addEventListener("touchstart", onStart, { passive: false });
  addEventListener("touchmove", onMove, { passive: false });
  addEventListener("contextmenu", (event) => {
    if (shows("touch") && !within(event, "input, textarea")) event.preventDefault();
  });
  // Whoever has zoomed into a menu must be able to zoom out of the game.
  visualViewport?.addEventListener("resize", () => {
    document.documentElement.classList.toggle("zoomed", (visualViewport?.scale ?? 1) > 1.01);
  });
}
