// The buttons that make a campaign's PDFs.

import { saveFile } from "../../browser/files/moving.js";
import { h, useState } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { Button } from "../../parts/buttons.js";
import { useAnswer, useStoredEntries } from "../../parts/hooks.js";
import { OptionsPanel } from "../../parts/printing/form.js";
import { Outcome } from "../../parts/printing/order.js";
import { Waiting } from "../../parts/problems.js";

/**
 * Offers the campaign's own PDF, and the next battle's if there are `forces`.
 * @param {{editor: import("../../state/campaign/editor.js").CampaignEditor,
 *   forces: import("../../state/campaign/shapes.js").Force[]}} props
 */
export function PrintButtons({ editor, forces }) {
  const { printing: job, saved, file } = editor;
  const [last, setLast] = useState("");
  const { answer: form, problems } = useAnswer(job.form, {});
  const chosen = useStoredEntries(job.choices);
  if (!form || !chosen) return h(Waiting, { text: "Getting the choices…", problems });
  const busy = job.busy.value;
  /** @param {string} what */
  const request = (what) => ({
    file,
    what,
    options: job.settings(form).options,
    forecast: editor.currentForecast?.job,
  });
  /** @param {string} what @param {string} text @param {string} [kind] */
  function button(what, text, kind) {
    function onPress() {
      setLast(what);
      job.print(request(what), saved.made_from, saveFile);
    }
    return h(Button, { icon: "download", kind, inactive: busy, onPress }, text);
  }
  const changed = forces.reduce((sum, force) => sum + force.changed, 0);
  const outcome = job.outcomeOf(request(last), saved.made_from);
  return [
    h(
      "div",
      { class: "row fill" },
      forces.length > 0 && button("pack", "Battle pack"),
      changed > 0 && button("changed", countOf(changed, "changed card")),
      button("campaign", "Campaign PDF"),
    ),
    h(
      "div",
      { class: "collapsing", role: "status" },
      busy ? h(Waiting, { text: "Making the PDF…" }) : outcome && h(Outcome, { outcome }),
    ),
    h(
      "details",
      { class: "print-options" },
      h("summary", null, "Paper and cards"),
      h(OptionsPanel, { job, form }),
    ),
  ];
}
