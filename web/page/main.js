// Starts the player, and runs its frames.

import { listen } from "./input.js";
import { Cover } from "./loading.js";
import { Mirror } from "./mirror.js";
import start, { Course } from "./peoplekit.js";
import { connect } from "./records.js";
import { Voice } from "./voice.js";

/** In a smaller window than this, in points, the player is shrunk to fit. */
const LEAST = { width: 360, height: 480 };
/** No side of the canvas has more pixels. */
const LONGEST_SIDE = 4096;

class Page {
  #stage = Object.assign(document.createElement("div"), { id: "stage", tabIndex: -1 });
  #alert = Object.assign(document.createElement("p"), { id: "alert", role: "alert" });
  #mirror = new Mirror();
  #voice = new Voice();
  #darkness = matchMedia("(prefers-color-scheme: dark)");
  /** @type {InputEventData[]} */
  #events = [];
  /** The next frame, if it has been asked for, and the timer that will ask. */
  #frame = 0;
  #timer = 0;
  /** @type {Course | null} There is none once it has stopped. */
  #course;
  #canvas;
  #records;
  #cover;

  /**
   * @param {Course} course
   * @param {HTMLCanvasElement} canvas
   * @param {LearningSystem} records
   * @param {Cover} cover
   */
  constructor(course, canvas, records, cover) {
    this.#course = course;
    this.#canvas = canvas;
    this.#records = records;
    this.#cover = cover;
    this.#stage.append(canvas, this.#mirror.root, this.#mirror.herald, this.#alert);
    document.querySelector("main")?.append(this.#stage);
    const send = (/** @type {InputEventData} */ event) => {
      this.#events.push(event);
      this.#wake();
    };
    listen(this.#stage, send, zoom);
    addEventListener("resize", () => this.#wake());
    this.#darkness.addEventListener("change", () => this.#wake());
    canvas.addEventListener("webglcontextlost", () => this.#guard((it) => this.#loseGpu(it)));
    const keep = () => this.#guard((it) => it.keep());
    const leave = () => {
      records.expectToLeave();
      keep();
    };
    // A phone may discard a hidden page with no warning.
    document.addEventListener("visibilitychange", keep);
    addEventListener("beforeunload", leave);
    addEventListener("pagehide", () => {
      leave();
      this.#stop();
    });
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    cover.hide();
    this.#wake();
  }

  #wake() {
    this.#frame ||= requestAnimationFrame((time) => {
      this.#frame = 0;
      this.#guard((course) => this.#show(course, time / 1000));
    });
  }

  /**
   * @param {Course} course
   * @param {number} seconds
   */
  #show(course, seconds) {
    const [scale, { clientWidth, clientHeight }] = [zoom(), this.#stage];
    // A frame that its page has hidden has no size.
    if (!clientWidth || !clientHeight) return;
    const density = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(clientWidth, clientHeight));
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.round(side * density));
    if (width !== this.#canvas.width || height !== this.#canvas.height) Object.assign(this.#canvas, { width, height });
    this.#mirror.root.style.scale = String(scale);
    /** @type {Input} */
    const input = {
      size: [clientWidth / scale, clientHeight / scale],
      pixels_per_point: density * scale,
      seconds,
      is_dark: this.#darkness.matches,
      events: this.#takeEvents(),
    };
    /** @type {Output} */
    const output = JSON.parse(course.frame(JSON.stringify(input)));
    this.#mirror.show(output);
    this.#stage.style.cursor = output.cursor;
    if (document.title !== output.title) document.title = output.title;
    if (document.documentElement.lang !== output.language) {
      Object.assign(document.documentElement, { lang: output.language, dir: output.is_right_to_left ? "rtl" : "ltr" });
    }
    if (this.#alert.textContent !== (output.alert ?? "")) this.#alert.textContent = output.alert;
    output.errands.forEach((errand) => this.#run(errand));

    clearTimeout(this.#timer);
    const isBusy = output.delay === 0 || this.#events.length > 0 || input.events.length > 0;
    this.#stage.dataset.busy = String(isBusy);
    if (isBusy) this.#wake();
    else this.#timer = setTimeout(() => this.#wake(), 1000 * output.delay);
  }

  /** Up to the first that acts, since the player sees only one such in a frame. */
  #takeEvents() {
    const last = this.#events.findIndex(({ kind }) => kind === "click" || kind === "press" || kind === "key");
    return this.#events.splice(0, last < 0 ? Infinity : last + 1);
  }

  /** @param {Errand} errand */
  #run(errand) {
    switch (errand.kind) {
      case "speak":
        return this.#voice.say(errand);
      case "hush":
        return this.#voice.hush();
      case "download": {
        const href = URL.createObjectURL(new Blob([errand.text], { type: "application/octet-stream" }));
        Object.assign(document.createElement("a"), { href, download: errand.name }).click();
        return void setTimeout(() => URL.revokeObjectURL(href), 60_000);
      }
      case "close":
        this.#stop();
        return this.#cover.say(errand.words);
    }
  }

  /** @param {Course} course */
  #loseGpu(course) {
    const fresh = makeCanvas();
    this.#canvas.replaceWith(fresh);
    course.lose_gpu((this.#canvas = fresh));
    this.#wake();
  }

  /** @param {(course: Course) => void} work */
  #guard(work) {
    try {
      if (this.#course) work(this.#course);
    } catch (error) {
      this.#stop();
      this.#cover.fail(error);
    }
  }

  #stop() {
    this.#course = null;
    this.#voice.hush();
    this.#stage.remove();
    this.#records.finish();
  }
}

/** The page's pixels to one of the player's points. */
function zoom() {
  return Math.min(1, innerWidth / LEAST.width, innerHeight / LEAST.height);
}

function makeCanvas() {
  return Object.assign(document.createElement("canvas"), { ariaHidden: "true" });
}

const cover = new Cover();
try {
  const player = new URL("player.bin", import.meta.url);
  const [code, mission] = await Promise.all([cover.load(player), cover.load(cover.mission)]);
  await start({ module_or_path: code });
  const [canvas, records] = [makeCanvas(), connect()];
  const languages = [...new URLSearchParams(location.search).getAll("language"), ...navigator.languages];
  new Page(await Course.open(mission, canvas, records, languages), canvas, records, cover);
} catch (error) {
  cover.fail(error);
}
