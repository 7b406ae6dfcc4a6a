// For scripts/check. The type checks catch unknown names in the source, and running them does in the tests.
const rules = [
  "array-callback-return", "eqeqeq", "for-direction", "no-cond-assign", "no-const-assign", "no-constant-binary-expression",
  "no-dupe-class-members", "no-dupe-else-if", "no-dupe-keys", "no-empty", "no-eval", "no-fallthrough", "no-invalid-regexp",
  "no-loss-of-precision", "no-redeclare", "no-self-assign", "no-self-compare", "no-sparse-arrays", "no-throw-literal",
  "no-unreachable", "no-unsafe-finally", "no-unsafe-negation", "no-unsafe-optional-chaining", "no-unused-vars",
  "no-useless-escape", "no-var", "prefer-const", "use-isnan", "valid-typeof",
];

export default [
  { ignores: ["build*/", "engine/program/pages/assets/replay.js", "tests/explain/drive.js"] },
  { rules: Object.fromEntries(rules.map((rule) => [rule, "error"])) },
];
