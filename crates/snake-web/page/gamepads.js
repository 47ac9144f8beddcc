// Gamepads send no events, so they are looked at once a frame, for as long as one is there.

/** @typedef {import("./input.js").Act} Act */

/** @type {Map<number, { buttons: boolean[], x: number, y: number }>} */
const known = new Map();
let isPolling = false;

/** @type {(act: Act) => void} */
export function listenToGamepads(act) {
  addEventListener("gamepadconnected", ({ gamepad: { index } }) => {
    known.set(index, { buttons: [], x: 0, y: 0 });
    act((page) => page.pad(index, true));
    if (!isPolling) poll(act);
  });
  addEventListener("gamepaddisconnected", ({ gamepad: { index } }) => {
    known.delete(index);
    act((page) => page.pad(index, false));
  });
}

/** @type {(act: Act) => void} */
function poll(act) {
  isPolling = known.size > 0;
  if (isPolling) requestAnimationFrame(() => poll(act));
  for (const pad of navigator.getGamepads()) {
    const before = pad && known.get(pad.index);
    if (!pad || !before) continue;
    const buttons = pad.buttons.map((button) => button.pressed);
    const [x = 0, y = 0] = pad.axes;
    known.set(pad.index, { buttons, x, y });
    buttons.forEach((isDown, number) => {
      if (isDown === Boolean(before.buttons[number])) return;
      act((page) => {
        page.setTouch(false);
        page.padButton(pad.index, number, isDown);
      });
    });
    if (x !== before.x || y !== before.y) act((page) => page.padStick(pad.index, x, y));
  }
}
