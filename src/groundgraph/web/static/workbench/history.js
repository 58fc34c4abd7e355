// The published revisions of the terms. A rollback is reviewed and published like any other change.
import { h } from "../shared/dom.js";
import { localTime, t } from "../shared/words.js";
import { addressOf } from "./address.js";
import { language, load, requestJson } from "./api.js";
import { changeList, review } from "./review.js";

const historyAddress = (values) => addressOf("ontology", { show: "history", ...values });

export function historySection(setup, parameters) {
  if (!setup.has_store) return h("p.empty", t("no_store"));
  const number = parameters.get("rollback");
  if (number) {
    const ask = () => requestJson("review/rollback", { json: {}, query: { number, ...language() } });
    return [h("h2", t("rolling_back", { number })), h("p.muted", t("rollback_about")), review(setup, ask)];
  }
  const section = h("div.stacked");
  load(section, async () => {
    const revisions = await requestJson("revisions", {
      query: { before: parameters.get("before"), ...language() },
    });
    if (!revisions.length) return h("p.empty", t("nothing_published"));
    const before = revisions.at(-1).number;
    return [
      revisions.map(revisionView),
      before > 1 && h("a", { href: historyAddress({ before }) }, t("earlier_revisions")),
    ];
  });
  return section;
}

function revisionView({ number, author, reason, published_at: published, undoes, changes }) {
  return h(
    "article.card.stacked.changes.revision",
    h(
      "div.actions",
      h("h2", t("revision_number", { number })),
      undoes && h("span.tag", t("undoes", { number: undoes })),
      h("span.muted.grow", `${author} · ${localTime(published)}`),
      h("a.button", { href: historyAddress({ rollback: number }) }, t("roll_back")),
    ),
    h("p.question", { dir: "auto" }, reason),
    changeList(changes),
  );
}
