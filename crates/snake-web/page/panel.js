// Keeps the panel's focus and its scrolling in line with the game's selection.

import { byId, shows } from "./dom.js";

const panel = byId("panel");

/** The pixels around an arrow at the end of the contents that count as the arrow. */
const ARROW_REACH = { inwards: 16, sideways: 40 };

/** Where a word may be wider than its room. */
const NARROW = ":is(.tile, .tools .item) .label, .tile .detail, h1";
/** In pixels. A word that does not fit even so is broken. */
const LEAST_TYPE = 10;

/** What the panel showed when it was last followed. */
let last = { title: "", item: /** @type {Element | null} */ (null), answer: "" };

/** @type {() => HTMLElement | null} */
export const selection = () => panel.querySelector("[aria-current]");

/** @type {() => Element | null} */
const contents = () => panel.querySelector(".contents");

/**
 * Sets a label smaller if one of its words would be broken, as German and Russian ones may.
 * @type {() => void}
 */
export function fitWords() {
  const labels = /** @type {HTMLElement[]} */ ([...panel.querySelectorAll(NARROW)]);
  for (const { style } of labels) style.cssText = "overflow-wrap: normal";
  const words = new Range();
  // All are measured before any is changed, so that the panel is laid out once.
  const styles = labels.map((label) => {
    const { fontSize, paddingLeft } = getComputedStyle(label);
    const room = label.getBoundingClientRect().width - 2 * parseFloat(paddingLeft);
    // WebKit rounds `scrollWidth` and `clientWidth` apart, so that a word that fits seems not to.
    words.selectNodeContents(label);
    const { width } = words.getBoundingClientRect();
    if (width <= room + 0.1) return "";
    const size = ((room - 2) / width) * parseFloat(fontSize);
    return `font-size: ${Math.max(LEAST_TYPE, Math.floor(size * 2) / 2)}px`;
  });
  labels.forEach(({ style }, index) => (style.cssText = styles[index] ?? ""));
}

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
 * Scrolls if a click was on one of those arrows, and returns whether it was. They take no pointer
 * events, so that a finger can begin to scroll there, and so the click lands on the item beneath.
 * @type {(event: MouseEvent) => boolean}
 */
export function scrollByArrow({ clientX, clientY }) {
  const scroller = contents();
  if (!scroller) return false;
  const { left, top, bottom, width, height } = scroller.getBoundingClientRect();
  const isNear = (/** @type {number} */ inside) => inside >= 0 && inside <= ARROW_REACH.inwards;
  const isDown = panel.classList.contains("more-below") && isNear(bottom - clientY);
  const isUp = panel.classList.contains("more-above") && isNear(clientY - top);
  if (!(isDown || isUp) || Math.abs(clientX - left - width / 2) > ARROW_REACH.sideways)
    return false;
  scroller.scrollTop += (isDown ? 0.7 : -0.7) * height;
  return true;
}
