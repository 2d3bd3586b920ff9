// Keeps the page live when the browser translates it.
//
// Chrome's translator takes text nodes out of the page, and puts <font> elements in their place. yew
// goes on using the text nodes. So whenever yew touches one, it is put back, and is translated again.

/**
 * The texts that one element lost at one time, and what took their place.
 * @typedef {{ texts: Node[], fonts: Element[] }} Swap
 */

/** @type {WeakMap<Node, Swap>} */
const swaps = new WeakMap();

/** @param {Node | null} text */
function putBack(text) {
  const swap = text && swaps.get(text);
  if (!swap) return;
  const { texts, fonts } = swap;
  for (const [place, original] of texts.entries()) {
    swaps.delete(original);
    // The translator may join several texts into one. “Show original” puts them back by itself.
    if (!original.parentNode) fonts[Math.min(place, fonts.length - 1)].before(original);
  }
  for (const font of fonts) font.remove();
}

const edits = new MutationObserver((records) => records.forEach(({ target }) => putBack(target)));

let isGuarded = false;

/** yew removes a text, and inserts in front of one, through its parent. That throws if the text is not there. */
function guardParents() {
  if (isGuarded) return;
  isGuarded = true;
  const { insertBefore, removeChild } = Node.prototype;
  Object.assign(Node.prototype, {
    /** @type {(this: Node, node: Node, next: Node | null) => Node} */
    insertBefore(node, next) {
      [node, next].forEach(putBack);
      return insertBefore.call(this, node, next);
    },
    /** @type {(this: Node, node: Node) => Node} */
    removeChild(node) {
      putBack(node);
      return removeChild.call(this, node);
    },
  });
}

/** @param {MutationRecord[]} records */
function noteSwaps(records) {
  /** @type {Map<Node, Swap>} */
  const byParent = new Map();
  for (const { target, addedNodes } of records) {
    for (const node of addedNodes) {
      if (node.nodeName !== 'FONT') continue;
      if (!byParent.has(target)) byParent.set(target, { texts: [], fonts: [] });
      byParent.get(target)?.fonts.push(/** @type {Element} */ (node));
    }
  }
  for (const { target, removedNodes } of records) {
    const swap = byParent.get(target);
    if (!swap) continue;
    guardParents();
    for (const text of [...removedNodes].filter((node) => node instanceof Text && !node.isConnected)) {
      swap.texts.push(text);
      swaps.set(text, swap);
      edits.observe(text, { characterData: true });
    }
  }
}

new MutationObserver(noteSwaps).observe(document.body, { childList: true, subtree: true });
