// Walks every screen of a small phone by its items, and checks the rules of `rules.js` on each.
// It knows no screen by name, so a new one is covered without a new test.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { SMALL_PHONE, eventually } from "./browser.js";
import { fixture, play } from "./suite.js";

/** Of a screen's pictures, choices and switches, so many of each are tried. */
const SAMPLE = 2;
/** A game that is not over after so many milliseconds is left to its buttons. */
const LONGEST_GAME = 9000;
/** Two taps that are so many milliseconds apart are never taken for one gesture. */
const DOUBLE_TAP = 600;

/** Runs in the page. Numbers are left out of names, so that a score makes no new screen. */
function describe() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const words = (element) => element?.textContent.replace(/\d+/g, "") ?? "";
  const { classList } = document.body;
  const layouts = ["flash", "play", "banner", "result", "home", "tools", "cards", "map", "sheet"];
  const layout = layouts.find((name) => classList.contains(name));
  const title = words(document.getElementById("title"));
  const figures = all(".figure:not(.rival) dt")
    .map(words)
    .filter((it) => it !== "Best");
  const game = `${figures.slice(0, 2)} ${all(".rival").length > 0 ? "with rivals" : "alone"}`;
  const isGame = ["play", "banner", "result"].includes(layout);
  const place = isGame || layout === "tools" ? layout : `${layout} ${title}`;
  const items = all(".item").map((item, index) => ({
    // Each kind of game is started and paused, but its other buttons are tried only once.
    name: `${place} ${isGame && index === 0 ? game : ""}: ${words(item.querySelector(".label"))}`,
    label: words(item.querySelector(".label")),
    target: item.dataset.target,
    control: ["text", "choice", "switch"].find((it) => item.matches(`.${it}`)) ?? "button",
    isPicture: layout !== "home" && Boolean(item.querySelector(".picture")),
    isSelected: item.matches("[aria-current]"),
    isEnabled: !item.matches("[aria-disabled]"),
  }));
  const buttons = all(".play #buttons button")
    .filter((button) => button.checkVisibility())
    .map((it) => ({ name: `${game}: ${words(it)}`, target: it.dataset.target, control: "status" }));
  const name = `${place} ${isGame ? game : ""} [${all(".item .label").map(words)}]`;
  return { name, layout, items, buttons };
}

/** What is tried on a screen. */
function stepsOn(screen) {
  if (screen.layout === "play") return [...screen.buttons, { name: screen.name, control: "wait" }];
  const enabled = screen.items.filter((item) => item.isEnabled);
  const kind = (item) => (item.isPicture ? `picture ${item.control}` : item.control);
  const steps = enabled.filter((item) => {
    const alike = enabled.filter((other) => kind(other) === kind(item));
    return ["button", "text"].includes(kind(item)) || alike.indexOf(item) < SAMPLE;
  });
  if (["home", "banner"].includes(screen.layout))
    steps.push({ name: `${screen.layout}: swipe beside ${enabled[0]?.label}`, control: "swipe" });
  // The last item is the way out, which may ask about what was drawn.
  if (screen.layout === "tools")
    steps.push({ ...enabled.at(-1), name: `draw, then ${enabled.at(-1).name}`, control: "draw" });
  return steps;
}

class Walk {
  /** For each screen's name, its steps and the screen that each has led to. */
  screens = new Map();
  tried = new Set();
  /** The screens on which Enter has been compared with a tap. */
  entered = new Set();
  faults = new Map();
  layouts = new Set();

  constructor(player) {
    Object.assign(this, { player, page: player.page, home: player.page.url() });
  }

  fault(words) {
    if (!this.faults.has(words)) this.faults.set(words, this.screen.name);
  }

  async look() {
    this.screen = await this.page.evaluate(describe);
    const { name, layout } = this.screen;
    this.layouts.add(layout);
    const leads = this.screens.get(name)?.leads ?? new Map();
    this.screens.set(name, { steps: stepsOn(this.screen), leads, layout });
    for (const rule of await this.player.brokenRules()) this.fault(rule);
  }

