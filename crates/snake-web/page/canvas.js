// The board's canvas, and the letters that are painted on it.

import { byId } from "./dom.js";

/** @typedef {CanvasRenderingContext2D} Pen */

const board = /** @type {HTMLCanvasElement} */ (byId("board"));
const boardPen = /** @type {Pen} */ (board.getContext("2d", { alpha: false }));
const scrap = document.createElement("canvas");
const scrapPen = /** @type {Pen} */ (scrap.getContext("2d", { willReadFrequently: true }));

/** @type {(size: number) => string} */
export const font = (size) => `800 ${size}px Nunito, system-ui, sans-serif`;

/** @type {(width: number, height: number) => void} */
export function sizeCanvas(width, height) {
  Object.assign(board, { width, height });
}

/** @type {(bytes: Uint8ClampedArray<ArrayBuffer>, left: number, top: number, width: number) => void} */
export function putPixels(bytes, left, top, width) {
  boardPen.putImageData(new ImageData(bytes, width), left, top);
}

/** @type {(letter: string) => number} */
export function measureLetter(letter) {
  scrapPen.font = font(100);
  return scrapPen.measureText(letter).width / 100;
}

/** @type {(letter: string, size: number, x: number, y: number, width: number, height: number) => Uint8ClampedArray} */
export function drawLetter(letter, size, x, y, width, height) {
  Object.assign(scrap, { width, height });
  scrapPen.font = font(size);
  scrapPen.fillText(letter, x, y);
  return scrapPen.getImageData(0, 0, width, height).data;
}

/** @type {() => Float32Array} */
export const screenSides = () => Float32Array.of(screen.width, screen.height);
