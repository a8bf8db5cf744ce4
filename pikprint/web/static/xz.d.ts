// The build takes it from package.json.
declare module "xz-decompress" {
  export const XzReadableStream: new (packed: ReadableStream) => ReadableStream;
}
