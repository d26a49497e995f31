"""CUDA arrays give the host's bits, where they lie and on their own stream."""

import sys

import libgeom
import mock_libraries
import numpy as np
import pytest
from libgeom._call import Function
from mock_libraries import Array, plain
from samples import UFUNCS, arguments_for, outputs_of


@pytest.fixture(params=["cupy", "torch"])
def upload(request, monkeypatch):
    library = mock_libraries.library(request.param)
    monkeypatch.setitem(sys.modules, request.param, library)
    return library.asarray


def assert_same(ours, expected, name=""):
    for mine, other in zip(outputs_of(ours), outputs_of(expected)):
        assert isinstance(mine, Array) and mine.get().dtype == other.dtype
        np.testing.assert_equal(mine.get(), other, name)


def assert_as_on_host(upload, call, *arrays):
    assert_same(call(*map(upload, arrays)), call(*arrays))


@pytest.mark.filterwarnings("ignore:invalid value")
@pytest.mark.parametrize("upload", ["cupy"], indirect=True)
def test_every_kernel(random, real, upload):
    for ufunc in UFUNCS:
        arguments = arguments_for(ufunc, real, 3, random)
        assert_same(Function("", ufunc)(tuple(map(upload, arguments))), ufunc(*arguments), ufunc.__name__)


def test_linalg(random, real, upload):
    a, b = random.normal(size=(3, 50, 3, 3)).astype(real), random.normal(size=(50, 3, 2)).astype(real)
    for call in (libgeom.eigh, libgeom.svd, lambda x: libgeom.polar(x, "left"), lambda x: libgeom.det(x[::-2, 1::3])):
        assert_as_on_host(upload, call, a)
    assert_as_on_host(upload, libgeom.solve, a, b)
    assert_as_on_host(upload, libgeom.inv, 2 * np.eye(2, dtype=np.int32))
    assert_as_on_host(upload, libgeom.eigh, a[:0])
    assert_as_on_host(upload, lambda x: libgeom.sym.pow(x, 2), a)
    assert_as_on_host(upload, lambda x: libgeom.quat.from_euler(x, "zxz"), a)


def test_nothing_is_copied(random, upload):
    a = upload(random.normal(size=(40, 3, 3)))
    expected, before = libgeom.eigh(plain(a)[::2], "U"), Array.allocated
    assert_same(libgeom.eigh(a[::2], "U"), expected)
    assert Array.allocated - before == 20 * 12 * 8
    expected, before = libgeom.inv(plain(a)), Array.allocated
    assert libgeom.inv(a, out=a) is a and Array.allocated == before
    assert_same(a, expected)


def test_refusals(upload):
    a = upload(np.ones((4, 3, 3)))
    with pytest.raises(ValueError, match="overlap"):
        libgeom.inv(a[1:], out=a[:-1])
    with pytest.raises(ValueError, match=r"shape \(3, 3, 3\)"):
        libgeom.inv(a, out=upload(np.ones((3, 3, 3))))
    with pytest.raises(ValueError, match="on CUDA device 0"):
        libgeom.inv(a, out=np.ones((4, 3, 3)))
    with pytest.raises(TypeError, match="from_dlpack"):
        libgeom.inv(Array(a.memory))
    with pytest.raises(ValueError, match="on the host"):
        libgeom.KDTree(np.eye(3)).query(a)


@pytest.mark.parametrize("order, mode", [(0, "reflect"), (1, "constant"), (3, "wrap")])
def test_ndimage(random, real, upload, order, mode):
    image, coordinates = random.normal(size=(5, 6, 7)).astype(real), random.uniform(-2, 8, (3, 200)).astype(real)
    assert_as_on_host(upload, lambda *both: libgeom.map_coordinates(*both, order=order, mode=mode), image, coordinates)
    picture = random.integers(0, 256, (9, 8), np.uint8)
    assert_as_on_host(
        upload, lambda x: libgeom.affine_transform(x, [[1, 0.3], [0, 0.7]], order=order, mode=mode), picture
    )


def test_searches_and_clouds(random, real, upload):
    points, faces = random.normal(size=(60, 3)).astype(real), random.permutation(60).reshape(20, 3)
    assert_as_on_host(upload, lambda x: libgeom.KDTree(x, dtype=real).query(x, 4, distance_upper_bound=0.7), points)
    assert_as_on_host(upload, lambda x: libgeom.KDTree(x, dtype=real).query_ball_arrays(x, 0.7), points)
    assert_as_on_host(upload, lambda x, f: libgeom.Mesh(x, f).first_hit([0, 0, 0], x[::-1]), points, faces)
    assert_as_on_host(upload, lambda x, f: libgeom.Mesh(x, f).signed_distance(x[:9, ::-1]), points, faces)
    assert_as_on_host(upload, libgeom.cloud.covariance, points)
    assert_as_on_host(upload, libgeom.cloud.rigid_fit, points, points[::-1])
