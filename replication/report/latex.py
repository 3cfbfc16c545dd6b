"""A document's tables as one LaTeX file, with booktabs rules."""

import re
from collections.abc import Iterator, Sequence

from replication.report.document import Document
from replication.report.language import say
from replication.report.layout import Entry, Layout, Row, lay_out
from replication.report.terminal import printable
from replication.tables.table import Table

_LINES_A_PAGE = 54
_CHARACTERS_A_LINE = 120

_ESCAPES = str.maketrans(
    {
        **{sign: f"\\{sign}" for sign in "#$%&_{}"},
        **{sign: f"{{{sign}}}" for sign in "[]*"},  # after \\ or a rule they would start an argument
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\textquotedbl{}",
        "'": r"\textquotesingle{}",
        "`": r"\textasciigrave{}",
    }
)
_BEYOND_PDFLATEX = re.compile(r"[^\n -~¡-ÿĞğİıŞşĆćČčĐđŁłŒœŠšŽž–—‘’“”…€]")

_PREAMBLE = r"""\documentclass[a4paper]{article}
% To use a table elsewhere, copy it, with the lines from here to \begin{document} that your file lacks.
\usepackage{iftex}
\ifPDFTeX\usepackage[T1]{fontenc}\usepackage{lmodern}\fi
\usepackage[margin=20mm]{geometry}
\frenchspacing
\usepackage{array,booktabs,float,graphicx}
\usepackage[labelformat=empty,skip=6pt]{caption}
% Shrinks a table that is wider than the text.
\newcommand{\fitwidth}[1]{\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{#1}}"""


def escaped(text: str) -> str:
    """`--` and `,,` are kept from merging into one sign."""
    return re.sub(r"([-,])(?=\1)", r"\1{}", printable(text).translate(_ESCAPES))


def latex(document: Document, lang: str = "en") -> str:
    parts = [rf"\section*{{{escaped(say(document.title, lang))}}}", *map(escaped, document.opening)]
    for block in document.blocks:
        if isinstance(block, Table):
            parts += _floats(block, lang)
    body = "\n\n".join(parts)
    # pdfLaTeX stops at a letter that it has no glyph for. LuaLaTeX and XeLaTeX take the text as it is.
    stand_ins = [
        rf"\ifPDFTeX\DeclareUnicodeCharacter{{{code:04X}}}{{[U+{code:04X}]}}\fi"
        for code in sorted(set(map(ord, _BEYOND_PDFLATEX.findall(body))))
    ]
    return "\n".join((_PREAMBLE, *stand_ins, r"\begin{document}", "", body, "", r"\end{document}", ""))


def _floats(table: Table, lang: str) -> Iterator[str]:
    layout = lay_out(table, lang)
    widths = _prose_widths(layout)
    specification = "".join(
        rf">{{\raggedright\arraybackslash}}p{{{widths[at] / 2:.0f}em}}"
        if at in widths
        else "lr"[head.is_number]
        for at, head in enumerate(layout.heads)
    )
    pages = _pages(layout, widths)
    for number, rows in enumerate(pages, start=1):
        part = f" ({number}/{len(pages)})" * (len(pages) > 1)
        lines = [
            r"\begin{table}[H]\centering\small",
            rf"\caption[]{{{escaped(layout.caption)}{part}}}",
            rf"\fitwidth{{\begin{{tabular}}{{{specification}}}",
            r"\toprule",
            *_bands(layout),
            " & ".join(escaped(head.text) for head in layout.heads) + r" \\",
            r"\midrule",
            *_body(rows, layout, lang, spaced=bool(widths)),
            r"\bottomrule",
            r"\end{tabular}}",
            *_small_print(table.notes if number == len(pages) else (), table.signature),
            r"\end{table}",
        ]
        yield "\n".join(lines)


def _prose_widths(layout: Layout) -> dict[int, int]:
    """In characters. Columns of prose share what the others leave of a line."""
    prose = [at for at, head in enumerate(layout.heads) if head.is_prose]
    longest = [
        max((len(row.entries[at].text) for row in layout.rows), default=0) for at in range(len(layout.heads))
    ]
    left = _CHARACTERS_A_LINE - sum(length + 3 for at, length in enumerate(longest) if at not in prose)
    return {
        at: min(longest[at], max(24, left * longest[at] // sum(longest[each] for each in prose)))
        for at in prose
    }


def _pages(layout: Layout, widths: dict[int, int]) -> list[list[Row]]:
    pages: list[list[Row]] = [[]]
    used = 0.0
    for row in layout.rows:
        wrapped = (len(row.entries[at].text) // width + 1.6 for at, width in widths.items())
        lines = max((1 + layout.counts_below + any(entry.published for entry in row.entries), *wrapped))
        if used and used + lines > _LINES_A_PAGE:
            pages.append([])
            used = 0
        pages[-1].append(row)
        used += lines
    return pages


def _bands(layout: Layout) -> Iterator[str]:
    cells, rules, start = [], [], 1
    for name, span in layout.bands:
        cells.append(rf"\multicolumn{{{span}}}{{c}}{{{escaped(name)}}}")
        rules += [rf"\cmidrule(lr){{{start}-{start + span - 1}}}"] * bool(name)
        start += span
    yield from (" & ".join(cells) + r" \\", "".join(rules)) if cells else ()


def _body(rows: Sequence[Row], layout: Layout, lang: str, *, spaced: bool) -> Iterator[str]:
    beside_numbers = next((max(at - 1, 0) for at, head in enumerate(layout.heads) if head.is_number), 0)
    for at, row in enumerate(rows):
        if at and (row.starts_group or spaced):
            yield r"\addlinespace"
        texts = ["" if at and entry.repeats else _text(entry) for entry in row.entries]
        counts = [rf"{{\scriptsize({entry.counts})}}" * bool(entry.counts) for entry in row.entries]
        if layout.counts_below:
            yield " & ".join(texts) + r" \\[-2pt]"
            yield " & ".join(counts) + r" \\"
        else:
            yield (
                " & ".join(f"{text} {count}".strip() for text, count in zip(texts, counts, strict=True))
                + r" \\"
            )
        if any(entry.published for entry in row.entries):
            cells = [entry.published for entry in row.entries]
            cells[beside_numbers] = cells[beside_numbers] or say("published", lang)
            yield " & ".join(rf"\textit{{{escaped(cell)}}}" * bool(cell) for cell in cells) + r" \\"


def _text(entry: Entry) -> str:
    # A class name may break after a dot.
    text = re.sub(r"(?<=[a-z]\.)(?=[A-Za-z])", r"\\allowbreak{}", escaped(entry.text))
    return re.sub(r"^-(?=\d)", "$-$", text)


def _small_print(notes: Sequence[str], signature: str) -> list[str]:
    texts = [*map(escaped, notes), *[rf"\texttt{{\scriptsize {escaped(signature)}}}"] * bool(signature)]
    return [rf"\par\smallskip{{\footnotesize\raggedright {text}\par}}" for text in texts]
