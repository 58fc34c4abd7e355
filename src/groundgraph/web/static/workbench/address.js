// The address holds what a page shows, so that a link, a reload and Back all lead to the same view.
import { h } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** Empty values are left out. */
export function addressOf(page, values = {}) {
  const parameters = String(new URLSearchParams(Object.entries(values).filter(([, value]) => value)));
  return `#${page}${parameters && "?"}${parameters}`;
}

export const runAddress = (id, decision) => addressOf("runs", { id, decision });
export const sheetAddress = (passage) => addressOf("knowledge", { show: "sheets", passage });
export const termAddress = (term) => addressOf("ontology", { term });

/** Adds a step for Back, without drawing the page again. Steps of one `kind` in a row, as in typing, count once. */
export function remember(address, kind = null) {
  if (address === location.hash) return;
  history[kind && history.state === kind ? "replaceState" : "pushState"](kind, "", address);
}

/** Makes the current step more exact. */
export const amend = (address) => history.replaceState(history.state, "", address);

/** Draws the page again, from its address. */
export const redraw = () => void dispatchEvent(new Event("redraw"));

/** `[section, tabs]`: the section of a page that the address names, or else its first, and the links to each. */
export function tabsOf(page, sections, parameters) {
  const section = sections.find((name) => name === parameters.get("show")) ?? sections[0];
  const tab = (show) =>
    h(
      "a",
      { href: addressOf(page, { show }), "aria-current": show === section ? "page" : null },
      t(`${page}_${show}`),
    );
  return [section, h("nav.tabs", { "aria-label": t(`page_${page}`) }, sections.map(tab))];
}
