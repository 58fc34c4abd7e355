// A list of `.entry` buttons that is one stop for Tab. The arrow keys, Home and End move through it.
import { h } from "./dom.js";

export function entryList(name) {
  const list = h("nav.entries", { "aria-label": name });
  const stops = () => [...list.querySelectorAll("button")];

  function keepOneStop() {
    const all = stops();
    const stop = all.find((one) => one.ariaCurrent) ?? all[0];
    for (const one of all) one.tabIndex = one === stop ? 0 : -1;
  }

  list.addEventListener("keydown", (event) => {
    const all = stops();
    const at = all.indexOf(event.target);
    const next = all[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
    if (next.matches(".entry")) next.click();
  });
  new MutationObserver(keepOneStop).observe(list, {
    childList: true,
    subtree: true,
    attributeFilter: ["aria-current"],
  });
  return list;
}

/** Marks the entry with this `value` as the open one. */
export function markEntry(list, value) {
  for (const entry of list.querySelectorAll(".entry"))
    entry.ariaCurrent = entry.value === value ? "true" : null;
}
