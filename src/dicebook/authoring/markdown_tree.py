"""Markdown as nodes. Python-Markdown parses it, and its tree is taken over before it would be written as HTML."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import groupby
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import AMP_SUBSTITUTE, HTML_PLACEHOLDER_RE

from dicebook.authoring.raw_html import STYLES, html_pieces, paired
from dicebook.authoring.tokens import unpacked
from dicebook.document.nodes import (
    Block,
    Box,
    Cell,
    Content,
    Group,
    Heading,
    Html,
    Image,
    Item,
    Items,
    LineBreak,
    Link,
    Listing,
    Node,
    Paragraph,
    Row,
    Span,
    Table,
    Tag,
)  # fmt: skip
from dicebook.document.tree import plain

DIALECT = ("admonition", "attr_list", "md_in_html", "tables", "pymdownx.details", "smarty")
_LAST = -10  # after every other tree processor, the one that undoes backslashes included


def parse(text: str) -> Content:
    markdown = Markdown(extensions=DIALECT)
    reader = _Reader(markdown)
    markdown.treeprocessors.register(reader, "dicebook", _LAST)
    markdown.convert(text)
    return reader.content


def parse_words(text: str) -> Content:
    """Part of a sentence. The letter put before it keeps "1. " or "# " from starting a list or a heading."""
    match parse("x " + " ".join(text.split())):
        case [Paragraph([str(first), *rest])]:
            return tuple(filter(None, (first[2:], *rest)))
    return unpacked(text)


class _Reader(Treeprocessor):
    content: Content = ()

    def run(self, root: Element) -> Element:
        self.content = self._inside(root)
        return Element(root.tag)

    def _inside(self, element: Element) -> Content:
        parts = list(self._text(element.text))
        for child in element:
            parts += (*self._nodes(child), *self._text(child.tail))
        return paired(_without_idle_space(parts))

    def _text(self, text: str | None) -> Iterator[Node | str]:
        for place, part in enumerate(HTML_PLACEHOLDER_RE.split((text or "").replace(AMP_SUBSTITUTE, "&"))):
            if place % 2 == 0:
                yield from unpacked(unescape(part) if "&#" in part else part)
            elif isinstance(stashed := self.md.htmlStash.rawHtmlBlocks[int(part)], Element):
                yield from self._nodes(stashed)
            else:
                yield from html_pieces(stashed)

    def _plain(self, text: str) -> str:
        return plain(self._text(text))

    def _nodes(self, element: Element) -> Content:
        attributes = {name: self._plain(value) for name, value in element.items()}
        kind, _, classes = attributes.get("class", "").partition(" ")
        match element.tag, element.keys():
            case "p", []:
                return tuple(self._paragraphs(element))
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6", _:
                anchor = attributes.pop("id", "")
                return (
                    Heading(int(element.tag[1]), self._inside(element), anchor, tuple(attributes.items())),
                )
            case "a", _:
                return (Link(attributes.pop("href", ""), self._inside(element), tuple(attributes.items())),)
            case "img", _:
                return (
                    Image(attributes.pop("src", ""), attributes.pop("alt", ""), tuple(attributes.items())),
                )
            case "br", _:
                return (LineBreak(),)
            case "code", []:
                return (Span((self._plain(unescape(element.text or "")),), "code"),)
            case "pre", []:
                return (Listing(plain(unpacked(unescape("".join(element.itertext())))).rstrip("\n")),)
            case tag, [] if tag in STYLES:
                return (Span(self._inside(element), STYLES[tag]),)
            case "ul" | "ol", []:
                items = tuple(Item(self._inside(item)) for item in element)
                return (Items(items, 1 if element.tag == "ol" else None),)
            case "blockquote", []:
                return (Group("quote", self._inside(element)),)
            case "table", [] if [part.tag for part in element] == ["thead", "tbody"]:
                head, body = (tuple(Row(tuple(map(self._cell, row))) for row in part) for part in element)
                return (Table(head, body, "typed"),)
            case "details", _:
                return (
                    self._box(
                        element, f"{kind} {classes}".strip(), "open" if "open" in attributes else "closed"
                    ),
                )
            case "div", _ if kind == "admonition":
                return (self._box(element, classes, ""),)
        children, pairs = self._inside(element), tuple(attributes.items())
        if self.md.is_block_level(element.tag):
            return (Tag(element.tag, children, pairs),)
        return (Span((Tag(element.tag, children, pairs),)),)

    def _paragraphs(self, element: Element) -> Iterator[Node | str]:
        """A figure or a table that a value gave stands between paragraphs, and so does a block of HTML."""
        parts = self._inside(element)
        if (
            HTML_PLACEHOLDER_RE.fullmatch(element.text or "")
            and not len(element)
            and self._opens_block(parts)
        ):
            yield from parts
            return
        for is_block, run in groupby(
            _without_idle_space(list(_loose(parts))), key=lambda part: isinstance(part, Block)
        ):
            nodes = tuple(run)
            yield from nodes if is_block else [Paragraph(nodes)]

    def _opens_block(self, parts: Content) -> bool:
        tag = parts and isinstance(parts[0], Html) and re.match(r"\s*</?([^ >]+)", parts[0].source)
        return bool(tag and (tag[1][0] in "!?" or self.md.is_block_level(tag[1])))

    def _cell(self, cell: Element) -> Cell:
        align = cell.get("style", "").removeprefix("text-align: ").rstrip(";")
        return Cell(self._inside(cell), "column" if cell.tag == "th" else "", align=align)

    def _box(self, element: Element, kind: str, fold: Any) -> Box:
        title: Content = ()
        if len(element) and (element[0].tag == "summary" or element[0].get("class") == "admonition-title"):
            title = self._inside(element[0])
            element.remove(element[0])
        return Box(kind, title, self._inside(element), fold)


def _without_idle_space(parts: list[Node | str]) -> Content:
    """White space beside a block means nothing."""
    return tuple(
        part
        for before, part, after in zip([None, *parts], parts, [*parts[1:], None], strict=False)
        if not (
            isinstance(part, str)
            and not part.strip(" \n")
            and (isinstance(before, Block) or isinstance(after, Block))
        )
    )


def _loose(content: Content) -> Iterator[Node | str]:
    """Blocks that were joined with + or in a list come out of the span that holds them."""
    for node in content:
        if (
            isinstance(node, Span)
            and not node.style
            and any(_is_exhibit(child) for child in _loose(node.children))
        ):
            yield from _loose(node.children)
        else:
            yield node


def _is_exhibit(node: Node | str) -> bool:
    return isinstance(node, Block) and not isinstance(node, Tag)
