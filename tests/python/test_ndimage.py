"""map_coordinates and affine_transform, beside scipy's."""

import libgeom
import numpy as np
import pytest
from scipy import ndimage

MODES = ["constant", "grid-constant", "nearest", "mirror", "reflect", "grid-mirror", "wrap", "grid-wrap"]
each_method = pytest.mark.parametrize("order, prefilter", [(0, True), (1, True), (3, True), (3, False)])
each_mode = pytest.mark.parametrize("mode", MODES)


def assert_as_scipy(name, *arguments, **options):
    ours, theirs = (getattr(module, name)(*arguments, **options) for module in (libgeom, ndimage))
    assert (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape)
    # scipy starts these modes' splines from 12 samples of padding.
    is_padded = options.get("order", 3) == 3 and options.get("mode") in ("nearest", "grid-constant")
    tolerance = 2e-5 if ours.dtype in (np.float32, np.complex64) else 1e-6 if is_padded else 1e-12
    np.testing.assert_allclose(ours, theirs, 0, tolerance if ours.dtype.kind in "fc" else 0)


@each_mode
@each_method
@pytest.mark.parametrize("shape", [(29,), (27, 31), (26, 28, 30)])
def test_map_coordinates(random, real, shape, mode, order, prefilter):
    image = random.uniform(-1, 1, shape).astype(real)
    anywhere = random.uniform(-2.5, 3.5, (len(shape), 1500)) * np.array(shape)[:, None]
    near = random.uniform(-0.1, 1.1, (len(shape), 1500)) * np.array(shape)[:, None]
    coordinates = np.stack([anywhere, near, np.rint(2 * anywhere) / 2, np.rint(2 * near) / 2], axis=1).astype(real)
    assert_as_scipy("map_coordinates", image, coordinates, order=order, mode=mode, cval=0.75, prefilter=prefilter)


@each_mode
@pytest.mark.parametrize("order", [0, 1])
@pytest.mark.parametrize("size", [1, 2, 3])
def test_short_axes(size, mode, order):
    coordinates = [np.arange(-40, 41) / 4]
    assert_as_scipy("map_coordinates", np.arange(size) + 1.0, coordinates, order=order, mode=mode, cval=9)


@each_mode
@each_method
def test_affine_transform(random, mode, order, prefilter):
    image, options = random.uniform(-1, 1, (27, 30)), {"order": order, "mode": mode, "cval": -2, "prefilter": prefilter}
    quarter = [[np.cos(np.pi / 2), -1], [1, np.cos(np.pi / 2)]]
    assert_as_scipy("affine_transform", image, quarter, (26, 0), (30, 27), **options)
    assert_as_scipy("affine_transform", image, [[0.9, 0.3, -2], [-0.4, 1.1, 5], [0, 0, 1]], **options)
    assert_as_scipy("affine_transform", image, [[0.1, 0.2, -0.3], [0.7, -0.1, 0.2]], **options)
    assert_as_scipy("affine_transform", image, [0.1, 1.3], (-0.3, 0.2), (300, 25), **options)
    volume = random.uniform(-1, 1, (26, 27, 28))
    assert_as_scipy("affine_transform", volume, random.normal(size=(3, 3)), 9.5, (5, 6, 7), **options)
    assert_as_scipy("affine_transform", volume, random.normal(size=(3, 2)), 9.5, (6, 7), **options)


@pytest.mark.parametrize("kind", [bool, np.uint8, np.int16, np.int64, np.float32, np.complex64, ">f8"])
@pytest.mark.parametrize("order", [0, 1, 3])
def test_types_are_rounded_and_clipped_as_scipy_does(random, kind, order):
    image = (random.integers(0, 2, (9, 8)) * (255 if np.dtype(kind).kind in "iu" else 1)).astype(kind)
    image = image * np.complex64(1 - 2j) if kind is np.complex64 else image
    coordinates = random.uniform(-1, 9, (2, 400))
    assert_as_scipy(
        "map_coordinates", image, coordinates, order=order, cval=1, output=complex if image.dtype.kind == "c" else float
    )
    if kind is not bool or order == 0:  # scipy truncates to a bool, so a rounding below 1 decides it
        assert_as_scipy("map_coordinates", image, coordinates, order=order, cval=1)


def test_layouts_and_outputs(random):
    image, coordinates = random.normal(size=(7, 8, 9)), random.uniform(0, 6, (3, 70000))
    for same in (
        np.asfortranarray(image),
        image[::-1, :, ::2],
        image.transpose(1, 0, 2),
        np.broadcast_to(image[0], image.shape),
    ):
        assert_as_scipy("map_coordinates", same, np.asfortranarray(coordinates), order=1)
    expected = libgeom.map_coordinates(image, coordinates)
    strided = np.empty(140000)[::2]
    assert libgeom.map_coordinates(image, coordinates, strided) is strided
    np.testing.assert_equal(strided, expected)
    np.testing.assert_equal(libgeom.map_coordinates(image, coordinates, coordinates[0, ::-1]), expected)
    expected = libgeom.affine_transform(image, np.eye(3), -1, order=1)
    np.testing.assert_equal(libgeom.affine_transform(image, np.eye(3), -1, output=image, order=1), expected)
    assert libgeom.map_coordinates(image, np.empty((3, 0))).shape == (0,)


def test_a_mask_survives_its_spline(random):
    mask = random.random((30, 30)) < 0.5
    np.testing.assert_equal(libgeom.affine_transform(mask, np.eye(2)), mask)


def test_a_double_coordinate_keeps_its_digits():
    image = np.zeros(1000003, np.float32)
    image[-1] = 1
    assert libgeom.map_coordinates(image, [[1000001.01]], order=1) == pytest.approx(0.01, rel=1e-6)


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"order": 2}, "order=2"),
        ({"mode": "edge"}, "mode='edge'"),
        ({"input": np.ones((2,) * 4)}, r"\(2, 2, 2, 2\)"),
        ({"input": np.ones((0, 2))}, "no samples"),
        ({"coordinates": np.ones((3, 5))}, r"\(3, 5\)"),
        ({"coordinates": np.ones((2, 5), complex)}, "coordinates has the type complex"),
        ({"output": np.ones(4)}, r"\(4,\)"),
        ({"output": np.broadcast_to(0.0, 5)}, "not a writable"),
        ({"grid_mode": True}, "grid_mode"),
    ],
)
def test_refusals_name_the_cause(options, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        libgeom.map_coordinates(**{"input": np.ones((4, 4)), "coordinates": np.ones((2, 5)), **options})
