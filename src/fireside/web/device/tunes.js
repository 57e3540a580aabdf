// Every sound that Fireside makes, played on oscillators and filtered noise.

/**
 * Where a tune is played: a live speaker, or a recording.
 * @typedef {{audio: BaseAudioContext, out: AudioNode, start: number}} Take
 */

/**
 * @typedef {object} Touch
 * @property {number} [level]
 * @property {number} [attack] Seconds to reach that level.
 * @property {number} [hold] Seconds to stay there, before dying away.
 */

/** @typedef {keyof typeof TUNES} Tune */

/** @param {number} pitch In semitones, with middle C at 60. */
function hertz(pitch) {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/**
 * Swells a source and lets it die away, so that it never clicks.
 * @param {Take} take
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} last The source, or the filter after it.
 * @param {number} at Seconds into the tune.
 * @param {number} length
 * @param {Touch} touch
 */
function sound({ audio, out, start }, source, last, at, length, touch) {
  const { level = 1, attack = 0.008, hold = 0 } = touch;
  const volume = new GainNode(audio, { gain: 0 });
  const begin = start + at;
  volume.gain.setValueAtTime(0, begin);
  volume.gain.linearRampToValueAtTime(level, begin + attack);
  volume.gain.setValueAtTime(level, begin + attack + hold);
  volume.gain.exponentialRampToValueAtTime(level / 500, begin + length);
  last.connect(volume).connect(out);
  source.start(begin);
  source.stop(begin + length);
}

/**
 * A pure note, which may `slide` to another pitch.
 * @type {(take: Take, pitch: number, at: number, length: number, touch?: Touch & {slide?: number}) => void}
 */
function note(take, pitch, at, length, touch = {}) {
  const wave = new OscillatorNode(take.audio, { frequency: hertz(pitch) });
  glide(take, wave.frequency, at, length, hertz(touch.slide ?? pitch));
  sound(take, wave, wave, at, length, touch);
}

/**
 * A note with a short, bright overtone, like a toy piano's.
 * @type {(take: Take, pitch: number, at: number, length?: number) => void}
 */
function bell(take, pitch, at, length = 0.6) {
  note(take, pitch, at, length);
  note(take, pitch + 19, at, length / 3, { level: 0.25 });
}

/**
 * A soft brass note. Its overtones let a phone's small speaker carry a low pitch.
 * @type {(take: Take, pitch: number, at: number, length: number, touch?: Touch & {slide?: number}) => void}
 */
function horn(take, pitch, at, length, touch = {}) {
  const wave = new OscillatorNode(take.audio, { type: "sawtooth", frequency: hertz(pitch) });
  const mute = new BiquadFilterNode(take.audio, { frequency: 700 + 2.5 * hertz(pitch) });
  glide(take, wave.frequency, at, length, hertz(touch.slide ?? pitch));
  sound(take, wave, wave.connect(mute), at, length, { attack: 0.03, hold: length / 2, ...touch });
}

/**
 * A rush of air, whose colour moves from one frequency to another.
 * @type {(take: Take, from: number, to: number, at: number, length: number, touch?: Touch) => void}
 */
function rush(take, from, to, at, length, touch = {}) {
  const { audio } = take;
  const buffer = audio.createBuffer(1, Math.ceil(length * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n++) samples[n] = 2 * Math.random() - 1;
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const colour = new BiquadFilterNode(audio, { type: "bandpass", frequency: from, Q: 1.2 });
  glide(take, colour.frequency, at, length, to);
  sound(take, noise, noise.connect(colour), at, length, touch);
}

/** @type {(take: Take, value: AudioParam, at: number, length: number, to: number) => void} */
function glide({ start }, value, at, length, to) {
  value.setValueAtTime(value.value, start + at);
  value.exponentialRampToValueAtTime(to, start + at + length);
}

/**
 * Each tune's `volume` brings it to about the loudness of the others.
 * @satisfies {Record<string, {volume: number, score: (take: Take) => void}>}
 */
const TUNES = {
  // Two soft notes.
  turn: {
    volume: 0.1,
    score(take) {
      note(take, 74, 0, 0.6, { attack: 0.02 });
      note(take, 81, 0.13, 0.6, { attack: 0.02 });
    },
  },
  // A cracker's snap, a squish, and a happy twinkle.
  smore: {
    volume: 0.075,
    score(take) {
      rush(take, 2600, 1500, 0, 0.09, { level: 2 });
      note(take, 57, 0.08, 0.26, { slide: 79, hold: 0.1 });
      for (const [n, pitch] of [76, 81, 85, 88].entries()) bell(take, pitch, 0.32 + 0.08 * n);
    },
  },
  // A whoosh, some crackling, and a sigh.
  burn: {
    volume: 0.14,
    score(take) {
      rush(take, 300, 2200, 0, 0.9, { level: 2.4, attack: 0.16, hold: 0.12 });
      for (const at of [0.3, 0.37, 0.52, 0.58, 0.74]) rush(take, 3200, 2400, at, 0.04);
      horn(take, 63, 0.45, 0.26, { level: 0.6 });
      horn(take, 60, 0.7, 0.7, { level: 0.6, slide: 54 });
    },
  },
  // Heavy steps, and a growl from two notes that beat against each other.
  bears: {
    volume: 0.1,
    score(take) {
      for (const [n, pitch] of [50, 45, 50, 53].entries()) horn(take, pitch, 0.22 * n, 0.2);
      for (const pitch of [45, 48.5]) {
        horn(take, pitch, 0.92, 0.9, { level: 0.7, attack: 0.14, hold: 0.3, slide: pitch - 6 });
      }
      rush(take, 700, 350, 0.92, 0.9, { level: 1.4, attack: 0.14, hold: 0.25 });
    },
  },
  // A whistle coming in, a pop, and a spring's boing.
  block: {
    volume: 0.085,
    score(take) {
      note(take, 91, 0, 0.34, { level: 0.5, slide: 76, hold: 0.2 });
      rush(take, 1800, 500, 0.34, 0.1, { level: 3 });
      for (const [n, pitch] of [55, 60, 64].entries())
        note(take, pitch, 0.38 + 0.16 * n, 0.24, { slide: pitch + 17, hold: 0.07 });
      bell(take, 88, 0.9);
    },
  },
  // A run up the scale, link by link.
  chain: {
    volume: 0.078,
    score(take) {
      for (const [n, pitch] of [67, 69, 72, 74, 76, 79].entries())
        bell(take, pitch, 0.085 * n, 0.3);
      for (const pitch of [84, 91]) bell(take, pitch, 0.56, 0.9);
    },
  },
  // A fanfare, and sparks falling.
  win: {
    volume: 0.055,
    score(take) {
      for (const [n, pitch] of [62, 67, 69, 71].entries()) horn(take, pitch, 0.13 * n, 0.17);
      for (const pitch of [64, 69, 72]) horn(take, pitch, 0.56, 0.3, { level: 0.6 });
      for (const pitch of [55, 67, 71, 74]) horn(take, pitch, 0.86, 1.4, { level: 0.6 });
      for (const [n, pitch] of [91, 86, 88, 83, 86, 79].entries())
        bell(take, pitch, 1.1 + 0.13 * n);
    },
  },
};

/**
 * @param {Tune} name
 * @param {BaseAudioContext} audio
 */
export function perform(name, audio) {
  const { volume, score } = TUNES[name];
  const out = new GainNode(audio, { gain: volume });
  out.connect(audio.destination);
  // A moment's start, or the first note could lose its attack.
  score({ audio, out, start: audio.currentTime + 0.02 });
}
