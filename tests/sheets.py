"""The worksheets in docs/classroom/."""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "docs/classroom"
SHEETS = sorted(path.stem for path in FOLDER.glob("*.md") if path.stem != "index")
CHECKS = [name for name in SHEETS if "\nunit:" in (FOLDER / f"{name}.md").read_text(encoding="utf-8")]
LESSONS = [name for name in SHEETS if name not in CHECKS]
