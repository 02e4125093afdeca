// Loads the fonts that the cards are drawn in.

import { call } from "../state/engine.js";
import { decodeBase64 } from "./files/moving.js";

/** Get the cards' fonts from the engine, and add them to the page. */
export async function loadFonts() {
  for (const { family, data } of (await call("fonts")).fonts) {
    const bytes = typeof data === "string" ? decodeBase64(data) : data;
    // One face stands for every weight, so the browser never thickens it.
    document.fonts.add(new FontFace(family, bytes, { weight: "100 900" }));
  }
}
