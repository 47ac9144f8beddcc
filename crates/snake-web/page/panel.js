// Keeps the panel's focus and its scrolling in line with the game's selection.

import { byId, shows } from "./dom.js";

const panel = byId("panel");

/** What the panel showed when it was last followed. */
let last = { title: "", item: /** @type {Element | null} */ (null), answer: "" };

/** @type {() => HTMLElement | null} */
export const selection = () => panel.querySelector("[aria-current]");

/** @type {() => Element | null} */
const contents = () => panel.querySelector(".contents");

/**
 * Call it once the document has changed.
 * @type {() => void}
 */
export function followPanel() {
  const [item, scroller] = [selection(), contents()];
  // The editor's heading is the level's title, which changes while the page stays.
  const title = panel.querySelector(shows("tools") ? ".label" : "h1")?.textContent ?? "";
  const answer = panel.querySelector(".answer")?.textContent ?? "";
  const isNewPage = title !== last.title;
  const isNewItem = isNewPage || item !== last.item;
  const hasNewAnswer = answer !== last.answer;
  last = { title, item, answer };
  if (scroller && isNewPage) scroller.scrollTop = 0;
  // An item that moved away from under the pointer would hand the selection to its neighbour.
  const isPointedAt = !shows("touch") && !isNewPage && item?.matches(":hover");
  if ((isNewItem && !isPointedAt) || (hasNewAnswer && isBehindAnswer(item)))
    item?.scrollIntoView({ block: "nearest" });
  focusSelection();
  showScrolling();
}

/** @type {(item: Element | null) => boolean} */
function isBehindAnswer(item) {
  const answer = panel.querySelector("footer")?.getBoundingClientRect();
  const box = item?.getBoundingClientRect();
  return Boolean(answer && box && box.bottom > answer.top && box.top < answer.bottom);
}

/**
 * The focus follows the selection, so that it is read aloud and a field gets what is typed.
 * @type {() => void}
 */
function focusSelection() {
  const [item, focused] = [selection(), document.activeElement];
  if (!item || !document.hasFocus()) return;
  const field = item.querySelector("input");
  // A phone's keyboard comes up when the player taps a field, and not before.
  const mayType = !shows("touch") || Boolean(focused?.matches(".text input"));
  if (field && mayType && field !== focused) {
    field.focus({ preventScroll: true });
    field.select();
  } else if (!item.contains(focused)) {
    item.focus({ preventScroll: true });
  }
}

/**
 * A phone shows no scroll bar, so the panel marks each end beyond which there is more.
 * @type {() => void}
 */
export function showScrolling() {
  const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = contents() ?? {};
  panel.classList.toggle("more-above", scrollTop > 1);
  panel.classList.toggle("more-below", scrollHeight - clientHeight - scrollTop > 1);
}

/**
 * Scrolls if a click was on one of those marks, which lie over the ends of the contents.
 * @type {(event: MouseEvent) => void}
 */
export function scrollByMark({ target, clientY }) {
  const scroller = contents();
  if (!scroller || !(target instanceof Element) || !target.matches("#panel > :is(header, footer)"))
    return;
  const { top, bottom, height } = scroller.getBoundingClientRect();
  const way = target.matches("header") ? -1 : 1;
  if (clientY >= top && clientY <= bottom) scroller.scrollTop += way * height * 0.7;
}
