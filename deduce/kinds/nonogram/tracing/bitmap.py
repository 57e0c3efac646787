"""Images: what differs from the paper is the picture."""

import io
import warnings
from typing import Any

import numpy as np
import shapely
from contourpy import contour_generator
from numpy.typing import NDArray
from PIL import Image, ImageOps

from deduce.kinds.nonogram.tracing import shapes
from deduce.kinds.nonogram.tracing.shapes import Drawing
from deduce.model.errors import InputError

MAX_PIXELS = 50_000_000
PIXEL_ART = 64
"""In an image with no longer side, each pixel is a square of the drawing."""
_WORKING = 600
_FAINT = 32
"""Of 255: an image with less contrast is blank."""


def read(data: bytes) -> Drawing:
    ink = _ink(_opened(data))
    if ink.max() < _FAINT:
        return Drawing(shapely.Polygon())
    level = float(np.percentile(ink[ink >= _FAINT], 40)) / 2
    height, width = ink.shape
    if max(width, height) <= PIXEL_ART:
        y, x = np.nonzero(ink > level)
        return Drawing(shapely.union_all(shapely.box(x, y, x + 1, y + 1)), (width, height))
    contours: Any = contour_generator(z=np.pad(ink, 1), fill_type="OuterOffset").filled(level + 1e-3, 256)
    rings = (np.split(points, starts[1:-1]) for points, starts in zip(*contours, strict=True))
    parts = [shapely.Polygon(outer, holes) for outer, *holes in rings]
    return Drawing(shapes.filled_in(shapely.make_valid(shapely.MultiPolygon(parts), method="structure")))


def _opened(data: bytes) -> NDArray[np.float32]:
    """Red, green, blue and alpha."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP"))
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        if image.mode.startswith("I"):
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        image = ImageOps.exif_transpose(image).convert("RGBA")
        image.thumbnail((_WORKING, _WORKING), Image.Resampling.BOX)
    except Image.DecompressionBombError:
        raise InputError(
            f"The image has more than {MAX_PIXELS:,} pixels, which is the limit. Shrink it."
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise InputError("The image is damaged or cut short. Save it again, as PNG.") from None
    return np.asarray(image, dtype=np.float32)


def _ink(image: NDArray[np.float32]) -> NDArray[np.float32]:
    """How far each pixel is from the paper, which is white unless nearly all of the border is another colour."""
    alpha = image[..., 3:] / 255
    colours = image[..., :3] * alpha + 255 * (1 - alpha)
    border = np.vstack([colours[0], colours[-1], colours[:, 0], colours[:, -1]])
    usual = np.median(border, axis=0)
    is_paper = (np.abs(border - usual).max(axis=1) < _FAINT).mean() > 0.95 and max(image.shape) > PIXEL_ART
    ink: NDArray[np.float32] = np.abs(colours - (usual if is_paper else 255)).max(axis=2)
    return ink if ink.max() >= _FAINT or alpha.min() > 0.5 else image[..., 3]
