/* tslint:disable */
/* eslint-disable */

export class Course {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Takes an `Input` and returns an `Output`, both as JSON.
     */
    frame(input: string): string;
    /**
     * Saves at once, since the page may be about to go.
     */
    keep(): void;
    /**
     * Goes on by conversation alone, on a fresh canvas, when the browser has taken the GPU away.
     */
    lose_gpu(canvas: HTMLCanvasElement): void;
    /**
     * `languages` are those that the trainee would like, the first most.
     */
    static open(bundle: Uint8Array | number[], canvas: HTMLCanvasElement, records: LearningSystem, languages: string[]): Promise<Course>;
}

/**
 * The events and the result of some moves, both as JSON, by which this build is checked against the desktop's.
 */
export function replay(bundle: Uint8Array | number[], attempt: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_course_free: (a: number, b: number) => void;
    readonly course_frame: (a: number, b: number, c: number) => [number, number, number, number];
    readonly course_keep: (a: number) => void;
    readonly course_lose_gpu: (a: number, b: any) => [number, number];
    readonly course_open: (a: number, b: number, c: any, d: any, e: number, f: number) => any;
    readonly replay: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly wasm_bindgen__convert__closures_____invoke__h3282d4c25532c8f2: (a: number, b: number, c: any, d: any) => void;
    readonly wasm_bindgen__convert__closures_____invoke__hed81c46942cf7ee6: (a: number, b: number, c: any) => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_destroy_closure: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
