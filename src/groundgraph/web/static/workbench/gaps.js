// What stored runs said that no term covers, each where it was said, and the way to make it an alias.
import { debounced, fill, h, inBatches, jumpTo } from "../shared/dom.js";
import { label, showMore, t } from "../shared/words.js";
import { addressOf, runAddress } from "./address.js";
import { button, downloadButton, load, requestJson } from "./api.js";
import { addEdit, draft, dropEdit, editInWords, namesOf } from "./draft.js";
import { input } from "./forms.js";

const TERMS_OFFERED = 5;
// Where a gap of each kind would be a new term.
const TABLES = {
  action: "actions",
  finding: "findings",
  goal: "goals",
  phrase: "units",
  harmless: "harmless",
};

export function gapsSection({ has_store: hasStore }) {
  if (!hasStore) return h("p.empty", t("no_store"));
  const section = h("section.stacked.gaps");
  load(section, async () => {
    const { runs, gaps } = await requestJson("gaps");
    if (!gaps.length) return h("p.empty", t("no_gaps", { count: runs }));
    const download = downloadButton(t("download_gaps"), "gaps.xlsx", "gaps.xlsx");
    return [
      h("div.actions", h("p.grow", t("gaps_about", { count: runs })), download),
      inBatches(gaps, 20, gapView, showMore),
    ];
  });
  return section;
}

function sightingView({ run_id: id, claim, evidence_id: evidence, passage }) {
  return h(
    "dl",
    [
      h("dt", t("column_claim")),
      h(
        "dd",
        { dir: "auto" },
        claim.map(([field, text]) => h("p", h("span.muted", label("field", field), " "), text)),
      ),
    ],
    [h("dt", `${t("evidence")} ${evidence}`), h("dd.claimed", { dir: "auto" }, passage)],
    [h("dt", t("column_run")), h("dd", h("a", { href: runAddress(id) }, id))],
  );
}

function gapView({ phrase, kind, count, examples, nearest, suggested, sighting }) {
  const [settling, offered, typed] = [h("div.stacked"), h("div.chips"), { search: "" }];

  function draw() {
    const edit = draft.edits.find((one) => one.operation === "add_alias" && one.value === phrase);
    const undo = button(t("undo"), () => changed(dropEdit(edit)), "link");
    if (edit)
      return fill(settling, h("p.actions.pending", t("in_the_draft", { edit: editInWords(edit) }), undo));
    const newTerm = h(
      "a",
      { href: addressOf("ontology", { new: TABLES[kind], name: phrase }) },
      t("make_it_a_term"),
    );
    const box = input(typed, "search", t("means_exactly"), {
      type: "search",
      maxlength: 200,
      placeholder: t("search_terms"),
      changed: debounced(offer),
    });
    offer();
    return fill(settling, box, offered, h("p.muted", t("nearest_is_no_advice"), " ", newTerm));
  }

  const changed = () => jumpTo(draw(), { scroll: false });

  function offer() {
    const choice = (summary) => {
      const what = summary.kind === "class" ? t("a_class") : t(`table_${summary.table}`);
      const paired = !typed.search.trim() && suggested.includes(summary.term) && ` · ${t("named_beside_it")}`;
      const choose = () => changed(addEdit(summary, { operation: "add_alias", value: phrase }));
      return button([namesOf(summary)[0], " ", h("small.muted", what, paired)], choose);
    };
    load(offered, async () => {
      const found = typed.search.trim() ? await requestJson("terms", { query: typed }) : nearest;
      return found.slice(0, TERMS_OFFERED).map(choice);
    });
  }

  return h(
    "article.card.stacked.gap-card",
    h(
      "div.actions",
      h("h2", { dir: "auto" }, phrase),
      h("span.tag", t(`gap_${kind}`)),
      h("span.muted", t("runs_found", { count })),
    ),
    h("div.halves", sighting ? sightingView(sighting) : h("p", examples[0]), draw()),
  );
}
