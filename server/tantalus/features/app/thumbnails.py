"""Redraws a stranger's picture small, so that nothing of it but its pixels reaches a browser."""

import io

SIDE_PX = 480
MAX_PIXELS = 25_000_000  # a small file can unpack into gigabytes
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF")


def thumbnail(original: bytes) -> bytes | None:
    """As WebP. None for what is no picture, or too large a one."""
    from PIL import Image, ImageOps  # here, so that a daemon that shows no pictures does not hold it

    try:
        with Image.open(io.BytesIO(original), formats=FORMATS) as image:
            image.draft("RGB", (SIDE_PX, SIDE_PX))
            if image.width * image.height > MAX_PIXELS:
                return None
            small = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    small.thumbnail((SIDE_PX, SIDE_PX))
    encoded = io.BytesIO()
    small.save(encoded, "WEBP", quality=82)
    return encoded.getvalue()
