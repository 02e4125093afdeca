// Shows the screen that the address names.

import { h, useLayoutEffect, useRef } from "../lib/preact.js";
import { useTitle } from "../parts/hooks.js";
import { PageHead } from "../parts/layout.js";
import { Waiting } from "../parts/problems.js";
import { Shell } from "../parts/shell/shell.js";
import { library, libraryProblems, refreshLibrary } from "../state/library.js";
import { route } from "../state/route.js";
import { draftsOnShow } from "../state/saving/drafts.js";
import { ArmyScreen } from "./army/screen.js";
import { BattleScreen } from "./battle/screen.js";
import { CampaignsScreen } from "./campaign/list.js";
import { CampaignScreen } from "./campaign/screen.js";
import { HomeScreen } from "./home/screen.js";
import { ImportScreen } from "./import/screen.js";
import { LinkScreen } from "./link/screen.js";
import { RestoreScreen } from "./restore/screen.js";
import { RulesScreen } from "./rules/screen.js";
import { ScenarioScreen } from "./scenario/screen.js";

/**
 * The screens, by the route's first step. Each is given the second step as `name`.
 * @type {Record<string, (props: {name: string}) => import("../lib/preact.js").Children>}
 */
const SCREENS = {
  army: ArmyScreen,
  rules: RulesScreen,
  battle: BattleScreen,
  scenario: ScenarioScreen,
  campaigns: CampaignsScreen,
  campaign: CampaignScreen,
  import: ImportScreen,
  link: LinkScreen,
  restore: RestoreScreen,
};

/** Stands in for a screen that needs the library, until that has come. */
function StartingScreen() {
  useTitle("");
  return [
    h(PageHead, {
      title: "From a box of miniatures to printed cards",
      lead: "Build a Deathzap army, and print its kit.",
    }),
    h(
      "div",
      { class: "wide stack" },
      h(Waiting, { text: "Getting ready…", problems: libraryProblems.value }),
    ),
  ];
}

/**
 * Start each new screen at its top. If the player came from another, move the focus and refresh the library
 * too.
 * @param {string} screenKey Empty while there is no screen.
 */
function useArrival(screenKey) {
  const previousKey = useRef("");
  useLayoutEffect(() => {
    if (screenKey) scrollTo(0, 0);
    if (screenKey && previousKey.current) {
      document.querySelector("main")?.focus({ preventScroll: true });
      if (!draftsOnShow.value.length) refreshLibrary();
    }
    previousKey.current = screenKey;
  }, [screenKey]);
}

/** The whole editor. */
export function App() {
  const [place = "", name = ""] = route.value;
  // The site takes seconds to start. Meanwhile a player can name an army or paste a list.
  const canShow = library.value || !place || place === "import" || place === "link";
  const screenKey = canShow ? `${place}/${name}` : "";
  const screen = Object.hasOwn(SCREENS, place) ? SCREENS[place] : HomeScreen;
  useArrival(screenKey);
  return h(Shell, null, h("div", { key: screenKey }, canShow ? h(screen, { name }) : h(StartingScreen)));
}
