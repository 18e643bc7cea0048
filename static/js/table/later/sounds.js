// Brief, synthesised sounds. Each checkbox turns some on, and this browser remembers it.

// Each note: when it starts and how long it rings, in seconds, and its pitch in hertz.
const RATTLE = [0, 0.09, 0.16, 0.28, 0.43, 0.62].map((at, index) => [at, 0.012, 900 + 370 * (index % 3)]);
const SOUNDS = {
  turn: { toggle: "chime", type: "sine", notes: [[0, 0.12, 660], [0.15, 0.12, 880]] },
  roll: { toggle: "sounds", type: "triangle", notes: RATTLE },
  clue: { toggle: "sounds", type: "sine", notes: [[0, 0.1, 784], [0.1, 0.1, 988], [0.2, 0.2, 1319]] },
  passage: { toggle: "sounds", type: "sine", notes: [[0, 0.25, 294], [0.06, 0.25, 440]] },
  ending: { toggle: "sounds", type: "sine", notes: [[0, 0.2, 392], [0.25, 0.3, 262]] },
};
const SAMPLES = { chime: "turn", sounds: "roll" };
const VOLUME = 0.15;

const isOn = (toggle) => document.getElementById(toggle).checked;
let audio;

/** Safari starts audio only during a touch or a key press, and stops it when the page is left. */
function wakeAudio() {
  if (!Object.keys(SAMPLES).some(isOn)) return;
  audio ??= new AudioContext();
  audio.resume();
}

export function sound(name) {
  const { toggle, type, notes } = SOUNDS[name];
  if (!audio || !isOn(toggle)) return;
  wakeAudio();
  for (const [at, ring, frequency] of notes) {
    const start = audio.currentTime + at;
    const gain = new GainNode(audio, { gain: VOLUME });
    const tone = new OscillatorNode(audio, { frequency, type });
    gain.gain.setTargetAtTime(0, start, ring);
    tone.connect(gain).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 5 * ring);
  }
}

for (const [id, sample] of Object.entries(SAMPLES)) {
  const toggle = document.getElementById(id);
  toggle.checked = localStorage.getItem(`parley-${id}`) === "on";
  toggle.addEventListener("change", () => {
    localStorage.setItem(`parley-${id}`, toggle.checked ? "on" : "off");
    wakeAudio();
    sound(sample);
  });
}
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, wakeAudio, { capture: true });
