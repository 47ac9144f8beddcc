// Sound, the clipboard, links, files and the socket.

import { byId, shows, tell } from "./dom.js";

/** Sends `news` whenever a socket has some. */
export const sockets = new EventTarget();

/** @type {() => number} */
export const secondsEast = () => -60 * new Date().getTimezoneOffset();

/** @type {{ context: AudioContext, limiter: AudioNode } | undefined} */
let audio;
let sounding = 0;

/** @type {() => NonNullable<typeof audio>} */
function openAudio() {
  if (!audio) {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
    limiter.connect(context.destination);
    audio = { context, limiter };
  }
  return audio;
}

/**
 * Safari lets sound begin only inside a gesture, and most cues come between gestures.
 * @type {() => void}
 */
export function prepareAudio() {
  const unlock = () => void openAudio().context.resume().then(restAudio);
  for (const name of ["touchend", "click", "keydown"])
    addEventListener(name, unlock, { once: true });
}

/**
 * A running context keeps a phone awake. But during play the next cue must not wait for it.
 * @type {() => void}
 */
export function restAudio() {
  if (sounding === 0 && !shows("play") && audio?.context.state === "running")
    void audio.context.suspend();
}

/** @type {(samples: Float32Array<ArrayBuffer>, rate: number, gain: number) => void} */
export function play(samples, rate, gain) {
  // Before the first gesture a cue would wait, and be heard when it means nothing.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { context, limiter } = openAudio();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(limiter);
  source.addEventListener("ended", () => {
    sounding -= 1;
    restAudio();
  });
  sounding += 1;
  source.start();
  void context.resume();
}

/**
 * Over plain HTTP there is no clipboard, so there the text is shown, ready to be copied.
 * @type {(text: string) => Promise<boolean>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = /** @type {HTMLTextAreaElement} */ (byId("copied"));
    field.value = text;
    /** @type {HTMLDialogElement} */ (byId("copy")).showModal();
    field.select();
    return false;
  }
}

/** @type {(fragment: string) => Promise<void>} */
export async function share(fragment) {
  const url = `${location.origin}${location.pathname}#${fragment}`;
  if (shows("touch") && "share" in navigator) {
    // It fails when the player thinks better of it.
    await navigator.share({ title: document.title, url }).catch(() => {});
  } else if (await copy(url)) {
    tell("The link is copied. Paste it to a friend.");
  }
}

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function download(name, bytes) {
  // As plain text, a phone would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  tell(`Downloading ${name}`);
}

/** @type {(name: string, lent: Uint8Array<ArrayBuffer>) => Promise<void>} */
export async function shareFile(name, lent) {
  // The game's memory is lent only until the first wait.
  const bytes = lent.slice();
  const files = [new File([bytes], name, { type: "application/zip" })];
  if (!shows("touch") || !navigator.canShare?.({ files })) return download(name, bytes);
  try {
    await navigator.share({ files });
  } catch (error) {
    // Chromium says that it can share a zip, and then refuses.
    if (error instanceof DOMException && error.name === "AbortError") tell("Nothing was exported.");
    else download(name, bytes);
  }
}

/** @type {(id: string) => void} */
export const pickFile = (id) => byId(id).click();

/** A WebSocket to the host that served this page, which the game reads when it likes. */
export class Socket {
  #socket = new WebSocket(`${location.origin.replace("http", "ws")}/play`);
  /** @type {Uint8Array[]} */
  #messages = [];

  constructor() {
    this.#socket.binaryType = "arraybuffer";
    this.#socket.addEventListener("message", ({ data }) =>
      this.#messages.push(new Uint8Array(data)),
    );
    for (const name of ["open", "message", "close"]) {
      this.#socket.addEventListener(name, () => sockets.dispatchEvent(new Event("news")));
    }
  }

  /** @returns {number} */
  get state() {
    return this.#socket.readyState;
  }

  /** @returns {Uint8Array | undefined} */
  take() {
    return this.#messages.shift();
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  send(bytes) {
    this.#socket.send(bytes);
  }

  close() {
    this.#socket.close();
  }
}
