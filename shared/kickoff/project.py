"""Where the files that sit beside the code are: template.yaml, functions/, data/ and web/."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "bundled"

# A wheel or a built function carries them inside the package; a checkout has them at its root.
PROJECT_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]
