/** The functions of `src/lib.rs`. */
type Job =
  | "choices"
  | "lesson"
  | "hint"
  | "judge"
  | "cases"
  | "starter"
  | "sample"
  | "read"
  | "check"
  | "compare"
  | "steps"
  | "solve"
  | "play";

/** What a job is given: the text of one box, or of several. */
type Typed = string | string[];

declare const wasm_bindgen: Record<Job, (...texts: Typed[]) => string> & {
  initSync(options: { module: ArrayBuffer }): void;
};
