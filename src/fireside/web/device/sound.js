import { recall } from "./storage.js";

/** @type {AudioContext | undefined} */
let speaker;

// Browsers let a page make sound only once it has been touched, and phones suspend it again.
function wake() {
  if (!recall("sound") || navigator.userActivation?.hasBeenActive === false) return null;
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
  return speaker;
}
addEventListener("click", wake);
addEventListener("keydown", wake);

/** Two soft notes that say it is your turn, unless this device is muted. */
export function chime() {
  const audio = wake();
  if (!audio) return;
  for (const [frequency, delay] of [
    [587, 0],
    [880, 0.13],
  ]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.07, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.6);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.6);
  }
}
