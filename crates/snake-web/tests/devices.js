// The screen, the speaker and the motor of a phone. All but the canvas are stand-ins.

import assert from "node:assert/strict";
import { DESKTOP, PHONE } from "./player.js";
import { FEAST, play } from "./suite.js";

const WITH_GPU = {
  ...DESKTOP,
  only: "chromium",
  settings: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--ignore-gpu-blocklist",
    "--enable-gpu",
  ],
};

/** Runs in the page. */
function setHidden(isHidden) {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

/** Runs in the page. It refuses for as long as `window.isRefused`. */
function pretendWakeLock() {
  window.locks = 0;
  const request = async () => {
    if (window.isRefused) throw new DOMException("No", "NotAllowedError");
    window.locks += 1;
    return { release: async () => (window.locks -= 1) };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

const locks = (player) => player.run(() => window.locks);

play("the board is whole again after the GPU process has crashed", WITH_GPU, async (open, test) => {
  const player = await open("?seed=1");
  const picture = await player.picture();
  const crash = async () => (await test.browser.devtools()).send("Browser.crashGpuProcess");
  await player.cause("contextrestored", crash);
  assert.ok((await player.picture()) === picture, "the board differs");
});

play("the board is whole again if it was dropped while hidden", PHONE, async (open) => {
  const player = await open("?rivals=2");
  const picture = await player.picture();
  await player.run(setHidden, true);
  await player.run(() => {
    const board = document.getElementById("board");
    board.getContext("2d").clearRect(0, 0, board.width, board.height);
  });
  await player.run(setHidden, false);
  assert.ok((await player.picture()) === picture, "the board differs");
});

play("the screen stays on while anything moves, and no longer", PHONE, async (open, { before }) => {
  before(pretendWakeLock);
  const player = await open("?autopilot&wrap");
  await player.wait(500);
  assert.equal(await locks(player), 1);
  await player.run(setHidden, true);
  assert.equal(await locks(player), 0);
  await player.run(setHidden, false);
  await player.choose("Resume");
  assert.equal(await locks(player), 1);
  await player.choose("Pause", "Menu", "Records");
  assert.equal(await locks(player), 0);
  await player.choose("Watch last game");
  assert.equal(await locks(player), 1);
});

play("a wake lock that was refused is asked for after a tap", PHONE, async (open, { before }) => {
  before(pretendWakeLock);
  before(() => (window.isRefused = true));
  const player = await open("?autopilot&wrap");
  await player.wait(500);
  await player.run(() => (window.isRefused = false));
  await player.wait(500);
  assert.equal(await locks(player), 0);
  await player.pick("#board");
  assert.equal(await locks(player), 1);
});

play("meals and a crash are felt, unless that is switched off", PHONE, async (open, { before }) => {
  before(() => {
    window.felt = [];
    navigator.vibrate = (milliseconds) => window.felt.push(milliseconds);
  });
  const felt = async (player) => {
    await player.swipe(60, 0);
    await player.wait(2000);
    await player.shows("Play again", "#panel");
    return player.run(() => window.felt.splice(0));
  };
  const player = await open("?grid=8x8&food=100&no-sound");
  assert.match(String(await felt(player)), /^(20,)+120$/);
  await player.choose("Menu", "Options", "Vibration");
  await player.go();
  assert.deepEqual(await felt(player), []);
});

play("a browser that cannot vibrate offers no switch", PHONE, async (open, { before }) => {
  before(() => delete Navigator.prototype.vibrate);
  const player = await open();
  await player.choose("Options");
  assert.doesNotMatch(await player.text("#panel"), /Vibration/);
});

play("a game goes on where the browser refuses to vibrate", PHONE, async (open, { before }) => {
  before(() => (navigator.vibrate = () => !(window.wasRefused = true)));
  const player = await open("?grid=8x8&food=100&no-sound");
  await player.swipe(60, 0);
  await player.wait(2000);
  await player.shows("Play again", "#panel");
  assert.equal(await player.run(() => window.wasRefused), true);
});

/** Runs in the page. The sound device does not start for as long as `window.isRefused`. */
function refuseSound() {
  window.isRefused = true;
  AudioContext.prototype.resume = async () => {
    if (window.isRefused) throw new DOMException("No device", "InvalidStateError");
  };
}

async function playInSilence(open) {
  const player = await open(FEAST);
  await player.press("ArrowDown");
  await player.shows("Play again");
  await player.wait(600);
  await player.choose("Menu", "Options");
  await player.shows("No sound device was found", "#panel");
  return player;
}

play("a browser without Web Audio plays, and Options says so", DESKTOP, async (open, test) => {
  test.before(() => delete window.AudioContext);
  await playInSilence(open);
});

play("a sound device that does not start is named until it does", DESKTOP, async (open, test) => {
  test.before(refuseSound);
  const player = await playInSilence(open);
  await player.run(() => (window.isRefused = false));
  await player.press("ArrowDown");
  await player.wait();
  assert.doesNotMatch(await player.text("#panel"), /No sound device/);
});

play("an iPhone's silent switch is passed only with Sound on", DESKTOP, async (open, test) => {
  test.before(() => Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } }));
  for (const [more, type] of [
    ["", "playback"],
    ["&no-sound", "auto"],
  ]) {
    const player = await open(FEAST + more);
    await player.press("ArrowDown");
    await player.shows("Play again");
    assert.equal(await player.run(() => navigator.audioSession.type), type);
  }
});

play("a new icon on an iPhone says how to bring progress", PHONE, async (open, { before }) => {
  before(() => (navigator.standalone = true));
  const player = await open();
  await player.shows(/export your progress/, "#toast");
  await player.go();
  assert.deepEqual(await player.texts("#toast p"), []);
});
