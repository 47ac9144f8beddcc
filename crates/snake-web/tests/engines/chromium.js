// Chromium, through Playwright. It alone emulates a phone, with the browser's own gestures.
//
// Each engine's `launch` gives a browser, which gives profiles, which give tabs like this one.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { PATIENCE } from "../patience.js";

export async function launch(graphics = ["--disable-gpu"]) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  const args = [...graphics, "--disable-quic", "--no-first-run", "--disable-sync"];
  args.push("--disable-background-networking", "--disable-component-update");
  const browser = await chromium.launch({ executablePath, args });

  async function profile({ width, height, isPhone = false, ...options }) {
    const context = await browser.newContext({
      viewport: { width, height },
      locale: "en-US",
      hasTouch: isPhone,
      isMobile: isPhone,
      permissions: ["clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE);
    const newTab = async () => {
      const page = await context.newPage();
      return new Tab(page, await context.newCDPSession(page));
    };
    return { newTab, close: () => context.close() };
  }
  return { profile, devtools: () => browser.newBrowserCDPSession(), close: () => browser.close() };
}

class Tab {
  constructor(page, devtools) {
    Object.assign(this, { page, devtools });
  }

  /** Runs a function, or the text of an expression, in the page. */
  run(deed, argument) {
    return this.page.evaluate(deed, argument);
  }

  go(url) {
    return this.page.goto(url);
  }

  reload() {
    return this.page.reload();
  }

  back() {
    return this.page.goBack();
  }

  resize({ width, height }) {
    return this.page.setViewportSize({ width, height });
  }

  /** Such as `a`, `ArrowUp` or `Shift+Tab`. */
  press(key) {
    return this.page.keyboard.press(key);
  }

  hover([x, y]) {
    return this.page.mouse.move(x, y);
  }

  click([x, y]) {
    return this.page.mouse.click(x, y);
  }

  tap([x, y]) {
    return this.page.touchscreen.tap(x, y);
  }

  /** `points` has the place of each finger that is down. At `touchEnd` all of them lift. */
  touch(type, points, timestamp) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }

  /** The name and the bytes of the file that a deed gives. */
  async download(deed) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), deed()]);
    return [file.suggestedFilename(), readFileSync(await file.path())];
  }

  close() {
    return this.page.close();
  }
}
