// Unpacks one part of the download, away from the page's thread.

import initialise, { unpack } from "./unpack.js";

onmessage = async ({ data }) => {
  try {
    await initialise({ module_or_path: new URL("unpack_bg.wasm", import.meta.url) });
    const bytes = unpack(new Uint8Array(data));
    postMessage({ bytes }, [bytes.buffer]);
  } catch (error) {
    postMessage({ error: error.message });
  }
};
