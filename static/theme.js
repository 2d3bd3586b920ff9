// Light or dark: the system's choice until the student makes one. The page listens here.

const KEY = `chalknet-theme:${location.pathname}`;
const system = matchMedia('(prefers-color-scheme: dark)');

/** @type {string | null} */
let chosen = null;

function apply() {
  document.documentElement.dataset.theme = chosen ?? (system.matches ? 'dark' : 'light');
  dispatchEvent(new Event('chalknet-theme'));
}

try {
  chosen = localStorage.getItem(KEY);
} catch {
  // Storage is blocked, so the choice lasts only as long as the tab.
}

addEventListener('chalknet-toggle-theme', () => {
  chosen = document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark';
  apply();
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // As above.
  }
});
system.addEventListener('change', apply);
apply();
