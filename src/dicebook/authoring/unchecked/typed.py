"""Results and verdicts that were typed, where they should have been worked out."""

import ast
import re
from collections.abc import Iterator

from dicebook.authoring.unchecked.outline import COMPUTED, Code, Finding, Outline
from dicebook.core.errors import FalseClaim, InputError
from dicebook.core.wording import spell
from dicebook.proofs.school_notation import proved

SPELT = "|".join(
    [*map(spell, range(20, 0, -1)), "(?:thir|for|fif|six|seven|eigh|nine)ty", "a hundred", "a thousand"]
)

_DIGITS = r"(?<![\w.])\d(?:[\d,]*\d)?(?!\w|\.\w)"
_NUMBER = rf"(?:{_DIGITS}|\b(?:{SPELT})(?:-(?:{SPELT}))?\b)"
_GAP = r"[ *_]*(?:\n[ *_>]*)?"
_ROUGHLY = r"(?:(?:only|just|about|exactly|nearly|all|over|under|in|more~than|fewer~than)~)*"
_GAMES = r"(?:games?|times?|rolls?|chances?)"
_PART = r"(?:third|quarter|fifth|sixth|seventh|eighth|ninth|tenth|twelfth)"
_RESULT = re.compile(
    rf"""
      [⅓⅔¼¾⅙⅚⅕⅖⅗⅘⅛-⅞] | \b(?=\w) (?:  # the rest are tried only where a word starts
      (?<![/.])\d+~[/⁄÷]~\d+(?![\w/])
    | {_NUMBER}~(?:%|per~cent) | (?<![\w.])(?<!arXiv[ :\n])(?<!CC\ BY\ )\d+\.\d+(?!\.?\w)%?
    | (?!nineteen~\w+~in~twenty|one~\w+~in~twenty){_NUMBER}~(?:{_GAMES}~in(?!~one)|games~of|(?:{_GAMES}~)?out~of)
        ~(?:the|every|its)?~(?:{_NUMBER}|{COMPUTED})
    | {_DIGITS}~(?:in|of)\b~(?:the|every|its)?~{_DIGITS} | {_DIGITS}~of~(?:the|its)~{COMPUTED}+~{_GAMES}
    | \b(?:{SPELT})[ -]{_PART}s\b | \b(?:a|one)[ -]{_PART}~of~(?:the|its|all)~(?:games|time|rolls)
    | \b(?:wins|won|loses|lost|draws|(?:will|you|I)~(?:win|lose))~{_ROUGHLY}(?:{_NUMBER}~{_GAMES}|{_DIGITS})
    | {_DIGITS}~(?:wins|losses|draws)\b(?!~(?:against|it|the|whatever|only))
    | \b(?:averages|average~(?:is|of)|(?:chance|probability|odds|answer)~(?:is|of|are))~{_ROUGHLY}(?!0\b){_DIGITS}
    )""".replace("~", _GAP),
    re.VERBOSE | re.IGNORECASE,
)
_LONE_NUMBER = re.compile(r"[ *_]*[-−]?\d[\d,]*(?: \w+)?[ *_.]*")
_RESULT_HEADING = re.compile(r"\b(win|loss|draw|chance|average|games)", re.IGNORECASE)
_TABLE = re.compile(r"(?m)^(?P<head>.*\|.*)\n *\|? *:?-+:? *\|[-:| ]*\n(?P<body>(?:.*\|.*\n)+)")
_ANSWER = re.compile(r"(?ms)^ *::: *answer\n(.*?)(?=^ *:::|\Z)")
_CONDITION = re.compile(
    r"\b((if|whether|until|unless|suppose|(such|show|check)\s+that)\b[^,.;:?!]*|games?\s+(that|(in\s+)?which)\s+)\Z",
    re.IGNORECASE,
)
_ARITHMETIC = re.compile(
    r"(?<![^\s])\(?\d[\d ()]*(?:[-−+×*/][\d ()]+)+(?:[=<>≤≥][-−+×*/\d ()]*\d\)?)+(?![^\s.,;:]|[.,]\d)"
)
_AS_TYPED = {r"\\times|\\cdot": "×", r"\\leq?\b": "≤", r"\\geq?\b": "≥", r"\\%": "%", r"\\[,;! ]|\{,\}": ""}
_NOT_PROSE = ("claim", "identity", "load_set")
_FORMATS = ("Fraction", "percent", "decimal", "mixed")

