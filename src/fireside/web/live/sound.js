import { recall } from "../shell/device.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page make sound only once it has been touched, and phones suspend it again.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

/** Two soft notes that say it is your turn, unless this device is muted. */
export function chime() {
  if (!audio || !recall("sound")) return;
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
