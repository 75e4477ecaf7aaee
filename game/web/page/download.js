// Fetches the parts that `manifest.js` lists. They are compressed already, so that they are small from
// any host. Their checksums make a part that is cut short or damaged fail as it is unpacked.

import * as game from "./game.js";

/** Returns a part's unpacked bytes. `count` is called with the size of each piece that arrives. */
export async function fetchPart({ file }, count = () => {}) {
  const worker = new Worker(new URL("unpack-worker.js", import.meta.url), { type: "module" });
  const answer = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ error: "the program that unpacks it couldn't be loaded" });
  });
  try {
    const response = await fetch(new URL(file, import.meta.url));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, output) {
        count(chunk.length);
        output.enqueue(chunk);
      },
    });
    const packed = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    worker.postMessage(packed, [packed]);
    const { bytes, error } = await answer;
    if (error) throw new Error(error);
    return bytes;
  } catch (error) {
    throw new Error(`${file}: ${error.message}`);
  } finally {
    worker.terminate();
  }
}

/** Gives the game a pack's files, which lie end to end in it. */
export function addPack({ files }, bytes) {
  let start = 0;
  for (const [path, length] of Object.entries(files)) {
    game.addData(path, bytes.subarray(start, (start += length)));
  }
}
