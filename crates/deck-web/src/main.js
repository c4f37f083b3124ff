// The frame of the page: its header, its languages, and the view that the address names.
//
// `#/bridge/lesson` names a view, and any other address is a command to run. The page only
// reads the address. It never writes a command there, so no seed can get into the history.

import { suitSign } from "./cards.js";
import { element, setChildren, shape, translate } from "./dom.js";
import { chooseLanguage, chosenLanguage, LANGUAGES, phrase } from "./language.js";
import { SECTIONS } from "./sections.js";

/** @import { Job } from "./job/job.js" */
/** @import { Phrase } from "./language.js" */
/** @import { View } from "./sections.js" */

const LANGUAGE = phrase("Language", "语言", "語言");
const GAMES = phrase("Games and tools", "游戏与工具", "遊戲與工具");
const JOBS = phrase("Jobs", "功能", "功能");
const FOOTER = phrase(
  "Deck's own programs run inside this one file. It needs no network, and sends nothing anywhere.",
  "Deck 的程序就在这一个文件里运行。它不需要网络，也不会发送任何内容。",
  "Deck 的程式就在這一個檔案裡執行。它不需要網路，也不會傳送任何內容。",
);

const VIEWS = SECTIONS.flatMap((section) => section.views);

/**
 * The views that have been opened. They stay in the page, hidden, so that nothing in them is lost.
 * @type {Map<View, Job>}
 */
const opened = new Map();

const sectionLinks = SECTIONS.map((section) => link(section.views[0], section.title));
const heading = element("div", { class: "heading" });
const main = element("main", {}, heading);

/**
 * @param {View} view
 * @param {Phrase | string} title
 */
function link(view, title) {
  return element("a", { href: `#/${view.path}` }, title);
}

/** The view that the address names, and the rest of the address, which is for that view. */
function readAddress() {
  const address = location.hash.slice(1);
  const isCommand = address !== "" && !address.startsWith("/");
  const path = isCommand ? `command/${percentDecoded(address)}` : address.slice(1);
  // A section's first view has the shortest path, so the last view that fits is the best.
  const fitting = VIEWS.filter((view) => `${path}/`.startsWith(`${view.path}/`));
  const view = fitting.at(-1) ?? VIEWS[0];
  return { view, detail: path.slice(view.path.length + 1) };
}

/**
 * Unlike `decodeURIComponent`, this leaves a stray `%` as it is, as in `hcp(north) % 2`.
 * @param {string} text
 */
function percentDecoded(text) {
  return new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get("text");
}

function showAddress() {
  const { view, detail } = readAddress();
  showHeading(view);
  let job = opened.get(view);
  if (!job) {
    job = view.create();
    opened.set(view, job);
    main.append(job.node);
  }
  for (const other of opened.values()) {
    other.node.hidden = other !== job;
  }
  job.plan.onAddress?.(detail);
  job.enter();
}

/** @param {View} view */
function showHeading(view) {
  const place = SECTIONS.findIndex((section) => section.views.includes(view));
  const { title, summary, views } = SECTIONS[place];
  for (const [linkPlace, sectionLink] of sectionLinks.entries()) {
    sectionLink.ariaCurrent = linkPlace === place ? "page" : null;
  }
  const hadFocus = heading.contains(document.activeElement);
  setChildren(heading, element("div", {}, element("h1", {}, title), element("p", {}, summary)));
  if (views.length > 1) {
    const tabs = views.map((each) => link(each, each.title ?? ""));
    const current = tabs[views.indexOf(view)];
    current.ariaCurrent = "page";
    heading.append(element("nav", { class: "tabs", "aria-label": JOBS }, ...tabs));
    if (hadFocus) {
      current.focus();
    }
  }
  document.title = `${title} · Deck`;
  document.documentElement.lang = chosenLanguage().tag;
}

function languageChoice() {
  const select = element("select", { name: "page-language", "aria-label": LANGUAGE });
  for (const language of LANGUAGES) {
    select.append(
      element(
        "option",
        { value: language.tag, selected: language === chosenLanguage() },
        language.name,
      ),
    );
  }
  select.addEventListener("change", () => {
    chooseLanguage(select.selectedIndex);
    translate(document.body);
    const { view } = readAddress();
    showHeading(view);
    opened.get(view)?.enter();
  });
  return select;
}

function header() {
  const logo = shape(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    suitSign("S", 12, 12, 24),
  );
  const name = element("span", { class: "brand" }, logo, "Deck");
  const sections = element("nav", { "aria-label": GAMES }, ...sectionLinks);
  return element("header", {}, element("div", {}, name, sections, languageChoice()));
}

document.body.prepend(header(), main, element("footer", {}, FOOTER));
addEventListener("hashchange", showAddress);
showAddress();
