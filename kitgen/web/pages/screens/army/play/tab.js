// The Play tab, for use at the table: cards with their casualties, the map, the reference, the handout, and odds.

import { h } from "../../../lib/preact.js";
import { SheetBlocks } from "../../../parts/blocks.js";
import { useAnswer } from "../../../parts/hooks.js";
import { Tabs } from "../../../parts/layout.js";
import { Waiting } from "../../../parts/problems.js";
import { library } from "../../../state/library.js";
import { linkTo, route } from "../../../state/route.js";
import { Obstacles } from "../obstacles.js";
import { CardsPage } from "./cards.js";
import { useFilesVersion } from "./files-version.js";
import { MapPage } from "./map.js";
import { useArmyInMeasure } from "./measure.js";
import { OddsPage } from "./odds.js";

/**
 * @import {Children} from "../../../lib/preact.js"
 * @import {TabProps} from "../screen.js"
 */

/** The reference or the handout, as a page. @param {TabProps & {piece: "reference" | "handout"}} props */
function SheetPage({ editor, army, piece }) {
  const version = useFilesVersion(army);
  const asked = useArmyInMeasure(editor);
  const { answer: sheet, problems } = useAnswer(editor.sheets[piece], asked && { ...asked, piece }, version);
  if (!sheet) {
    return [
      h(Waiting, { text: "Getting the rules…", problems }),
      problems.length > 0 && h(Obstacles, { army }),
    ];
  }
  return h(
    "article",
    { class: "panel sheet" },
    h("h2", { class: "sheet-title" }, sheet.title),
    h(SheetBlocks, { blocks: sheet.blocks }),
  );
}

/** Leads to the army's cards as it stands in each of its campaigns. @param {{file: string}} props */
const CampaignLinks = ({ file }) =>
  library.value?.campaigns
    .filter(({ rosters }) => rosters.includes(file))
    .map((one) =>
      h("a", { href: linkTo("campaign", one.file, "play") }, `Play it as it stands in ${one.name}`),
    );

/**
 * The pages, by the route's fourth step.
 * @type {Record<string, {label: string, Page: (props: TabProps) => Children}>}
 */
const PAGES = {
  cards: { label: "Cards", Page: CardsPage },
  map: { label: "Map", Page: MapPage },
  reference: { label: "Reference", Page: (props) => h(SheetPage, { ...props, piece: "reference" }) },
  handout: { label: "Handout", Page: (props) => h(SheetPage, { ...props, piece: "handout" }) },
  odds: { label: "Odds", Page: OddsPage },
};

/** The page that the address names, below a switch between them. @param {TabProps} props */
export function PlayTab({ editor, army }) {
  const page = Object.hasOwn(PAGES, route.value[3]) ? route.value[3] : "cards";
  const links = Object.entries(PAGES).map(([step, { label }]) => ({
    href: linkTo("army", editor.name, "play", step),
    text: label,
    current: step === page,
  }));
  return h(
    "div",
    { class: "wide stack" },
    h(Tabs, { label: "At the table", kind: "switch", links }),
    page === "cards" && h(CampaignLinks, { file: army.file }),
    page === "cards" && h(Obstacles, { army }),
    h("div", { key: page, class: "stack" }, h(PAGES[page].Page, { editor, army })),
  );
}
