// WebKitGTK's MiniBrowser, which has the engine of every browser on an iPhone.

import { Session } from "./webdriver.js";

/** Its toolbar needs 447 pixels, so the page is magnified until a phone is wider than that. */
const ZOOM = 1.5;
/** Without a GPU, compositing takes most of the time, and so does optimising each load's module. */
const THRIFT = "WEBKIT_DISABLE_COMPOSITING_MODE=1 JSC_useOMGJIT=0";

export function launch() {
  // A window has the focus only if there is a window manager to give it.
  const driver = `openbox & GDK_DPI_SCALE=${ZOOM} ${THRIFT} exec WebKitWebDriver --host=127.0.0.1 --port=$0`;
  return Session.start((port) => ({
    command: ["xvfb-run", "-a", "-s", "-screen 0 2300x1400x24", "sh", "-c", driver, port],
    capabilities: {},
    zoom: ZOOM,
  }));
}
