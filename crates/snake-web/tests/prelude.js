// What the tests' server has run in the page before the page's own scripts.

/** Tells the server of whatever is thrown, and of any request that the page's policy has stopped. */
export function reportFaults() {
  const report = (fault) => navigator.sendBeacon("/fault", String(fault));
  addEventListener("error", ({ message }) => report(message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => report(blockedURI));
}

/** With a service worker, a load would not come from the server. */
export function withoutWorker() {
  delete Navigator.prototype.serviceWorker;
}

/** Only some browsers let a test read the clipboard, so what they have taken is noted. */
export function watchClipboard() {
  const write = navigator.clipboard.writeText.bind(navigator.clipboard);
  navigator.clipboard.writeText = (text) => write(text).then(() => void (window.copied = text));
}

/** Gives the browser these languages, also once the page runs. */
export function setLanguages(tags) {
  Object.defineProperty(navigator, "languages", { value: tags, configurable: true });
  dispatchEvent(new Event("languagechange"));
}

/** For a browser that emulates no phone. */
export function pretendPhone({ width, height }) {
  const match = matchMedia;
  window.matchMedia = (query) => match(query === "(pointer: coarse)" ? "all" : query);
  Object.defineProperties(screen, { width: { value: width }, height: { value: height } });
  // As on an iPhone. The whole of a desktop's screen is not the size of a phone.
  Object.defineProperty(document, "fullscreenEnabled", { value: false });
  // A desktop's scroll bar would lie over the items, and take their clicks.
  const styles = new CSSStyleSheet();
  styles.replaceSync("* { scrollbar-width: none !important }");
  document.adoptedStyleSheets = [styles];
}

/** Time then passes only in `clock.pass`, so games are exact. */
export function stopTime({ date, frame }) {
  const timers = new Map();
  let [now, latestFrame, ids] = [0, -Infinity, 0];
  const at = (due, deed) => (timers.set(++ids, { due, deed }), ids);
  window.clock = {
    realTimers: [setTimeout.bind(window), clearTimeout.bind(window)],
    /** The waits of the timers and frames that have been asked for. */
    waits: () => [...timers.values()].map(({ due }) => due - now),
    pass(milliseconds) {
      for (const end = now + milliseconds; ;) {
        const [id, timer] = [...timers].sort((a, b) => a[1].due - b[1].due)[0] ?? [];
        if (!(timer?.due <= end)) return void (now = end);
        now = timer.due;
        timers.delete(id);
        timer.deed();
      }
    },
  };
  performance.now = () => now;
  Date.now = () => date + now;
  Date.prototype.getTimezoneOffset = () => 0;
  window.setTimeout = (deed, wait = 0) => at(now + Math.max(1, wait), deed);
  window.requestAnimationFrame = (draw) =>
    at(Math.max(now, latestFrame + frame), () => draw((latestFrame = now)));
  window.clearTimeout = window.cancelAnimationFrame = (id) => timers.delete(id);
}
