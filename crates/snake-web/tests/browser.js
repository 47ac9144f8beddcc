// A real Chromium, and a player in one of its tabs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { boardBox, brokenRules } from "./rules.js";

export const DESKTOP = { viewport: { width: 1000, height: 700 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 450 } };
/** Long enough for a loaded machine. Only a failure waits it out. */
const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  const args = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"];
  args.push("--disable-background-networking", "--disable-component-update");
  return chromium.launch({ executablePath, args });
}

/** A browser's profile of its own. */
export async function profile(browser, options) {
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  context.setDefaultTimeout(PATIENCE);
  return context;
}

/** Returns what `check` does, once it no longer throws. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE; ; await sleep(50)) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > end) throw failure;
    }
  }
}

export class Player {
  /** Milliseconds between two frames. */
  frame = 17;

  /** Where the page's time stands still unless it is told to pass, games are exact. */
  static async open(context, url, { hasOwnTime = false } = {}) {
    const player = Object.assign(new Player(), {
      page: await context.newPage(),
      hasOwnTime,
      context,
    });
    if (hasOwnTime && !context.isStopped) {
      await context.clock.install({ time: new Date("2030-05-05T12:00Z") });
      await context.clock.pauseAt(new Date("2030-05-05T13:00Z"));
      context.isStopped = true;
    }
    player.devtools = await context.newCDPSession(player.page);
    await player.go(url);
    return player;
  }

  async go(url) {
    await (url ? this.page.goto(url) : this.page.reload());
    await this.page.locator("body:not(.loading), #failure[open]").first().waitFor();
  }

  /** Lets time pass: by default a frame. */
  async wait(milliseconds = this.frame) {
    await (this.hasOwnTime ? this.page.clock.runFor(milliseconds) : sleep(milliseconds));
  }

  /** Waits for the first move, which is held while a board that has grown is taken in. */
  async waitForFirstMove() {
    await this.wait(400);
  }

  /** From the next load on, a game gets few frames, since painting is most of what it costs. */
  async drawSeldom() {
    this.frame = 110;
    await this.context.addInitScript((frame) => {
      let latest = -Infinity;
      window.cancelAnimationFrame = (timer) => clearTimeout(timer);
      window.requestAnimationFrame = (draw) => {
        const wait = Math.max(0, latest + frame - performance.now());
        return setTimeout(() => draw((latest = performance.now())), wait);
      };
    }, this.frame);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.wait();
  }

  /** The browser answers for a touch before the page has it, so this waits for the page's event. */
  async cause(name, deed) {
    await this.page.evaluate((type) => {
      window.isAwaited = true;
      addEventListener(type, () => (window.isAwaited = false), { once: true, capture: true });
    }, name);
    await deed();
    await eventually(async () =>
      assert.ok(!(await this.page.evaluate(() => window.isAwaited)), `the page got no ${name}`),
    );
  }

  /** Clicks or taps an element. */
  async pick(locator) {
    const isTouched = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (isTouched ? this.cause("click", () => locator.tap()) : locator.click());
    await this.wait();
  }

  /** The same for the item whose label this is. */
  choose(label) {
    const labels = this.page.locator(".label, #buttons button");
    return this.pick(labels.getByText(label, { exact: true }).last());
  }

  touch(type, x, y, timestamp) {
    const touchPoints = type === "touchEnd" ? [] : [{ x, y }];
    const name = { touchStart: "pointerdown", touchMove: "pointermove", touchEnd: "pointerup" };
    return this.cause(name[type], () =>
      this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp }),
    );
  }

  /** By default from the middle of the screen. */
  async swipe(x, y, { from } = {}) {
    const { width, height } = this.page.viewportSize();
    const [left, top] = from ?? [width / 2, height / 2];
    await this.touch("touchStart", left, top);
    await this.touch("touchMove", left + x, top + y);
    await this.touch("touchEnd");
    await this.wait();
  }

  text(selector = "body") {
    return this.page.locator(selector).innerText();
  }

  shows(pattern, selector) {
    return eventually(async () => {
      await this.wait();
      const text = await this.text(selector);
      assert.ok(
        typeof pattern === "string" ? text.includes(pattern) : pattern.test(text),
        `no ${pattern} in: ${text}`,
      );
    });
  }

  boardBox() {
    return this.page.evaluate(boardBox);
  }

  /** The rules of every screen that this one breaks. A result is seen as it is once it has arrived. */
  async brokenRules() {
    const needsBoard = await this.page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
      // The browser tells of scrolling only with its next frame.
      document.querySelector(".contents")?.dispatchEvent(new Event("scroll"));
      return document.body.matches(".banner, .flash, .home");
    });
    return this.page.evaluate(brokenRules, needsBoard && (await this.boardBox()));
  }

  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(key), `snake/${name}`);
  }

  /** The text of each unfinished game, the latest first. */
  async saves() {
    // The numbers have more digits than a JavaScript number holds.
    const numbers = ((await this.stored("saves.json")) ?? "").matchAll(/"replay": (\d+)/g);
    const names = [...numbers].map(([, number]) => `saves/${BigInt(number).toString(16)}.replay`);
    return Promise.all(names.map((name) => this.stored(name)));
  }

  /** Chooses an item, and returns the name and the bytes of the file that it gives. */
  async download(label) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.choose(label)]);
    return [file.suggestedFilename(), readFileSync(await file.path())];
  }

  async openFile(name, text) {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(text) };
    await this.page.setInputFiles("#file", file);
  }
}
