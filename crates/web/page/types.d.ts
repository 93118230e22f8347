/** The functions of `src/lib.rs`. */
type Job =
  | "choices"
  | "lesson"
  | "hint"
  | "judge"
  | "cases"
  | "sample"
  | "read"
  | "check"
  | "compare"
  | "steps"
  | "solve"
  | "play";

declare const wasm_bindgen: Record<Job, (...texts: string[]) => string> & {
  initSync(options: { module: ArrayBuffer }): void;
};
