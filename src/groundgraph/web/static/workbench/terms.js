// Lists of terms beside the one that is open: those that a search finds, and those that nobody has signed off.
import { debounced, dropdown, fill, h, inBatches, jumpTo } from "../shared/dom.js";
import { entryList, markEntry } from "../shared/list.js";
import { showMore, t } from "../shared/words.js";
import { addressOf, amend, redraw, remember } from "./address.js";
import { load, requestJson, show } from "./api.js";
import { namesOf } from "./draft.js";
import { form, input } from "./forms.js";
import { newTermView, TABLES, termView } from "./term.js";

/** `place` holds what the address says besides the open term. */
function browser(setup, place) {
  const [list, detail] = [entryList(t("ontology_terms")), h("div.detail")];

  function open(term, record = remember) {
    record(addressOf("ontology", { ...place, term }));
    markEntry(list, term);
    return load(detail, () => termView(setup, term));
  }

  function entryOf(summary, tag, gist) {
    const [name, ...others] = namesOf(summary);
    return h(
      "button.entry",
      { type: "button", value: summary.term, onclick: () => open(summary.term) },
      h("span.line", h("b", name), h("span.tag", tag)),
      h("span.gist", [...others, gist].filter(Boolean).join(" · ")),
    );
  }

  return { list, detail, open, entryOf };
}

export function termsSection(setup, parameters) {
  const place = { search: parameters.get("search") ?? "" };
  const { list, detail, open, entryOf } = browser(setup, place);

  async function search(chosen) {
    await load(list, async (isWanted) => {
      const found = place.search.trim() ? await requestJson("terms", { query: place }) : [];
      if (!chosen && isWanted()) {
        if (found.length) open((chosen = found[0].term), amend);
        else show(detail, h("p.empty", t(place.search.trim() ? "no_term" : "terms_hint")));
      }
      const alias = (summary) => !namesOf(summary).includes(summary.matched) && summary.matched;
      return found.map((summary) => entryOf(summary, t(`table_${summary.table}`), alias(summary)));
    });
    markEntry(list, chosen);
  }

  function searched() {
    if (!list.isConnected) return;
    remember(addressOf("ontology", place), "search");
    search();
  }

  const [linked, table] = [parameters.get("term"), parameters.get("new")];
  if (linked) open(linked, amend);
  else if (table)
    load(detail, () => newTermView(table, parameters.get("name") ?? "")).then(() => jumpTo(detail));
  search(linked ?? table);
  const box = input(place, "search", t("search"), {
    type: "search",
    maxlength: 200,
    placeholder: t("search_terms"),
    changed: debounced(searched),
  });
  const add = h("a.button.level", { href: addressOf("ontology", { new: "actions" }) }, t("new_term"));
  return [form("form.controls", searched, box, add), h("div.split", list, detail)];
}

export function unreviewedSection(setup, parameters) {
  const place = {
    show: "unreviewed",
    table: TABLES.find((name) => name === parameters.get("table")) ?? "actions",
  };
  const { list, detail, open, entryOf } = browser(setup, place);
  const section = h("div.stacked");
  load(section, async (isWanted) => {
    const { runs, terms } = await requestJson("unreviewed", { query: { table: place.table } });
    const entry = ({ summary, runs: count, reviewer }) =>
      entryOf(summary, t("runs_found", { count }), reviewer && t("changed_since", { reviewer }));
    fill(list, inBatches(terms, 100, entry, showMore));
    const term = parameters.get("term") ?? terms[0]?.summary.term;
    if (term && isWanted()) open(term, amend);
    return [h("p.muted", t("unreviewed_about", { count: terms.length, runs })), h("div.split", list, detail)];
  });
  const choose = (table) => {
    remember(addressOf("ontology", { ...place, table }));
    redraw();
  };
  const options = TABLES.map((name) => [name, t(`table_${name}`)]);
  return [h("div.controls", dropdown("table", t("column_kind"), options, place.table, choose)), section];
}
