"""A package, so that its tests share one Chromium and close it when they are done."""
