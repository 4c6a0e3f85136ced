// Where progress goes: a SCORM 1.2 learning system if there is one, or else the browser's storage.

/** A page that is still here this many milliseconds after it was about to go has stayed. */
const LEAVING = 2000;

/** @returns {LearningSystem} */
export function connect() {
  const api = find(window) ?? find(window.opener) ?? find(topOpener());
  if (!api) return local();
  if (!isTrue(api.LMSInitialize(""))) throw new Error("LMSInitialize was refused");
  let [isOpen, isLeaving] = [true, false];
  /** @type {(call: () => unknown) => unknown} */
  const attempt = (call) => {
    try {
      return isOpen ? call() : "";
    } catch {
      return "";
    }
  };
  return {
    isLocal: false,
    get: (element) => String(attempt(() => api.LMSGetValue(element)) ?? ""),
    set: (element, value) => isTrue(attempt(() => api.LMSSetValue(element, value))),
    // Browsers block a system's requests while a page is going. Finishing commits by a way that they allow.
    commit: () => isLeaving || isTrue(attempt(() => api.LMSCommit(""))),
    expectToLeave() {
      isLeaving = true;
      setTimeout(() => (isLeaving = false), LEAVING);
    },
    finish() {
      attempt(() => api.LMSFinish(""));
      isOpen = false;
    },
  };
}

/** @param {unknown} answer */
function isTrue(answer) {
  return String(answer) === "true";
}

/**
 * In this window or one around it.
 * @param {Window | null} place
 * @returns {ScormApi | null}
 */
function find(place) {
  if (!place) return null;
  try {
    if (place.API?.LMSInitialize) return place.API;
  } catch {
    // It is another site's, but one further out may be ours.
  }
  return place.parent === place ? null : find(place.parent);
}

/** @returns {Window | null} */
function topOpener() {
  return window.top === window ? null : window.top?.opener;
}

/** @returns {LearningSystem} */
function local() {
  const key = `peoplekit:${location.pathname.replace(/index\.html$/, "")}`;
  /** @type {Record<string, unknown>} */
  const values = {};
  try {
    Object.assign(values, JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    // With no storage the mission still plays, and the first commit says that nothing is saved.
  }
  return {
    isLocal: true,
    get: (element) => String(values[element] ?? ""),
    set(element, value) {
      values[element] = value;
      return true;
    },
    commit() {
      try {
        localStorage.setItem(key, JSON.stringify(values));
        return true;
      } catch {
        return false;
      }
    },
    expectToLeave() {},
    finish() {},
  };
}
