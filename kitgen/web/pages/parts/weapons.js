// What each figure carries.

import { focusOn, h, withValue } from "../lib/dom.js";
import { art, button, iconButton } from "./basics.js";
import { select } from "./choices.js";

/** @import {Choice, Weapon} from "../state/shapes.js" */

/** @param {string} id @param {Choice[]} choices @param {Weapon[]} weapons @param {(list: Weapon[]) => void} set */
export function weaponsControl(id, choices, weapons, set) {
  const row = (/** @type {Weapon} */ weapon, /** @type {number} */ index) => {
    const chosen = choices.find((choice) => choice.value === weapon.weapon);
    const edit = (/** @type {keyof Weapon} */ key) => (/** @type {string} */ value) =>
      set(weapons.with(index, { ...weapon, [key]: value }));
    const number = index + 1;
    const remove = () => {
      set(weapons.toSpliced(index, 1));
      focusOn(`#${id} .adders button`);
    };
    return h(
      "li.weapon",
      { class: choices.length ? "" : "named" },
      choices.length > 0 && [
        art(chosen?.picture) || h("span"),
        select(choices, weapon.weapon, edit("weapon"), { "aria-label": `Weapon ${number}` }),
      ],
      h("input.own-name", {
        value: weapon.name,
        oninput: withValue(edit("name")),
        placeholder: choices.length ? "Your name for it" : "Its name",
        "aria-label": `Name of weapon ${number}`,
        autocomplete: "off",
      }),
      h(
        "label.times",
        null,
        "×",
        h("input", {
          value: weapon.count,
          placeholder: "1",
          inputmode: "numeric",
          oninput: withValue(edit("count")),
          "aria-label": `Number of weapon ${number} on each figure`,
        }),
      ),
      iconButton("close", `Remove weapon ${number}`, remove),
      chosen?.help && h("p.help", null, chosen.help),
    );
  };
  const adder = (/** @type {Choice} */ choice) =>
    button(
      [art(choice.picture), choice.label],
      () => set([...weapons, { name: "", weapon: choice.value, count: "1" }]),
      {
        icon: "add",
        class: "chip",
        title: choice.help,
        "aria-label": `Add ${choice.label}`,
      },
    );
  const addNamed = () => {
    set([...weapons, { name: "Weapon", weapon: "", count: "1" }]);
    focusOn(`#${id} li:last-child .own-name`, true);
  };
  return h(
    "div",
    { id },
    weapons.length > 0 && h("ul.weapons", null, weapons.map(row)),
    h(
      "div.adders",
      null,
      choices.length ? choices.map(adder) : button("Add a weapon", addNamed, { icon: "add", class: "chip" }),
    ),
  );
}
