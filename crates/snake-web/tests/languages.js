// Which language the page speaks, and how it comes by it.

import assert from "node:assert/strict";
import { CODES, say } from "./locales.js";
import { eventually } from "./patience.js";
import { DESKTOP, PHONE } from "./player.js";
import { setLanguages } from "./prelude.js";
import { FEAST, LEVEL, play } from "./suite.js";

const NOT_FETCHED = "Deutsch could not be fetched";

const fetched = (site) => [
  ...new Set(site.sent.flatMap(({ name }) => name.match(/([\w-]+)\.ftl$/)?.[1] ?? [])),
];

function speaks(player, code) {
  return eventually(async () => {
    await player.wait();
    const said = () => [document.documentElement.lang, document.getElementById("board").ariaLabel];
    assert.deepEqual(await player.run(said), [code, say(code, "page-board")]);
  });
}

/** From home, in English. */
const chooseLanguage = (player, code) =>
  player.choose("Options", "Language", say(code, "language-name"));

/** Runs in the page. A language's file comes only once `window.release` is called. */
function holdLanguages() {
  const [get, released] = [fetch, new Promise((resolve) => (window.release = resolve))];
  window.fetch = (url) => (String(url).endsWith(".ftl") ? released.then(() => get(url)) : get(url));
}

play("the browser's language is taken, and no other fetched", PHONE, async (open, rest) => {
  const player = await open();
  assert.deepEqual(fetched(rest.site), []);
  for (const [tags, code] of [
    [["tlh", "zh-TW", "de"], "zh-Hant"],
    [["es-MX"], "es"],
    [["tlh", "en-GB", "de"], "en"],
  ]) {
    rest.before(setLanguages, tags);
    rest.site.sent = [];
    await player.go();
    await speaks(player, code);
    assert.deepEqual(fetched(rest.site), code === "en" ? [] : [code]);
  }
  await player.run(setLanguages, ["ko"]);
  await speaks(player, "ko");
});

play("the address goes before a choice, and that before the browser", PHONE, async (open, rest) => {
  const player = await open();
  await chooseLanguage(player, "ru");
  await player.shows(say("ru", "language"), "#title");
  await player.back();
  rest.before(setLanguages, ["ja"]);
  await player.go();
  await speaks(player, "ru");
  await player.go("?language=de&volume=loud");
  await speaks(player, "de");
  await player.shows("volume=loud", ".home #panel");
  assert.doesNotMatch(await player.text(), /In the address/);
  await player.openFile("small.nsnake", LEVEL);
  await eventually(async () => {
    await player.wait();
    assert.equal(await player.count(".banner"), 1);
  });
  await speaks(player, "de");
  assert.deepEqual(fetched(rest.site), ["ru", "de"]);
});

play("the language comes beside the module, and no English first", PHONE, async (open, rest) => {
  const player = await open();
  rest.before(setLanguages, ["de"]);
  rest.before(holdLanguages);
  rest.before(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...parts) =>
      instantiate(...parts).finally(() => (window.hasModule = true));
  });
  await player.tab.reload();
  await eventually(async () => assert.ok(await player.run(() => window.hasModule)));
  await player.wait(1000);
  assert.equal(await player.count(".loading"), 1);
  // A file that is very late is not waited for.
  await player.shows("Campaign");
  await player.run(() => window.release());
  await speaks(player, "de");

  // Without any module, the file is still there to say so.
  rest.before(() => {
    window.release();
    WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError("No"));
  });
  await player.go();
  await player.shows(say("de", "page-needs"));
});

play("a language that cannot be fetched is tried again", DESKTOP, async (open, { site }) => {
  const refuse = (name) => name.endsWith(".ftl") && "<h1>Not found</h1>";
  site.edit = refuse;
  const player = await open();
  await chooseLanguage(player, "de");
  await player.shows(NOT_FETCHED, "#panel");
  site.edit = null;
  await player.choose("Deutsch");
  await speaks(player, "de");
  assert.doesNotMatch(await player.text(), new RegExp(NOT_FETCHED));

  site.edit = refuse;
  await player.go("?language=ru");
  await player.shows("Русский could not be fetched");
  site.edit = null;
  await player.run(() => dispatchEvent(new Event("online")));
  await speaks(player, "ru");
});

play(
  "the player's language works offline, from the first visit and after an update",
  { ...DESKTOP, hasWorker: true, hasRealTime: true },
  async (open, { site, before }) => {
    before(setLanguages, ["ja"]);
    const player = await open();
    // The browser's own cache would hide a file that the worker lacks.
    const kept = async () => {
      const { active, installing, waiting } = await navigator.serviceWorker.ready;
      const names =
        installing || waiting || active.state !== "activated" ? [] : await caches.keys();
      const files = names.length === 1 ? await (await caches.open(names[0])).keys() : [];
      const codes = files.flatMap(({ url }) => url.match(/([\w-]+)\.ftl$/)?.[1] ?? []);
      return [names[0]?.includes("newer"), ...codes.toSorted()];
    };
    const keeps = (...wanted) =>
      eventually(async () => assert.deepEqual(await player.run(kept), wanted));
    const speaksOffline = async (code) => {
      site.isDown = true;
      await player.go("");
      await speaks(player, code);
      site.isDown = false;
    };
    await keeps(false, "ja");
    await speaksOffline("ja");

    before(setLanguages, ["ko"]);
    await player.run(setLanguages, ["ko"]);
    await keeps(false, "ja", "ko");
    site.edit = (name, file) =>
      name === "worker.js" && String(file).replace("${FAMILY}", "${FAMILY}newer");
    await player.run(async () => void (await (await navigator.serviceWorker.ready).update()));
    await keeps(true, "ko");
    await speaksOffline("ko");
    assert.deepEqual(fetched(site), ["ja", "ko"]);
  },
);

play("a shared link does not carry the language", DESKTOP, async (open) => {
  const player = await open(`${FEAST}&language=de`);
  await player.press("ArrowDown");
  await player.wait(2000);
  await player.choose(say("de", "share"));
  await player.shows(say("de", "page-link-copied"), "#toast");
  const link = await player.run(() => window.copied);
  assert.equal(new URL(link).search, "");
  await speaks(await open(link), "en");
});

play("the board is written in the page's language", DESKTOP, async (open, { before }) => {
  before(() => {
    CanvasRenderingContext2D.prototype.fillText = function () {
      window.written = this.lang;
    };
  });
  const player = await open("?rivals=1");
  for (const code of CODES) {
    await player.run(setLanguages, [code]);
    await speaks(player, code);
    assert.equal(await player.run(() => window.written), code);
  }
});
