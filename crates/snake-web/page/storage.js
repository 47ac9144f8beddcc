// The browser's storage. Each call may throw, and the game tells the player why.

/** Other pages on the same server share the storage. */
const OURS = "snake/";
const TAB = `${OURS}playing-at`;

/** @type {(key: string) => string | null} */
export const read = (key) => localStorage.getItem(OURS + key);

/** @type {(key: string, text?: string) => void} */
export function write(key, text) {
  if (text === undefined) localStorage.removeItem(OURS + key);
  else localStorage.setItem(OURS + key, text);
}

/** @type {(prefix: string) => string[]} */
export function keys(prefix) {
  const wanted = Object.keys(localStorage).filter((key) => key.startsWith(OURS + prefix));
  return wanted.map((key) => key.slice(OURS.length)).sort();
}

/** The address that the game was opened at. A new link changes `location` before the page goes. */
const address = location.href;

/** @type {(isPlaying: boolean) => void} */
export const markTab = (isPlaying) => sessionStorage.setItem(TAB, isPlaying ? address : "");

/** @type {() => boolean} */
export const isTabMarked = () => sessionStorage.getItem(TAB) === address;
