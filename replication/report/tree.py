"""A decision tree, read from Weka's dot text, and drawn in characters or as SVG."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from replication.dataset.arff_tokens import unquoted
from replication.messages import Language, Message, say
from replication.names import joined
from replication.report.document import Figure
from replication.report.plotting import COLOURS, GREY, INK, svg_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

MAX_DRAWN_NODES = 600
ABOUT_TREE = (
    "The tree is grown on all {rows:,} training rows, and read from the left. A leaf gives its class, then "
    "the rows that reach it / those of another class."
)

_STATEMENT = re.compile(r'^N(\w+)(?: ?-> ?N(\w+))? \[label="(.*)"[^"]*\]', re.MULTILINE)
_CHARACTER, _ROW, _GAP = 0.083, 0.27, 0.3
"""In inches."""


@dataclass(eq=False)
class Node:
    label: str
    """The feature tested, or a leaf's class and counts."""
    branch: str = ""
    """The outcome of the parent's test that leads here."""
    children: list[Node] = field(default_factory=list)


def parse_tree(dot: str) -> list[Node]:
    """The nodes, each before its children. Weka names an edge before the node that it leads to."""
    nodes: dict[str, Node] = {}
    for name, child, text in _STATEMENT.findall(dot):
        # Weka 3.6 puts a label with a space in quotes; later ones only escape it.
        label = unquoted(text if text.startswith("'") else f"'{text}'")
        node = nodes.setdefault(name, Node(""))
        if child:
            node.children.append(nodes.setdefault(child, Node("", label)))
        else:
            node.label = label
    return list(nodes.values())


def tree_lines(nodes: list[Node]) -> Iterator[str]:
    stack = [(nodes[0], "", "")]
    while stack:
        node, lead, indent = stack.pop()
        yield lead + joined(node.branch, f"{node.label}?" if node.children else node.label, by=" → ")
        for child in reversed(node.children):
            elbow, below = ("└─ ", "   ") if child is node.children[-1] else ("├─ ", "│  ")
            stack.append((child, indent + elbow, indent + below))


def tree_figure(
    nodes: list[Node],
    name: str,
    classes: tuple[str, ...],
    title: str,
    *,
    most: int = MAX_DRAWN_NODES,
    lang: Language = "en",
) -> Figure:
    """Of a tree with over `most` nodes, as many of the first levels as fit."""
    depth, size, level = 0, 1, nodes[0].children
    while level and size + len(level) <= most:
        depth, size = depth + 1, size + len(level)
        level = [child for node in level for child in node.children]
    if level:
        title = Message(
            "{title} (the top {shown} of its {total} nodes)", title=title, shown=size, total=len(nodes)
        )
        nodes = _top(nodes, depth, lang)
    return Figure(name, title, _svg(nodes, name, classes))


def _top(nodes: list[Node], depth: int, lang: Language) -> list[Node]:
    """A copy in which each subtree at `depth` is one node, which counts its leaves."""
    leaves: dict[Node, int] = {}
    for node in reversed(nodes):
        leaves[node] = sum(leaves[child] for child in node.children) or 1
    copies = {nodes[0]: (Node(nodes[0].label), 0)}
    for node in filter(copies.__contains__, nodes):
        copy, level = copies[node]
        if level < depth:
            copy.children = [Node(child.label, child.branch) for child in node.children]
            copies |= {
                child: (own, level + 1) for child, own in zip(node.children, copy.children, strict=True)
            }
        elif node.children:
            copy.label = say(Message("{test} … {leaves} leaves", test=node.label, leaves=leaves[node]), lang)
    return [copies[node][0] for node in nodes if node in copies]


def _svg(nodes: list[Node], name: str, classes: tuple[str, ...]) -> str:
    """From left to right, one leaf to a row, so that a large tree grows down the page."""
    leaves = [node for node in nodes if not node.children]
    y = {leaf: (row + 0.7) * _ROW for row, leaf in enumerate(leaves)}
    for node in reversed(nodes):
        if node.children:
            y[node] = (y[node.children[0]] + y[node.children[-1]]) / 2
    start, fork = _columns(nodes)
    size = (max(fork.values()), (len(leaves) + 0.4) * _ROW)

    def draw(canvas: Canvas) -> None:
        from matplotlib.collections import LineCollection

        axes = canvas.add_axes((0, 0, 1, 1), xlim=(0, size[0]), ylim=(size[1], 0))
        axes.set_axis_off()
        edges = [
            [(start[node], y[node]), (fork[node], y[node]), (fork[node], y[child]), (start[child], y[child])]
            for node in nodes
            for child in node.children
        ]
        axes.add_collection(LineCollection(edges, colors=GREY, linewidths=0.9), autolim=False)
        for node in nodes:
            label = node.label.rpartition(" (")[0]
            is_class = not node.children and label in classes
            colour = COLOURS[classes.index(label) % len(COLOURS)] if is_class else INK
            box = {"boxstyle": "round,pad=0.25", "facecolor": "#f5f6f8" if node.children else "white"}
            box["edgecolor"] = colour
            axes.text(start[node], y[node], node.label, size=9.5, va="center", color=colour, bbox=box)
            axes.text(start[node] - 0.1, y[node] - 0.035, node.branch, size=9.5, ha="right", color="#52606d")

    return svg_of(name, draw, size=size, fit=False)


def _columns(nodes: list[Node]) -> tuple[dict[Node, float], dict[Node, float]]:
    """Where each node's box starts, and where its branches part."""
    start, fork = {nodes[0]: 0.1}, {}
    for node in nodes:
        fork[node] = start[node] + len(node.label) * _CHARACTER + _GAP / 2
        room = max((len(child.branch) for child in node.children), default=0) * _CHARACTER + _GAP / 2
        start |= dict.fromkeys(node.children, fork[node] + room)
    return start, fork
