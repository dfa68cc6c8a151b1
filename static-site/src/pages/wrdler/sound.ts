import { useEffect } from "preact/hooks";

/** Pitches are semitones from the A at 440 Hz. */
const EFFECTS = { hit: [3, 10], miss: [-14, -19], solved: [3, 7, 10, 15] };
const EFFECT_STEP_SECONDS = 0.09;

// Any two notes of a pentatonic scale agree, so the tune can be left to chance.
const MELODY = [-9, -7, -5, -2, 0, 3, 5];
const BASS = [-21, -24, -28, -26];
const BEAT_MS = 900;
const BEATS_PER_BAR = 4;

let shared: AudioContext | undefined;

function audio(): AudioContext {
  shared ??= new AudioContext();
  // A browser keeps a context silent until the player has touched the page.
  if (shared.state === "suspended") shared.resume();
  return shared;
}

function note(pitch: number, { delay = 0, seconds = 0.3, volume = 0.15 }): void {
  const context = audio();
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: 440 * 2 ** (pitch / 12) });
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume, start + seconds / 20);
  loudness.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(loudness).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

export function playEffect(name: keyof typeof EFFECTS): void {
  for (const [step, pitch] of EFFECTS[name].entries()) note(pitch, { delay: step * EFFECT_STEP_SECONDS });
}

/** Plays a slow tune for as long as it is wanted and the page is in view. */
export function useMusic(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let beat = 0;
    const metronome = setInterval(() => {
      // Notes given to a silent context would all sound at once when it wakes.
      if (document.hidden || audio().state !== "running") return;
      const bass = BASS[(beat++ / BEATS_PER_BAR) % BASS.length];
      if (bass !== undefined) note(bass, { seconds: 5, volume: 0.07 });
      note(MELODY[Math.floor(Math.random() * MELODY.length)] ?? 0, { seconds: 2.5, volume: 0.035 });
    }, BEAT_MS);
    return () => clearInterval(metronome);
  }, [wanted]);
}
