// The cover that stands in for the player while it loads, and once it has stopped.

export class Cover {
  #root = /** @type {HTMLElement} */ (document.getElementById("cover"));
  #bar = /** @type {HTMLProgressElement} */ (this.#root.querySelector("progress"));
  #words = /** @type {HTMLElement} */ (this.#root.querySelector("p"));
  #retry = /** @type {HTMLButtonElement} */ (this.#root.querySelector("button"));

  constructor() {
    this.#bar.value = 0;
    this.#words.textContent = this.#words.dataset.loading ?? "";
    this.#retry.onclick = () => location.reload();
  }

  /** The address of the mission's file. */
  get mission() {
    return new URL(this.#root.dataset.mission ?? "", document.baseURI);
  }

  /**
   * Fetches a gzipped file and unpacks it, and moves the bar as it comes.
   * @param {URL} address
   */
  async load(address) {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`${address.pathname}: ${response.status}`);
    const counter = new TransformStream({
      transform: (/** @type {Uint8Array} */ piece, output) => {
        this.#bar.value += piece.length;
        output.enqueue(piece);
      },
    });
    const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  }

  hide() {
    this.#root.hidden = true;
  }

  /** @param {string} words */
  say(words) {
    [this.#root.hidden, this.#bar.hidden] = [false, true];
    this.#words.textContent = words;
    this.#words.tabIndex = -1;
    this.#words.focus();
  }

  /** @param {unknown} error */
  fail(error) {
    this.say(`${this.#words.dataset.failed}\n${error instanceof Error ? error.message : error}`);
    this.#retry.hidden = false;
  }
}
