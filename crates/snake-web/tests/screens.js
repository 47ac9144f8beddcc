// Walks every screen of a small phone by its items, and checks the rules of `rules.js` and of
// axe-core on each. Chromium also has each screen put into every other language.
// It knows no screen by name, so a new one is covered without a new test.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { CODES, say, vocabulary, wordsIn } from "./locales.js";
import { eventually } from "./patience.js";
import { SMALL_PHONE } from "./player.js";
import { setLanguages } from "./prelude.js";
import { brokenRules, lastingWords, spoiltWords } from "./rules.js";
import { ENGINE, fixture, play } from "./suite.js";

/** So nothing on the board moves but the snakes. */
const ADDRESS = "?reduced-motion";
/** Of a screen's pictures, choices and switches, so many of each are tried. */
const SAMPLE = 2;
/** A game that is not over after so many milliseconds is left to its buttons. */
const LONGEST_GAME = 9000;
/** Two taps that are so many milliseconds apart are never taken for one gesture. */
const DOUBLE_TAP = 600;
/** The narrowest phone that the translations are made for. The others keep English to 320 pixels. */
const [PHONE, LANGUAGES] =
  ENGINE === "chromium" ? [{ ...SMALL_PHONE, width: 360, height: 540 }, CODES] : [SMALL_PHONE, []];
const AUTOMATIC = say("en", "language-automatic");
const LANGUAGE_NAMES = ["en", ...CODES].map((code) => say(code, "language-name"));
/** What is stored, and so is the same in any language: names, titles, tables and files. */
const STORED = "Zoë Player Boa Cobra Krait, Garden copy, speed food goal, untitled.nsnake";
const NAMES = [STORED, ...CODES, ...LANGUAGE_NAMES].flatMap(wordsIn);
const VOCABULARIES = new Map(
  LANGUAGES.map((code) => [code, new Set([...vocabulary(code), ...NAMES])]),
);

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
    title: item.querySelector(".label").textContent,
    target: item.dataset.target,
    control: ["text", "choice", "switch"].find((it) => item.matches(`.${it}`)) ?? "button",
    isPicture: layout !== "home" && Boolean(item.querySelector(".picture")),
    isSelected: item.matches("[aria-current]"),
    isEnabled: !item.matches("[aria-disabled]"),
  }));
  const buttons = all(":is(.play, .tools) #buttons button")
    .filter((button) => button.checkVisibility())
    .map((it) => ({ name: `${game}: ${words(it)}`, target: it.dataset.target, control: "status" }));
  const name = `${place} ${isGame ? game : ""} [${all(".item .label").map(words)}]`;
  return { name, layout, items, buttons };
}

