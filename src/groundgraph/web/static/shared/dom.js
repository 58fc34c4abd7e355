// Every element is built here. Strings become text nodes, so nothing a user wrote is ever parsed as HTML.

/** `h("p.note", {onclick, title}, ...children)`. The attributes may be left out; empty children are skipped. */
export function h(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (children[0]?.constructor === Object) {
    for (const [key, value] of Object.entries(children.shift())) {
      if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
      else if (key.startsWith("--")) element.style.setProperty(key, value);
      else if (value != null) element.setAttribute(key, value);
    }
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) element.append(child);
  }
  return element;
}

/** A closed section whose content is built when it first opens. */
export function folded(summary, build) {
  const section = h("details.folded", h("summary", summary));
  section.addEventListener("toggle", () => section.append(h("div", build())), { once: true });
  return section;
}

/** The first `size` items, and a button for the next. */
export function inBatches(items, size, draw, moreLabel, from = 0) {
  const shown = items.slice(from, from + size).map((item, index) => draw(item, from + index));
  const left = items.length - from - size;
  if (left <= 0) return shown;
  const onclick = () => {
    const next = inBatches(items, size, draw, moreLabel, from + size);
    more.replaceWith(...next);
    jumpTo(next[0], { scroll: false });
  };
  const more = h("button.more", { type: "button", onclick }, moreLabel(left));
  return [...shown, more];
}

/** A labelled dropdown. Each option is `[value, text]`. */
export function dropdown(name, caption, options, chosen, choose) {
  const select = h(
    "select",
    { name, onchange: () => choose(select.value) },
    options.map(([value, text]) => h("option", { value }, text)),
  );
  select.value = chosen;
  return h("label.control", h("span", caption), select);
}

/** A row of buttons, one of them pressed. Each option is `[value, text]`. */
export function switchOf(options, chosen, choose) {
  const button = ([value, text]) =>
    h("button", { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) }, text);
  return h("div.switch", options.map(button));
}

export function tableOf(columns, rows) {
  const head = h(
    "thead",
    h(
      "tr",
      columns.map((column) => (column ? h("th", { scope: "col" }, column) : h("td"))),
    ),
  );
  const body = h(
    "tbody",
    rows.map((cells) =>
      h(
        "tr",
        cells.map((cell) => h("td", cell)),
      ),
    ),
  );
  return h("div.scroll", { tabindex: 0 }, h("table", head, body));
}

/** The keyboard goes where the eye is sent. */
export function jumpTo(element, { scroll = true } = {}) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  const { top } = element.getBoundingClientRect();
  if (scroll && (top < 0 || top > innerHeight * 0.75)) element.scrollIntoView();
}

/** Calls `action` on each edit. The letters that an input method has yet to turn into words are no edit. */
export function onTyped(field, action) {
  field.addEventListener("input", (event) => event.isComposing || action());
  field.addEventListener("compositionend", action);
}

/** Calls `action` once typing has paused. */
export function debounced(action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, 180);
  };
}
