// Any faction colour must leave the text legible.

const HOUSE = "#222834";

/** @param {number[]} channels */
function luminance(channels) {
  const [red, green, blue] = channels.map((c) => (c <= 10 ? c / 3294 : ((c / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * The props that give an element a faction's pattern and colour, the ink to write on that, and a shade of it
 * that reads on white.
 * @param {{colour: string, pattern: string}} faction
 */
export function factionLook({ colour, pattern }) {
  const hex = colour && /^#[0-9a-f]{6}$/i.test(colour) ? colour : HOUSE;
  let channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  const ink = luminance(channels) > 0.18 ? "#000" : "#fff";
  while (luminance(channels) > 0.11) channels = channels.map((c) => Math.floor(c * 0.92));
  const style = { "--faction": hex, "--on-faction": ink, "--accent": `rgb(${channels.join(" ")})` };
  return { style, "data-pattern": pattern };
}
