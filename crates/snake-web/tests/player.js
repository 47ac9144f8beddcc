// A player in a tab of any engine.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { eventually } from "./patience.js";
import { asSeen, boardBox, brokenRules } from "./rules.js";

export const DESKTOP = { width: 1000, height: 700 };
export const PHONE = { width: 390, height: 844, isPhone: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, width: 844, height: 390 };
export const SMALL_PHONE = { ...PHONE, width: 320, height: 450 };
/** The milliseconds between two looks at the screen. */
const LOOK = 100;
/** Two taps that are so many milliseconds or pixels apart are no double tap. */
const APART = { milliseconds: 400, pixels: 45 };

/** Runs in the page. The middle of the last element of that kind, once nothing covers it. */
function findPoint({ selector, label }) {
  for (const animation of document.getAnimations()) animation.finish();
  const fits = (it) => it.checkVisibility() && [undefined, it.textContent].includes(label);
  const element = [...document.querySelectorAll(selector)].findLast(fits);
  if (!element)
    throw new Error(`no ${label ?? selector} in: ${document.body.innerText.replace(/\s+/g, " ")}`);
  (element.closest(".item") ?? element).scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  const target = element.closest("[data-target]") ?? element;
  if (!target.contains(document.elementFromPoint(...point)))
    throw new Error(`${label ?? selector} is covered`);
  return point;
}

/** Runs in the page. It goes back to home's entry in the history in the browser's own time. */
async function passTime(milliseconds) {
  window.clock.pass(milliseconds);
  const isOnItsWay = () => document.body.matches(".home") && history.state?.depth > 0;
  for (let tries = 0; tries < 200 && isOnItsWay(); tries++)
    await new Promise((resolve) => window.clock.realTimers[0](resolve, 10));
}

export class Player {
  #lastPick = null;

  /** `calendar` is the date that a test's tabs share, which goes on as they wait. */
  constructor(tab, { isPhone, hasRealTime, frame, calendar, home }) {
    Object.assign(this, { tab, isPhone, hasRealTime, frame, calendar, home });
  }

  run(deed, argument) {
    return this.tab.run(deed, argument);
  }

  /** Opens an address, or reloads. */
  async go(address) {
    const url = new URL(address ?? "", this.home).href;
    await (address === undefined ? this.tab.reload() : this.tab.go(url));
    this.#lastPick = null;
    const hasLoaded = () =>
      document.querySelector("body:not(.loading), #failure[open]") !== null ||
      document.getElementById("needs").checkVisibility();
    await eventually(async () => assert.ok(await this.run(hasLoaded), "it is still loading"));
  }

  /** Lets time pass: by default a frame. */
  async wait(milliseconds = this.frame) {
    if (this.hasRealTime) return sleep(milliseconds);
    this.calendar.date += milliseconds;
    await this.run(passTime, milliseconds);
  }

  /** Waits for the first move, which is held while a board that has grown is taken in. */
  async waitForFirstMove() {
    await this.wait(400);
  }

  async press(...keys) {
    for (const key of keys) await this.tab.press(key);
    await this.wait();
  }

  /** Presses the browser's Back, on a screen that is not home. */
  async back() {
    await this.cause("popstate", () => this.tab.back());
    const hasArrived = () => document.body.matches(".home") || history.state.depth > 0;
    await eventually(async () => assert.ok(await this.run(hasArrived)));
    await this.wait();
  }

  /** The browser answers for a touch before the page has it, so this waits for the page's event. */
  async cause(name, deed) {
    await this.run((type) => {
      window.isAwaited = true;
      addEventListener(type, () => (window.isAwaited = false), { once: true, capture: true });
    }, name);
    await deed();
    await eventually(async () =>
      assert.ok(!(await this.run(() => window.isAwaited)), `the page got no ${name}`),
    );
  }

  pointOf(selector, label) {
    return eventually(() => this.run(findPoint, { selector, label }));
  }

  /** Clicks or taps at a point, however soon after the last time. */
  async tap(point) {
    await this.cause("click", () => (this.isPhone ? this.tab.tap(point) : this.tab.click(point)));
    await this.wait();
  }

  /** Clicks or taps an element, as a player would who has looked first. */
  async pick(selector, label) {
    let point = await this.pointOf(selector, label);
    const [x, y] = this.#lastPick ?? [Infinity, Infinity];
    if (Math.hypot(point[0] - x, point[1] - y) < APART.pixels) {
      await this.wait(APART.milliseconds);
      point = await this.pointOf(selector, label);
    }
    this.#lastPick = point;
    await this.tap(point);
  }

  /** The same for the items and buttons with these labels, one after the other. */
  async choose(...labels) {
    for (const label of labels) await this.pick(".label, #buttons button", label);
  }

