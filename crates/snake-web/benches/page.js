// What the page in target/web costs a phone: its size, its start, its frames, its delay and its rest.

import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../tests/engines/chromium.js";
import { PHONE, Player } from "../tests/player.js";
import { withoutWorker } from "../tests/prelude.js";
import { serve } from "../tests/server.js";

const SHARP_PHONE = { ...PHONE, deviceScaleFactor: 3 };
const SLOWED = { rate: 4 };
const LINE = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: -1 };
const GAMES = {
  Alone: "?autopilot&seed=1",
  "A brawl of four": "?autopilot&seed=1&rivals=3&brawl",
  "A brawl of seven": "?autopilot&seed=1&players=2&rivals=5&brawl",
};
/** Every move scores, so the score counts the moves. */
const FEAST = "?grid=24x18&food=1000&wrap&no-self-collision&no-sound&seed=1";
const [RUNS, SECONDS, SWIPES] = [7, 10, 5];
const [browser, site] = await Promise.all([launch(), serve()]);

const share = (values, part) => values.toSorted((a, b) => a - b)[Math.floor(values.length * part)];

/** `scripts` run before the page's own. */
async function withPlayer(scripts, work) {
  const profile = await browser.profile(SHARP_PHONE);
  const habits = { isPhone: true, hasRealTime: true, frame: 17, home: site.url };
  const player = new Player(await profile.newTab(), habits);
  for (const script of scripts) await player.tab.page.addInitScript(script);
  return work(player).finally(() => profile.close());
}

const slow = (player) => player.tab.devtools.send("Emulation.setCPUThrottlingRate", SLOWED);

/** Each file once, as any server's caching gives it. What the offline copy adds is counted. */
async function size(player) {
  await player.go("");
  await player.run(() => navigator.serviceWorker.ready);
  const files = [...new Map(site.sent.map(({ name, bytes }) => [name, bytes])).values()];
  const [all, largest] = [files.reduce((sum, bytes) => sum + bytes), Math.max(...files)];
  return `${all} bytes gzipped in ${files.length} files, of which the module is ${largest}`;
}

