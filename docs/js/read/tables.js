// Which cells of a set file make which die: the twin of core/reading/tables.py and headers.py.

const { ASIDE, DATE, SHORT_DATE, Table, counts, dropBesideNamesAndLists, dropColumnBeforeFaces, dropSummaryColumns,
  dropSummaryRows, inFamily, isHeading, isNamed, isNumber, isRolls, plain, quoted, refusal, rises, spread,
  trimmed } = Dicebook;

const NAME = /^(die|dice|name|die name|colou?r|würfel|dés?|dados?|nom|nombre|nome|naam)s?$/i;
const FACE_WORD = "(die |dice )?(face|side|roll|throw|value|number|index|position|seite|fläche|cara|lado|"
  + "faccia|zijde)s?[ _#]*([0-9]*|number|num|no\\.?|nr\\.?|value)";
const FACE = new RegExp(`^(${FACE_WORD}|f[0-9]+|[0-9]+(st|nd|rd|th)( face| side)?|no\\.?|#)$`, "i");
const OWNER =
  /^(pupil|student|child|person|player|team|group|owner|label|title|first(?= )|dice)(['’]?s)?( name)?$/i;
const SHORT_FOR_NUMBER = /^(.{1,2}\.|n.{2,3}\.|nr|.?[№°º])$/iu;
const SPELT = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve";
const DIE_IN_WORDS = new RegExp(`^([^:=,]{1,40}?)([:=] *[^ ,]+(, ?[^ ,]+)+|[:=]?([, ]+(${SPELT})){3,})$`, "iu");
const NEARLY_A_DIE = /^([^:=]*[:=] *)?([0-9]+ [^ ]{1,5} [0-9]+|[0-9]*d[0-9]+ ?[^ a-z0-9][^a-z]*)$/i;

const fault = ({ line }, entry, word, values) => refusal(entry, { line, word, ...values });
const stemOf = (label) => label.replace(/[0-9]+/g, "");
const isCounted = (body) => counts(body.map((row) => row.cells[0]));
const isCorner = (cell) => [NAME, OWNER, FACE].some((words) => words.test(cell));
const isLikelyLabel = (cell) => SHORT_FOR_NUMBER.test(cell) || cell.split(/[ /\\]+/).every(isCorner);
const widthOf = (body) => Math.max(...body.map((row) => row.cells.length));

/** The title, each die's line, name and [line, cell] pairs, and the `grid` of rows before any was left out. */
function layOut(rows) {
  if (rows.length && rows.every((row) => row.sure && row.style === "cells")) {
    return { title: "", entries: rows.map((row) => listed(row, true)), table: new Table(rows), grid: rows };
  }
  let start = rows.findIndex((row) => !isHeading(row));
  if (start < 0) throw refusal("no dice");
  const table = new Table([]);
  if (start + 1 < rows.length && numbersTheFaces(rows[start], rows[start + 1], table)) {
    table.leftOut.push(table.rowPart(rows[start].line, rows[start].cells[0]));
    start++;
  }
  const [headings, body] = [rows.slice(0, start), rows.slice(start)];
  Object.assign(table, { body, header: headings.length ? headerOf(headings.at(-1), body) : null });
  const titles = table.header ? headings.slice(0, -1) : headings;
  for (const row of headings) checkHeading(row, table, titles.includes(row));
  const notes = titles.slice(1).filter((row) => /[0-9]/.test(row.cells.join("")));
  table.leftOut.push(...notes.map((row) => table.rowPart(row.line)));
  refuseNotes(table);
  dropSummaryRows(table);
  lineUpHeader(table);
  const grid = [table.header ?? [], body].flat();
  const hasFaces = () => faceColumns(table.heads()).length;
  if (!hasFaces()) dropSummaryColumns(table);
  if (!hasFaces() || !table.heads().some((head) => NAME.test(head))) dropBesideNamesAndLists(table);
  const title = titles[0]?.cells.filter(Boolean).join(", ") ?? "";
  const isDown = Boolean(table.header) && namesTheDice(table.header, table);
  const entries = isDown ? down(table.header, table) : table.header ? acrossUnder(table.header, table) : across(table);
  return { title, entries, isDown, table, grid };
}

function checkHeading(heading, table, isTitle) {
  const text = heading.cells.join(",");
  const found = DIE_IN_WORDS.exec(text);
  if (found && !isCorner(found[1]) && (isNamed(table.body[0]) || text.includes(":"))) {
    throw fault(heading, "title or list", text);
  }
  if (isTitle && NEARLY_A_DIE.test(plain(text))) throw fault(heading, "title or die", text);
  const undated = plain(text).replace(new RegExp(`${DATE}|${SHORT_DATE}|[0-9]{4}`, "g"), "");
  if (isTitle && /[0-9][^0-9]{1,5}[0-9]|\b[0-9]*d[0-9]/u.test(undated)) {
    table.warn(heading.line, "taken as title", text);
  }
}

function refuseNotes({ header, body }) {
  const shows = (row, pattern) => new RegExp(`^${pattern}$`).test(row.cells.slice(isNamed(row) ? 1 : 0).join(","));
  const isSingle = (row) => isNamed(row) && shows(row, "[0-9]{1,2}");
  const [others, last] = [body.slice(0, -1), body.at(-1)];
  const sizes = new Set(others.map((row) => spread(row).length));
  const alike = others.length > 1 && sizes.size === 1 && spread(body[0]).length > 3;
  const below = alike && !inFamily(last.cells[0], others.map((row) => row.cells[0]));
  for (const row of [header ? [] : body[0], below ? last : []].flat()) {
    if (!row.sure && isSingle(row) && [...row.cells[0]].length > 1 && !body.every(isSingle)) {
      throw fault(row, "note or die", row.cells[0], { example: `d{${row.cells[1]}}` });
    }
  }
  for (const row of body) {
    if (isHeading(row)) throw fault(row, "no digits", row.cells.join(" "));
    if (shows(row, SHORT_DATE) && body.filter((other) => shows(other, "[0-9]+([-/][0-9]+){2}")).length < 2) {
      throw fault(row, "date or die", row.cells.at(-1));
    }
  }
}

function lineUpHeader(table) {
  const cells = table.header?.cells ?? [];
  const faces = faceColumns(cells);
  const short = table.heads().length === cells.length + 1 && cells[0] && !FACE.test(cells[0]);
  const overNames = faces[0] === 0 && table.body.every(isNamed);
  if (cells.length > 1 && (overNames || (short && isCounted(table.body) && !faces.length))) {
    table.header = { ...table.header, cells: ["", ...cells] };
  }
}

function series(labels) {
  const places = [...labels.keys()].filter((place) => /[0-9]/.test(labels[place]));
  const stems = new Set(places.map((place) => stemOf(labels[place])));
  const counted = counts(places.map((place) => labels[place].replace(/[^0-9]/g, "")));
  return counted && stems.size === 1 && places.length > 2 ? places : [];
}

function faceColumns(heads) {
  const stems = heads.map((head) => head.replace(/[0-9]+/g, "1"));
  const first = stems.find((stem) => stem === "1" || (stem.includes("1") && FACE.test(stem)));
  const places = [];
  heads.forEach((head, place) => {
    const isNext = places.length && head.replace(/[^0-9]/g, "") === String(places.length + 1);
    if (stems[place] === first || isNext) places.push(place);
  });
  return places.length > 1 ? places : [];
}

function numbersTheFaces({ cells: [corner, ...rest], style, line }, below, table) {
  const numbers = rest.filter(isNumber);
  const twin = stemOf(corner) && stemOf(corner) === stemOf(below.cells[0]);
  if (twin || style === "colon" || numbers.length < 2 || !counts(numbers)) return false;
  const headsMore = rest.some((cell) => cell && !isNumber(cell)) && below.cells.length > rest.length;
  if (isCorner(corner) || corner === "" || headsMore) return true;
  if (isLikelyLabel(corner)) table.warn(line, "taken as labels", corner);
  return isLikelyLabel(corner);
}

function doubtCount(table, line, [name, ...others], faces, part) {
  if (name && others.length && faces.length > 2 && counts(faces) && !isRolls(name) && !inFamily(name, others)) {
    table.warn(line, "taken as die", name, part);
  }
}

function headerOf(row, body) {
  const [width, named] = [widthOf(body), body.some(isNamed)];
  if (row.cells.length > 1 && !row.cells.slice(0, -1).some(Boolean)) {
    return body.every((below) => below.cells.length === row.cells.length) && (named || width === 2) ? row : null;
  }
  if (row.cells.length > 1) {
    const known = row.cells.slice(0, 2).some((cell) => NAME.test(cell) || FACE.test(cell));
    const fits = row.cells.length === width || (row.cells.length === body[0].cells.length && !isNamed(body[0]));
    return known || faceColumns(row.cells).length || fits || !named ? row : null;
  }
  if (width === 1) return body.every((below) => /^[^ ,;d]+$/.test(below.cells[0])) ? row : null;
  const fits = !named && row.cells[0].split(" ").length === width;
  const spaced = row.style === "spaces" && (fits || body.every((below) => below.style === "spaces"));
  return spaced ? spacedHeader(row, body, named) : null;
}

function spacedHeader(row, body, named) {
  const text = row.cells[0];
  const words = text.match(/[^ ]+(?: [0-9]+(?![^ ]))?/g);
  const [header, width] = [{ ...row, cells: words }, widthOf(body)];
  if (words.length > 1 && words.slice(1).every((word) => FACE.test(word))) return header;
  if (words.length === width && faceColumns(words).length) return header;
  if (words.length === 1 && / [0-9]{1,2}$/.test(text) && named) {
    throw fault(row, "title or die", text);
  }
  if (named || words.length === 1 || /(^| )(dice|set)( |:|$)/i.test(text)) return null;
  const numbered = words.length === width - 1 && isCounted(body);
  if (body.length > words.length && (words.length === width || numbered)) return header;
  if (body.length > width || words.length === width) {
    throw fault(row, "title or columns", text);
  }
  return null;
}

function namesTheDice(header, table) {
  const [corner, { body }] = [header.cells[0], table];
  if (body.at(-1).style === "colon" && body.length > 2 && !body.slice(0, -1).some(isNamed)) {
    throw fault(body.at(-1), "not a die", body.at(-1).cells[0]);
  }
  const faces = faceColumns(header.cells).map((place) => header.cells[place]);
  const rest = (faces.length ? faces : header.cells.slice(1)).filter((cell) => !ASIDE.test(cell) && !NAME.test(cell));
  if (body.some((row) => row.style === "colon")) return false;
  if (body.every((row) => isNamed(row) && FACE.test(row.cells[0])) || labelsAreFaces(header, table)) return true;
  const named = body.filter(isNamed).length > (NAME.test(corner) ? 0 : body.length / 2);
  if (rest.length && rest.every(isNumber) && !named && !NAME.test(corner)) {
    throw fault(header, "numbered heads");
  }
  if (rest.length && rest.every((cell) => FACE.test(cell) || isNumber(cell))) return false;
  return !named || (rest.length > 0 && FACE.test(corner));
}

function labelsAreFaces(header, table) {
  const [labels, [corner, ...names]] = [table.column(0), table.heads()];
  const stem = stemOf(labels[0]).replace(/^ +| +$/g, "");
  if (series(labels).length < labels.length || ["", corner].includes(stem) || isCorner(stem)) return false;
  if (names.length < 2 || names.some((name) => !name || FACE.test(name) || isNumber(name))) return false;
  const along = table.body.every((row) => rises(row.cells.slice(1)));
  if (along !== names.every((_, place) => rises(table.column(place + 1)))) return !along;
  const longer = labels.length === 6 || (labels.length > names.length && !series(names).length);
  const likelier = longer && names.length !== 6 && !/^[a-z]/.test(names[0]);
  if (likelier) table.warn(header.line, "either way up");
  return likelier;
}

function down(header, table) {
  const [names, { body }, counted] = [header.cells, table, isCounted(table.body)];
  const known = !names[0] || FACE.test(names[0]) || (counted && (table.firstColumnUnsummed || NAME.test(names[0])));
  const likely = !known && counted && isLikelyLabel(names[0]) && !OWNER.test(names[0]);
  const skip = names.length > 1 && (known || likely || body.every(isNamed));
  if (skip) {
    checkLabels(header, body);
    if (counted) table.leftOut.push(table.columnPart(0, names[0]));
    if (likely) table.warn(header.line, "taken as labels", names[0]);
  } else {
    refuseFooter(body);
    doubtCount(table, header.line, names, table.column(0), table.columnPart(0, names[0]));
  }
  for (const row of body) {
    if (row.cells.length > names.length || (row.style === "spaces" && row.cells.length < names.length)) {
      throw fault(row, "wrong width", "", { header: header.line, heads: names.length, cells: row.cells.length });
    }
  }
  return names.flatMap((name, place) => {
    const column = trimmed(table.column(place));
    if (skip && !place) return [];
    if (ASIDE.test(name) && !column.some(isNumber)) {
      table.leftOut.push(table.columnPart(place, name));
      return [];
    }
    refuseSummary(header, name);
    return { line: header.line, name, cells: column.map((cell, depth) => [body[depth].line, cell]) };
  });
}

function checkLabels(header, body) {
  const named = body.every(isNamed);
  if (!named && body[0].cells[0] !== "1") {
    throw fault(header, "first column");
  }
  body.forEach((row, place) => {
    const label = row.cells[0];
    if (ASIDE.test(label) || !(named || label === String(place + 1))) {
      throw fault(row, "wrong label", label, { number: place + 1 });
    }
  });
}

function refuseFooter(body) {
  const step = (place) => body[place].line - body[place - 1].line;
  const footer = body.find((_, place) => place > body.length - place && step(place) > step(1));
  if (footer) throw fault(footer, "faces or totals");
}

function acrossUnder(header, table) {
  const heads = [...table.heads(), ""];
  let places = [...heads.keys()].filter((place) => !(place && ASIDE.test(heads[place])));
  const numbered = FACE.test(heads[0]) && (/[0-9]/.test(heads[0]) || heads[0] === heads[1]);
  const faces = faceColumns(heads).length ? faceColumns(heads) : series(heads.slice(1)).map((place) => place + 1);
  if (numbered || faces.length) places.sort((first, second) => NAME.test(heads[second]) - NAME.test(heads[first]));
  if (faces.length) places = places.filter((place, order) => !order || faces.includes(place) || !heads[place]);
  else {
    const span = heads.findIndex((head, place) => place && head === "" && heads[place + 1] === "");
    places = places.filter((place) => span < 0 || place < span || !heads[place]);
  }
  const hasName = numbered && places[0] === 0 ? isNamed : (row) => row.cells.length > 1;
  table.keep(places);
  if (!faces.length) dropColumnBeforeFaces(table);
  return table.body.map((row) => {
    const die = listed(row, hasName(row));
    if (faces.length && faces.length < die.cells.filter(([, cell]) => cell).length) {
      throw fault(row, "unheaded face", "", { header: header.line, heads: faces.length });
    }
    return die;
  });
}

function across(table) {
  dropColumnBeforeFaces(table);
  const [{ body }, [top]] = [table, table.body];
  if (isNamed(top) && top.style !== "colon") {
    doubtCount(table, top.line, table.column(0), top.cells.slice(1), table.rowPart(top.line, top.cells[0]));
  }
  const named = body.filter((row) => isNamed(row) && row.style !== "colon");
  const hyphenated = hyphensAreInNames(named);
  for (const row of body) {
    const first = row.cells[0];
    const alike = named.filter((other) => other.cells.length === row.cells.length && other !== row);
    if (first && !isNamed(row) && alike.length) {
      throw fault(row, "name or face", first, { other: quoted(alike[0].cells[0]) });
    }
    if (row.style === "commas" && isNamed(row) && mayEndInFace(first, alike) && !hyphenated) {
      throw fault(row, "name and face", first);
    }
  }
  if (!body.at(-1).cells[0]) refuseFooter(body);
  const rests = body.filter((row, place) => place && isNamed(body[place - 1]) && !isNamed(row));
  if (rests.length > 1 && rests.length === body.filter(isNamed).length) throw fault(rests[0], "wrapped");
  if (body.length > 2 && body.every((row) => row.cells.length === 7) && isCounted(body)) {
    throw fault(body[0], "names or faces");
  }
  return body.map((row) => listed(row, isNamed(row) || !row.cells[0]));
}

function hyphensAreInNames(rows) {
  const ends = rows.map(({ cells }) => /[^ ]-([0-9]+)$/.exec(plain(cells[0]))?.[1]);
  const inOrder = rows.every(({ cells }, place) => ends[place] && cells.length > 3 && rises(cells.slice(1)));
  return rows.length > 1 && inOrder && !rows.every(({ cells }, place) => rises([ends[place], ...cells.slice(1)]));
}

function mayEndInFace(name, alike) {
  const stem = (text) => plain(text).replace(/( [-+]?|-)[0-9]+$/, "");
  const vouched = alike.some(({ cells: [other] }) => [stem(name), plain(other)].includes(stem(other)));
  return stem(name) !== plain(name) && !vouched;
}

function listed(row, named) {
  const [name, ...cells] = named ? row.cells : ["", ...row.cells];
  if (row.style !== "colon" && !row.sure) {
    refuseSummary(row, name);
    if (/: *-?[0-9]+$/.test(plain(name))) throw fault(row, "name and face", name);
  }
  return { line: row.line, name, cells: cells.map((cell) => [row.line, cell]) };
}

function refuseSummary(row, name) {
  if (ASIDE.test(name)) throw fault(row, "not a die", name);
}

Object.assign(Dicebook, { layOut });
