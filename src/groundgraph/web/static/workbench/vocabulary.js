// The reference beside the editor: the properties of each kind of node, as docs/audit.md lists them.
import { folded, h } from "../shared/dom.js";
import { t } from "../shared/words.js";

const NODES = {
  run: "Run runId configurationId subjectId asOf snapshot day verdict decisionNumber supersedes observed pools brokenBy",
  decision:
    "Decision decides recordedAt readerRevision ontologyRevision rulesRevision policyRevision judgeRevision",
  evidence: "Evidence run evidenceId sourceId sourceVersion status snapshot retrievedInRun part",
  claim: "Claim run claimId kind title claimSupport cites drawsOn restsOn brokenBy",
  field:
    "fieldOf fieldName claimed support reason decidedBy rule quote activity judge judgeFailed detail score",
  violation: "focus reason shape",
  note: "noteOn note cause factor",
};

/** Choosing a name puts it into the query. `vocabulary` has each name's comment, which is in English. */
export function vocabularyView(vocabulary, insert) {
  const chip = (name) => {
    const title = document.documentElement.lang === "en" ? vocabulary[name] : null;
    return h("button.tag", { type: "button", title, onclick: () => insert(name) }, h("code", name));
  };
  const row = ([node, names]) => [
    h("dt", t(`node_${node}`)),
    h(
      "dd.chips",
      names.split(" ").map((name) => chip(`gg:${name}`)),
    ),
  ];
  return folded(t("vocabulary"), () =>
    h("div.stacked", h("p.muted", t("vocabulary_about")), h("dl.reference", Object.entries(NODES).map(row))),
  );
}
