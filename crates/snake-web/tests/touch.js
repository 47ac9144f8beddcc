// On a phone.

import assert from "node:assert/strict";
import { eventually } from "./patience.js";
import { PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE } from "./player.js";
import { play } from "./suite.js";

/** For what the browser itself does with a finger. */
const GESTURES = { ...PHONE, only: "chromium" };

/** The share of the screen that has the colour of the lawn. */
const lawn = (player) =>
  player.run(() => {
    const board = document.getElementById("board");
    const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    return (
      data.filter((green, at) => at % 4 === 1 && green > 200).length / (innerWidth * innerHeight)
    );
  });

/** Whatever is too small to touch or to read, or is off the side of the screen. */
const flaws = (player) =>
  player.run(() =>
    [...document.querySelectorAll("#game *")].flatMap((it) => {
      const { width, height, left, right } = it.getBoundingClientRect();
      if (!it.checkVisibility({ visibilityProperty: true })) return [];
      const isControl = it.matches("button, input, [data-target]");
      const isFlawed =
        (isControl && (Math.min(width, height) < 43.9 || left < 0 || right > innerWidth)) ||
        (it.firstChild instanceof Text && parseFloat(getComputedStyle(it).fontSize) < 14);
      return isFlawed ? [`${width}x${height} ${it.outerHTML.slice(0, 120)}`] : [];
    }),
  );

play(
  "one stroke makes several turns while the finger is down, and never moves the page",
  PHONE,
  async (open) => {
    const player = await open("?grid=12x12&speed=4&wrap&food=200&no-self-collision");
    await player.shows(/swipe/i);
    await player.touch("touchStart", [[100, 200]]);
    for (const [x, y] of [
      [100, 500],
      [300, 500],
      [300, 300],
      [120, 300],
    ]) {
      await player.touch("touchMove", [[x, y]]);
      await player.wait(500);
    }
    await player.run(() => dispatchEvent(new Event("pagehide")));
    assert.match((await player.saves())[0], /^turns 1 D\dR\d?U\d?L\d?$/m);
    await player.touch("touchEnd");
    const moved = await player.run(() => [
      scrollY,
      visualViewport.scale - 1,
      getSelection().toString().length,
    ]);
    assert.deepEqual(moved, [0, 0, 0]);
  },
);

play("a tap right after a flick is a press", GESTURES, async (open) => {
  const player = await open("?wrap");
  // The times are given, so that it is a flick on a slow machine too.
  const timestamp = Date.now() / 1000;
  for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchEnd"].entries())
    await player.touch(
      type,
      type === "touchEnd" ? [] : [[300 - 100 * step, 400]],
      timestamp + step / 100,
    );
  await player.waitForFirstMove();
  await player.choose("Pause");
  await player.shows("Paused", "#panel");
});

for (const [way, device, towardsTop] of [
  ["upright", PHONE, [-60, 0]],
  ["on its side", PHONE_ON_ITS_SIDE, [0, -60]],
]) {
  play(
    `${way}, the board fills the screen, and a swipe goes where it points`,
    device,
    async (open) => {
      const player = await open("?no-sound");
      await player.swipe(...towardsTop);
      await player.shows("Pause", "#buttons");
      await eventually(async () => assert.ok((await lawn(player)) > 0.7));
      await player.waitForFirstMove();
      await player.choose("Pause");
      await player.choose("Menu");
      // Upright, the board's top is on the left.
      assert.match(await player.stored("last.replay"), /^grid 28x15$[^]*^turns 1 U/m);
      await player.go("?level=1");
      await player.swipe(60, 0);
      await eventually(async () => assert.ok((await lawn(player)) > 0.45));
    },
  );

  play(`${way}, nothing is too small, and no hint names a key`, device, async (open) => {
    const paths = [
      [],
      ["Options", "Name"],
      ["Party"],
      ["Board and twists", "Twists"],
      ["Campaign"],
      ["Records"],
      ["Create", "New level"],
      ["Start", "Pause"],
    ];
    const player = await open("?touch-pad");
    for (const path of paths) {
      await player.go();
      for (const label of [null, ...path].slice(Math.min(path.length, 1))) {
        if (label) await player.choose(label);
        assert.deepEqual(await flaws(player), [], label);
        assert.doesNotMatch(await player.text(), /\b(Esc|Enter|Space|WASD|Ctrl|Tab)\b/, label);
      }
    }
  });
}