/** What is tried on a screen. */
function stepsOn(screen) {
  const back = { name: `back from ${screen.layout}`, control: "back" };
  if (screen.layout === "play")
    return [...screen.buttons, back, { name: screen.name, control: "wait" }];
  const enabled = screen.items.filter((item) => item.isEnabled);
  const kind = (item) => (item.isPicture ? `picture ${item.control}` : item.control);
  const steps = enabled.filter((item) => {
    // The walk knows screens by their English.
    if ([AUTOMATIC, ...LANGUAGE_NAMES].includes(item.title)) return false;
    const alike = enabled.filter((other) => kind(other) === kind(item));
    return ["button", "text"].includes(kind(item)) || alike.indexOf(item) < SAMPLE;
  });
  if (["home", "banner"].includes(screen.layout))
    steps.push({ name: `${screen.layout}: swipe beside ${enabled[0]?.label}`, control: "swipe" });
  // The last button is the way out, which may ask about what was drawn.
  if (screen.layout === "tools") {
    const wayOut = screen.buttons.at(-1);
    steps.push(...screen.buttons, {
      ...wayOut,
      name: `draw, then ${wayOut.name}`,
      control: "draw",
    });
  }
  return screen.layout === "home" ? steps : [...steps, back];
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
    this.player = player;
  }

  fault(words) {
    if (!this.faults.has(words)) this.faults.set(words, this.screen.name);
  }

  async look() {
    this.screen = await this.player.run(describe);
    const { name, layout } = this.screen;
    this.layouts.add(layout);
    const isNew = !this.screens.has(name);
    const barriers = isNew ? await this.player.barriers() : [];
    const leads = this.screens.get(name)?.leads ?? new Map();
    this.screens.set(name, { steps: stepsOn(this.screen), leads, layout });
    for (const rule of [...barriers, ...(await this.player.brokenRules())]) this.fault(rule);
    // The prompt for a name is worded as it opens, and Options cannot be reached from it.
    const isPrompt = name.startsWith(`sheet ${say("en", "your-name")} `);
    if (isNew && !isPrompt && LANGUAGES.length > 0) await this.lookInEachLanguage();
  }

  /** The browser's language is changed under the screen, which is far quicker than a walk in each. */
  async lookInEachLanguage() {
    const lookIn = (code, rules = `...(${brokenRules})(), ...(${spoiltWords})()`) =>
      this.player.run(`(() => {
        (${setLanguages})(["${code}"]);
        const [lang, texts] = [document.documentElement.lang, (${lastingWords})()];
        return { lang, texts, broken: [${rules}] };
      })()`);
    const english = new Set((await lookIn("en", "")).texts.flatMap(wordsIn));
    for (const code of [...LANGUAGES, "en"]) {
      const { lang, texts, broken } = await lookIn(code);
      assert.equal(lang, code);
      const isEnglish = (word) => english.has(word) && VOCABULARIES.get(code)?.has(word) === false;
      const left = texts.filter((text) => wordsIn(text).some(isEnglish));
      for (const rule of [...broken, ...left.map((text) => `${text} stays English`)])
        this.fault(`in ${code}, ${rule}`);
      if (process.env.SHOTS) {
        const path = `${process.env.SHOTS}/${code}-${String(this.screens.size).padStart(3, "0")}.png`;
        await this.player.tab.page.screenshot({ path });
      }
    }
  }

  /** A language that arrives would pause a game, so each is fetched beforehand. */
  async fetchLanguages() {
    for (const code of [...LANGUAGES, "en"]) {
      await this.player.run(setLanguages, [code]);
      await eventually(async () => {
        await this.player.wait();
        assert.equal(await this.player.run(() => document.documentElement.lang), code);
      });
    }
  }

  tap(selector) {
    return this.player.pick(selector);
  }

  /** Sits through a countdown, whose board must be where the game is then played. */
  async settle() {
    await this.look();
    if (this.screen.layout !== "flash") return;
    const board = await this.player.boardBox();
    while (await this.player.count(".flash")) await this.player.wait(200);
    await this.look();
    if (this.screen.layout === "play") this.expectBoard(board, await this.player.boardBox());
  }

  expectBoard(before, after) {
    const hasMoved = Object.keys(before).some((side) => Math.abs(before[side] - after[side]) > 3);
    if (hasMoved) this.fault("the board jumps as the snake starts");
  }

  /** A swipe may start the snake at once only on a board that stays where it is. */
  async swipe() {
    const board = await this.player.boardBox();
    await this.player.swipe(0, 40, { from: [board.left + 5, board.top + 5] });
    await this.look();
    const first = await this.player.picture();
    await this.player.wait();
    if ((await this.player.picture()) !== first)
      this.expectBoard(board, await this.player.boardBox());
  }

  async type(field) {
    const texts = () =>
      this.player.run(() => [...document.querySelectorAll(".text input")].map((it) => it.value));
    const index = this.screen.items.filter((it) => it.control === "text").indexOf(field);
    const before = await texts();
    // The last field was scrolled away from the same spot, and the browser would see a double tap.
    await sleep(DOUBLE_TAP);
    await this.tap(`[data-target="${field.target}"] input`);
    await this.player.run(() => document.activeElement.select());
    for (const letter of "a b") await this.player.press(letter);
    await this.look();
    const after = await texts();
    if (String(after) !== String(before.with(index, "a b")))
      this.fault(`typing "a b" into ${field.name} gives ${after}`);
    await this.player.fill(field.title, before[index]);
  }

  /** Presses a button, which must be seen to do something. */
  async press(item) {
    const shown = () => this.player.run(() => document.body.innerText + window.pickers);
    await this.player.run(() => document.getElementById("toast").replaceChildren());
    const before = await shown();
    await this.tap(`[data-target="${item.target}"]`);
    // A tool shows that it was taken by its highlight.
    const taken = `.tools [data-target="${item.target}"][aria-current]`;
    const hasAnswered = async () =>
      (await shown()) !== before || (await this.player.count(taken)) > 0;
    // The clipboard answers in its own time.
    await eventually(async () => assert.ok(await hasAnswered(), `${item.name} looks dead`));
  }

  async take(step) {
    const from = this.screen;
    const { leads } = this.screens.get(from.name);
    const selector = `[data-target="${step.target}"]`;
    this.tried.add(step.name);
    if (step.control === "wait") {
      for (let time = 0; time < LONGEST_GAME && (await this.player.count(".play")); time += 1000)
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
    } else if (step.control === "back") {
      await this.player.back();
    } else if (step.isSelected && leads.has(step.name) && !this.entered.has(from.name)) {
      this.entered.add(from.name);
      const tapped = this.screens.get(leads.get(step.name)).layout;
      // Just after a crash, a key is taken to be meant for the snake.
      await this.player.wait(1000);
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
    await this.player.tab.go(`${this.player.home}icon.svg`);
    await this.player.run((storage) => {
      sessionStorage.clear();
      localStorage.clear();
      Object.assign(localStorage, storage);
    }, fixture("storage.json"));
    await this.player.go(ADDRESS);
    await this.fetchLanguages();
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
  { ...PHONE, frame: 110 },
  async (open, { before }) => {
    before(() => {
      window.pickers = 0;
      HTMLInputElement.prototype.click = () => window.pickers++;
      // A download would open a bar in WebKit's window, and so make the page smaller.
      HTMLAnchorElement.prototype.click = () => {};
    });
    const walk = new Walk(await open(ADDRESS));
    await walk.everywhere();
    const faults = [...walk.faults].map(([fault, screen]) => `${fault}, on ${screen}`);
    assert.ok(faults.length === 0, faults.join("\n"));
    assert.equal(walk.layouts.size, 9, `it saw only ${[...walk.layouts]}`);
    assert.ok(walk.screens.size >= 40, `it saw only ${walk.screens.size} screens`);
  },
);
