// Starts the editor, and shows the screen that the address names.

import { h, mount, redraw } from "./lib/dom.js";
import { bytesOf } from "./lib/files.js";
import { route } from "./lib/routes.js";
import { pageHead, problemList, waiting } from "./parts/basics.js";
import { shell } from "./parts/shell.js";
import { armyScreen } from "./screens/army/army.js";
import { battleScreen } from "./screens/battle.js";
import { homeScreen } from "./screens/home.js";
import { importScreen, offerFiles, offerText } from "./screens/import.js";
import { rulesScreen } from "./screens/rules.js";
import { unsaved } from "./state/draft.js";
import { call } from "./state/engine.js";
import { library, refreshLibrary, watch } from "./state/library.js";

/**
 * @typedef {object} Screen
 * @property {() => import("./lib/dom.js").Child} view
 * @property {() => string} title
 * @property {() => import("./state/draft.js").Draft<any>[]} [drafts] Undo acts on the first.
 * @property {() => void} [leave]
 */

/** @type {Record<string, (name: string) => Screen>} */
const SCREENS = { army: armyScreen, rules: rulesScreen, battle: battleScreen, import: importScreen };

/** @type {Screen | null} */
let screen = null;
let showing = "";
let started = false;

function navigate() {
  const [place = "", name = ""] = route();
  // The site takes seconds to start. Meanwhile a player can name an army or paste a list.
  if (!library.home && place && place !== "import") {
    screen = null;
    showing = "";
  } else if (showing !== `${place}/${name}`) {
    const first = !screen;
    showing = `${place}/${name}`;
    screen?.leave?.();
    screen = (Object.hasOwn(SCREENS, place) ? SCREENS[place] : homeScreen)(name);
    scrollTo(0, 0);
    if (!first) {
      document.querySelector("main")?.focus({ preventScroll: true });
      if (!screen.drafts) refreshLibrary();
    }
  }
  redraw();
}

const drafts = () => screen?.drafts?.() ?? [];

function view() {
  if (!screen && (library.home || !started)) navigate();
  started = true;
  const content = screen?.view() ?? [
    pageHead("From a box of miniatures to printed cards", "Build a Deathzap army, and print its kit."),
    h("div.wide.stack", null, problemList(library.trouble) || waiting("Getting ready…")),
  ];
  const title = screen ? `${screen.title()} · kitgen` : "kitgen";
  if (document.title !== title) document.title = title;
  return shell(h("div", { key: showing }, content), drafts()[0]);
}

async function loadFonts() {
  for (const { family, data } of (await call("fonts")).fonts) {
    // One face stands for every weight, so the browser never thickens it.
    document.fonts.add(
      new FontFace(family, typeof data === "string" ? bytesOf(data) : data, { weight: "100 900" }),
    );
  }
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const [draft] = drafts();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !draft || !["z", "y"].includes(key)) return;
  // These boxes are in no file, so the browser's own undo serves.
  if (event.target instanceof Element && event.target.closest("dialog, form")) return;
  event.preventDefault();
  draft.travel(key === "y" || event.shiftKey ? "redo" : "undo");
});
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length || (event.target instanceof HTMLInputElement && event.target.type === "file")) return;
  event.preventDefault();
  const photo = document.querySelector("input[accept^=image]:enabled");
  if (photo instanceof HTMLInputElement && files.length === 1 && files[0].type.startsWith("image/")) {
    photo.files = event.dataTransfer?.files ?? null;
    photo.dispatchEvent(new Event("change"));
  } else offerFiles(files);
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain");
  if (!route().length && text?.includes("\n") && !(event.target instanceof HTMLInputElement)) offerText(text);
});
addEventListener("beforeunload", (event) => {
  if ([...unsaved].some(({ trouble }) => trouble.length)) event.preventDefault();
});

mount(/** @type {Element} */ (document.getElementById("app")), view);
addEventListener("hashchange", navigate);
// Without its fonts the editor still works, and the library says why the engine is out of reach.
loadFonts().catch(() => {});
await refreshLibrary();
watch(() => ({ drafts: drafts(), listing: !screen?.drafts }));
