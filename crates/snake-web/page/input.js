// Hands keys, text and files to the game.

import { byId, followFullscreen, shows, targetOf, within } from "./dom.js";
import { selection } from "./panel.js";
import { Keying, Page, Pointing } from "./snake.js";

/**
 * Does something to the game, and shows it with the next frame or at once.
 * @typedef {(deed: (page: Page) => void, options?: { drawsAtOnce?: boolean }) => void} Act
 */

/** The keys that go to the game even from a text field. The field keeps all the others. */
const LEAVING_KEYS = ["Enter", "Escape", "Tab", "BackTab", "Save", "ArrowUp", "ArrowDown"];

/** The `keyCode` of a key that an input method has taken. */
const INPUT_METHOD = 229;

/**
 * In a menu the focus must have moved before the next key comes, which may be within a frame.
 * @type {() => { drawsAtOnce: boolean }}
 */
export const inMenus = () => ({ drawsAtOnce: !shows("play") });

/** @type {(event: KeyboardEvent) => string} */
function nameOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
  if (code === "KeyS" && (ctrlKey || metaKey) && !altKey && shows("tools")) return "Save";
  // On Linux, WebKit has no name for Tab with Shift.
  return code === "Tab" && shiftKey ? "BackTab" : key;
}

/** @type {(event: KeyboardEvent) => boolean} */
function isTheBrowsers(event) {
  if (nameOf(event) === "Save") return false;
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (hasModifier && !event.getModifierState("AltGraph")) return true;
  // Safari ends a composition before it tells of the Enter that ended it.
  const isComposing = event.isComposing || event.keyCode === INPUT_METHOD;
  if ((isComposing && within(event, ".text input")) || within(event, "dialog")) return true;
  // Shift-Tab is a keyboard's way out of the page, from a panel's first item and from a game.
  if (nameOf(event) === "BackTab") return (selection()?.dataset.target ?? "item 0") === "item 0";
  // Only a screen reader can put the focus on these buttons.
  return Boolean(within(event, "#buttons, .back")) && ["Enter", " "].includes(event.key);
}

/**
 * The selected text field, if the key is one that it keeps.
 * @type {(event: KeyboardEvent) => HTMLInputElement | null | undefined}
 */
const fieldFor = (event) =>
  LEAVING_KEYS.includes(nameOf(event)) ? null : selection()?.querySelector("input:not([readonly])");

/** @type {(act: Act) => void} */
export function pressEscape(act) {
  act((page) => page.key(Keying.Down, "Escape", "Escape"), { drawsAtOnce: true });
}

/** @type {(act: Act) => void} */
export function listenToKeys(act) {
  addEventListener("keydown", (event) => {
    // Autofill sends events that name no key.
    if (!event.key || isTheBrowsers(event)) return;
    const field = fieldFor(event);
    if (field) return field.focus();
    act((page) => {
      // Only a real keyboard's keys end touch mode. A phone's on-screen keyboard does not.
      if (/^(Arrow|Tab)/.test(event.key) || (event.key.length === 1 && event.code))
        page.setTouch(false);
      const what = event.repeat ? Keying.Held : Keying.Down;
      if (page.key(what, nameOf(event), event.code ?? "")) event.preventDefault();
    }, inMenus());
    followFullscreen();
  });
  addEventListener("keyup", (event) => {
    if (!event.key) return;
    if (!isTheBrowsers(event) && !fieldFor(event)) event.preventDefault();
    act((page) => page.key(Keying.Up, nameOf(event), event.code ?? ""));
  });
  addEventListener("input", (event) => {
    const field = event.target;
    if (!(field instanceof HTMLInputElement) || field.type === "file") return;
    const [{ value }, target] = [field, targetOf(event)];
    if (field.type === "range") return act((page) => page.point(Pointing.Press, `seek ${value}`));
    const isSelected = within(event, "[aria-current]");
    // A field that is left ends its composition, whose letters the game has already.
    if (!isSelected && event instanceof InputEvent && event.isComposing) return;
    act((page) => {
      // Autofill also writes to fields that are not selected.
      if (target && !isSelected) page.point(Pointing.Press, target);
      page.setText(value);
    });
  });
  // Only once a composition has ended can the field be cut to the text that the game has taken.
  addEventListener("compositionend", (event) => {
    const field = event.target;
    if (field instanceof HTMLInputElement && within(event, "[aria-current]"))
      act((page) => page.setText(field.value));
  });
}

/** @type {(act: Act) => void} */
export function listenToFiles(act) {
  /** @type {(file?: File, isProgress?: boolean) => Promise<void>} */
  const open = async (file, isProgress = false) => {
    if (!file || !Page.takesFile(file.name, file.size)) return;
    const bytes = await file.arrayBuffer().catch(() => Page.tellOfUnreadable(file.name));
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