play("a phone keeps its board and its best however its room changes", PHONE, async (open) => {
  const player = await open("?food=1000");
  await player.swipe(-60, 0);
  await player.wait(3000);
  await player.shows("Game over", "#panel");
  const [, best] = (await player.stored("scores.json")).match(/"score": (\d+)/);
  for (const [width, height, more] of [
    [844, 290, ""],
    [390, 600, "&touch-pad"],
    [390, 844, ""],
  ]) {
    await player.tab.resize({ width, height });
    await player.go(`?food=1000${more}`);
    await player.shows(new RegExp(`Best\\s+${best}`), "#figures");
  }
});

/** The labels of the figures that can be seen. */
const figures = (player) => player.texts(".figure:not(.dropped) dt");

play("a small phone shows a brawl's clock beside six scores", SMALL_PHONE, async (open) => {
  const player = await open("?rivals=5&brawl&seed=2");
  await player.choose("Start");
  await player.shows("Playing", "#state");
  assert.deepEqual(await player.brokenRules(), []);
  assert.equal(await player.count(".rival:not(.dropped)"), 6);
  assert.ok((await figures(player)).includes("Time"));
  await player.choose("Pause");
  await player.shows("Menu", "#panel");
});

play("a small phone shows all of each level, and its time star", SMALL_PHONE, async (open) => {
  const player = await open();
  const allOpen = JSON.stringify({ version: 3, data: { at: 1, reached: 42, levels: {} } });
  await player.run((text) => localStorage.setItem("snake/campaign.json", text), allOpen);
  await player.go();
  await player.choose("Campaign");
  const levels = await player.texts(".tile .label");
  assert.equal(levels.length, 35);
  for (const level of levels) {
    await player.choose(level);
    while ((await player.texts(".label")).includes("Got it")) {
      assert.deepEqual(await player.brokenRules(), [], `a lesson of ${level}`);
      await player.choose("Got it");
    }
    await player.shows(level, ".banner #title");
    assert.deepEqual(await player.brokenRules(), [], level);
    assert.doesNotMatch(String(await player.texts(".dropped")), /Time star/, level);
    await player.choose("Menu");
  }
});

play(
  "a finger scrolls to Menu after a round with five rivals",
  { ...GESTURES, ...SMALL_PHONE },
  async (open) => {
    // The pad leaves the result too little room.
    const player = await open("?rivals=5&seed=2&speed=30&touch-pad");
    // It also leaves the banner too little, so the bare board comes next, and waits.
    await player.choose("Start");
    await player.wait(5000);
    await player.shows("Swipe to start", "#state");
    await player.swipe(0, -60);
    await player.wait(5000);
    await player.shows("Next round", "#panel");
    assert.deepEqual(await player.brokenRules(), []);
    await player.run(() => (document.querySelector(".contents").scrollTop = 0));
    await player.finds(".more-below");
    const { x, y, height } = await player.box(".contents");
    await player.touch("touchStart", [[x + 100, y + height - 10]]);
    // Once it scrolls, the page hears no more of the finger.
    for (const top of [y + height - 40, y, 0])
      await player.tab.touch("touchMove", [[x + 100, top]]);
    await player.finds(".more-above:not(.more-below)");
    const menu = await player.box(".item:last-child");
    assert.ok(menu.y + menu.height <= y + height + 1);
  },
);

play("the editor's answer is in view, however far it is scrolled", SMALL_PHONE, async (open) => {
  const player = await open();
  await player.choose("Create", "New level", "Save");
  await player.shows("Saved", ".answer");
  assert.deepEqual(await player.brokenRules(), []);
});

play("a field keeps no more than the game does", SMALL_PHONE, async (open) => {
  const player = await open();
  await player.choose("Create", "New level", "Title, size, goal");
  await player.pick('input[aria-label="Hint"]');
  await player.fill("Hint", "o".repeat(120));
  await player.press("x");
  assert.equal(await player.run(() => document.activeElement.value), "o".repeat(120));
  assert.deepEqual(await player.brokenRules(), []);
});

