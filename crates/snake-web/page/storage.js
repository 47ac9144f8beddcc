// The browser's storage. A call to the local storage may throw, and the game tells the player why.

/** Other pages on the same server share the storage. */
const OURS = "snake/";
/** The records of what a player has earned or made. */
const PROGRESS = /^(scores|campaign|saves)\.json$|^levels\//;

let hasAskedToPersist = false;

/** @type {(key: string) => string | null} */
export const read = (key) => localStorage.getItem(OURS + key);

/** @type {(key: string, text?: string) => void} */
export function write(key, text) {
  if (text === undefined) localStorage.removeItem(OURS + key);
  else localStorage.setItem(OURS + key, text);
  // Firefox asks the player, so this waits until there is something to lose.
  if (PROGRESS.test(key) && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/**
 * Only what other tabs write is heard.
 * @type {(listener: () => void) => void}
 */
export function listenToStorage(listener) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(OURS)) && listener());
}

/** @type {(prefix: string) => string[]} */
export function keys(prefix) {
  const wanted = Object.keys(localStorage).filter((key) => key.startsWith(OURS + prefix));
  return wanted.map((key) => key.slice(OURS.length)).sort();
}

/** The address that the game was opened at. A new link changes `location` before the page goes. */
const address = location.href;

/** @type {(name: string, value?: string) => void} */
export function markTab(name, value) {
  try {
    sessionStorage.setItem(OURS + name, JSON.stringify({ address, value }));
  } catch {
    // Without the mark a reload starts from the address, and nothing is lost.
  }
}

/** @type {(name: string) => string | undefined} */
export function tabMark(name) {
  try {
    const mark = JSON.parse(sessionStorage.getItem(OURS + name) ?? "{}");
    return mark.address === address ? mark.value : undefined;
  } catch {
    return undefined;
  }
}
