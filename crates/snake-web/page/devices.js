// Sound, vibration, the screen's sleep and the socket.

import { shows } from "./dom.js";

/** Sends `news` whenever a socket has some, and when the sound device goes or comes back. */
export const devices = new EventTarget();

/** @type {() => number} */
export const secondsEast = () => -60 * new Date().getTimezoneOffset();

/** @type {{ context: AudioContext, limiter: AudioNode } | undefined} */
let audio;
let sounding = 0;
let hasFailed = false;

/** @type {() => boolean} */
export const hasAudioFailed = () => hasFailed;

/**
 * Runs `deed` on the audio, and starts the device. A browser may refuse either, and the game then
 * goes on in silence.
 * @type {(deed: (opened: NonNullable<typeof audio>) => void) => Promise<void>}
 */
async function withAudio(deed) {
  const start = async () => {
    const opened = openAudio();
    deed(opened);
    await opened.context.resume();
  };
  const [{ status }] = await Promise.allSettled([start()]);
  if (hasFailed === (status === "rejected")) return;
  hasFailed = !hasFailed;
  devices.dispatchEvent(new Event("news"));
}

/** @type {() => NonNullable<typeof audio>} */
function openAudio() {
  if (!audio) {
    // Any other type is muted by an iPhone's silent switch, whatever Options says.
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (audioSession) audioSession.type = "playback";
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
  const unlock = () => void withAudio(() => {}).then(restAudio);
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
  void withAudio(({ context, limiter }) => {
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
  });
}

/** @type {() => boolean} */
export const canVibrate = () => typeof navigator.vibrate === "function";

/** @type {(milliseconds: number) => void} */
export const vibrate = (milliseconds) => void navigator.vibrate(milliseconds);

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/**
 * A browser takes the lock from a hidden page, so it is asked for again when the page is back.
 * @type {(isWanted: boolean) => void}
 */
export function keepScreenOn(isWanted) {
  if (isWanted && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(askAgainAfterTap);
  } else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/**
 * Safari gives the lock only after a gesture, and a swipe starts the game before it has ended.
 * @type {() => undefined}
 */
function askAgainAfterTap() {
  addEventListener("pointerup", () => keepScreenOn(false), { once: true, capture: true });
}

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
      this.#socket.addEventListener(name, () => devices.dispatchEvent(new Event("news")));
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
