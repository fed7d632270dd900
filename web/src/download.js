// Fetches the WebAssembly modules. They are packed by the build, since a plain host packs nothing.
// The ending is not `.gz`, which some hosts would mark for the browser to unpack.

/** The module's address and its packed bytes. `onProgress` gets the number of bytes so far. */
export async function download(name, onProgress = () => {}) {
  const url = new URL(`${name}.wasm.gzip`, import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      onProgress(bytes);
      stream.enqueue(chunk);
    },
  });
  return { url, packed: await new Response(response.body.pipeThrough(counter)).blob() };
}

export function unpack(blob) {
  return blob.stream().pipeThrough(new DecompressionStream("gzip"));
}

export function compile({ packed }) {
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(unpack(packed), { headers }));
}
