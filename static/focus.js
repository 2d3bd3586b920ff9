// Keeps a keyboard user's place when the control that they are on is removed or disabled.

const CONTROLS = ':is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"])';

/** The focused control, then each of its ancestors with the control's place among those within it. */
let trail = /** @type {{ control: Element, ancestors: [Element, number][] } | undefined} */ (undefined);

/** @param {Element} holder */
const controlsIn = (holder) =>
  /** @type {HTMLElement[]} */ ([...holder.querySelectorAll(CONTROLS)]).filter((control) => control.offsetParent);

const watcher = new MutationObserver(() => {
  if (!trail || (trail.control.isConnected && !trail.control.matches(':disabled'))) return;
  const { control, ancestors } = trail;
  forget();
  if (document.activeElement !== document.body && document.activeElement !== control) return;
  for (const [ancestor, place] of ancestors) {
    const controls = ancestor.isConnected ? controlsIn(ancestor) : [];
    if (controls.length) return controls[Math.min(place, controls.length - 1)].focus({ preventScroll: true });
  }
});

function forget() {
  trail = undefined;
  watcher.disconnect();
}

addEventListener('pointerdown', forget);
addEventListener('focusin', remember);
// A control that was clicked may then be worked by its keys.
addEventListener('keydown', () => trail ?? remember(), true);

function remember() {
  const control = document.activeElement;
  const main = control?.closest('main');
  if (!main || !control?.matches(':focus-visible')) return forget();
  const earlier = controlsIn(main).filter((other) => other.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING);
  trail = { control, ancestors: [] };
  for (let ancestor = control.parentElement; ancestor && main.contains(ancestor); ancestor = ancestor.parentElement) {
    const holder = ancestor;
    trail.ancestors.push([holder, earlier.filter((other) => holder.contains(other)).length]);
  }
  watcher.observe(main, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
