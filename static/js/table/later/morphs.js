// A morph passes over an element that is sent as it was the last time. htmx by itself would not if
// a script had marked it, and taking the marks off and on again has the element restyled.

const morphedTo = new WeakMap(); // an element → its HTML, as it was last sent

htmx.registerExtension("skip-unchanged", {
  htmx_before_morph_node(element, { newNode: { outerHTML } }) {
    if (morphedTo.get(element) === outerHTML) return false;
    morphedTo.set(element, outerHTML);
    return true;
  },
});

// Marks are attributes. An element whose contents have changed, as a form's odds do, is morphed again.
new MutationObserver((changes) => {
  for (const { target } of changes) {
    for (let node = target; node; node = node.parentNode) morphedTo.delete(node);
  }
}).observe(document.getElementById("table"), { childList: true, characterData: true, subtree: true });
