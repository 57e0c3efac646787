import io
import json

import pytest
import shapely
from PIL import Image, ImageDraw

import deduce
from deduce.kinds.nonogram.tracing import outline, shapes

DOWN = [(0, 0), (20, 0), (20, 60), (80, 60), (80, 80), (0, 80)]
"""An L, with y growing downwards."""
UP = [[x, 80 - y] for x, y in [*DOWN, DOWN[0]]]
POINTS = " ".join(f"{x},{y}" for x, y in DOWN)
POLYGON = {"type": "Polygon", "coordinates": [UP]}
L = f'<polygon points="{POINTS}"/>'
PAGE = '<rect width="100" height="100"'
WKT = shapely.Polygon(UP).wkt


def svg(body):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="5cm" height="5cm">{body}</svg>'
    )


def image(mode, paper, form="PNG", **ink):
    picture = Image.new(mode, (300, 300), paper)
    ImageDraw.Draw(picture).polygon([(30 + 3 * x, 30 + 3 * y) for x, y in DOWN], **ink)
    picture.save(data := io.BytesIO(), form)
    return data.getvalue()


def read(data):
    return shapes.centred(outline.read(data if isinstance(data, bytes) else data.encode()).shape, 80, 80, 0)


FORMS = {
    "wkt": WKT,
    "typed wkt": f"\ufeff# an L\r\nSRID=4326;{WKT.lower()}\r\n",
    "wkt in a table": f'id,shape\n1,"{WKT}"\n',
    "unclosed wkt": f"POLYGON (({', '.join(f'{x} {y}' for x, y in UP[:-1])}))",
    "wkt line": shapely.LineString(UP).wkt,
    "wkt in 3d": shapely.force_3d(shapely.Polygon(UP)).wkt,
    "wkt collection": f"GEOMETRYCOLLECTION (POINT (1 1), {WKT})",
    "geojson": json.dumps(POLYGON),
    "fenced geojson": f"```json\n{json.dumps(POLYGON)}\n```",
    "features": json.dumps({"features": [{"geometry": None}, {"type": "Feature", "geometry": POLYGON}]}),
    "map": json.dumps({**POLYGON, "coordinates": [[[x / 40, 59.5 + y / 80] for x, y in UP]]}),
    "svg": svg(f'<polygon points="{POINTS}"/>'),
    "svg outline": svg(f'<path d="M{POINTS}Z" fill="none" stroke="red"/>'),
    "svg in white": svg(f'<path d="M{POINTS}Z" fill="white" stroke="black"/>'),
    "svg on a ground": svg(f'<rect width="100" height="100" fill="navy"/><path d="M{POINTS}Z" fill="#fff"/>'),
    "svg overpainted": svg('<rect width="80" height="80"/><rect x="20" width="70" height="60" fill="#fff"/>'),
    "svg hidden": svg(
        f'<polygon points="{POINTS}"/><circle r="90" display="none"/><circle r="9" opacity="0"/>'
    ),
    "svg used": svg(
        '<defs><rect id="r" width="20" height="80"/></defs><use href="#r"/>'
        '<use href="#r" transform="translate(0 80) rotate(-90)"/>'
    ),
    "svg symbol": svg(
        '<symbol id="s" viewBox="0 0 2 8"><rect width="2" height="8"/></symbol>'
        '<use href="#s" x="10" width="20" height="80"/><rect x="10" y="60" width="80" height="20"/>'
    ),
    "svg marker": svg(f'<marker id="m"><circle r="40"/></marker>{L}'),
    "svg clipped": svg(f'<clipPath id="c">{L}</clipPath>{PAGE} clip-path="url(#c)"/>'),
    "svg clipped by class": svg(
        f'<style>.a{{clip-path:url(#c);}}</style><defs><path id="p" d="M{POINTS}Z"/></defs>'
        '<clipPath id="c"><use href="#p"/></clipPath>'
        '<g class="a" transform="translate(20 20)"><circle cx="40" cy="40" r="70"/></g>'
    ),
    "svg masked": svg(
        f'<mask id="m">{PAGE} fill="#fff"/><rect x="20" width="70" height="60"/></mask>'
        '<g mask="url(#m)"><rect width="80" height="80"/></g>'
    ),
    "svg alpha mask": svg(f'<mask id="m" style="mask-type:alpha">{L}</mask>{PAGE} mask="url(#m)"/>'),
    "svg with scraps off the page": svg(f'{L}<circle cx="400" r="30"/>'),
    "svg in ems": svg(L).replace("5cm", "1em"),
    "svg white icon": svg(f'<g fill="#fff">{L}</g>{PAGE} fill="none"/>'),
    "svg framed": svg(f'{L}{PAGE} fill="none" stroke="black"/>'),
    "svg on two grounds": svg(f'{PAGE}/>{PAGE} fill="#fff"/>{L}'),
    "svg shadow": svg(f'{L}<circle cx="40" cy="60" r="40" opacity="0.1"/>'),
    "svg overlapping outlines": svg(
        '<g fill="none" stroke="red"><path d="M0 0h20v75h-20z"/><path d="M0 80v-20h80v20z"/></g>'
    ),
    "png": image("L", 255, fill=0),
    "png in 16 bits": image("I;16", 65535, fill=0),
    "png on black": image("RGB", "black", fill="yellow"),
    "png in white": image("RGBA", (0, 0, 0, 0), fill="white"),
    "png outline": image("1", 1, outline=0, width=2),
    "jpeg": image("RGB", "white", "JPEG", fill="red"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_shape(form):
    assert read(FORMS[form]).symmetric_difference(shapely.Polygon(DOWN)).area < 50


@pytest.mark.parametrize(
    ("inner", "rule", "rings"),
    [("h20v20h-20z", "evenodd", 2), ("h20v20h-20z", "nonzero", 1), ("v20h20v-20z", "nonzero", 2)],
)
def test_fill_rules(inner, rule, rings):
    assert (
        len(shapes.rings(read(svg(f'<path fill-rule="{rule}" d="M0 0h60v60h-60zM20 20{inner}"/>')))) == rings
    )


def test_pixel_art_is_copied():
    rows = "0110", "1111", "0100"
    picture = Image.frombytes("L", (4, 3), bytes(255 * (mark == "0") for mark in "".join(rows)))
    picture.save(data := io.BytesIO(), "PNG")
    assert deduce.generate_from("nonogram", data.getvalue(), repair="give").answer == "".join(rows)


def test_an_outline_may_touch_itself():
    assert len(shapes.rings(read("POLYGON ((0 0, 2 2, 4 0, 4 4, 2 2, 0 4, 0 0))"))) == 2


DOUBLING = "".join(f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(30))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))", "crosses itself at 2, 2"),
        ("POLYGON ((0 0, 2 2, 4 4, 4 0, 2 2, 0 4, 0 0))", "crosses itself at 2, 2"),
        ('{"type": "Polygon", "coordinates": [[[0, 0], [4, 4], [4, 0], [0, 4], [0, 0]]]}', "crosses itself"),
        (svg('<polygon points="50,0 79,90 2,35 98,35 21,90"/>'), "crosses itself"),
        (svg('<path d="M0 0 L40 40 L40 0 L0 40Z" fill="none" stroke="red"/>'), "crosses itself at 20, 20"),
        ("", "is empty"),
        ("POLYGON EMPTY", "is empty"),
        ("POLYGON ((0 0, 1 1, 2 2, 0 0))", "is empty"),
        ("POINT (1 2)", "is empty"),
        ('{"type": "FeatureCollection", "features": []}', "is empty"),
        (svg(""), "is empty"),
        (svg('<path d=""/><circle r="0"/>'), "is empty"),
        (svg("<text>A</text>"), "Convert those to paths"),
        (image("L", 255, fill=255), "is empty"),
        (image("RGBA", (0, 0, 0, 0), fill=(0, 0, 0, 0)), "is empty"),
        ("LINESTRING (0 0, 4 0, 4 4)", "not closed"),
        (svg('<path d="M0 0H40V40" fill="none" stroke="red"/>'), "not closed"),
        ("POLYGON ((0 0, 4 0, 4))", "WKT is damaged"),
        ("POLYGON ((0 0, 4 0, 4 x", "WKT is damaged"),
        ("POLYGON ((0 0, 4 0, nan 4, 0 0))", "not a number"),
        ("GEOMETRYCOLLECTION (" * 99 + "POINT (0 0)" + ")" * 99, "nested"),
        ('{"type": "Polygon",\n "coordinates": [', "Line 2"),
        ('{"type": "Polygon", "coordinates": 3}', "not valid GeoJSON"),
        ("[" * 5000, "GeoJSON"),
        ("<svg><path", "SVG is damaged"),
        (svg('<path d="M 0 0 L x"/>'), "cannot be read"),
        (svg('<g id="a"><use href="#a"/></g>'), "nests"),
        (svg(DOUBLING), "5,000 elements"),
        (image("L", 255, fill=0)[:200], "damaged"),
        ("Dear reader", "any known form"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "image",
)
def test_refusals_name_the_cause(data, message):
    with pytest.raises(deduce.InputError, match=message):
        read(data)
