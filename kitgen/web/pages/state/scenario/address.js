// Where a scenario's own screen is.

import { linkTo } from "../route.js";

/** Return the address of the screen that shows and edits a scenario or a sample. @param {string} file */
export const scenarioAddress = (file) => linkTo("scenario", file);
