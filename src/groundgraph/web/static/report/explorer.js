// The filters, the list of matching runs, and the run that is open.
import { debounced, dropdown, fill, h, inBatches, jumpTo, onTyped } from "../shared/dom.js";
import { entryList } from "../shared/list.js";
import { gistOf, runEntry, runView } from "../shared/run.js";
import { say, showMore, t } from "../shared/words.js";
import { matching } from "./facets.js";

const ENTRIES_AT_A_TIME = 100;

/** `state` holds `chosen`, `search`, `figure` and the `open` run, and outlives a change of language. */
export function explorer(runs, facets, sides, state) {
  const [controls, count, list, detail] = [
    h("div.controls"),
    h("span.muted", { role: "status" }),
    entryList(t("runs")),
    h("div.detail"),
  ];

  function open(view, entry) {
    state.open = view;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    entry?.setAttribute("aria-current", "true");
    fill(detail, view ? runView(view, sides) : h("p.empty", t("no_match")));
  }

  function entryOf(view) {
    const verdicts = [view.report, view.other].filter(Boolean).map((report) => report.verdict);
    const onclick = () => {
      open(view, entry);
      if (detail.getBoundingClientRect().top < 0) detail.scrollIntoView();
    };
    const entry = runEntry(view.report.run_id, verdicts, gistOf(view), { onclick });
    if (view === state.open) entry.setAttribute("aria-current", "true");
    return entry;
  }

  function drawList() {
    const found = matching(runs, facets, state);
    open(found.includes(state.open) ? state.open : found[0]);
    fill(count, t("runs_shown", { count: found.length, total: runs.length }));
    fill(list, inBatches(found, ENTRIES_AT_A_TIME, entryOf, showMore));
  }

  function filterOf({ key, title, name, counts }) {
    // The other side of a comparison may have no run with the chosen value.
    const values = new Set([...counts.map(({ value }) => value), state.chosen.get(key)].filter(Boolean));
    const options = [["", t("all")], ...[...values].map((value) => [value, name(value)])];
    return dropdown(key, title(), options, state.chosen.get(key) ?? "", (value) => {
      if (value) state.chosen.set(key, value);
      else state.chosen.delete(key);
      drawList();
    });
  }

  const isShown = ({ key, counts }) => counts.length > 0 || state.chosen.has(key);
  const counted = h("span.tag.side.figure");

  function draw() {
    const searched = debounced(() => {
      state.search = search.value;
      drawList();
    });
    const search = h("input", {
      type: "search",
      value: state.search,
      placeholder: t("search_runs"),
    });
    onTyped(search, searched);
    const clear = h("button.link", { type: "button", onclick: () => choose([]) }, t("clear_filters"));
    fill(
      controls,
      h("label.control.grow", h("span", t("search")), search),
      facets.filter(isShown).map(filterOf),
      clear,
    );
    fill(counted, state.figure && t("counted_in", { figure: state.figure.names.map(say).join(" · ") }));
    drawList();
  }

  /** Lists the runs that pass these `[key, value]` filters and, given a `figure`, have its mark. */
  function choose(filters, figure) {
    Object.assign(state, { chosen: new Map(filters), search: "", figure });
    draw();
    jumpTo(element);
  }

  const element = h(
    "section.explorer",
    h("h2", t("runs"), count, counted),
    controls,
    h("div.split", list, detail),
  );
  draw();
  return { element, choose };
}
