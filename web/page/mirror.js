// Real elements, unseen, over what the canvas shows. Words get in only as text, never as markup.

/** @type {Record<Mirrored["kind"], [tag: string, attributes: Record<string, string>]>} */
const MAKES = {
  heading: ["div", { role: "heading", tabindex: "-1" }],
  text: ["p", { tabindex: "-1" }],
  news: ["p", { tabindex: "-1" }],
  button: ["button", {}],
  picker: ["button", { "aria-haspopup": "dialog" }],
  field: ["input", { autocomplete: "off" }],
  slider: ["div", { role: "slider", tabindex: "0" }],
  picture: ["div", { role: "img" }],
  scene: ["div", { role: "application", tabindex: "0" }],
};

export class Mirror {
  root = document.createElement("div");
  /** What is put in it is read out. */
  herald = document.createElement("div");
  /** @type {Map<string, HTMLElement>} By kind and id. */
  #elements = new Map();
  #news = "";
  /** @type {string | undefined} What had the focus when the dialog that is up came. */
  #opener;

  constructor() {
    this.root.id = "mirror";
    this.herald.className = "away";
    this.herald.setAttribute("aria-live", "polite");
  }

  /** @param {Reflection} reflection */
  show({ elements, is_dialog, focus }) {
    if (elements) this.#update(elements, is_dialog);
    if (focus && document.hasFocus()) this.#find(focus)?.focus({ preventScroll: true });
  }

  /**
   * @param {Mirrored[]} all
   * @param {boolean} isDialog
   */
  #update(all, isDialog) {
    const active = [...this.#elements.values()].find((it) => it === document.activeElement);
    const [wasCalled, wasDialog] = [active?.textContent, this.root.hasAttribute("role")];
    const fresh = this.#reconcile(all, active);
    set(this.root, "role", isDialog ? "dialog" : null);
    set(this.root, "aria-label", isDialog ? all[0]?.label : null);
    if (isDialog && !wasDialog) this.#opener = active?.dataset.id;

    // Someone at the keyboard whose control has gone is taken to what came of it, and reads on from there.
    const isLost = active && (!active.isConnected || active.textContent !== wasCalled);
    const news = all.find((it) => it.kind === "news");
    const isNews = news && news.label !== this.#news;
    if (news) this.#news = news.label;
    if (isNews && isLost) {
      this.#find(news.id)?.focus({ preventScroll: true });
    } else if (isNews) {
      this.herald.textContent = news.label;
    } else if (active?.isConnected === false) {
      const first = fresh.find((it) => it.matches("[role=heading]")) ?? fresh.find((it) => it.tabIndex === 0);
      const back = wasDialog && !isDialog ? this.#find(this.#opener) : undefined;
      (back ?? first ?? this.#find(news?.id) ?? this.root.parentElement)?.focus({ preventScroll: true });
    }
  }

  /**
   * Returns the elements that are new.
   * @param {Mirrored[]} all
   * @param {HTMLElement | undefined} active It is never moved, as that would take its focus.
   */
  #reconcile(all, active) {
    const [before, title] = [this.#elements, all.find((it) => it.kind === "heading")];
    /** @type {HTMLElement[]} */
    const fresh = [];
    this.#elements = new Map();
    for (const one of all) {
      const key = `${one.kind} ${one.id}`;
      const element = before.get(key) ?? make(one);
      if (!before.delete(key)) fresh.push(element);
      dress(element, one);
      if (one.kind === "heading") set(element, "aria-level", one === title ? "1" : "2");
      this.#elements.set(key, element);
    }
    before.forEach((gone) => gone.remove());
    let next = this.root.firstElementChild;
    for (const element of this.#elements.values()) {
      if (element === next || element === active) next = element.nextElementSibling;
      else this.root.insertBefore(element, next);
    }
    return fresh;
  }

  /** @param {string | undefined} id */
  #find(id) {
    return [...this.#elements.values()].find((it) => it.dataset.id === id);
  }
}

/** @param {Mirrored} one */
function make({ kind, id }) {
  const [tag, attributes] = MAKES[kind];
  const element = document.createElement(tag);
  Object.entries({ ...attributes, dir: "auto" }).forEach(([name, value]) => set(element, name, value));
  Object.assign(element.dataset, { id, kind });
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Mirrored} one
 */
function dress(element, { kind, label, value, description, is_pressed, is_disabled, place }) {
  if (element instanceof HTMLInputElement) {
    set(element, "aria-label", label);
    set(element, "placeholder", label);
    if (element !== document.activeElement) element.value = value ?? "";
  } else if (kind === "slider" || kind === "picture" || kind === "scene") {
    set(element, "aria-label", label);
    set(element, "aria-valuenow", value);
  } else {
    // Screen readers pass over the description of what is only text.
    const more = element instanceof HTMLButtonElement ? value : description;
    const words = more ? `${label}: ${more}` : label;
    if (element.textContent !== words) element.textContent = words;
  }
  set(element, "aria-pressed", is_pressed === null ? null : String(is_pressed));
  set(element, "aria-disabled", is_disabled && element instanceof HTMLButtonElement ? "true" : null);
  set(element, "class", place ? null : "away");
  const [left, top, width, height] = place?.map((it) => `${it}px`) ?? ["", "", "", ""];
  Object.assign(element.style, { left, top, width, height });
}

/**
 * Only if it differs, since a screen reader may tell of every change.
 * @param {Element} element
 * @param {string} name
 * @param {string | null | undefined} value
 */
function set(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
