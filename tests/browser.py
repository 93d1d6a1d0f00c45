"""A local page in the system's own Chromium."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# The first has no window to draw, so it is much the quickest.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Without these, half of a new page's cost is an address bar that nobody sees, and a mimicked GPU.
LEAN = (
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "PreloadTopChromeWebUI,RenderDocument,PaintHolding,OptimizationHints,Translate",
)


def find_browser():
    return next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def open_browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=LEAN)
        yield browser
        browser.close()
