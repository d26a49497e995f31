"""The stand-ins for numpy.linalg and scipy.linalg, beside those."""

import os
import subprocess
import sys
import threading

import libgeom
import numpy as np
import pytest
import scipy.linalg
from samples import assert_near

each_size = pytest.mark.parametrize("n", [1, 2, 3])
OF_ONE_MATRIX = ["eigh", "eigvalsh", "svd", "inv", "det", "polar", "expm", "logm", "sqrtm"]


def matrices(random, real, *shape):
    return (random.uniform(-1, 1, (*shape, shape[-1])) + 3 * np.eye(shape[-1])).astype(real)


def wide(a):
    return np.asarray(a, float)


@each_size
@pytest.mark.parametrize("triangle", "LU")
def test_eigh(random, real, n, triangle):
    a = matrices(random, real, 5, 7, n)
    result, expected = libgeom.eigh(a, triangle), np.linalg.eigh(wide(a), triangle)
    assert result.eigenvalues.dtype == result.eigenvectors.dtype == real
    assert_near(result.eigenvalues, expected[0])
    assert_near(libgeom.eigvalsh(a, UPLO=triangle), expected[0])
    rebuilt = [(vectors * values[..., None, :]) @ vectors.swapaxes(-1, -2) for values, vectors in (result, expected)]
    assert_near(*rebuilt)


@each_size
def test_svd(random, real, n):
    a = matrices(random, real, 40, n) - 3 * np.eye(n, dtype=real)
    u, s, vh = libgeom.svd(a, full_matrices=False)
    assert_near((u * s[..., None, :]) @ vh, a)
    assert_near(s, np.linalg.svd(wide(a), compute_uv=False))
    assert_near(libgeom.svd(a, compute_uv=False), s)
    assert_near(libgeom.svd(a, hermitian=True).S, np.linalg.svd(wide(a), hermitian=True)[1])
    assert u.flags.c_contiguous and vh.flags.c_contiguous


@each_size
@pytest.mark.parametrize("name", ["inv", "det", "logm", "sqrtm"])
def test_function(random, real, n, name):
    a = matrices(random, real, 20, n)
    assert_near(getattr(libgeom, name)(a), [np.real(getattr(scipy.linalg, name)(wide(each))) for each in a])


@each_size
def test_expm(random, real, n):
    """scipy's own errs by thousands of eps here, so the reference is the series in long double."""
    a = matrices(random, real, 20, n)
    term = series = np.eye(n, dtype=np.longdouble)
    for k in range(1, 60):
        term = term @ a / k
        series = series + term
    assert_near(libgeom.expm(a), wide(series), 16)
    np.testing.assert_allclose(scipy.linalg.expm(wide(a)), wide(series), 1e-9)


@each_size
@pytest.mark.parametrize("side", ["left", "right"])
def test_polar(random, real, n, side):
    a = matrices(random, real, 9, n) * np.array([-1, 1, 1][:n], real)
    for ours, theirs in zip(libgeom.polar(a, side), zip(*(scipy.linalg.polar(wide(each), side) for each in a))):
        assert_near(ours, theirs)


@pytest.mark.parametrize("stack, side", [((), (3,)), ((3,), (3,)), ((3,), (3, 3)), ((4, 1), (5, 3, 2)), ((), (3, 0))])
def test_solve_reads_its_sides_as_numpy_2_does(random, real, stack, side):
    a, b = matrices(random, real, *stack, 3), random.normal(size=side).astype(real)
    assert_near(libgeom.solve(a, b), np.linalg.inv(wide(a)) @ b)


@pytest.mark.parametrize("name", OF_ONE_MATRIX)
def test_layouts_types_and_out(random, name):
    function, a = getattr(libgeom, name), np.rint(10 * matrices(random, float, 6, 3))

    def parts(*arguments, **options):
        result = function(*arguments, **options)
        return list(result) if isinstance(result, tuple) else [result]

    expected = parts(a)
    unaligned = np.zeros(a.nbytes + 1, np.uint8)[1:].view(float).reshape(a.shape)
    unaligned[...] = a
    backwards = a[::-1, ::-1, ::-1].copy()[::-1, ::-1, ::-1]
    for same in (np.asfortranarray(a), backwards, unaligned, a.astype(">f8"), a.astype(np.int8), a.tolist()):
        np.testing.assert_equal(parts(same), expected)
    out = tuple(np.empty((*each.shape, 2))[..., 0] for each in expected)
    assert all(mine is given for mine, given in zip(parts(a, out=out if len(out) > 1 else out[0]), out))
    np.testing.assert_equal(list(out), expected)
    assert [each.shape for each in parts(a[:0])] == [(0, *each.shape[1:]) for each in expected]


