// The first screen: the player's armies, and the ways to start one.

import { h, useState } from "../../lib/preact.js";
import { useAnswer, useTitle } from "../../parts/hooks.js";
import { ProblemList, Waiting } from "../../parts/problems.js";
import { SiteFooter } from "../../parts/site/footer.js";
import { BrowserAdvice, StorageNote } from "../../parts/site/storage-note.js";
import { createArmy } from "../../state/actions.js";
import { hasArmies, library, libraryProblems, libraryVersion, welcome } from "../../state/library.js";
import { SavedCampaigns } from "../campaign/list.js";
import { Backups } from "./backups.js";
import { Hero } from "./hero.js";
import { AwaitedArmyDialog, NewArmyDialog } from "./new-army.js";
import { CrowdedFolder, DeletedFiles, PassedOver, RulesFiles, WaitingDownloads } from "./other-files.js";
import { SavedScenarios } from "./scenarios.js";
import { Samples, SavedArmies } from "./tiles.js";

/** @import {ChosenStart, NewArmyForm} from "./new-army.js" */

/** Return what the first screen offers. If that failed, it is asked for again once the library has come. */
function useWelcome() {
  const { answer, problems } = welcome.latest.value;
  return useAnswer(welcome, answer ? null : {}, problems.length ? libraryVersion.value : 0);
}

/** The list of armies, scenarios, samples, house rules and deleted files. */
export function HomeScreen() {
  const [newArmy, setNewArmy] = useState(/** @type {NewArmyForm | null} */ (null));
  const [awaited, setAwaited] = useState(/** @type {ChosenStart | null} */ (null));
  const { answer: offered, problems: welcomeProblems } = useWelcome();
  useTitle("Armies");
  const files = library.value;
  const newcomer = !hasArmies();
  const libraryFailed = libraryProblems.value.length > 0;
  /** @param {ChosenStart} chosen */
  const onStart = (chosen) => (files ? createArmy(chosen.start) : setAwaited(chosen));
  const storageNotes =
    files &&
    h(
      "div",
      { class: "storage-notes" },
      h(Backups, { files }),
      h(StorageNote, { files }),
      h(PassedOver, { count: files.passed_over }),
    );
  return [
    h(Hero, { newcomer, faces: offered?.faces, onNewArmy: () => setNewArmy({ name: "", edition: "" }) }),
    h(
      "div",
      { class: "wide stack loose" },
      h(ProblemList, { problems: libraryFailed ? libraryProblems.value : welcomeProblems }),
      !files && !newcomer && !libraryFailed && h(Waiting, { text: "Getting your armies…" }),
      files && h(CrowdedFolder, { files }),
      files && !newcomer && h(SavedArmies, { armies: files.armies }),
      h(SavedCampaigns),
      h(SavedScenarios),
      h(BrowserAdvice),
      !newcomer && storageNotes,
      files && h(WaitingDownloads, { downloads: files.downloads }),
      h(Samples, { samples: offered?.samples, failed: welcomeProblems.length > 0, onStart }),
      files && [h(RulesFiles, { rules: files.rules }), h(DeletedFiles, { deleted: files.deleted })],
      newcomer && storageNotes,
      h(SiteFooter),
    ),
    awaited && h(AwaitedArmyDialog, { chosen: awaited, onClose: () => setAwaited(null) }),
    newArmy &&
      !awaited &&
      h(NewArmyDialog, { form: newArmy, onEdit: setNewArmy, onStart, onClose: () => setNewArmy(null) }),
  ];
}
