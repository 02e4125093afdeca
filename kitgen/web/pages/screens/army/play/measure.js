// The measure that the table's screens share with what the player prints.

import { useStoredEntries } from "../../../parts/hooks.js";

/**
 * Return the arguments that ask for this army in the measure last chosen for printing, or null until that is known.
 * @param {import("../../../state/army/editor.js").ArmyEditor} editor
 */
export function useArmyInMeasure({ name, printJob }) {
  const chosen = useStoredEntries(printJob.choices);
  return chosen && { army: name, measure: chosen.measure };
}
