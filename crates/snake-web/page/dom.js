// Brings the document in line with what the game describes.

/**
 * @typedef {object} Described An element, as in `src/element.rs`.
 * @property {string} tag
 * @property {[string, string][]} attributes
 * @property {string} text
 * @property {Described[]} children
 *
 * @typedef {object} Look As in `src/view/look.rs`.
 * @property {[string, string][]} colours
 * @property {string[]} classes
 * @property {number} boardWidth
 * @property {boolean} isFullscreen
 *
 * @typedef {{ code: string, messages: [string, string][] }} Words As in `src/view/words.rs`.
 *
 * @typedef {{ words: Words | null, look: Look | null, regions: [string, Described[]][] }} Changes
 */

const TOAST_MILLISECONDS = 6000;

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(name: string) => boolean} */
export const shows = (name) => document.body.classList.contains(name);

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @type {(event: Event) => string | undefined} */
export const targetOf = (event) => within(event, "[data-target]")?.dataset.target;

let wantsFullscreen = false;

/**
 * The field in which an input method is composing. Writing to it would break that off.
 * @type {EventTarget | null}
 */
let composing = null;
addEventListener("compositionstart", ({ target }) => (composing = target));
addEventListener("compositionend", () => (composing = null));

/** @type {(changes: Changes) => void} */
export function apply({ words, look, regions }) {
  if (words) reword(words);
  if (look) dress(look);
  for (const [id, children] of regions) patchChildren(byId(id), children);
}

/** @type {(words: Words) => void} */
export function reword({ code, messages }) {
  // The language decides the shapes of Han letters, and where lines break.
  document.documentElement.lang = code;
  for (const [id, text] of messages) {
    document.querySelector(`[data-say=${id}]`)?.replaceChildren(text);
    document.querySelector(`[data-label=${id}]`)?.setAttribute("aria-label", text);
  }
}

/** @type {(look: Look) => void} */
function dress({ colours, classes, boardWidth, isFullscreen }) {
  const { style } = document.documentElement;
  for (const [name, colour] of colours) style.setProperty(name, colour);
  style.setProperty("--board-width", `${boardWidth}px`);
  const wasPlaying = shows("play") || shows("banner");
  document.body.className = classes.join(" ");
  // An earlier message must not lie over a board that is about to be played.
  if (!wasPlaying && (shows("play") || shows("banner"))) byId("toast").replaceChildren();
  const browserBars = document.querySelector("meta[name=theme-color]");
  browserBars?.setAttribute("content", style.getPropertyValue("--backdrop"));
  if (isFullscreen !== wantsFullscreen) {
    wantsFullscreen = isFullscreen;
    followFullscreen();
  }
}

/**
 * A browser gives the whole screen only just after a key or a tap, so each of them tries again.
 * @type {() => void}
 */
export function followFullscreen() {
  if (!document.fullscreenEnabled || wantsFullscreen === Boolean(document.fullscreenElement))
    return;
  const change = wantsFullscreen
    ? document.documentElement.requestFullscreen()
    : document.exitFullscreen();
  change.catch(() => {});
}

/** @type {(tag: string) => Element} */
const create = (tag) =>
  ["svg", "path"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);

/**
 * Elements are kept where they can be, and with them the focus, the caret and the scrolling.
 * @type {(parent: Element, wanted: Described[]) => void}
 */
function patchChildren(parent, wanted) {
  while (parent.children.length > wanted.length) parent.lastElementChild?.remove();
  wanted.forEach((described, index) => {
    const old = parent.children[index];
    const element = old?.localName === described.tag ? old : create(described.tag);
    patch(/** @type {HTMLElement} */ (element), described);
    if (!old) parent.append(element);
    else if (old !== element) old.replaceWith(element);
  });
}

/** @type {(element: HTMLElement, described: Described) => void} */
function patch(element, { attributes, text, children }) {
  const wanted = new Map(attributes);
  // The element may be used again for another field.
  if (element === composing && element.getAttribute("aria-label") !== wanted.get("aria-label"))
    composing = null;
  for (const name of element.getAttributeNames()) {
    if (!wanted.has(name)) element.removeAttribute(name);
  }
  for (const [name, value] of wanted) {
    if (name === "style") element.style.cssText = value;
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  // The game trims what is typed, which must not eat the space between two words.
  const isField = element instanceof HTMLInputElement && element !== composing;
  if (isField && element.value.trim() !== wanted.get("value"))
    element.value = wanted.get("value") ?? "";
  const hasText = element.firstChild instanceof Text;
  if (text ? !hasText || element.textContent !== text : hasText) element.textContent = text;
  patchChildren(element, children);
}

/** @type {(message: string) => void} */
export function tell(message) {
  const toast = Object.assign(document.createElement("p"), { textContent: message });
  byId("toast").replaceChildren(toast);
  setTimeout(() => toast.remove(), TOAST_MILLISECONDS);
}

/** @type {() => boolean} */
export const hasFailed = () => byId("failure").hasAttribute("open");

/**
 * The first cause is the one that matters: a panic is followed by a trap.
 * @type {(cause: string) => void}
 */
export function showFailure(cause) {
  if (hasFailed()) return;
  const dialog = /** @type {HTMLDialogElement} */ (byId("failure"));
  byId("cause").textContent = cause;
  dialog.addEventListener("close", () => location.reload());
  dialog.showModal();
}
