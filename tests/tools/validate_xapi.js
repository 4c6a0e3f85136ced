// Prints what Learning Locker's validator holds against a file of xAPI statements, as a list.

const { readFileSync } = require("node:fs");
const validate = require("@learninglocker/xapi-validation").default;

const statements = JSON.parse(readFileSync(process.argv[2], "utf8"));
const warnings = statements.flatMap((statement) => validate(statement));
console.log(JSON.stringify(warnings.map((it) => `${it.constructor.name} at ${it.path.join(".")}`)));
