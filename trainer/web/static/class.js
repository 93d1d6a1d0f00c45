// The class's pages: the roll keeps itself up to date, and a report can be printed.
"use strict";

const EVERY = 3000; // milliseconds
const roll = document.getElementById("roll");
let shown = "";

async function refresh() {
  if (!document.hidden) {
    const stale = document.getElementById("stale");
    try {
      const response = await fetch(roll.dataset.from, { signal: AbortSignal.timeout(30000) });
      if (response.ok) show(await response.text());
      stale.hidden = response.ok;
    } catch {
      stale.hidden = false;
    }
  }
  setTimeout(refresh, EVERY);
}

function show(html) {
  // A link that is replaced under a pressed finger loses its click.
  if (html === shown || roll.matches(":active")) return;
  const focused = roll.contains(document.activeElement) && document.activeElement.href;
  roll.innerHTML = shown = html;
  [...roll.querySelectorAll("a")].find((link) => link.href === focused)?.focus({ preventScroll: true });
}

if (roll) setTimeout(refresh, EVERY);
document.getElementById("print")?.addEventListener("click", () => print());
