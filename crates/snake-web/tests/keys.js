// On a desktop.

import assert from "node:assert/strict";
import { DESKTOP } from "./player.js";
import { FEAST, play } from "./suite.js";

/** It scores at its first move, so that there is something to save. */
const SLOW = "?seed=7&speed=4&grid=12x12&wrap&food=200";

const WIDE = { width: 1440, height: 700 };

const selected = (player) => player.text("[aria-current] .label");

play(
  "home is a list, from which Right starts a game, and offers nothing that a page cannot do",
  DESKTOP,
  async (open) => {
    const player = await open();
    await player.shows(/Campaign[^]*Daily[^]*Party[^]*Create/);
    assert.doesNotMatch(await player.text(), /Online|Quit/i);
    await player.press("ArrowDown");
    assert.equal(await selected(player), "Campaign");
    await player.press("ArrowUp", "ArrowRight");
    await player.shows("Playing", "#state");
  },
);

play(
  "Tab moves the highlight and the focus together, and Enter does what they are on",
  DESKTOP,
  async (open) => {
    const player = await open(SLOW);
    await player.press("ArrowUp");
    await player.waitForFirstMove();
    await player.press("Space");
    await player.wait(1000);
    const labels = await player.texts(".item .label");
    for (const label of labels.slice(1)) {
      await player.press("Tab");
      assert.deepEqual([await selected(player), await player.brokenRules()], [label, []]);
    }
    for (const _ of labels.slice(labels.indexOf("Options") + 1)) await player.press("Shift+Tab");
    await player.press("Enter");
    await player.shows("Theme", "#panel");
  },
);

play("Shift-Tab leaves the page from a panel's first item", DESKTOP, async (open) => {
  const player = await open();
  await player.run(() => document.body.prepend(document.createElement("textarea")));
  await player.press("Tab", "Shift+Tab");
  assert.equal(await selected(player), "Play");
  await player.press("Shift+Tab");
  assert.equal(await player.run(() => document.activeElement.localName), "textarea");
});

play("typing goes to the field that was chosen, wherever the mouse is", DESKTOP, async (open) => {
  const player = await open();
  await player.choose("Create", "New level", "Title, size, goal", "Title");
  for (const letter of "My pond") {
    await player.tab.hover(await player.pointOf('input[aria-label="Size"]'));
    await player.press(letter);
  }
  // No frame comes between these keys.
  await player.press("Tab", ..."Ann Lee", "Escape");
  await player.choose("Save");
  assert.match(await player.stored("levels/my-pond.nsnake"), /= My pond$[^]*= Ann Lee$/m);
});

play("a wide screen has a banner beside the board, which stays put", WIDE, async (open) => {
  const player = await open("?seed=1");
  const board = await player.boardBox();
  assert.deepEqual(await player.brokenRules(), []);
  await player.press("ArrowUp");
  assert.deepEqual([await player.text("#state"), await player.boardBox()], ["Playing", board]);
});

play("a whole game is played, and its score outlasts a reload", DESKTOP, async (open) => {
  const player = await open(FEAST);
  await player.press("ArrowRight");
  await player.shows(/Score\s+8/, "#panel");
  await player.go();
  await player.shows(/Best\s+8/, "#figures");
});

play(
  "the address gives the settings, and a reload brings the game back paused",
  DESKTOP,
  async (open) => {
    const player = await open(SLOW);
    await player.press("ArrowUp");
    await player.waitForFirstMove();
    await player.wait(600);
    await player.tab.go(`${player.home}icon.svg`);
    await player.tab.back();
    await player.shows("Paused", "#panel");
    await player.go();
    await player.shows("Paused", "#panel");
    const saved = (await player.saves())[0];
    for (const line of [/^seed 7$/m, /^speed 4$/m, /^grid 12x12$/m, /^wrap/m, /^turns 1 U3$/m])
      assert.match(saved, line);
  },
);

play("keys work by position, and shortcuts stay the browser's", DESKTOP, async (open) => {
  const player = await open(SLOW);
  const isTaken = (key, code, more) =>
    player.run((init) => !document.body.dispatchEvent(new KeyboardEvent("keydown", init)), {
      key,
      code,
      bubbles: true,
      cancelable: true,
      ...more,
    });
  assert.ok(await isTaken("ц", "KeyW"));
  await player.shows("Playing", "#state");
  for (const more of [{ ctrlKey: true }, { metaKey: true }, { altKey: true }])
    assert.ok(!(await isTaken("r", "KeyR", more)));
  assert.ok(!(await isTaken("F5", "F5")));
  await player.waitForFirstMove();
  await player.press("Space");
  assert.match((await player.saves())[0], /^turns 1 U/m);
});

/** A player whose pad has started a game by pointing down. */
async function playByPad(open) {
  const player = await open(SLOW);
  await player.run(() => {
    const gamepad = { index: 0, axes: [0, 1], buttons: [] };
    navigator.getGamepads = () => [gamepad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
  });
  await player.shows("Playing", "#state");
  await player.waitForFirstMove();
  return player;
}

play("a gamepad steers", DESKTOP, async (open) => {
  const player = await playByPad(open);
  await player.press("Space");
  assert.match((await player.saves())[0], /^turns 1 D/m);
});

play("a gamepad that goes pauses the game, and the keys take over", DESKTOP, async (open) => {
  const player = await playByPad(open);
  await player.run(() => {
    const [gamepad] = navigator.getGamepads();
    navigator.getGamepads = () => [null];
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
  });
  await player.shows(/Paused[^]*A gamepad was disconnected/, "#panel");
  await player.wait(600);
  await player.press("Space");
  await player.shows("Playing", "#state");
});

play("a meal is heard, unless the sound is off", DESKTOP, async (open) => {
  for (const [more, isHeard] of [
    ["", true],
    ["&no-sound", false],
  ]) {
    const player = await open(FEAST + more);
    await player.run(() => {
      window.peak = 0;
      AudioBufferSourceNode.prototype.start = function () {
        window.peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), window.peak);
      };
    });
    await player.press("ArrowDown");
    await player.shows("Play again");
    assert.equal((await player.run(() => window.peak)) > 0.1, isHeard);
  }
});

play("settings last, and a name stays text", DESKTOP, async (open) => {
  const [player, name] = [await open(), "<img src=x> Zoë"];
  const backdrop = () =>
    player.run(() => getComputedStyle(document.documentElement).backgroundColor);
  const first = await backdrop();
  await player.choose("Options", "Theme", "Name");
  await player.fill("Name", name);
  await player.press("Enter");
  await player.go();
  assert.notEqual(await backdrop(), first);
  await player.choose("Options");
  await player.shows(name, "#panel");
  assert.equal(await player.count("img[src=x]"), 0);
});

play("paused or in a menu, there is no frame and no timer", DESKTOP, async (open) => {
  const player = await open(SLOW);
  // Midnight is waited for, when the daily game changes, and a driver has a timeout of 30 s.
  const waiting = () => player.run(() => window.clock.waits().filter((it) => it < 20_000).length);
  await player.press("ArrowUp");
  assert.equal(await waiting(), 1);
  await player.shows(/Score\s+[1-9]/, "#figures");
  for (const [key, page] of [
    ["Space", "Paused"],
    ["o", "Theme"],
  ]) {
    await player.press(key);
    await player.shows(page, "#panel");
    await player.wait(3000);
    assert.equal(await waiting(), 0);
  }
});

play("Ctrl-S saves in the editor", DESKTOP, async (open) => {
  const player = await open();
  await player.choose("Create", "New level");
  await player.press("Space", "Control+s");
  await player.shows("in this browser", ".answer");
});