def test_out_may_overlap_the_input(random):
    a = matrices(random, float, 9000, 3)
    expected = libgeom.inv(a)
    np.testing.assert_equal(libgeom.inv(a.copy()[:-1], out=a[1:]), expected[:-1])
    b = expected.copy()
    np.testing.assert_equal(libgeom.inv(b[:-1], out=b[1:]), libgeom.inv(expected[:-1]))
    b = expected.copy()
    np.testing.assert_equal(libgeom.expm(b, out=b), libgeom.expm(expected))


@pytest.mark.parametrize("name, diagonal", [("inv", [1, 0, 1]), ("logm", [1, -1, 2]), ("sqrtm", [1, -1, 2])])
@pytest.mark.parametrize("count", [1, 20000])
def test_no_answer_is_nan_with_a_warning(random, real, name, diagonal, count):
    function, a = getattr(libgeom, name), matrices(random, real, count, 3)
    expected = function(a)
    a[-1], expected[-1] = np.diag(diagonal), np.nan
    with pytest.warns(RuntimeWarning, match="invalid value"):
        np.testing.assert_equal(function(a), expected)
    with np.errstate(invalid="raise"), pytest.raises(FloatingPointError):
        function(a)


def test_only_a_true_overflow_warns(real):
    large = np.finfo(real).max ** 0.75
    assert_near(libgeom.det(np.array([np.diag([1 / large, large, large])], real)), [large])
    assert libgeom.det(np.diag([np.inf, 1]).astype(real)) == np.inf
    for count in (1, 100):
        with pytest.warns(RuntimeWarning, match="overflow"):
            assert (libgeom.det(np.array([(np.eye(3) - 2) * large] * count, real)) == -np.inf).all()


@pytest.mark.parametrize("count", range(1, 36))
def test_an_overflow_is_seen_at_every_place(real, count):
    limits = np.finfo(real)
    with np.errstate(all="raise"):
        libgeom.det(np.full((count, 1, 1), -limits.max, real))
    for place in range(count):
        a = np.tile(np.eye(2, dtype=real), (count, 1, 1))
        a[place] = np.diag([limits.max, 2 * (-1) ** place])
        with pytest.warns(RuntimeWarning, match="overflow"):
            libgeom.det(a)


@pytest.mark.parametrize("name", ["eigh", "eigvalsh", "svd", "polar", "sqrtm"])
def test_hard_input_raises_no_warning(real, name):
    limits = np.finfo(real)
    hard = [np.eye(3) * scale for scale in (0, 1, limits.max / 8, limits.tiny / 8, np.nan)] + [np.ones((3, 3))]
    hard = np.array(hard, real)
    with np.errstate(all="raise"):
        getattr(libgeom, name)(hard)
        for each in hard:
            getattr(libgeom, name)(each)


@pytest.mark.parametrize("name", OF_ONE_MATRIX)
@pytest.mark.parametrize("shape", [(5, 4, 4), (3, 2), (3,), (), (0, 0)])
def test_another_size_is_named(name, shape):
    with pytest.raises(ValueError) as error:
        getattr(libgeom, name)(np.ones(shape))
    assert name in str(error.value) and str(shape) in str(error.value)


def test_what_is_not_supported_is_refused():
    with pytest.raises(TypeError):
        libgeom.eigh(np.eye(2, dtype=complex))
    with pytest.raises(ValueError, match="UPLO"):
        libgeom.eigh(np.eye(2), "X")
    with pytest.raises(ValueError, match="side"):
        libgeom.polar(np.eye(2), "top")
    with pytest.raises(ValueError, match=r"\(5, 2\)"):
        libgeom.solve(np.eye(2), np.ones((5, 2)))


def test_the_gil_is_released(random):
    """Only a thread that runs during the call can see its output partly written."""
    a = np.broadcast_to(matrices(random, float, 3), (400000, 3, 3))
    out, seen = np.zeros(a.shape), False
    for _ in range(20):
        out[...] = 0
        worker = threading.Thread(target=libgeom.logm, args=(a,), kwargs={"out": out})
        worker.start()
        while worker.is_alive():
            seen |= out[0, 0, 0] != 0 and out[-1, 0, 0] == 0
        if seen:
            break
    assert seen


def test_a_wrong_setting_is_reported():
    run = subprocess.run(
        [sys.executable, "-c", "import libgeom"], env={**os.environ, "GEOM_SIMD": "wide"}, capture_output=True
    )
    assert b"ImportError: GEOM_SIMD is 'wide'" in run.stderr
