// Unpacks zip and gzip archives with the browser's own decompression.

/** Why an archive gave no text. The Go program has words for each. */
class ArchiveError extends Error {}

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{ name: string, encrypted: boolean, open(): ReadableStream<Bytes> }} Member */

/**
 * Returns the chess files in an archive, one after another.
 *
 * @param {Bytes} archive
 * @param {number} limit The most bytes that may come out.
 * @returns {Promise<Bytes>}
 */
export async function unpack(archive, limit) {
  try {
    const files = archive[0] === 0x1f ? [() => gunzip([archive])] : chessFiles(members(archive));
    /** @type {BlobPart[]} */
    const parts = [];
    let size = 0;
    for (const open of files) {
      if (parts.length > 0) parts.push("\n\n");
      /** @type {Bytes[]} */
      const chunks = [];
      const reader = open().getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        size += chunk.value.length;
        if (size > limit) {
          await reader.cancel();
          throw new ArchiveError("too-large");
        }
        chunks.push(chunk.value);
      }
      parts.push(await joinable(new Blob(chunks)));
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  } catch (error) {
    throw error instanceof ArchiveError ? error : new ArchiveError("damaged");
  }
}

/**
 * UTF-16 cannot be joined to other text as it is.
 *
 * @param {Blob} file
 */
async function joinable(file) {
  const mark = new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark];
  return encoding ? new TextDecoder(encoding).decode(await file.arrayBuffer()) : file;
}

/** @param {BlobPart[]} parts */
function gunzip(parts) {
  return new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"));
}

/** @param {Member[]} all */
function chessFiles(all) {
  const named = (/** @type {RegExp} */ pattern) => all.filter(({ name }) => pattern.test(name) && !/(^|\/)\._/.test(name));
  if (named(/^(\[Content_Types\]\.xml|content\.xml)$/).length > 0) throw new ArchiveError("word");
  // A text file beside a PGN is only its read-me.
  let files = named(/\.(pgn|epd|fen)$/i);
  if (files.length === 0 && named(/\.(2?cb[hvfz]|cbone)$/i).length > 0) throw new ArchiveError("chessbase");
  if (files.length === 0) files = named(/(\.(txt|csv)|(^|\/)[^./]+)$/i);
  if (files.length === 0) throw new ArchiveError("no-pgn");
  if (files.some(({ encrypted }) => encrypted)) throw new ArchiveError("encrypted");
  return files.map(({ open }) => open);
}

/**
 * Reads a zip's central directory, as PKWARE's APPNOTE lays it out. A damaged one throws.
 *
 * @param {Bytes} zip
 * @returns {Member[]}
 */
function members(zip) {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const u16 = (/** @type {number} */ at) => view.getUint16(at, true);
  const u32 = (/** @type {number} */ at) => view.getUint32(at, true);

  let end = zip.length - 22;
  while (u32(end) !== 0x06054b50) end--;
  let next = u32(end + 16);
  return Array.from({ length: u16(end + 10) }, () => {
    const entry = next;
    if (u32(entry) !== 0x02014b50) throw new ArchiveError("damaged");
    next += 46 + u16(entry + 28) + u16(entry + 30) + u16(entry + 32);
    const open = () => {
      const header = u32(entry + 42);
      const start = header + 30 + u16(header + 26) + u16(header + 28);
      const data = zip.subarray(start, start + u32(entry + 20));
      if (u16(entry + 10) === 0) return new Blob([data]).stream();
      if (u16(entry + 10) !== 8) throw new ArchiveError("method");
      // Framed as gzip, with the directory's checksum and size, so that the browser checks both.
      const frame = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);
      return gunzip([frame, data, zip.subarray(entry + 16, entry + 20), zip.subarray(entry + 24, entry + 28)]);
    };
    const name = new TextDecoder().decode(zip.subarray(entry + 46, entry + 46 + u16(entry + 28)));
    return { name, encrypted: (u16(entry + 8) & 1) === 1, open };
  });
}
