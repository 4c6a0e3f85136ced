// Prints the report of Khronos's validator on a binary glTF file.

const { readFileSync } = require("node:fs");
const { validateBytes } = require("gltf-validator");

validateBytes(new Uint8Array(readFileSync(process.argv[2])), { maxIssues: 0 }).then((report) => {
  console.log(JSON.stringify(report));
});
