// Other people's browsers, and their settings.

import assert from "node:assert/strict";
import { DESKTOP, PHONE } from "./player.js";
import { FEAST, play } from "./suite.js";

const NEEDS = /Safari 16\.4[^]*Chrome 111[^]*Firefox 121/;

const screenshot = (player, selector) => player.tab.page.locator(selector).first().screenshot();

for (const colorScheme of ["light", "dark"]) {
  const forced = { ...PHONE, only: "chromium", forcedColors: "active", colorScheme };
  play(`in ${colorScheme} forced colours, selection and switches show`, forced, async (open) => {
    const player = await open();
    await player.choose("Options");
    const differs = async (selector, change) => {
      const before = await screenshot(player, selector);
      await player.run(change);
      await player.run(() => document.getAnimations().forEach((it) => it.finish()));
      return !before.equals(await screenshot(player, selector));
    };
    const unselect = () => document.querySelector("[aria-current]").removeAttribute("aria-current");
    assert.ok(await differs(".item", unselect), "the selection cannot be seen");
    const flip = () => document.querySelector(".switch").setAttribute("aria-checked", "false");
    assert.ok(await differs(".knob", flip), "a switch looks the same on and off");
  });
}

play(
  "automatic dark mode changes no colour",
  { ...PHONE, only: "chromium", colorScheme: "dark" },
  async (open) => {
    const player = await open();
    const before = await screenshot(player, "body");
    await player.tab.devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    assert.ok(before.equals(await screenshot(player, "body")));
  },
);

play("every theme can be read", DESKTOP, async (open) => {
  const [player, themes, barriers] = [await open(), new Set(), []];
  const check = async (theme) => {
    const found = await player.barriers({ runOnly: ["color-contrast"] });
    barriers.push(...found.map((it) => `${theme}: ${it}`));
  };
  for (;;) {
    await player.press("o", "ArrowRight");
    const theme = await player.text("[aria-current] .detail");
    if (themes.has(theme)) break;
    themes.add(theme);
    await player.press("ArrowDown");
    await check(theme);
    await player.press("Escape");
    await check(theme);
  }
  assert.deepEqual([themes.size, barriers], [12, []]);
});

play("the system's wish for less motion is followed", DESKTOP, async (open, { before }) => {
  before(() => {
    const match = matchMedia;
    window.matchMedia = (query) => match(query.includes("reduced-motion") ? "all" : query);
  });
  assert.equal(await (await open()).count(".calm"), 1);
  assert.equal(await (await open("?no-reduced-motion")).count(".calm"), 0);
});

play("the browser writes whole names, and no pixel is read", DESKTOP, async (open, { before }) => {
  before(() => {
    const pen = CanvasRenderingContext2D.prototype;
    window.written = [];
    pen.fillText = (text) => window.written.push(text);
    pen.getImageData = HTMLCanvasElement.prototype.toDataURL = () => {
      throw new Error("a canvas was read");
    };
  });
  const player = await open("?rivals=2");
  await player.shows("Round 1", "#title");
  const written = await player.run(() => window.written);
  assert.deepEqual([...new Set(written)], ["1", "2", "3", "You", "Boa", "Cobra"]);
});

play("a moving number leaves no trail", DESKTOP, async (open) => {
  const player = await open("?rivals=3&brawl&seed=1&autopilot");
  await player.wait(4000);
  await player.press("Space");
  await player.wait(2000);
  const picture = await player.picture();
  await player.run(() =>
    document.getElementById("board").dispatchEvent(new Event("contextrestored")),
  );
  assert.ok((await player.picture()) === picture, "the board differs from one painted afresh");
});

const RESISTING = {
  ...DESKTOP,
  only: "firefox",
  hasRealTime: true,
  settings: { "privacy.resistFingerprinting": true },
};

play("a game is played in a Firefox that resists fingerprinting", RESISTING, async (open) => {
  const player = await open(FEAST);
  await player.press("ArrowRight");
  await player.shows(/Score\s+8/, "#panel");
});

play("autofill stops nothing, and fills the field that it names", DESKTOP, async (open) => {
  const player = await open();
  await player.choose("Create", "New level", "Title, size, goal");
  await player.run(() => {
    const field = document.querySelector('input[aria-label="Author"]');
    field.value = "Ann";
    for (const name of ["keydown", "input", "keyup"])
      field.dispatchEvent(new Event(name, { bubbles: true }));
  });
  await player.press("Escape");
  await player.choose("Save");
  assert.match(await player.stored("levels/untitled.nsnake"), /^author = Ann$/m);
});

play("a browser that is too old is told what it needs", PHONE, async (open, { before }) => {
  assert.doesNotMatch(await (await open()).text(), NEEDS);
  // Safari before 16.4 cannot compile the module, and one before 16 may not.
  for (const error of ["CompileError", "EvalError"]) {
    before((name) => {
      const refuse = () => Promise.reject(new (WebAssembly[name] ?? window[name])("No"));
      WebAssembly.instantiateStreaming = WebAssembly.instantiate = refuse;
    }, error);
    await (await open()).shows(NEEDS);
  }
});

play("so is one that lacks what the styles need", PHONE, async (open, { site }) => {
  site.edit = (name, file) => name.endsWith(".css") && String(file).replace(":has(a)", ":new(a)");
  const player = await open();
  await player.shows(NEEDS);
  assert.deepEqual(await player.barriers(), []);
});
