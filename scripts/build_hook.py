"""Puts templates, static files and compiled translations inside `pwsite` in the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Assets(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        runpy.run_path(str(root / "pwsite" / "catalogs.py"))["compile_if_changed"](root / "locale")
        # An editable install reads them where they are.
        if version != "editable":
            for path in (root / "templates", root / "static", *root.glob("locale/*/*/django.mo")):
                inside = path.relative_to(root).as_posix()
                build_data["force_include"][str(path)] = f"pwsite/{inside}"
