// Opens the game and keeps its time. While nothing moves there is no frame and no timer.

import { font } from "./canvas.js";
import { restAudio, sockets } from "./devices.js";
import { apply, byId, hasFailed, showFailure } from "./dom.js";
import { listenToGamepads } from "./gamepads.js";
import { listenToFiles, listenToKeys, listenToPointers } from "./input.js";
import { followPanel, showScrolling } from "./panel.js";
import init, { Page } from "./snake.js";
import { fitStatus } from "./status.js";
import { listenToStorage } from "./storage.js";

/** What is due sooner than this is done with the screen's next frame. */
const FRAME_MILLISECONDS = 17;
/** A hidden page gets no frames, but a guest must still answer its host. */
const HIDDEN_MILLISECONDS = 500;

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
  } catch (error) {
    showFailure(String(error));
  }
}

/** @type {() => void} */
function draw() {
  const changes = page.draw();
  if (changes) {
    apply(JSON.parse(changes));
    fitStatus();
    followPanel();
    // A panel that came or went has changed the board's share, which the game must know at once.
    if (measure()) draw();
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
  page.setRoom(room.width, room.height);
  return page.setStage(stage.width, stage.height, devicePixelRatio);
}

/** @type {() => void} */
function listenToThePage() {
  // It is told before the screen is painted, so a board of the old size is never seen.
  const sizes = new ResizeObserver(() =>
    act(() => {
      measure();
      draw();
      fitStatus();
      showScrolling();
    }),
  );
  byId("panel").addEventListener("scroll", showScrolling, { capture: true });
  for (const id of ["room", "stage"]) sizes.observe(byId(id));
  sockets.addEventListener("news", () => act(() => {}));
  listenToStorage(() => act(() => page.reload()));
  addEventListener("blur", () => act(() => page.setFocus(false)));
  addEventListener("focus", () => {
    act(() => page.setFocus(true));
    followPanel();
  });
  addEventListener("pagehide", () => act(() => page.suspend()));
  document.addEventListener("visibilitychange", () => act(() => document.hidden && page.suspend()));
  document.addEventListener("fullscreenchange", () =>
    act(() => page.setFullscreen(Boolean(document.fullscreenElement))),
  );
  addEventListener("hashchange", () => location.reload());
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

try {
  // The painter keeps each letter that it is given, so the font must be there first.
  await Promise.all([init(), document.fonts.load(font(16))]);
  page = new Page(matchMedia("(pointer: coarse)").matches);
  act(() => {
    measure();
    page.open(location.host, location.search, location.hash);
    draw();
  });
  listenToThePage();
  for (const listen of [listenToKeys, listenToPointers, listenToFiles, listenToGamepads])
    listen(act);
  // The game is whole without either. Over plain HTTP, or in a frame, there is neither.
  learnLayout().catch(() => {});
  if (!location.hash.startsWith("#join"))
    navigator.serviceWorker?.register("worker.js").catch(() => {});
} catch (error) {
  showFailure(`It could not be loaded: ${String(error)}`);
}
