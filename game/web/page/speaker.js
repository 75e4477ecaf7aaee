// Plays what the game mixes, as short buffers laid end to end. They are mixed between frames, so
// they must reach as far ahead as the longest frame: further on a slow machine, at some delay.

const FRAMES = 1024;
/** How far ahead the sound is mixed, in seconds. */
const MIN_LEAD = 0.06;
const MAX_LEAD = 0.4;
/** The lead grows by this factor after a gap, and shrinks by the other with each buffer. */
const GROWTH = 1.5;
const DECAY = 0.9995;

let context = null;
let timer = null;

export const sampleRate = () => context.sampleRate;

/** Calls `start` at the player's first click or key, before which a browser plays nothing. */
export function whenAllowed(start) {
  const resume = () => {
    // Some keys, such as Esc, don't count.
    if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    if (!context) {
      context = new AudioContext();
      start();
    }
    context.resume();
  };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, resume, { capture: true });
  addEventListener("gamepadconnected", resume);
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));
  // The player may have clicked while the game was loading.
  if (navigator.userActivation?.hasBeenActive) resume();
}

function schedule(samples, frame) {
  const buffer = context.createBuffer(2, FRAMES, context.sampleRate);
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let index = 0; index < FRAMES; index++) channel[index] = samples[2 * index + side];
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(frame / context.sampleRate);
}

/** Plays what `mix` returns from now on, or nothing if there is none. */
export function play(mix) {
  clearInterval(timer);
  if (!mix) return;
  // Time is counted in whole sample frames, so that no seam between buffers is heard.
  let [next, lead] = [0, MIN_LEAD];
  timer = setInterval(() => {
    if (context.state !== "running") return;
    const now = Math.ceil(context.currentTime * context.sampleRate);
    if (next < now) [next, lead] = [now + FRAMES, Math.min(lead * GROWTH, MAX_LEAD)];
    for (; next < now + lead * context.sampleRate; next += FRAMES) {
      schedule(mix(FRAMES), next);
      lead = Math.max(lead * DECAY, MIN_LEAD);
    }
  }, 10);
}
