// What axe finds wrong with the page in one theme, and whether it scrolls sideways.
// Colour is most of axe's work, so it is judged on a few samples of each look that is not among those `passed`.
// The other rules are not run again on a page whose text is, shows and scrolls just as it did when they last ran.
async ({ scheme, passed }) => {
  const ON_COLOUR = { "color-contrast": "[data-look]", "link-in-text-block": "a[href][data-look]" };
  const SAMPLES = 3;

  document.body.dataset.mdColorScheme = scheme;
  for (const details of document.querySelectorAll("article details")) details.open = true;
  await document.fonts.ready;
  // Two frames, since a frame's resize observers, which make a scrolling box focusable, run after its callbacks.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) animation.finish();

  const hasWords = (element) =>
    element.matches("input, textarea, select") ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  // A look is the colour of some words, with every background and opacity under them. A link's has the words round it too.
  const [known, samples] = [new Set(passed), new Map()];
  const sample = (element, under, among) => {
    if (element.matches("svg")) return; // axe cannot judge a drawing's words, so the figures' own tests do
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    const layer = [style.backgroundColor, style.backgroundImage, style.opacity].join();
    const ground = layer === "rgba(0, 0, 0, 0),none,1" ? under : `${under} ${layer}`;
    const isLarge = parseFloat(style.fontSize) >= (style.fontWeight >= 700 ? 19 : 24); // as WCAG divides type
    const type = [style.color, style.fontWeight, style.textDecorationLine].join();
    const [isLink, isWorded] = [element.matches("a"), hasWords(element)];
    const mayBeExcused = Boolean(element.closest("math, :disabled, [aria-disabled=true]")); // so cannot answer for others
    const look = [ground, style.color, isLarge, mayBeExcused, isLink && [type, among]].join();
    delete element.dataset.look;
    if ((isLink || isWorded) && !known.has(look) && element.checkVisibility({ visibilityProperty: true })) {
      samples.set(look, (samples.get(look) ?? 0) + 1);
      if (samples.get(look) <= SAMPLES) element.dataset.look = look;
    }
    for (const child of element.children) sample(child, ground, isWorded ? type : among);
  };
  sample(document.body, scheme, "");

  const { scrollWidth, clientWidth } = document.documentElement;
  const tooWide = scrollWidth > clientWidth ? [`scrolls sideways to ${scrollWidth} px`] : [];
  const article = document.querySelector("article");
  const stateOf = (part) => [part.checkVisibility({ visibilityProperty: true }), part.scrollWidth > part.clientWidth];
  const state = [
    article.innerHTML.replaceAll(/ data-look="[^"]*"/g, ""),
    [...article.querySelectorAll(":not(svg *, math *)")].map(stateOf),
  ].join();
  const colourOnly = state === window.auditedAs;
  window.auditedAs = state;
  if (colourOnly && !samples.size) return { faults: tooWide, passed: [] };

  axe.configure({ rules: Object.entries(ON_COLOUR).map(([id, selector]) => ({ id, selector })) });
  const only = colourOnly ? { runOnly: Object.keys(ON_COLOUR) } : {};
  const { violations } = await axe.run({ resultTypes: ["violations"], ...only });
  const named = ({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ target }) => target).join("; ")}`;
  return { faults: [...violations.map(named), ...tooWide], passed: violations.length ? [] : [...samples.keys()] };
}
