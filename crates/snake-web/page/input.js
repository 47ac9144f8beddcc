// Hands keys, pointers, fingers and files to the game.

import { byId, followFullscreen, shows, tell } from "./dom.js";
import { followPanel, scrollByArrow, selection } from "./panel.js";
import { Keying, Page, Pointing } from "./snake.js";

/**
 * Does something to the game, and shows it with the next frame or at once.
 * @typedef {(deed: (page: Page) => void, options?: { drawsAtOnce?: boolean }) => void} Act
 */

/** The keys that leave a text field, or work it. It keeps all the others. */
const LEAVING_KEYS = ["Enter", "Escape", "Tab", "BackTab", "Save", "ArrowUp", "ArrowDown"];
/** Where a finger scrolls or types, and does not steer. */
const MENUS = "input, dialog, .beside #panel, .alone #panel, .more-above, .more-below";

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @type {(event: Event) => string | undefined} */
const targetOf = (event) => within(event, "[data-target]")?.dataset.target;

/**
 * In a menu the focus must have moved before the next key comes, which may be within a frame.
 * @type {() => { drawsAtOnce: boolean }}
 */
const inMenus = () => ({ drawsAtOnce: !shows("play") });

/** @type {(event: KeyboardEvent) => string} */
function nameOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
  if (code === "KeyS" && (ctrlKey || metaKey) && !altKey && shows("tools")) return "Save";
  return key === "Tab" && shiftKey ? "BackTab" : key;
}

/** @type {(event: KeyboardEvent) => boolean} */
function isTheBrowsers(event) {
  if (nameOf(event) === "Save") return false;
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (hasModifier && !event.getModifierState("AltGraph")) return true;
  if (event.isComposing || within(event, "dialog")) return true;
  // Shift-Tab is a keyboard's way out of the page, from a panel's first item and from a game.
  if (nameOf(event) === "BackTab") return (selection()?.dataset.target ?? "item 0") === "item 0";
  // Only a screen reader can put the focus on these.
  return Boolean(within(event, "#buttons, .back")) && ["Enter", " "].includes(event.key);
}

/**
 * The selected text field, if the key is one that it keeps.
 * @type {(event: KeyboardEvent) => HTMLInputElement | null | undefined}
 */
const fieldFor = (event) =>
  LEAVING_KEYS.includes(nameOf(event)) ? null : selection()?.querySelector("input:not([readonly])");

/** @type {(act: Act) => void} */
export function listenToKeys(act) {
  addEventListener("keydown", (event) => {
    if (isTheBrowsers(event)) return;
    const field = fieldFor(event);
    if (field) return field.focus();
    act((page) => {
      // A phone's own keyboard is no reason to stop speaking of touch.
      if (/^(Arrow|Tab)/.test(event.key) || (event.key.length === 1 && event.code))
        page.setTouch(false);
      const what = event.repeat ? Keying.Held : Keying.Down;
      if (page.key(what, nameOf(event), event.code)) event.preventDefault();
    }, inMenus());
    followFullscreen();
  });
  addEventListener("keyup", (event) => {
    if (!isTheBrowsers(event) && !fieldFor(event)) event.preventDefault();
    act((page) => page.key(Keying.Up, nameOf(event), event.code));
  });
  addEventListener("input", (event) => {
    const field = event.target;
    if (!(field instanceof HTMLInputElement) || field.type === "file") return;
    const { value } = field;
    if (field.type === "range") act((page) => page.point(Pointing.Press, `seek ${value}`));
    else act((page) => page.setText(value));
  });
}

/**
 * A button is left alone too, so that a tap which slips a little still presses it.
 * @type {(event: TouchEvent) => boolean}
 */
const mayScroll = (event) => Boolean(within(event, `${MENUS}, button, [data-target], .zoomed`));

