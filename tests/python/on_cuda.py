"""CUDA arrays give the host's bits, where they lie and on their own stream."""

import contextlib
import importlib
import os
import sys

import libgeom
import numpy as np
import pytest
from libgeom._call import Function
from samples import UFUNCS, arguments_for, outputs_of

IS_MOCKED = bool(os.environ.get("RAN_UNDER"))  # neither library runs on a stand-in runtime
if IS_MOCKED:
    import mock_libraries


@pytest.fixture(params=["cupy", "torch"])
def library(request, monkeypatch):
    if IS_MOCKED:
        monkeypatch.setitem(sys.modules, request.param, mock_libraries.library(request.param))
        mock_libraries.watch_streams(monkeypatch)
    return importlib.import_module(request.param)


@pytest.fixture
def upload(library):
    options = {"device": 0} if library.__name__ == "torch" else {}
    return lambda array: library.asarray(np.array(array, order="C"), **options)


def download(array):
    assert array.__dlpack_device__() == (2, 0)
    return array.get() if hasattr(array, "get") else array.cpu().numpy()


def backwards(array):
    """PyTorch has no negative strides."""
    return array.flip(0) if hasattr(array, "flip") else array[::-1]


def assert_same(ours, expected, kind, name=""):
    for mine, other in zip(outputs_of(ours), outputs_of(expected)):
        assert type(mine) is kind and download(mine).dtype == other.dtype
        np.testing.assert_equal(download(mine), other, name)


def assert_as_on_host(upload, call, *arrays):
    uploaded = list(map(upload, arrays))
    assert_same(call(*uploaded), call(*arrays), type(uploaded[0]))


@pytest.mark.filterwarnings("ignore:invalid value")
@pytest.mark.parametrize("library", ["cupy"], indirect=True)
def test_every_kernel(random, real, upload):
    for ufunc in UFUNCS:
        arguments = arguments_for(ufunc, real, 3, random)
        uploaded = tuple(map(upload, arguments))
        assert_same(Function("", ufunc)(uploaded), ufunc(*arguments), type(uploaded[0]), ufunc.__name__)


def test_linalg(random, real, upload):
    a, b = random.normal(size=(3, 50, 3, 3)).astype(real), random.normal(size=(50, 3, 2)).astype(real)
    for call in (libgeom.eigh, libgeom.svd, lambda x: libgeom.polar(x, "left")):
        assert_as_on_host(upload, call, a)
    assert_as_on_host(upload, lambda x: libgeom.det(backwards(x)[::2, 1::3]), a)
    assert_as_on_host(upload, libgeom.solve, a, b)
    assert_as_on_host(upload, libgeom.inv, 2 * np.eye(2, dtype=np.int32))
    assert_as_on_host(upload, libgeom.eigh, a[:0])
    assert_as_on_host(upload, lambda x: libgeom.inv(x, out=x), a[:0])
    assert_as_on_host(upload, lambda x: libgeom.sym.pow(x, 2), a)
    assert_as_on_host(upload, lambda x: libgeom.quat.from_euler(x, "zxz"), a)


@contextlib.contextmanager
def allocating(library, wanted):
    """Checks the bytes that are asked for in all, whether or not they are freed again."""
    sizes, watch = [], contextlib.nullcontext()
    if IS_MOCKED:
        total = lambda: mock_libraries.Array.allocated  # noqa: E731
    elif library.__name__ == "torch":
        total = lambda: library.cuda.memory_stats()["requested_bytes.all.allocated"]  # noqa: E731
    else:

        class Hook(library.cuda.MemoryHook):
            def malloc_preprocess(self, size, **_):
                sizes.append(size)

        total, watch = lambda: sum(sizes), Hook()
    before = total()
    with watch:
        yield
    assert total() - before == wanted


def test_nothing_is_copied(random, library, upload):
    a = upload(random.normal(size=(40, 3, 3)))
    with allocating(library, 20 * 12 * 8):
        ours = libgeom.eigh(a[::2], "U")
    assert_same(ours, libgeom.eigh(download(a)[::2], "U"), type(a))
    expected = libgeom.inv(download(a))
    with allocating(library, 0):
        assert libgeom.inv(a, out=a) is a
    assert_same(a, expected, type(a))


