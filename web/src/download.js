// Fetches the WebAssembly modules. The build compresses them, since a static server may not.

import { keptResponse } from "./offline.js";

const HEADERS = { "Content-Type": "application/wasm" };

/** Compiles a module while it downloads, or from the copy that an earlier visit has unpacked.
 * `files` are what a later visit can use, by address. `onProgress` gets the packed bytes so far. */
export async function download(name, onProgress = () => {}) {
  const url = new URL(`${name}.wasm`, import.meta.url).href;
  const kept = await keptResponse(url);
  if (kept) return { module: await WebAssembly.compileStreaming(kept), files: {} };

  const packedUrl = `${url}.xz`;
  const [response, unpacker] = await Promise.all([fetch(packedUrl), startUnpacker()]);
  if (!response.ok) throw new Error(`${packedUrl}: status ${response.status}`);
  const [packed, unpacked] = [[], []];
  let bytes = 0;
  const unpacking = new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      onProgress(bytes);
      packed.push(chunk);
      unpacked.push(unpacker.push(chunk));
      stream.enqueue(unpacked.at(-1));
    },
    flush: () => unpacker.finish(),
  });
  const source = new Response(response.body.pipeThrough(unpacking), { headers: HEADERS });
  const module = await WebAssembly.compileStreaming(source);
  const files = {
    [packedUrl]: new Response(new Blob(packed)),
    [url]: new Response(new Blob(unpacked), { headers: HEADERS }),
  };
  return { module, files };
}

/** For the smaller files. Their ending is not `.gz`, which some hosts would mark for the browser
 * to unpack. */
export async function fetchGzipped(name) {
  const response = await fetch(new URL(`${name}.gzip`, import.meta.url));
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

async function startUnpacker() {
  const { default: initialise, Unpacker } = await import("./unpacker.js");
  const file = await fetchGzipped("unpacker.wasm");
  await initialise({ module_or_path: await file.arrayBuffer() });
  return new Unpacker();
}