/** @type {(act: Act) => void} */
export function listenToPointers(act) {
  /** @type {(what: Pointing, event: PointerEvent) => void} */
  const onBoard = (what, { clientX, clientY }) => {
    const { left, top } = byId("board").getBoundingClientRect();
    act((page) => page.pointAtBoard(what, clientX - left, clientY - top));
  };
  /** @type {(what: Pointing, event: PointerEvent) => void} */
  const finger = (what, { pointerId, clientX, clientY }) =>
    act((page) => page.finger(what, pointerId, clientX, clientY));
  /** @type {(event: PointerEvent) => boolean} */
  const draws = (event) => shows("tools") && Boolean(within(event, "#board"));

  addEventListener("pointerdown", (event) => {
    const [isFinger, side] = [
      event.pointerType !== "mouse",
      within(event, "[data-side]")?.dataset.side,
    ];
    if (isFinger) act((page) => page.setTouch(true));
    if (side) {
      act((page) => page.steer(Number(side)));
    } else if (draws(event) && event.button === 0) {
      byId("board").setPointerCapture(event.pointerId);
      onBoard(Pointing.Press, event);
    } else if (isFinger && !within(event, MENUS)) {
      finger(Pointing.Press, event);
    }
  });
  addEventListener("pointermove", (event) => {
    const target = targetOf(event);
    if (draws(event)) onBoard(event.buttons & 1 ? Pointing.Drag : Pointing.Hover, event);
    else if (event.pointerType !== "mouse") finger(Pointing.Drag, event);
    else if (target && !event.buttons) act((page) => page.point(Pointing.Hover, target));
  });
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(name, (event) => {
      if (draws(event)) onBoard(Pointing.Lift, event);
      finger(Pointing.Lift, event);
    });
  }
  // Left alone, a flick starts a scroll that moves nothing, and the next tap only stops it.
  addEventListener("touchmove", (event) => mayScroll(event) || event.preventDefault(), {
    passive: false,
  });
  addEventListener("click", (event) => {
    if (scrollByArrow(event)) return;
    const target = targetOf(event);
    if (within(event, ".back")) act((page) => page.key(Keying.Down, "Escape", "Escape"), inMenus());
    // A click on a field gives it the focus, which selects it.
    else if (target && !within(event, ".text"))
      act((page) => page.point(Pointing.Press, target), inMenus());
    // A click takes the focus even where it selects nothing. Words may be marked, to be copied.
    if (!within(event, ".lines, dialog")) followPanel();
    followFullscreen();
  });
  addEventListener("mousedown", (event) => {
    // The focus stays with the selection, so that Enter and Space still mean what the hints say.
    if (within(event, "#buttons, #pad, .back, .stepper")) event.preventDefault();
  });
  addEventListener("focusin", (event) => {
    const target = targetOf(event);
    if (!target || within(event, "[aria-current]")) return;
    const isField = Boolean(within(event, ".text"));
    act((page) => page.point(isField ? Pointing.Press : Pointing.Hover, target), inMenus());
  });
  addEventListener("contextmenu", (event) => {
    if (shows("touch") && !within(event, "input, textarea")) event.preventDefault();
  });
  // Whoever has zoomed into a menu must be able to zoom out of the game.
  visualViewport?.addEventListener("resize", () => {
    document.documentElement.classList.toggle("zoomed", (visualViewport?.scale ?? 1) > 1.01);
  });
}

/** @type {(act: Act) => void} */
export function listenToFiles(act) {
  /** @type {(file?: File, isProgress?: boolean) => Promise<void>} */
  const open = async (file, isProgress = false) => {
    if (!file || !Page.takesFile(file.name, file.size)) return;
    const bytes = await file
      .arrayBuffer()
      .catch(() => tell(`${file.name} cannot be read as a file.`));
    if (bytes) act((page) => page.openFile(file.name, new Uint8Array(bytes), isProgress));
  };
  for (const id of ["file", "progress"]) {
    const picker = /** @type {HTMLInputElement} */ (byId(id));
    picker.addEventListener(
      "change",
      () => void open(picker.files?.[0], id === "progress").finally(() => (picker.value = "")),
    );
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
}
