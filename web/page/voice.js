// Says lines aloud, one after another.

export class Voice {
  /** @type {Cue[]} The first is being said. */
  #queue = [];
  #audio = new Audio();

  constructor() {
    // Browsers start to list their voices only when first asked.
    window.speechSynthesis?.getVoices();
  }

  /** @param {Cue} cue */
  say(cue) {
    if (this.#queue.push(cue) === 1) this.#begin(cue);
  }

  hush() {
    if (this.#queue.splice(0).length === 0) return;
    this.#audio.pause();
    window.speechSynthesis?.cancel();
  }

  /** @param {Cue} cue */
  #begin(cue) {
    const end = () => {
      if (this.#queue[0] !== cue) return;
      this.#queue.shift();
      if (this.#queue[0]) this.#begin(this.#queue[0]);
    };
    if (cue.path) {
      this.#audio.onended = end;
      this.#audio.src = cue.path;
      this.#audio.play().catch(end);
      return;
    }
    // A voice that is not on this computer would send the words elsewhere.
    const language = (/** @type {string} */ code) => code.toLowerCase().split(/[-_]/)[0];
    const voices = window.speechSynthesis?.getVoices() ?? [];
    const voice = voices.find((it) => it.localService && language(it.lang) === language(cue.language));
    if (!voice) return end();
    const utterance = new SpeechSynthesisUtterance(cue.words);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, onend: end, onerror: end }));
  }
}
