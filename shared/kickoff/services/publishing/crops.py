"""Cuts the public pictures from a pack's photos."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from kickoff.modes.mode import Crop

CONTENT_TYPE = "image/jpeg"
SIZE = (960, 640)


def render(crop: Crop, source: Path) -> bytes:
    with Image.open(source) as photo:
        picture = ImageOps.exif_transpose(photo).convert("RGB")
    width = min(picture.width, picture.height * SIZE[0] / SIZE[1]) * crop.size
    height = width * SIZE[1] / SIZE[0]
    left = min(max(picture.width * crop.centre[0] - width / 2, 0), picture.width - width)
    top = min(max(picture.height * crop.centre[1] - height / 2, 0), picture.height - height)
    box = (max(left, 0), max(top, 0), left + width, top + height)
    cut = picture.resize(SIZE, Image.Resampling.LANCZOS, box)
    # Only the pixels go on: metadata can hold the ground's name and its coordinates.
    bare = Image.frombytes("RGB", SIZE, cut.tobytes())
    output = io.BytesIO()
    bare.save(output, "JPEG", quality=80)
    return output.getvalue()