_MEANT = "If you mean it as it stands, mark it: [{0}]{{quoted}} or [{0}]{{wrong}}."
_TYPED_RESULT = (
    '"{0}" is a typed result. Ask for it, as in `= chance(A, B)` or `= ways(A, B)`, or give its sentence a test: '
    '[…]{{check="…"}}. ' + _MEANT
)
_TYPED_VERDICT = (
    '"{0}" is a typed verdict. Write it with `= beats(A, B)` or `= level(A, B)`, which check it. ' + _MEANT
)


def statements(page: Outline, names: tuple[str, ...]) -> Iterator[Finding]:
    verdict = _verdict_pattern(names)

    def in_words(words: str, as_typed: str) -> Iterator[Finding]:
        for found in _RESULT.finditer(words):
            yield found.start(), _advice(_TYPED_RESULT, as_typed[found.start() : found.end()])
        for found in _asserted(verdict, words):
            yield found.start(), _advice(_TYPED_VERDICT, as_typed[found.start() : found.end()])
        yield from _false_sums(words)

    found = [*in_words(page.words, page.source), *_lone_numbers(page.words), *_in_formulas(page)]
    for code in page.code:
        found += (
            (code.place_of(node), _advice(_TYPED_RESULT, ast.unparse(node))) for node in _typed_numbers(code)
        )
        for node, text in _strings(code.tree):
            words = text.replace("{}", COMPUTED * 2)
            found += ((code.place_of(node), advice) for _, advice in in_words(words, text))
    return ((place, advice) for place, advice in found if not page.is_vouched(place))


def _asserted(verdict: re.Pattern[str], words: str) -> Iterator[re.Match[str]]:
    """A verdict asserts nothing in a question, after "if" or its like, or listed with one that is."""
    supposed_until = None
    for found in verdict.finditer(words):
        before = words[: found.start()]
        is_listed = supposed_until and re.fullmatch(r",?\s+(and\s+)?", before[supposed_until:])
        is_conclusion = before.rstrip().endswith(",") and not re.match(r"\s*(,|and\b)", words[found.end() :])
        if (is_listed and not is_conclusion) or _CONDITION.search(before.rpartition("\n\n")[2]):
            supposed_until = found.end()
        elif not re.match(r"(?:[^.!?\n]|\n(?!\n))*\?", words[found.end() :]):
            yield found


def _advice(form: str, typed: str) -> str:
    return form.format(" ".join(typed.strip("*_ \n").split()))


def _verdict_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    spellings = "|".join(re.escape(name) if len(name) == 1 else f"(?i:{re.escape(name)})" for name in names)
    name = rf"(?<![^\W_])(?=\S)(?:{spellings})(?![^\W_])(?:~(?:die|dice)\b)?"
    die = rf"(?:{COMPUTED}+|{name})"
    verb = """(?: beats? | defeats? | outrolls? | (?:wins?|loses?|draws?|ties?)~(?:against|to|over|with)
        | wins~more~(?:often|games)~than
        | is~(?:not~)?(?:beaten~by|level~with|(?:bett|strong|weak)er~than|worse~than) )"""
    adverbs = r"(?:(?:\w+ly|also|still|always|never|now|then|even|just|will|can|cannot|does|not)\b~)*"
    told = rf"~(?:{adverbs}{verb}~(?:the|both)?~{die} | and~{die}~are~{adverbs}level)"
    arrow = rf"[*_]*(?:\ >\ |\ ?→\ ?|\ ?->\ ?)[*_]*{die}"
    pattern = rf"(?<!{COMPUTED}){COMPUTED}++{told} | {name}(?:{told}|{arrow})"
    return re.compile(pattern.replace("~", _GAP), re.VERBOSE)


