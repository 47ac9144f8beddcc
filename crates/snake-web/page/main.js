// Opens the game and keeps its time. While nothing moves there is no frame and no timer.

import { font, listenToCanvasLoss } from "./canvas.js";
import { devices, keepScreenOn, restAudio } from "./devices.js";
import { apply, byId, hasFailed, showFailure } from "./dom.js";
import { listenToGamepads } from "./gamepads.js";
import { followHistory, isReturn, listenToHistory } from "./history.js";
import { listenToFiles, listenToKeys, pressEscape } from "./input.js";
import { fetchLanguage, guessLanguage, listenToLanguages } from "./language.js";
import { fitWords, followPanel, showScrolling } from "./panel.js";
import { listenToPointers } from "./pointers.js";
import init, { Page } from "./snake.js";
import { fitStatus } from "./status.js";
import { isNewIcon, listenToStorage } from "./storage.js";

/** What is due sooner than this is done with the screen's next frame. */
const FRAME_MILLISECONDS = 17;
/** A hidden page gets no frames, but a guest must still answer its host. */
const HIDDEN_MILLISECONDS = 500;
/** If the language comes so much later than the module, the game opens in English meanwhile. */
const LANGUAGE_MILLISECONDS = 4000;

/** @type {Page} */
let page;
/** @type {() => void} */
let cancelWake = () => {};
let hasAskedForFrame = false;

/** @type {import("./input.js").Act} */
function act(deed, { drawsAtOnce = false } = {}) {
  if (hasFailed()) return;
  try {
    deed(page);
    page.advance();
    if (drawsAtOnce) draw();
    schedule();
    keepScreenOn(page.keepsScreenOn());
  } catch (error) {
    keepScreenOn(false);
    showFailure(String(error));
  }
}

/** @type {() => void} */
function draw() {
  const changes = page.draw();
  if (changes) {
    apply(JSON.parse(changes));
    fitStatus();
    fitWords();
    followPanel();
    followHistory();
    // A panel that came or went has changed the board's room, which the game must know at once.
    if (measure()) draw();
    else page.paint();
  }
  restAudio();
}

/** @type {() => void} */
function schedule() {
  const wait = page.wait();
  const needsFrame = wait !== undefined && wait < FRAME_MILLISECONDS && !document.hidden;
  if (needsFrame && hasAskedForFrame) return;
  cancelWake();
  hasAskedForFrame = needsFrame;
  if (needsFrame) {
    const frame = requestAnimationFrame(wake);
    cancelWake = () => cancelAnimationFrame(frame);
  } else if (wait !== undefined) {
    const timer = setTimeout(wake, document.hidden ? Math.max(wait, HIDDEN_MILLISECONDS) : wait);
    cancelWake = () => clearTimeout(timer);
  }
}

/** @type {() => void} */
function wake() {
  hasAskedForFrame = false;
  act(() => {}, { drawsAtOnce: true });
}

/**
 * Returns whether the board must be drawn again.
 * @type {() => boolean}
 */
function measure() {
  const [room, stage] = [
    byId("room").getBoundingClientRect(),
    byId("stage").getBoundingClientRect(),
  ];
  const { style } = byId("board");
  style.setProperty("--room-width", `${room.width}px`);
  style.setProperty("--room-height", `${room.height}px`);
  page.setRoom(room.width, room.height);
  return page.setStage(stage.width, stage.height, devicePixelRatio);
}

/** @type {() => void} */
function listenToThePage() {
  // An observer is told before the screen is painted, so a board of the old size is never seen.
  const sizes = new ResizeObserver(() =>
    act(() => {
      measure();
      draw();
      fitStatus();
      fitWords();
      showScrolling();
    }),
  );
  byId("panel").addEventListener("scroll", showScrolling, { capture: true });
  for (const id of ["room", "stage"]) sizes.observe(byId(id));
  devices.addEventListener("news", () => act(() => {}));
  listenToStorage(() => act(() => page.reload()));
  addEventListener("blur", () => act(() => page.setFocus(false)));
  addEventListener("focus", () => {
    act(() => page.setFocus(true));
    followPanel();
  });
  addEventListener("languagechange", () =>
    act(() => page.setLanguages(navigator.languages.join()), { drawsAtOnce: true }),
  );
  addEventListener("online", () => act(() => page.retryLanguage()));
  addEventListener("pagehide", () => act(() => page.suspend()));
  document.addEventListener("visibilitychange", () => act(() => document.hidden && page.suspend()));
  document.addEventListener("fullscreenchange", () =>
    act(() => page.setFullscreen(Boolean(document.fullscreenElement))),
  );
  listenToCanvasLoss(() => act(() => page.forgetCanvas(), { drawsAtOnce: true }));
  listenToHistory({ onBack, onFragment });
}

/** @type {() => void} */
function onBack() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("copy"));
  if (dialog.open) dialog.close();
  else pressEscape(act);
}

/** @type {(fragment: string) => boolean} */
function onFragment(fragment) {
  if (hasFailed() || !Page.isLink(fragment)) return false;
  /** @type {HTMLDialogElement} */ (byId("copy")).close();
  act(() => page.open(location.search, fragment, false), { drawsAtOnce: true });
  return true;
}

/**
 * Only Chromium tells the layout beforehand.
 * @type {() => Promise<void>}
 */
async function learnLayout() {
  const { keyboard } =
    /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (
      /** @type {unknown} */ (navigator)
    );
  const layout = await keyboard?.getLayoutMap();
  act(() => layout?.forEach((name, code) => page.learnKey(name, code)));
}

/** @type {() => Promise<void>} */
async function start() {
  // The painter keeps the width of each string, so the font must be there first if it is to come.
  await Promise.all([init(), document.fonts.load(font(16)).catch(() => {})]);
  const hasLeftProgress = isNewIcon();
  const matches = (/** @type {string} */ query) => matchMedia(query).matches;
  page = new Page(
    location.host,
    matches("(pointer: coarse)"),
    matches("(prefers-reduced-motion: reduce)"),
  );
  page.setLanguages(navigator.languages.join());
  listenToLanguages((code, source) => act(() => page.takeLanguage(code, source)));
  let patience = 0;
  await Promise.race([
    fetchLanguage(page.languageAt(location.search)),
    new Promise((resolve) => (patience = setTimeout(resolve, LANGUAGE_MILLISECONDS))),
  ]);
  clearTimeout(patience);
  act(() => {
    measure();
    page.open(location.search, location.hash, isReturn);
    draw();
  });
  listenToThePage();
  for (const listen of [listenToKeys, listenToPointers, listenToFiles, listenToGamepads])
    listen(act);
  if (hasLeftProgress) Page.tellOfSafari();
  // Over plain HTTP, or in a frame, the browser does not tell.
  learnLayout().catch(() => {});
}

void guessLanguage();
// The styles show this notice where they find the browser too old.
const needs = byId("needs");
if (getComputedStyle(needs).display === "none") {
  start().catch((error) => {
    const lacksWebAssembly =
      !("WebAssembly" in window) ||
      error instanceof EvalError ||
      error instanceof WebAssembly.CompileError;
    if (lacksWebAssembly) return void (needs.style.display = "block");
    byId("not-loaded").hidden = false;
    showFailure(String(error));
  });
}