def test_work_follows_the_current_stream(random, library, upload):
    if IS_MOCKED:
        pytest.skip("the mocks have one stream")
    points = random.normal(size=(5000, 3))
    source, late, ballast = upload(points), upload(0 * points), upload(np.ones(1 << 24))
    calls = (libgeom.vector.normalize, libgeom.cloud.covariance, lambda x: libgeom.KDTree(x).query(x, 3))
    is_torch = library.__name__ == "torch"
    for call in calls:
        download(source)
        with library.cuda.stream(library.cuda.Stream()) if is_torch else library.cuda.Stream(non_blocking=True):
            late[...] = 0
            for _ in range(200):  # so that work on another stream would overtake the copy
                ballast += 1
            late[...] = source
            assert_same(call(late), call(points), type(late))


class Foreign:
    """A CUDA array of some other library."""

    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


def test_refusals(upload):
    a = upload(np.ones((4, 3, 3)))
    with pytest.raises(ValueError, match="overlap"):
        libgeom.inv(a[1:], out=a[:-1])
    with pytest.raises(ValueError, match=r"shape \(3, 3, 3\)"):
        libgeom.inv(a, out=upload(np.ones((3, 3, 3))))
    with pytest.raises(ValueError, match="on CUDA device 0"):
        libgeom.inv(a, out=np.ones((4, 3, 3)))
    with pytest.raises(TypeError, match="from_dlpack"):
        libgeom.inv(Foreign(a))
    with pytest.raises(ValueError, match="on the host"):
        libgeom.KDTree(np.eye(3)).query(a)
    if hasattr(a, "requires_grad_"):
        with pytest.raises(ValueError, match="requires a gradient"):
            libgeom.inv(a.requires_grad_())


@pytest.mark.parametrize("order, mode", [(0, "reflect"), (1, "constant"), (3, "wrap")])
def test_ndimage(random, real, upload, order, mode):
    image, coordinates = random.normal(size=(5, 6, 7)).astype(real), random.uniform(-2, 8, (3, 200)).astype(real)
    assert_as_on_host(upload, lambda *both: libgeom.map_coordinates(*both, order=order, mode=mode), image, coordinates)
    if not IS_MOCKED:  # PyTorch conjugates by a flag
        sample = lambda x, where: libgeom.map_coordinates(x.conj(), where, order=order, mode=mode)  # noqa: E731
        assert_as_on_host(upload, sample, image + 1j * image[::-1], coordinates)
    swapped = libgeom.map_coordinates(upload(image), upload(coordinates), ">f8", order, mode)
    np.testing.assert_equal(download(swapped), libgeom.map_coordinates(image, coordinates, ">f8", order, mode))
    picture = random.integers(0, 256, (9, 8), np.uint8)
    assert_as_on_host(
        upload, lambda x: libgeom.affine_transform(x, [[1, 0.3], [0, 0.7]], order=order, mode=mode), picture
    )


def test_searches_and_clouds(random, real, upload):
    points, faces = random.normal(size=(60, 3)).astype(real), random.permutation(60).reshape(20, 3)
    assert_as_on_host(upload, lambda x: libgeom.KDTree(x, dtype=real).query(x, 4, distance_upper_bound=0.7), points)
    assert_as_on_host(upload, lambda x: libgeom.KDTree(x, dtype=real).query_ball_arrays(x, 0.7), points)
    assert_as_on_host(upload, lambda x, f: libgeom.Mesh(x, f).first_hit([0, 0, 0], backwards(x)), points, faces)
    for lay_out in (lambda y: y.swapaxes(0, 1), lambda y: backwards(y).swapaxes(0, 1)):
        signed = lambda x, f, y: libgeom.Mesh(x, f).signed_distance(lay_out(y))  # noqa: E731
        assert_as_on_host(upload, signed, points, faces, points[:9].T)
    assert_as_on_host(upload, libgeom.cloud.covariance, points)
    assert_as_on_host(upload, libgeom.cloud.rigid_fit, points, points[::-1])
