// Copies text to the clipboard.

/** Put text on the clipboard, and return whether the browser allowed it. @param {string} text */
export async function copied(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
