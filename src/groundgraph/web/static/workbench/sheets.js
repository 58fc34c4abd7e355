// Fact sheets: each passage of the knowledge base beside what was read from it, for a reviewer to confirm or correct.
import { debounced, h, jumpTo } from "../shared/dom.js";
import { entryList, markEntry } from "../shared/list.js";
import { passageView } from "../shared/passage.js";
import { label, t, translated } from "../shared/words.js";
import { addressOf, amend, remember } from "./address.js";
import { language, load, notice, requestJson, show } from "./api.js";
import { form, input } from "./forms.js";
import { factButton, KNOWLEDGE, rulingList } from "./ruling.js";

const MOST_LISTED = 200;
const TONES = {
  in_doubt: "uncertain",
  struck: "rejected",
  corrected: "rejected",
  confirmed: "supported",
  added: "supported",
};

export function sheetsSection(setup, parameters) {
  const place = { show: "sheets", search: parameters.get("search") ?? "" };
  const [list, detail] = [entryList(t("knowledge_sheets")), h("div.detail")];

  function open(passage, record = remember) {
    record(addressOf("knowledge", { ...place, passage }));
    markEntry(list, passage);
    const again = () => open(passage, amend).then(() => jumpTo(detail, { scroll: false }));
    return load(detail, async () =>
      sheetView(setup, await requestJson("sheet", { query: { id: passage, ...language() } }), again),
    );
  }

  const entryOf = ({ passage, name, title, source_id: source, source_version: version }) =>
    h(
      "button.entry",
      { type: "button", value: passage, onclick: () => open(passage) },
      h("span.line", h("b", title ?? name)),
      h("span.gist", [source, version && t("version", { version })].filter(Boolean).join(" · ")),
    );

  async function search(chosen) {
    await load(list, async (isWanted) => {
      const query = { search: place.search.trim(), limit: MOST_LISTED };
      const { total, passages } = await requestJson(`${KNOWLEDGE}passages`, { query });
      chosen ??= passages[0]?.passage;
      if (isWanted() && chosen) open(chosen, amend);
      else if (isWanted()) show(detail, h("p.empty", t(query.search ? "no_passage_matches" : "no_passages")));
      return [passages.map(entryOf), total > passages.length && h("p.more", t("narrow"))];
    });
    markEntry(list, chosen);
  }

  function searched() {
    if (!list.isConnected) return;
    remember(addressOf("knowledge", place), "search");
    search();
  }

  search(parameters.get("passage"));
  return [
    form(
      "form.controls",
      searched,
      input(place, "search", t("search"), { type: "search", maxlength: 200, changed: debounced(searched) }),
    ),
    h("div.split", list, detail),
  ];
}

function sheetView(setup, sheet, changed) {
  const { passage, parts, unread, rulings } = sheet;
  const facts = sheet.facts.map((fact) => ({ ...fact, value: translated(fact.value) }));
  const listing = sheet.listings.find(({ current }) => current) ?? sheet.listings[0];
  const evidence = { ...listing, id: listing?.name ?? passage.slice(0, 8), parts: Object.entries(parts) };
  const toneOf = ({ state }) => TONES[state] ?? "accent";
  const fieldOf = ({ field }) => (field === "amount" ? t("an_amount") : label("field", field));
  const highlights = [
    ...facts.map((fact) => ({ ...fact, key: fact.id, tone: toneOf(fact), name: fieldOf(fact) })),
    ...unread.map((words) => ({
      ...words,
      key: "unread",
      tone: "note",
      name: label("word", "unread_words"),
    })),
  ];
  const factRow = (fact) =>
    h(
      "li.fact",
      { "data-field": fact.field },
      h(
        "p.actions",
        h("b", fieldOf(fact)),
        h("span.muted.grow", fact.exercise ?? label("word", "any_exercise")),
        h("span.tag", { "data-tone": toneOf(fact) }, t(`fact_${fact.state}`)),
      ),
      h(["struck", "corrected"].includes(fact.state) ? "del" : "p", { dir: "auto" }, fact.value),
      h(
        "p.actions",
        h("q.muted.grow", { dir: "auto" }, fact.text),
        fact.state !== "added" && factButton(setup, { passage, fact, evidence: [evidence] }, changed),
      ),
      fact.doubt && !fact.ruling && h("p.muted", label("doubt", fact.doubt.replaceAll(" ", "_"))),
    );
  const exercise = facts.find((fact) => fact.exercise)?.exercise ?? parts.title;
  return h(
    "section.card.stacked.sheet",
    h("h2", { dir: "auto" }, parts.title ?? evidence.id),
    listing && !listing.current && notice("degraded", t("passage_is_retired")),
    h(
      "div.halves.even",
      passageView(evidence, highlights),
      h(
        "div.stacked",
        facts.length ? h("ul.rows", facts.map(factRow)) : h("p.muted", label("word", "nothing_found")),
        h("div", factButton(setup, { passage, exercise, evidence: [evidence] }, changed)),
      ),
    ),
    rulings.length > 0 && [h("h3.divided", t("knowledge_rulings")), rulingList(setup, rulings, changed)],
  );
}
