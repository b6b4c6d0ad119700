import js from "@eslint/js";
import globals from "globals";

// The oldest browsers are named in docs/reference/hosting.md. Safari 15.4 is the one that binds: it has ES2022, apart
// from lookbehind and static blocks. `ecmaVersion` refuses later syntax and globals, and these lists do the rest.
const TOO_NEW = "Safari 15.4 does not have this.";
const LOOKBEHIND = String.raw`/\(\?<[=!]/`;
const NEWER_SYNTAX = [
  `Literal[regex.pattern=${LOOKBEHIND}]`,
  `Literal[value=${LOOKBEHIND}]`,
  `TemplateElement[value.raw=${LOOKBEHIND}]`,
  "StaticBlock",
  // An iterator's own map, filter and so on. Spread it into an array first.
  "MemberExpression[object.callee.property.name=/^(keys|values|entries|matchAll)$/]" +
    "[object.callee.object.name!='Object']" +
    "[property.name=/^(map|filter|find|some|every|reduce|forEach|flatMap|take|drop|toArray)$/]",
];
const NEWER_METHODS = `toSorted toReversed toSpliced with groupBy fromAsync withResolvers try isWellFormed toWellFormed
  union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom sumPrecise getOrInsert
  canParse checkVisibility requestSubmit showPicker showPopover hidePopover togglePopover startViewTransition`.split(/\s+/);
const NEWER_GLOBALS = ["CompressionStream", "DecompressionStream", "OffscreenCanvas", "requestIdleCallback"];

export default [
  { ignores: ["site/", ".venv/"] },
  js.configs.recommended,
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.browser, axe: "readonly" } } },
  {
    files: ["docs/js/**/*.js"],
    languageOptions: {
      ecmaVersion: 2022,
      sourceType: "script",
      // The build gives each file strict mode and a scope of its own.
      parserOptions: { ecmaFeatures: { impliedStrict: true, globalReturn: true } },
      globals: { ...globals.browser, Dicebook: "readonly" },
    },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 120],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-syntax": ["error", ...NEWER_SYNTAX.map((selector) => ({ selector, message: TOO_NEW }))],
      "no-restricted-globals": ["error", ...NEWER_GLOBALS.map((name) => ({ name, message: TOO_NEW }))],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Use el() or fill(), which keep text as text.",
        })),
        ...NEWER_METHODS.map((property) => ({ property, allowObjects: ["Dicebook"], message: TOO_NEW })),
        { object: "RegExp", property: "escape", message: TOO_NEW },
      ],
    },
  },
];
