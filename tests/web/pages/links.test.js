import assert from "node:assert/strict";
import { test } from "node:test";
import "./support.js";
import { whenMade } from "../../../kitgen/web/pages/state/backups.js";
import { linkIn } from "../../../kitgen/web/pages/state/links.js";

test("a link is found in what a chat, a forum or mail made of it", () => {
  for (const text of [
    "https://club.example/#/link/1.ab_cd-E",
    "Mine: <https://club.example/kit/#/link/1.ab_cd-E>.",
    "[my army](https://club.example/%23/link/1.ab\\_cd-E)",
    "> https://club.example/#/link/\r\n> 1.ab_c\r\n> d-E\r\n",
  ]) {
    assert.equal(linkIn(text), "1.ab_cd-E", text);
  }
});

test("a list that only names the editor has no link", () => {
  assert.equal(linkIn("Made at https://club.example/#/army/goza.yaml\n5 Rangers, elite"), null);
});

test("an old backup says how old it is", () => {
  assert.doesNotMatch(whenMade(0, 3600), /ago/);
  assert.match(whenMade(0, 9.5 * 86400), /, 9 days ago$/);
});
