"""Puts the built page and the levels in the wheel, so that its users have nothing to build."""

import os
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install finds both in the checkout.
        if version == "editable":
            return
        build_data["force_include"][os.path.join(self.root, "levels")] = "mazework/data/levels"
        checks = os.path.join(self.root, "assignments", "redbeard", "checks.py")
        if os.environ.get("MAZEWORK_ENGINE_ONLY"):
            build_data["force_include"][checks] = "mazework/data/assignments/redbeard/checks.py"
            # Students mark nobody's work, and are spared Deno's 40 MB.
            needs = self.metadata.core.dependencies
            needs[:] = [each for each in needs if not each.startswith("deno")]
            return
        sys.path.insert(0, self.root)
        from tools.steps import WEB, build_page

        is_release = os.path.isfile(os.path.join(self.root, "PKG-INFO"))
        if not (is_release and (WEB / "dist").is_dir()):
            build_page(python=sys.executable)
        build_data["force_include"][str(WEB / "dist")] = "mazework/data/page"
        for name in ("assignments", "docs"):
            build_data["force_include"][os.path.join(self.root, name)] = f"mazework/data/{name}"