/** The board is playable from the frame after the one in which it was painted. */
function watchStart() {
  window.playable = new Promise((resolve) => {
    const look = () =>
      document.querySelector("body:not(.loading)")
        ? requestAnimationFrame(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
}

/** Milliseconds to the first picture, to the module's last byte, and to a playable board. */
async function start(player) {
  await player.tab.devtools.send("Network.enable");
  await player.tab.devtools.send("Network.emulateNetworkConditions", LINE);
  await slow(player);
  await player.tab.go(site.url);
  return player.run(async () => {
    const playable = await window.playable;
    const entry = (end) => performance.getEntries().find(({ name }) => name.endsWith(end));
    return [entry("first-contentful-paint").startTime, entry(".wasm").responseEnd, playable];
  });
}

/** Notes each frame and timer that the page is given: when it ends, its work, and the score then. */
function watchTime() {
  window.calls = [];
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const ask = window[name];
    window[name] = (deed, delay) =>
      ask(() => {
        const began = performance.now();
        deed();
        const [end, score] = [performance.now(), document.querySelector(".value")?.textContent];
        window.calls.push({ began, end, work: end - began, score: Number(score) });
      }, delay);
  }
}

/** Milliseconds for which the page's thread has run, whatever else the machine does. */
async function processorTime({ tab: { devtools } }) {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime").value * 1000;
}

async function play(player, address) {
  await player.go(address);
  const callsIn = async (seconds) => {
    const began = await player.run(() => ((window.calls = []), performance.now()));
    await sleep(seconds * 1000);
    const [calls, ended] = await player.run(() => [window.calls, performance.now()]);
    return { work: calls.map((it) => it.work), rate: (calls.length * 1000) / (ended - began) };
  };
  // The autopilot steers only the first of two players, so their game waits for the second.
  if (address.includes("players")) await player.choose("Start");
  await player.shows("Pause", "#buttons");
  await sleep(3000);
  const before = await processorTime(player);
  const frames = (await callsIn(SECONDS)).work.length;
  const each = ((await processorTime(player)) - before) / frames;
  await slow(player);
  const { work, rate } = await callsIn(SECONDS);
  const density = await player.run(() => {
    const board = document.getElementById("board");
    return board.width / board.clientWidth;
  });
  await player.choose("Pause");
  await sleep(3000);
  const [usual, worst] = [0.5, 0.99].map((part) => share(work, part).toFixed(1));
  const rest = (await callsIn(3)).work.length;
  return `${each.toFixed(2)} ms of processor time a frame at full speed. Slowed, ${rate.toFixed(1)} frames a second at a density of ${density.toFixed(1)}; the game's work in each is ${usual} ms, and 99% are under ${worst} ms; paused, ${rest} frames or timers in 3 s`;
}

/**
 * Swipes down and right by turns. The saved game says in which move each turn was made, and the
 * score in which frame that move was first shown.
 */
async function swipeAbout(player) {
  await player.go(FEAST);
  await slow(player);
  await player.swipe(0, 40);
  await player.shows(/Score\s+[1-9]/, "#figures");
  await player.run(() => {
    window.swipes = [];
    addEventListener("pointermove", ({ timeStamp }) =>
      window.swipes.push({ made: timeStamp, heard: performance.now() }),
    );
  });
  for (let swipe = 0; swipe < SWIPES; swipe++) {
    // The page is asked nothing meanwhile, since answering would hold it up.
    await player.tab.touch("touchStart", [[200, 400]]);
    await sleep(50);
    await player.tab.touch("touchMove", [swipe % 2 ? [200, 440] : [240, 400]]);
    await player.tab.touch("touchEnd", []);
    // The waits differ, so that swipes come at every stage of a move.
    await sleep(100 + ((swipe * 37) % 125));
  }
  await player.choose("Pause");
  const [calls, swipes] = await player.run(() => [window.calls, window.swipes]);
  const runs = (await player.saves())[0].match(/^turns 1 (.*)$/m)[1].matchAll(/[URDL](\d*)/g);
  const lengths = [...runs].map(([, length]) => Number(length || 1));
  let moves = 0;
  return swipes.map(({ made, heard }, index) => {
    moves += lengths[index];
    const isNextAt = (time) => calls.findLast(({ began }) => began <= time).score >= moves;
    const frame = calls.find(({ score }) => score > moves);
    const [wait, delivery] = [frame.end - made, heard - made];
    return { wait, delivery, wasNext: isNextAt(made), isNext: isNextAt(heard) };
  });
}

function delay(turns) {
  const count = (name) => `${turns.filter((turn) => turn[name]).length} of ${turns.length}`;
  const median = (name) =>
    Math.round(
      share(
        turns.map((turn) => turn[name]),
        0.5,
      ),
    );
  return `${count("isNext")} turns are in the first frame of the move after the page hears of them, and ${count("wasNext")} of the move after they are made. At the median, the browser delivers a swipe in ${median("delivery")} ms and the turn is shown after ${median("wait")} ms, with a move every 125 ms`;
}

try {
  console.log("First visit:", await withPlayer([], size));
  const starts = [];
  while (starts.length < RUNS) starts.push(await withPlayer([withoutWorker, watchStart], start));
  ["The first picture", "The module has come", "A playable board"].forEach((name, index) => {
    const times = starts.map((it) => Math.round(it[index]));
    console.log(`${name}: ${share(times, 0.5)} ms, the median of ${times.join(", ")}`);
  });
  const watched = [withoutWorker, watchTime];
  for (const [name, address] of Object.entries(GAMES))
    console.log(`${name}:`, await withPlayer(watched, (player) => play(player, address)));
  // Each game is short, so that the snake never crosses its own path, where there is no fruit.
  const turns = [];
  while (turns.length < 8 * SWIPES) turns.push(...(await withPlayer(watched, swipeAbout)));
  console.log("Swipes:", delay(turns));
  console.log("The machine's load:", loadavg()[0].toFixed(1));
} finally {
  await browser.close().finally(site.close);
}
