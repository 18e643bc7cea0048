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
