"""The README's picture: `python benchmarks/report_picture.py results/report.html docs/report.png`."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The opening, Table 5.3 and one figure, moved together; nothing in them is changed.
EXCERPT = """
section:not(#classification, #curves), section > h2, figure:not([id="table-5.3"], [id="figure-5.3"]),
section > .signature { display: none; }
body { padding-bottom: 0; }
"""


def main(report: str, picture: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1320, "height": 900})
        page.goto(Path(report).resolve().as_uri())
        page.add_style_tag(content=EXCERPT)
        page.screenshot(path=picture, full_page=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