play("the pad steers, and turning the phone pauses and saves", PHONE, async (open) => {
  const player = await open("?grid=12x12&speed=4&food=200&touch-pad");
  await player.pick('[aria-label="Down"]');
  await player.shows("Pause", "#buttons");
  await player.waitForFirstMove();
  await player.tab.resize(PHONE_ON_ITS_SIDE);
  await player.shows("Paused", "#panel");
  assert.match((await player.saves())[0], /^turns 1 D/m);
});

play(
  "a finger draws a level, whose draft outlasts a reload, and which is then saved",
  PHONE,
  async (open) => {
    const player = await open();
    await player.choose("Create", "New level");
    const { y, height } = await player.box("#board");
    await player.touch("touchStart", [[200, y + height / 2]]);
    await player.touch("touchMove", [[300, y + height / 2]]);
    await player.touch("touchEnd");
    await player.go();
    await player.shows("not saved", "#panel");
    await player.pick(".item[aria-current]");
    await player.choose("Save");
    assert.match(await player.stored("levels/untitled.nsnake"), /^#.* #{6,8} +#$/m);
  },
);

play("a tap on a panel's arrow scrolls, and works nothing beneath", SMALL_PHONE, async (open) => {
  const player = await open();
  await player.choose("Create", "New level");
  const { x, y, width, height } = await player.box(".contents");
  await player.tap([x + width / 2, y + height - 10]);
  assert.ok((await player.run(() => document.querySelector(".contents").scrollTop)) > 20);
  assert.doesNotMatch(await player.text(), /nothing to undo/);
});

for (const device of [PHONE, SMALL_PHONE, { ...PHONE_ON_ITS_SIDE, height: 290 }]) {
  play(`${device.height} high, a swipe on "Swipe to start" starts`, device, async (open) => {
    const player = await open();
    await player.swipe(0, -40, { from: await player.pointOf(".lines span", "Swipe to start") });
    await player.finds(".play");
  });
}

play("a swipe on home's tiles starts, and the next tap is a press", PHONE, async (open) => {
  const player = await open();
  await player.swipe(-60, 0, { from: await player.pointOf(".label", "Campaign") });
  await player.waitForFirstMove();
  await player.choose("Pause");
  await player.shows("Paused", "#panel");
});

play("a touch at the edge is kept from the system, except on a button", GESTURES, async (open) => {
  const player = await open("?wrap");
  await player.run(() =>
    addEventListener("touchstart", (it) => (window.isKept = it.defaultPrevented)),
  );
  await player.swipe(60, 0, { from: [3, 300] });
  assert.deepEqual([await player.run(() => window.isKept), await player.count(".play")], [true, 1]);
  await player.waitForFirstMove();
  const { right, y, height } = await player.box("#buttons button");
  await player.tap([right - 8, y + height / 2]);
  await player.shows("Paused", "#panel");
});

play("a double tap does not press what has taken its place", PHONE_ON_ITS_SIDE, async (open) => {
  const player = await open("?wrap");
  const doubleTap = async (selector, label) => {
    await player.wait(1000);
    const point = await player.pointOf(selector, label);
    await player.tap(point);
    await player.wait(120);
    await player.tap(point);
  };
  await player.swipe(0, -60);
  await doubleTap("#buttons button", "Pause");
  await player.shows("Paused", "#title");
  await player.choose("Menu", "Create");
  await doubleTap(".label", "Garden");
  assert.deepEqual(await player.texts("#state"), ["New level"]);
  await player.choose("Leave");
  await player.back();
  await player.choose("Options");
  // What stays in its place takes both taps.
  await doubleTap(".item:first-child .next");
  await player.shows("Paper", ".item:first-child");
});

play("a double tap on Menu starts no game", { ...PHONE, width: 600 }, async (open) => {
  const player = await open("?wrap");
  const point = await player.pointOf("#buttons button", "Menu");
  await player.tap(point);
  assert.equal(
    await player.run((it) => document.elementFromPoint(...it).innerText, point),
    "Start",
  );
  await player.tap(point);
  assert.equal(await player.count(".home"), 1);
});
