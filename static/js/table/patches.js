// A push has only the lines of a region that changed: see tables/live/pages/patches.py.

const REFERENCE = /^<=(\d+),(\d+)>$/;

/** A region's new HTML, from its old HTML and a patch. */
export function patched(html, patch) {
  const old = html.split("\n");
  const lines = patch.split("\n").flatMap((line) => {
    const [, start, count] = REFERENCE.exec(line) ?? [];
    return start ? old.slice(+start, +start + +count) : line;
  });
  return lines.join("\n");
}

const CRC_OF_BYTE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit += 1) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** CRC-32, as in patches.py. Over plain HTTP, browsers offer no digest of their own. */
export function checksum(html) {
  return ~new TextEncoder().encode(html).reduce((crc, byte) => CRC_OF_BYTE[(crc ^ byte) & 0xff] ^ (crc >>> 8), -1) >>> 0;
}
