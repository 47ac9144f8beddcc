// What the page in target/web costs a phone: its size, its start, its frames and its rest.

import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, Player, launch, profile } from "../tests/browser.js";
import { serve } from "../tests/server.js";

const SHARP_PHONE = { ...PHONE, deviceScaleFactor: 3 };
const SLOWED = { rate: 4 };
const LINE = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: -1 };
const [RUNS, SECONDS] = [5, 10];
const [browser, site] = await Promise.all([launch(), serve()]);

const share = (values, part) => values.toSorted((a, b) => a - b)[Math.floor(values.length * part)];

async function inProfile(options, work) {
  const context = await profile(browser, options);
  return work(context).finally(() => context.close());
}

/** Each file once, as any server's caching gives it. What the offline copy adds is counted. */
async function size(context) {
  const { page } = await Player.open(context, site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const files = [...new Map(site.sent.map(({ name, bytes }) => [name, bytes])).values()];
  const [all, largest] = [files.reduce((sum, bytes) => sum + bytes), Math.max(...files)];
  return `${all} bytes gzipped in ${files.length} files, of which the module is ${largest}`;
}

/** Until the frame after the one in which the board was painted. */
async function start(context) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await devtools.send("Emulation.setCPUThrottlingRate", SLOWED);
  await page.addInitScript(() => {
    window.playable = new Promise((resolve) => {
      const look = () =>
        document.querySelector("body:not(.loading)")
          ? requestAnimationFrame(() => resolve(performance.now()))
          : requestAnimationFrame(look);
      look();
    });
  });
  await page.goto(site.url);
  return page.evaluate(() => window.playable);
}

/** Notes each frame and timer that the page is given, and how long it works in it. */
function watchTime() {
  window.calls = [];
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const ask = window[name];
    window[name] = (deed, delay) =>
      ask(() => {
        const began = performance.now();
        deed();
        window.calls.push(performance.now() - began);
      }, delay);
  }
}

/** Milliseconds for which the page's thread has run, whatever else the machine does. */
async function processorTime(devtools) {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime").value * 1000;
}

async function play(context, address) {
  await context.addInitScript(watchTime);
  const player = await Player.open(context, site.url + address);
  const callsIn = async (seconds) => {
    const began = await player.page.evaluate(() => ((window.calls = []), performance.now()));
    await sleep(seconds * 1000);
    const [calls, ended] = await player.page.evaluate(() => [window.calls, performance.now()]);
    return { calls, rate: (calls.length * 1000) / (ended - began) };
  };
  await player.shows("Pause", "#buttons");
  await sleep(3000);
  const before = await processorTime(player.devtools);
  const frames = (await callsIn(SECONDS)).calls.length;
  const each = ((await processorTime(player.devtools)) - before) / frames;
  await player.devtools.send("Emulation.setCPUThrottlingRate", SLOWED);
  const { calls, rate } = await callsIn(SECONDS);
  await player.choose("Pause");
  await sleep(3000);
  const [usual, worst] = [0.5, 0.99].map((part) => share(calls, part).toFixed(1));
  const rest = (await callsIn(3)).calls.length;
  return `${each.toFixed(2)} ms of processor time a frame at full speed. Slowed, ${rate.toFixed(1)} frames a second; the game's work in each is ${usual} ms, and 99% are under ${worst} ms; paused, ${rest} frames or timers in 3 s`;
}

try {
  console.log("First visit:", await inProfile({ ...PHONE, serviceWorkers: "allow" }, size));
  const starts = [];
  while (starts.length < RUNS) starts.push(Math.round(await inProfile(SHARP_PHONE, start)));
  console.log(`Playable after: ${share(starts, 0.5)} ms, the median of ${starts.join(", ")}`);
  for (const address of ["?autopilot&seed=1", "?autopilot&seed=1&rivals=3&brawl"]) {
    console.log(`${address}:`, await inProfile(SHARP_PHONE, (context) => play(context, address)));
  }
  console.log("The machine's load:", loadavg()[0].toFixed(1));
} finally {
  await browser.close().finally(site.close);
}
