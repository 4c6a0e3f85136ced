// What passes between the page and the player. `src/web` has the twins of these.

interface Input {
  size: [number, number];
  pixels_per_point: number;
  seconds: number;
  is_dark: boolean;
  events: InputEventData[];
}

type InputEventData =
  | { kind: "point" | "scroll"; x: number; y: number }
  | { kind: "press"; x: number; y: number; is_down: boolean }
  | { kind: "leave" }
  | { kind: "key"; key: string; is_down: boolean; is_repeat: boolean }
  | { kind: "focus"; id: string | null }
  | { kind: "click"; id: string }
  | { kind: "type"; id: string; text: string };

interface Output extends Reflection {
  delay: number;
  cursor: string;
  title: string;
  language: string;
  is_right_to_left: boolean;
  alert: string | null;
  errands: Errand[];
}

interface Reflection {
  elements: Mirrored[] | null;
  is_dialog: boolean;
  focus: string | null;
}

interface Mirrored {
  id: string;
  kind: "heading" | "text" | "news" | "button" | "picker" | "field" | "slider" | "picture" | "scene";
  label: string;
  value: string | null;
  description: string | null;
  is_pressed: boolean | null;
  is_disabled: boolean;
  place: [number, number, number, number] | null;
}

interface Cue {
  path: string | null;
  words: string;
  language: string;
}

type Errand =
  | ({ kind: "speak" } & Cue)
  | { kind: "hush" }
  | { kind: "download"; name: string; text: string }
  | { kind: "close"; words: string };

interface LearningSystem {
  isLocal: boolean;
  get(element: string): string;
  set(element: string, value: string): boolean;
  commit(): boolean;
  expectToLeave(): void;
  finish(): void;
}

/** The run-time API of SCORM 1.2. Some systems return booleans or numbers where it asks for text. */
interface ScormApi {
  LMSInitialize(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
}

interface Window {
  API?: ScormApi;
}
