// The board's canvas, and the strings that are written on it.

import { byId } from "./dom.js";

const board = /** @type {HTMLCanvasElement} */ (byId("board"));
const pen = /** @type {CanvasRenderingContext2D} */ (board.getContext("2d", { alpha: false }));

/** @type {(size: number) => string} */
export const font = (size) => `800 ${size}px Nunito, system-ui, sans-serif`;

/** @type {(size: number) => void} */
function useFont(size) {
  // Han letters have other shapes in each language.
  Object.assign(pen, { lang: document.documentElement.lang, font: font(size) });
}

/** @type {(width: number, height: number) => void} */
export function sizeCanvas(width, height) {
  Object.assign(board, { width, height });
}

/** @type {(bytes: Uint8ClampedArray<ArrayBuffer>, left: number, top: number, width: number) => void} */
export function putPixels(bytes, left, top, width) {
  pen.putImageData(new ImageData(bytes, width), left, top);
}

/** @type {(text: string) => number} */
export function measureText(text) {
  useFont(100);
  return pen.measureText(text).width / 100;
}

/** @type {(text: string, x: number, y: number, size: number, colour: string, opacity: number, bounds: Int32Array) => void} */
export function writeText(text, x, y, size, colour, opacity, bounds) {
  const [left = 0, top = 0, right = 0, bottom = 0] = bounds;
  pen.save();
  useFont(size);
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  Object.assign(pen, { fillStyle: colour, globalAlpha: opacity });
  pen.fillText(text, x, y);
  pen.restore();
}

/**
 * Only some browsers say when they have dropped a canvas, and the others do so while it is hidden.
 * @type {(listener: () => void) => void}
 */
export function listenToCanvasLoss(listener) {
  board.addEventListener("contextrestored", listener);
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}

/** @type {() => Float32Array} */
export const screenSides = () => Float32Array.of(screen.width, screen.height);
