// Turns what the trainee does into the player's events. The mirror's controls are the browser's to press and
// to focus. The pointer and the keys go to the player only where the browser has no use for them.

/**
 * @param {HTMLElement} stage
 * @param {(event: InputEventData) => void} send
 * @param {() => number} zoom The page's pixels to one of the player's points.
 */
export function listen(stage, send, zoom) {
  listenToControls(stage, send);
  listenToPointer(stage, send, zoom);
  listenToKeys(send);
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function within(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

/**
 * @param {HTMLElement} stage
 * @param {(event: InputEventData) => void} send
 */
function listenToControls(stage, send) {
  stage.addEventListener("click", (event) => {
    const id = within(event, "button")?.dataset.id;
    if (id) send({ kind: "click", id });
  });
  stage.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) send({ kind: "type", id: target.dataset.id ?? "", text: target.value });
  });
  stage.addEventListener("focusin", (event) => {
    send({ kind: "focus", id: within(event, "button, input, [tabindex='0']")?.dataset.id ?? null });
  });
  // A button that kept the focus after a click would take the space bar and the arrows from the scene.
  stage.addEventListener("mousedown", (event) => {
    if (within(event, "input, [role=slider]")) return;
    event.preventDefault();
    stage.focus();
  });
}

/**
 * @param {HTMLElement} stage
 * @param {(event: InputEventData) => void} send
 * @param {() => number} zoom
 */
function listenToPointer(stage, send, zoom) {
  const at = (/** @type {MouseEvent} */ event) => ({ x: event.clientX / zoom(), y: event.clientY / zoom() });
  let isDown = false;
  /** @type {number | null} How far down a finger that is scrolling last was. */
  let finger = null;

  stage.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    send({ kind: "point", ...at(event) });
    const isDragged = within(event, "[role=application], [role=slider]");
    finger = event.pointerType === "mouse" || isDragged ? null : at(event).y;
    isDown = !within(event, "button, input");
    if (!isDown) return;
    send({ kind: "press", is_down: true, ...at(event) });
    if (event.isTrusted) stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (finger === null) return send({ kind: "point", ...at(event) });
    send({ kind: "scroll", x: 0, y: at(event).y - finger });
    finger = at(event).y;
    // The player scrolls nothing while it takes the pointer to be held down.
    if (isDown && Math.abs(event.movementY) > 1) {
      isDown = false;
      send({ kind: "press", is_down: false, x: -1, y: -1 });
      send({ kind: "point", ...at(event) });
    }
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    stage.addEventListener(type, (event) => {
      if (!event.isPrimary) return;
      if (isDown) send({ kind: "press", is_down: false, ...(type === "pointerup" ? at(event) : { x: -1, y: -1 }) });
      [isDown, finger] = [false, null];
    });
  }
  stage.addEventListener("pointerleave", () => send({ kind: "leave" }));
  stage.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      const unit = -[1, 20, stage.clientHeight][event.deltaMode] / zoom();
      send({ kind: "point", ...at(event) });
      send({ kind: "scroll", x: event.deltaX * unit, y: event.deltaY * unit });
    },
    { passive: false },
  );
}

/** @param {(event: InputEventData) => void} send */
function listenToKeys(send) {
  /** @type {Map<string, string>} The name of each key that is down, by its place on the keyboard. */
  const held = new Map();
  const release = (/** @type {string} */ code) => {
    const key = held.get(code);
    if (held.delete(code) && key) send({ kind: "key", key, is_down: false, is_repeat: false });
  };
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Letters and digits go by their place, so that walking and answering work in any layout.
    const key = /^(?:Key|Digit|Numpad)(\w)$/.exec(event.code)?.[1] ?? event.code;
    if (!/^(\w|Space|Escape|Arrow\w+)$/.test(key)) return;
    if (within(event, key === "Space" ? "button, input" : "input") && key !== "Escape") return;
    event.preventDefault();
    held.set(event.code, key);
    send({ kind: "key", key, is_down: true, is_repeat: event.repeat });
  });
  addEventListener("keyup", (event) => release(event.code));
  addEventListener("blur", () => [...held.keys()].forEach(release));
}
