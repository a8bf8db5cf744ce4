// Reads what packing.py writes.

/**
 * @param {Blob} pack
 * @param {new (packed: ReadableStream) => ReadableStream} [Xz] For the packs that are not gzip.
 */
export async function filesIn(pack, Xz) {
  const isGzip = (await pack.slice(0, 1).text()) === "\x1f";
  const stream =
    Xz && !isGzip
      ? new Xz(pack.stream())
      : pack.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  return new Map(sizes.map(([name, size]) => [name, bytes.subarray(start, (start += size))]));
}