  /** Replaces the text of the field with this label at one go, as pasting does. */
  async fill(label, text) {
    await this.pointOf(`input[aria-label="${label}"]`);
    await this.run(
      ([name, value]) => {
        const field = document.querySelector(`input[aria-label="${name}"]`);
        field.focus();
        field.value = value;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      },
      [label, text],
    );
    await this.wait();
  }

  /** With the place of each finger that is down. */
  touch(type, points = [], timestamp = undefined) {
    const name = { touchStart: "pointerdown", touchMove: "pointermove", touchEnd: "pointerup" };
    return this.cause(name[type], () => this.tab.touch(type, points, timestamp));
  }

  /** By default from the middle of the screen. */
  async swipe(x, y, { from } = {}) {
    const [left, top] = from ?? (await this.run(() => [innerWidth / 2, innerHeight / 2]));
    await this.touch("touchStart", [[left, top]]);
    await this.touch("touchMove", [[left + x, top + y]]);
    await this.touch("touchEnd");
    await this.wait();
  }

  text(selector = "body") {
    return this.run((it) => document.querySelector(it).innerText, selector);
  }

  /** The text of each element of a kind, whether or not it is seen. */
  texts(selector) {
    return this.run((it) => [...document.querySelectorAll(it)].map((e) => e.textContent), selector);
  }

  async count(selector) {
    return (await this.texts(selector)).length;
  }

  finds(selector) {
    return eventually(async () => assert.ok(await this.count(selector), `there is no ${selector}`));
  }

  box(selector) {
    return this.run((it) => document.querySelector(it).getBoundingClientRect().toJSON(), selector);
  }

  shows(pattern, selector) {
    return eventually(async () => {
      await this.wait(LOOK);
      const text = await this.text(selector);
      assert.ok(
        typeof pattern === "string" ? text.includes(pattern) : pattern.test(text),
        `no ${pattern} in: ${text.replace(/\s+/g, " ")}`,
      );
    });
  }

  /** Asserts that a name runs right to left wherever it is shown, and that nothing else does. */
  async seesRightToLeft(name) {
    const [texts, reversed] = [await this.run(asSeen, name), [...name].toReversed().join("")];
    assert.ok(texts.length > 0, `${name} is not shown`);
    for (const [text, seen] of texts) assert.equal(seen, text.replaceAll(name, reversed));
  }

  boardBox() {
    return this.run(boardBox);
  }

  /** The board's pixels, as text. */
  picture() {
    return this.run(() => document.getElementById("board").toDataURL());
  }

  /** The rules of every screen that this one breaks. A result is seen as it is once it has arrived. */
  async brokenRules() {
    const needsBoard = await this.run(() => {
      for (const animation of document.getAnimations()) animation.finish();
      // The browser tells of scrolling only with its next frame.
      document.querySelector(".contents")?.dispatchEvent(new Event("scroll"));
      return document.body.matches(".banner, .flash, .home");
    });
    return this.run(brokenRules, needsBoard && (await this.boardBox()));
  }

  /** What axe-core finds in the way of a player with a disability. */
  async barriers(options = {}) {
    if (!(await this.run(() => "axe" in window))) {
      const timers = "window.clock?.realTimers ?? [setTimeout, clearTimeout]";
      await this.run(`void ((setTimeout, clearTimeout) => { ${axe.source} })(...(${timers}))`);
    }
    return this.run(async (more) => {
      for (const animation of document.getAnimations()) animation.finish();
      const { violations } = await window.axe.run({ resultTypes: ["violations"], ...more });
      const detail = (node) => `${node.html.slice(0, 90)} ${node.any[0]?.message ?? ""}`;
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${detail(node)}`));
    }, options);
  }

  stored(name) {
    return this.run((key) => localStorage.getItem(key), `snake/${name}`);
  }

  /** The text of each unfinished game, the latest first. */
  async saves() {
    // The numbers have more digits than a JavaScript number holds.
    const numbers = ((await this.stored("saves.json")) ?? "").matchAll(/"replay": (\d+)/g);
    const names = [...numbers].map(([, number]) => `saves/${BigInt(number).toString(16)}.replay`);
    return Promise.all(names.map((name) => this.stored(name)));
  }

  /** Chooses an item, and returns the name and the bytes of the file that it gives. */
  download(label) {
    return this.tab.download(() => this.choose(label));
  }

  /** Chooses Share, and returns what the clipboard has taken. */
  async share() {
    await this.run(() => document.getElementById("toast").replaceChildren());
    await this.choose("Share");
    await this.shows("copied", "#toast");
    return this.run(() => window.copied);
  }

  /** Gives a file to one of the page's choosers. */
  openFile(name, contents, chooser = "file") {
    return this.run(
      ([id, title, base64]) => {
        const [field, files] = [document.getElementById(id), new DataTransfer()];
        files.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], title));
        field.files = files.files;
        field.dispatchEvent(new Event("change"));
      },
      [chooser, name, Buffer.from(contents).toString("base64")],
    );
  }
}
