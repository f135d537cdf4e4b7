"""Where the packaged art, sound and data live."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries resources/ inside the package; a checkout keeps it beside it.
_ROOT = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def resource_path(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
