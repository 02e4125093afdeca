// Runs a Python script under the Pyodide that lies in the current folder.

import { readFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";

try {
  const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
  // Without the columns of each instruction, bytecode is a sixth smaller.
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/work", process.cwd());
  pyodide.FS.chdir("/work");
  pyodide.runPython(readFileSync(process.argv[2], "utf8"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
