"""The icons and the picture in a link's preview. They are drawn from site.toml, not from a day."""

from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from xml.etree import ElementTree

from PIL import Image, ImageDraw, ImageOps

from kickoff.services.page.colours import Theme

PREVIEW_SIZE = (1200, 630)
MOST_LOGO_PIXELS = 4096 * 4096
MOST_SVG_BYTES = 20_000

_SIDE = 512
_CENTRE_CIRCLE = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="8" fill="{highlight}"/>
<g fill="none" stroke="{brand}" stroke-width="2.2"><circle cx="16" cy="16" r="8.5"/>
<path d="M16 0v32"/></g><circle cx="16" cy="16" r="3.2" fill="{brand}"/></svg>"""
# Guesses closing in: 0 is wrong, 1 is near and 2 is right.
_TILES = ((0, 1, 0, 0), (1, 2, 0, 2), (2, 2, 2, 2))


class BadLogo(Exception):
    pass


@dataclass(frozen=True)
class Pictures:
    theme: Theme
    logo: bytes | None = None
    is_svg: bool = False

    @property
    def icon_name(self) -> str:
        """Of the one in the page's header and its tab."""
        return "icon-96.png" if self.logo is not None and not self.is_svg else "icon.svg"

    def icons(self) -> dict[str, bytes]:
        """Raises `BadLogo`."""
        icons = {f"icon-{side}.png": _png(self._mark(side)) for side in (96, 192, 512)}
        if self.icon_name == "icon.svg":
            icons["icon.svg"] = self._svg()
        # A home screen cuts its own shape, and has no use for transparency.
        full = Image.new("RGB", (_SIDE, _SIDE), self.theme["brand"])
        full.paste(mark := self._mark(320), (96, 96), mark)
        return icons | {"icon-full.png": _png(full)}

    def preview(self) -> bytes:
        """It has no words, so it suits any language: a preview shows the name beside it."""
        width, height = PREVIEW_SIZE
        image = Image.new("RGB", PREVIEW_SIZE, self.theme["brand"])
        draw = ImageDraw.Draw(image, "RGBA")
        for left in range(0, width, 240):
            draw.rectangle((left, 0, left + 120, height), self.theme["stripe"])
        image.paste(mark := self._mark(348), (144, 141), mark)
        fills = (f"{self.theme['on-brand']}30", f"{self.theme['highlight']}90")
        for row, tiles in enumerate(_TILES):
            for column, tile in enumerate(tiles):
                left, top = 588 + 120 * column, 141 + 120 * row
                fill = (*fills, self.theme["highlight"])[tile]
                draw.rounded_rectangle((left, top, left + 108, top + 108), 18, fill)
        return _png(image)

    def _svg(self) -> bytes:
        if self.logo is None:
            return _CENTRE_CIRCLE.format_map(self.theme).encode()
        if len(self.logo) > MOST_SVG_BYTES:
            raise BadLogo(f"an SVG may have {MOST_SVG_BYTES // 1000} KB: save it as a PNG")
        try:
            if ElementTree.fromstring(self.logo).tag == "{http://www.w3.org/2000/svg}svg":
                return self.logo
        except ElementTree.ParseError:
            pass
        raise BadLogo("not an SVG picture that a browser would show")

    def _mark(self, side: int) -> Image.Image:
        return ImageOps.pad(self._original, (side, side), Image.Resampling.LANCZOS)

    @cached_property
    def _original(self) -> Image.Image:
        if self.logo is None or self.is_svg:
            return self._centre_circle()
        try:
            image = Image.open(BytesIO(self.logo), formats=["PNG", "JPEG", "WEBP"])
            if image.width * image.height <= MOST_LOGO_PIXELS:
                return ImageOps.exif_transpose(image).convert("RGBA")
        except Image.DecompressionBombError:
            pass
        except (OSError, SyntaxError, ValueError):
            raise BadLogo("not a PNG, JPEG, WebP or SVG picture") from None
        raise BadLogo("larger than 4096 by 4096 pixels")

    def _centre_circle(self) -> Image.Image:
        """At twice the size, since Pillow draws without smoothing."""
        side, line = 2 * _SIDE, self.theme["brand"]
        image = Image.new("RGBA", (side, side))
        draw, centre = ImageDraw.Draw(image), (_SIDE, _SIDE)
        draw.rounded_rectangle((0, 0, side, side), side // 4, self.theme["highlight"])
        draw.circle(centre, 307, outline=line, width=70)
        draw.line((_SIDE, 0, _SIDE, side), line, 70)
        draw.circle(centre, 102, line)
        return image


def _png(image: Image.Image) -> bytes:
    image.save(saved := BytesIO(), "PNG")
    return saved.getvalue()
