// The live twin of figures/arrows.py: a set's dice in a ring, with an arrow from each winner to its loser.

const { LETTER_WIDTHS, MOST_ARROW_LABELS, diceEach, drawing, isolated, label, labelling, listed, number, percent, svg,
  wording } = Dicebook;

const [phrases, verdicts] = [wording("drawings"), wording("numbers")];

/** Clockwise from the top, filling the width. */
function ringPlaces(count, width, size) {
  const first = count % 2 ? 0 : -Math.PI / count;
  const angles = Array.from({ length: count }, (_, place) => first + (2 * Math.PI * place) / count);
  const radius = (width - size - 6) / 2 / (Math.max(...angles.map(Math.sin)) || 1);
  return angles.map((angle) => ({
    x: width / 2 + radius * Math.sin(angle),
    y: size / 2 + 3 + radius * (Math.cos(first) - Math.cos(angle)),
  }));
}

/** A link is drawn along the x axis and turned into place. `along` is how far along its words stand. */
function drawLink({ from, level, words, faint }, start, end, size, along) {
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const gap = Math.min(size / 2 / Math.max(Math.abs(cos), Math.abs(sin)), size * 0.62) + 4;
  const tip = Math.hypot(end.x - start.x, end.y - start.y) - gap;
  const transform = `translate(${start.x} ${start.y}) rotate(${(angle * 180) / Math.PI})`;
  const spot = gap + (tip - gap) * along;
  return svg(
    "g",
    { class: `link ${level ? "level" : `die-${from.colour}`}${faint ? " faint" : ""}` },
    svg("path", { class: "shaft", d: `M${gap} 0H${level ? tip : tip - 10}`, transform }),
    !level && svg("path", { class: "head", d: `M${tip} 0l-12 5v-10Z`, transform }),
    words && label(start.x + spot * cos, start.y + spot * sin, words, { class: "cleared" }),
  );
}

/** The largest type in which broad letters stay on a tile. Off it, they would be white on white. */
function fitting(text, room) {
  const width = (letter) => LETTER_WIDTHS.find(([kind]) => new RegExp(kind, "u").test(letter))[1];
  return (0.96 * room) / [...text].reduce((ems, letter) => ems + width(letter), 0);
}

function drawDie(die, { x, y }, size) {
  const type = Math.min(18, (1.6 * size) / ([...die.name].length + 0.6), fitting(die.name, size));
  return svg(
    "g",
    { class: `ring-die die-${die.colour}` },
    svg("rect", { class: "body", x: x - size / 2, y: y - size / 2, width: size, height: size, rx: size / 5 }),
    label(x, y, isolated(die.name), { class: "on-fill", "font-size": type, "font-weight": 700 }),
  );
}

/** Any links between dice, each {from, to} and perhaps `level`, `words` or `faint`. They are drawn in order. */
function arrowRing(dice, links, description, sizes = {}) {
  const { width = dice.length < 5 ? 280 : 328 } = sizes;
  const { size = Math.min(dice.some((die) => die.name.length > 3) ? 56 : 44, 520 / dice.length) } = sizes;
  const places = ringPlaces(dice.length, width, size);
  const drawn = links.map((link) => {
    const [from, to] = [dice.indexOf(link.from), dice.indexOf(link.to)];
    // Lines that cross do so in the middle, so their words keep to one end.
    const areNeighbours = [1, dice.length - 1].includes(Math.abs(from - to));
    return drawLink(link, places[from], places[to], size, areNeighbours ? 0.45 : dice.length === 4 ? 0.24 : 0.48);
  });
  const height = Math.max(...places.map(({ y }) => y)) + size / 2 + 3;
  return drawing(
    width,
    height,
    description,
    drawn,
    dice.map(labelling(dice)).map((die, place) => drawDie(die, places[place], size)),
  );
}

/** A tournament's arrows. Links that `isFaint(from, to)` fade, and `labelled: false` leaves out the chances. */
function arrows(tournament, { isFaint = () => false, labelled = true, ...sizes } = {}) {
  const { dice, copies, arrows: wins, levelPairs } = tournament;
  const chance = (winner, loser) => {
    const { win } = tournament.duel(winner, loser);
    return win.bottom < 10_000n ? number(win) : percent(win);
  };
  const hasWords = labelled && wins.length + levelPairs.length <= MOST_ARROW_LABELS;
  const links = [
    ...wins.map(([from, to]) => ({ from, to, words: hasWords && chance(from, to) })),
    ...levelPairs.map(([from, to]) => ({ from, to, words: hasWords && phrases("level"), level: true })),
  ].map((link) => ({ ...link, faint: isFaint(link.from, link.to) }));
  const said = links.map(({ from, to, level }) =>
    level
      ? verdicts("are level", { first: from, second: to })
      : phrases("arrow", { winner: from, loser: to, chance: chance(from, to) }),
  );
  return arrowRing(dice, links, phrases("arrows", { each: diceEach(copies), links: listed(said).join("") }), sizes);
}

Object.assign(Dicebook, { arrowRing, arrows, ringPlaces });
