// Does one job, away from the page's thread. The build puts wasm-bindgen's bindings before this.

/** @param {MessageEvent<{wasm: ArrayBuffer, job: Job, texts: Typed[]}>} event */
self.onmessage = ({ data: { wasm, job, texts } }) => {
  wasm_bindgen.initSync({ module: wasm });
  self.postMessage(wasm_bindgen[job](...texts));
};