  async tap(selector) {
    const point = await this.page.evaluate((wanted) => {
      const element = document.querySelector(wanted);
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, selector);
    await this.player.cause("click", () => this.page.touchscreen.tap(...point));
    await this.player.wait();
  }

  /** Sits through a countdown, whose board must be where the game is then played. */
  async settle() {
    await this.look();
    if (this.screen.layout !== "flash") return;
    const board = await this.player.boardBox();
    const countdown = this.page.locator(".flash");
    while (await countdown.count()) await this.player.wait(200);
    await this.look();
    if (this.screen.layout === "play") this.expectBoard(board, await this.player.boardBox());
  }

  expectBoard(before, after) {
    const hasMoved = Object.keys(before).some((side) => Math.abs(before[side] - after[side]) > 3);
    if (hasMoved) this.fault("the board jumps as the snake starts");
  }

  /** A swipe may start the snake at once only on a board that stays where it is. */
  async swipe() {
    const picture = () => this.page.$eval("#board", (canvas) => canvas.toDataURL());
    const board = await this.player.boardBox();
    await this.player.swipe(0, 40, { from: [board.left + 5, board.top + 5] });
    await this.look();
    const first = await picture();
    await this.player.wait();
    if ((await picture()) !== first) this.expectBoard(board, await this.player.boardBox());
  }

  async type(field) {
    const texts = () => this.page.$$eval(".text input", (all) => all.map((it) => it.value));
    const index = this.screen.items.filter((it) => it.control === "text").indexOf(field);
    const before = await texts();
    // The last field was scrolled away from the same spot, and the browser would see a double tap.
    await sleep(DOUBLE_TAP);
    await this.tap(`[data-target="${field.target}"] input`);
    await this.page.keyboard.press("Control+a");
    for (const letter of "a b") {
      await this.page.keyboard.type(letter);
      await this.player.wait();
    }
    await this.look();
    const after = await texts();
    if (String(after) !== String(before.with(index, "a b")))
      this.fault(`typing "a b" into ${field.name} gives ${after}`);
    await this.page.locator(".text input").nth(index).fill(before[index]);
    await this.player.wait();
  }

  /** Presses a button, which must be seen to do something. */
  async press(item) {
    const shown = () => this.page.evaluate(() => document.body.innerText + window.pickers);
    await this.page.evaluate(() => document.getElementById("toast").replaceChildren());
    const before = await shown();
    await this.tap(`[data-target="${item.target}"]`);
    // A tool shows that it was taken by its highlight.
    const taken = this.page.locator(`.tools [data-target="${item.target}"][aria-current]`);
    const hasAnswered = async () => (await shown()) !== before || (await taken.count()) > 0;
    // The clipboard answers in its own time.
    await eventually(async () => assert.ok(await hasAnswered(), `${item.name} looks dead`));
  }

  async take(step) {
    const from = this.screen;
    const { leads } = this.screens.get(from.name);
    const selector = `[data-target="${step.target}"]`;
    this.tried.add(step.name);
    if (step.control === "wait") {
      const game = this.page.locator(".play");
      for (let time = 0; time < LONGEST_GAME && (await game.count()); time += 1000)
        await this.player.wait(1000);
    } else if (step.control === "text") {
      await this.type(step);
    } else if (step.control === "choice" || step.control === "switch") {
      // It is put back, so that the walk goes on among the same screens.
      await this.tap(step.control === "choice" ? `${selector} .next` : selector);
      await this.look();
      await this.tap(step.control === "choice" ? `${selector} .previous` : selector);
    } else if (step.control === "swipe") {
      await this.swipe();
    } else if (step.control === "draw") {
      await this.tap("#board");
      await this.tap(selector);
    } else if (step.control === "status") {
      await this.tap(selector);
    } else if (step.isSelected && leads.has(step.name) && !this.entered.has(from.name)) {
      this.entered.add(from.name);
      const tapped = this.screens.get(leads.get(step.name)).layout;
      await this.player.press("Enter");
      await this.settle();
      if (this.screen.layout !== tapped) this.fault(`Enter does not do ${step.name}`);
    } else {
      await this.press(step);
    }
    await this.settle();
    leads.set(step.name, this.screen.name);
  }

  /** The first step of the shortest known way to a step that has not been tried. */
  nextStep() {
    const firstSteps = new Map([[this.screen.name, null]]);
    for (const [name, first] of firstSteps) {
      const { steps, leads } = this.screens.get(name);
      const untried = steps.find((step) => !this.tried.has(step.name));
      if (untried) return first ?? untried;
      for (const step of steps) {
        const to = leads.get(step.name);
        if (to && !firstSteps.has(to)) firstSteps.set(to, first ?? step);
      }
    }
    return null;
  }

  /** As a player who has scores, stars, a level, a draft and a saved game. */
  async startAfresh() {
    await this.page.goto(new URL("icon.svg", this.home).href);
    await this.page.evaluate((storage) => {
      sessionStorage.clear();
      localStorage.clear();
      Object.assign(localStorage, storage);
    }, fixture("storage.json"));
    await this.player.go(this.home);
    await this.look();
  }

  async everywhere() {
    for (let before = -1; this.tried.size > before;) {
      before = this.tried.size;
      await this.startAfresh();
      // A way that once led somewhere may no longer, so a search gives up after a while.
      for (let idle = 0, step; idle < 12 && (step = this.nextStep());) {
        idle = this.tried.has(step.name) ? idle + 1 : 0;
        await this.take(step);
      }
    }
  }
}

play(
  "every screen of a small phone keeps the rules",
  { ...SMALL_PHONE, permissions: ["clipboard-write"] },
  async (open, context) => {
    await context.addInitScript(() => {
      window.pickers = 0;
      HTMLInputElement.prototype.click = () => window.pickers++;
    });
    // So nothing on the board moves but the snakes.
    const player = await open("?reduced-motion");
    await player.drawSeldom();
    const walk = new Walk(player);
    await walk.everywhere();
    const faults = [...walk.faults].map(([fault, screen]) => `${fault}, on ${screen}`);
    assert.ok(faults.length === 0, faults.join("\n"));
    assert.equal(walk.layouts.size, 9, `it saw only ${[...walk.layouts]}`);
    assert.ok(walk.screens.size >= 40, `it saw only ${walk.screens.size} screens`);
  },
);
