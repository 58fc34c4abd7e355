// Ontology: look terms up and edit them, see what runs need, and publish the changes.
import { h } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { tabsOf } from "./address.js";
import { notice } from "./api.js";
import { changesSection, workbookSection } from "./changes.js";
import { draftBar } from "./draft.js";
import { gapsSection } from "./gaps.js";
import { historySection } from "./history.js";
import { termsSection, unreviewedSection } from "./terms.js";

const SECTIONS = {
  terms: termsSection,
  gaps: gapsSection,
  unreviewed: unreviewedSection,
  changes: changesSection,
  workbook: workbookSection,
  history: historySection,
};

export function ontologyPage(setup, parameters) {
  const [section, tabs] = tabsOf("ontology", Object.keys(SECTIONS), parameters);
  const { publication, revisions } = setup;
  const inUse = publication ? `${publication.number} · ${revisions.ontology}` : revisions.ontology;
  return [
    h("div.actions", tabs, h("span.muted.aside.in-use", t("revision_in_use", { revision: inUse }))),
    setup.is_apart && notice("rejected", t("is_apart")),
    section !== "changes" && draftBar(),
    SECTIONS[section](setup, parameters),
  ];
}