def _lone_numbers(words: str) -> Iterator[Finding]:
    """In a table's cell, or as the whole of an answer. A number may head a row, unless its column is of results."""
    for table in _TABLE.finditer(words):
        heads_rows = not _RESULT_HEADING.search(table["head"].strip("| ").partition("|")[0])
        for row in re.finditer(".+", table["body"]):
            for cell in row[0].strip("| ").split("|")[heads_rows:]:
                if _LONE_NUMBER.fullmatch(cell):
                    yield table.start("body") + row.end() - 1, _advice(_TYPED_RESULT, cell)
    for answer in _ANSWER.finditer(words):
        for line in re.finditer(r"(?<![^\n]\n)^.+(?=\n\n)", answer[1], re.MULTILINE):
            if _LONE_NUMBER.fullmatch(line[0]):
                yield answer.start(1) + line.start(), _advice(_TYPED_RESULT, line[0].rstrip("."))


def _in_formulas(page: Outline) -> Iterator[Finding]:
    """A side of a formula that is one fraction, decimal or percentage. A half is the mark to beat, and no result."""
    for place, latex in page.formulas:
        text = re.sub(r"\\[dt]?frac *(?:\{(\d+)\}|(\d))(?:\{(\d+)\}|(\d))", r" \1\2/\3\4", latex)
        for command, sign in _AS_TYPED.items():
            text = re.sub(command, sign, text)
        for side in re.split(r"[=<>≤≥]|\\approx", text):
            if (number := side.strip(" \n.,")) != "1/2" and re.fullmatch(
                r"(\d+ +)?\d+ ?/ ?\d+|\d+\.\d+%?|\d+%", number
            ):
                yield place, _advice(_TYPED_RESULT, f"${latex}$".replace(COMPUTED, "…"))
        if _ARITHMETIC.fullmatch(text.strip(" \n.,")):
            yield from ((place, advice) for _, advice in _false_sums(text))


def _false_sums(text: str) -> Iterator[Finding]:
    for sum_ in _ARITHMETIC.finditer(text):
        try:
            proved(sum_[0])
        except FalseClaim as error:
            yield sum_.start(), f"{error}. {_advice(_MEANT, sum_[0])}"
        except InputError:
            pass  # it only looked like a sum


def _called(node: ast.AST) -> str:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def _strings(node: ast.AST) -> Iterator[tuple[ast.expr, str]]:
    match node:
        case ast.Constant(str(text)):
            yield node, text
        case ast.JoinedStr(parts):
            yield node, "".join(str(part.value) if isinstance(part, ast.Constant) else "{}" for part in parts)
        case _ if _called(node) not in _NOT_PROSE:
            for child in ast.iter_child_nodes(node):
                yield from _strings(child)


def _typed_numbers(code: Code) -> Iterator[ast.expr]:
    """Numbers that are shown just as they were typed: as a value, in a blank, in a sentence or in a table."""
    shown = [code.tree.body[0].value] if code.is_value and isinstance(code.tree.body[0], ast.Expr) else []
    for node in ast.walk(code.tree):
        if isinstance(node, ast.Call) and _called(node) in ("blank", "say", "print"):
            shown += node.args
        elif isinstance(node, ast.Call) and _called(node) in ("table", "grid") and node.args:
            rows = (row for row in ast.walk(node.args[-1]) if isinstance(row, ast.List))
            body = [
                row
                for row in rows
                if row in getattr(node.args[-1], "elts", [getattr(node.args[-1], "elt", None)])
            ]
            shown += (cell for row in body for cell in row.elts[1:])
    return filter(_is_typed_number, shown)


def _is_typed_number(node: ast.expr) -> bool:
    match node:
        case ast.Constant(value):
            return bool(re.fullmatch(r"[-−]?\d+", str(value)))
        case ast.UnaryOp(ast.USub(), operand):
            return _is_typed_number(operand)
        case ast.Call(args=[_, *_] as values) if _called(node) in _FORMATS:
            return all(map(_is_typed_number, values))
    return False
