// The workbench's frame: language, token, and which page the address names.
import { fill, h, jumpTo } from "../shared/dom.js";
import { languageSwitch, setLanguage, t } from "../shared/words.js";
import { button, failure, hasToken, keepToken, notice, requestJson } from "./api.js";
import { auditPage } from "./audit.js";
import { form, input } from "./forms.js";
import { knowledgePage } from "./knowledge.js";
import { ontologyPage } from "./ontology.js";
import { runsPage } from "./runs.js";
import { tryPage } from "./try.js";

// Each with what the person must be allowed to do there.
const PAGES = new Map([
  ["try", { build: tryPage, right: "try" }],
  ["runs", { build: runsPage, right: "read_runs", needsStore: true }],
  ["audit", { build: auditPage, right: "audit", needsStore: true }],
  ["ontology", { build: ontologyPage, right: "review" }],
  ["knowledge", { build: knowledgePage, right: "read_runs", needsStore: true }],
]);

function tokenForm() {
  const typed = {};
  const submit = () => {
    keepToken(typed.token.trim());
    draw();
  };
  return form(
    "form.card.stacked.narrow",
    submit,
    h("p", t("token_about")),
    input(typed, "token", t("token"), { type: "password", required: "", pattern: "[ -~]+" }),
    hasToken() && notice("rejected", t("token_refused")),
    h("button.button.primary", t("continue")),
  );
}

function personView({ name }) {
  const signOut = () => {
    // The next person must not find this one's drafts.
    sessionStorage.clear();
    location.reload();
  };
  return hasToken() && [name && h("span.muted", name), button(t("sign_out"), signOut, "link")];
}

function content(name, setup, parameters) {
  const { build, right, needsStore } = PAGES.get(name);
  if (!setup.rights.includes(right)) return h("p.empty", t("not_your_role"));
  if (needsStore && !setup.has_store) return h("p.empty", t("no_store"));
  return build(setup, parameters);
}

async function languageChanged(lang) {
  localStorage.setItem("lang", lang);
  await draw();
  document.querySelector(".top [aria-pressed=true]").focus();
}

async function draw() {
  const [asked, parameters] = location.hash.slice(1).split(/\?(.*)/s);
  const [tabs, person, main] = [h("nav.tabs", { "aria-label": t("pages") }), h("span.person"), h("main")];
  fill(
    document.getElementById("app"),
    h("header.top", h("h1.brand", "groundgraph"), tabs, person, languageSwitch(languageChanged)),
    main,
    h("footer.bottom", t("not_safety")),
  );
  let setup;
  try {
    setup = await requestJson("setup");
  } catch (error) {
    fill(main, error.status === 401 ? tokenForm() : failure(error, draw))
      .querySelector("input")
      ?.focus();
    return;
  }
  if (!main.isConnected) return;
  const allowed = [...PAGES.keys()].filter((page) => setup.rights.includes(PAGES.get(page).right));
  const name = PAGES.has(asked) ? asked : allowed[0];
  const tab = (page) =>
    h("a", { href: `#${page}`, "aria-current": page === name ? "page" : null }, t(`page_${page}`));
  document.title = `${t(`page_${name}`)} · groundgraph`;
  fill(tabs, allowed.map(tab));
  fill(person, personView(setup));
  fill(main, content(name, setup, new URLSearchParams(parameters)));
  return main;
}

async function follow() {
  const main = await draw();
  if (main && !main.contains(document.activeElement)) jumpTo(main, { scroll: false });
}

const preferred = localStorage.getItem("lang") ?? navigator.language;
setLanguage(preferred.startsWith("zh") ? "zh" : "en", await requestJson("words"));
addEventListener("hashchange", follow);
addEventListener("redraw", follow);
draw();
