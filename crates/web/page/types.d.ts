/** The functions of `src/lib.rs`. */
type Job = "sample" | "read" | "check" | "compare" | "hint" | "solve" | "play";

declare const wasm_bindgen: Record<Job, (...texts: string[]) => string> & {
  initSync(options: { module: ArrayBuffer }): void;
};
