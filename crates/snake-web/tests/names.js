// Names in any script: how they are typed, and which way they run.

import assert from "node:assert/strict";
import { eventually } from "./patience.js";
import { DESKTOP } from "./player.js";
import { FEAST, LEVEL, link, play } from "./suite.js";

/** An input method, as Chromium lets a test be one. */
function inputMethod(player) {
  const send = (name, parameters) => player.tab.devtools.send(`Input.${name}`, parameters);
  return {
    async press(key, code = key) {
      await send("dispatchKeyEvent", { type: "rawKeyDown", key, code, windowsVirtualKeyCode: 229 });
      await player.wait();
    },
    async compose(...stages) {
      for (const text of stages) {
        const end = text.length;
        await send("imeSetComposition", { text, selectionStart: end, selectionEnd: end });
        await player.wait();
      }
    },
    async commit(text) {
      await send("insertText", { text });
      await player.wait();
    },
  };
}

play("a name is typed with an input method", { ...DESKTOP, only: "chromium" }, async (open) => {
  const player = await open();
  await player.choose("Options", "Name");
  const method = inputMethod(player);
  const typed = () => player.run(() => document.activeElement.value);
  await player.fill("Name", "");

  // What is spelled is longer than a name may be.
  const spelled = "xiao ming xiao ming xiao ming";
  await method.compose("x", "xiao ", spelled.slice(0, -1), spelled);
  for (const key of ["Enter", "Escape", "Backspace", "ArrowDown"]) await method.press(key);
  assert.equal(await typed(), spelled);
  await method.commit("小明");
  // Safari tells of the key that ended a composition afterwards.
  await method.press("Enter");
  await method.compose("ㅎ", "하", "한");
  await method.commit("한");
  await method.compose("ㄱ", "");
  assert.equal(await typed(), "小明한");

  await method.compose("か");
  await method.commit("蛇".repeat(40));
  const cut = await typed();
  assert.match(cut, /^小明한蛇{1,30}$/);

  // A button takes what was still being composed.
  await player.fill("Name", "");
  await method.compose("へ", "へび");
  await player.choose("Save");
  await player.go();
  assert.match(await player.stored("settings.json"), /"name","へび"/);
});

play("a name is pasted", { ...DESKTOP, only: "chromium" }, async (open) => {
  const player = await open();
  await player.choose("Options", "Name");
  await player.run(() => navigator.clipboard.writeText("محمد 小明"));
  await player.press("Control+a", "Control+v", "Enter");
  await player.go();
  assert.match(await player.stored("settings.json"), /"name","محمد 小明"/);
});

play("WASD steers while an input method is on", DESKTOP, async (open) => {
  for (const key of ["Process", "ㄴ", "ｓ"]) {
    const player = await open(FEAST);
    await player.run((name) => {
      const details = { key: name, code: "KeyS", keyCode: 229, bubbles: true };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", details));
    }, key);
    await player.shows(/Score\s+3/, "#panel");
    await player.tab.close();
  }
});

play("a name that runs right to left leaves its row in order", DESKTOP, async (open, rest) => {
  rest.before(() => {
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.written.push(text);
  });
  for (const name of ["שרה", "محمد"]) {
    const player = await open(`?players=2&grid=12x8&name=${name}`);
    await player.seesRightToLeft(name);
    // Only the browser can order and join the letters, so it must get them together.
    assert.ok((await player.run(() => window.written)).some((text) => text.includes(name)));
    await player.press("ArrowUp", "w", "Enter");
    await eventually(async () => {
      await player.wait(1000);
      assert.ok(await player.count(".standings"));
    });
    await player.seesRightToLeft(name);
    await player.tab.close();
  }
});

play("so does such a title below the map", DESKTOP, async (open) => {
  const player = await open(link("level", `name = שרה\n${LEVEL}`));
  await player.go("");
  await player.choose("Create");
  await player.seesRightToLeft("שרה");
});
