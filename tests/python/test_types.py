"""The modules of the types: each kind of argument and result, against NumPy and scipy."""

import importlib
import pkgutil
import shlex
import subprocess
from os import environ
from pathlib import Path

import libgeom
import numpy as np
import pytest
from libgeom import box, cloud, hexahedron, point, quat, ray, sym, symmap, tensor, tensormap, vector
from samples import UFUNCS, arguments_for, assert_near, outputs_of
from scipy.spatial.transform import Rotation


@pytest.mark.filterwarnings("ignore:invalid value")
def test_every_ufunc_has_the_same_bits_however_it_is_called(random, real):
    for ufunc in UFUNCS:
        arguments = arguments_for(ufunc, real, 300, random)
        together = outputs_of(ufunc(*arguments))
        np.testing.assert_equal(outputs_of(ufunc(*map(np.asfortranarray, arguments))), together, ufunc.__name__)
        alone = outputs_of(ufunc(*(each[-1] for each in arguments)))
        np.testing.assert_equal(alone, tuple(each[-1] for each in together), ufunc.__name__)
        for shared in range(ufunc.nin if ufunc.nin > 1 else 0):
            once = [each[-1] if k == shared else each for k, each in enumerate(arguments)]
            np.testing.assert_equal(tuple(each[-1] for each in outputs_of(ufunc(*once))), alone, ufunc.__name__)


def test_every_module_is_listed_and_documented():
    for name in {each.name for each in pkgutil.iter_modules(libgeom.__path__) if each.name[0] != "_"} - {"torch"}:
        module = importlib.import_module(f"libgeom.{name}")
        assert name in libgeom.__all__ or name in ("kdtree", "linalg", "mesh", "ndimage", "results")
        own = (
            each
            for key, each in vars(module).items()
            if getattr(each, "__module__", "") == module.__name__ and key[0] != "_"
        )
        assert module.__doc__ and all(each.__doc__ for each in own)
    assert (Path(libgeom.__file__).parent / "py.typed").exists()


@pytest.mark.parametrize("convention", ["ZXZ", "xyz", "YXZ", "zyz"])
def test_rotations(random, real, convention):
    angles, v = random.uniform(0.1, 1.5, (2, 30, 3)).astype(real)
    q, expected = quat.from_euler(angles, convention), Rotation.from_euler(convention, angles)
    assert q.dtype == real
    assert_near(quat.to_tensor(q), expected.as_matrix())
    assert_near(q * np.sign(q[:, :1]), np.roll(expected.as_quat() * np.sign(expected.as_quat()[:, 3:]), 1, axis=1))
    assert_near(quat.rotate(q, v), expected.apply(v))
    assert_near(quat.rotate(q[0], v), expected[0].apply(v))
    assert_near(quat.to_euler(q, convention), angles, 1000)


@pytest.mark.parametrize("convention", ["ZZX", "Zxz", "zx", "fixed_xyz"])
def test_a_wrong_convention_is_named(convention):
    with pytest.raises(ValueError, match=convention):
        quat.from_euler([0, 0, 0], convention)


def test_predicates_are_exact():
    tiny = 2.0**-53
    sides = point.orientation([[0.5, 0.5 + tiny], [0.5, 0.5], [0.5 + tiny, 0.5]], [12, 12], [24, 24])
    assert sides.tolist() == [1, 0, -1]
    assert point.orientation([0, 0, 0], *np.eye(3)) == 1
    with pytest.raises(ValueError, match=r"point.orientation takes .* but got \(3,\), \(3,\), \(3,\)"):
        point.orientation(*np.eye(3))


def test_a_number_takes_the_arrays_precision():
    result = sym.pow(np.diag([4, 9]).astype(np.float32), 0.5)
    assert result.dtype == np.float32
    assert_near(result, np.diag([2, 3]))
    assert_near(sym.pow(np.diag([4, 9]), [1, 2]), [np.diag([4, 9]), np.diag([16, 81])])


def test_rank_four(random, real):
    a, b, x = random.normal(size=(3, 3, 3)).astype(real)
    four = tensormap.outer(a, b)
    assert_near(four, np.einsum("ij,kl->ijkl", a, b))
    assert_near(tensormap.apply(four, x), np.einsum("ijkl,kl->ij", four, x))
    a, b, x = (each + each.T for each in (a, b, x))
    four = symmap.outer(np.tril(a), b)
    assert_near(four, np.einsum("ij,kl->ijkl", a, b))
    assert_near(symmap.apply(four, x), np.einsum("ijkl,kl->ij", four, x))
    assert_near(
        symmap.apply(symmap.isotropic(2, 3), x), 2 * np.trace(x.astype(float)) * np.eye(3) + 6.0 * x.astype(float)
    )


def test_results_of_several_arrays(real):
    triangle = np.array([[0, 0, 2], [4, 0, 2], [0, 4, 2]], real)
    hits = ray.hit_triangle(np.array([[1, 2, 0], [5, 5, 0]], real), np.array([0, 0, 1], real), triangle)
    assert hits.hit.dtype == bool
    assert [each.tolist() for each in hits] == [[True, False], [2, np.inf], [0.25, 0], [0.5, 0]]
    assert box.contains([0, 0], [1, 1], [[0.5, 1], [0.5, 2]]).tolist() == [True, False]
    assert vector.cross([1, 0], [0, 2]) == 2
    assert tensor.eigenvalues([[1, -2], [2, 1]]).imaginary.tolist() == [-2, 2]
    cube = np.array([[x, y, z] for z in (0, 2) for x, y in ((0, 0), (2, 0), (2, 2), (0, 2))], real)
    gradients = hexahedron.shape_gradients(cube, np.full(3, 0.5, real))
    assert gradients.determinant == 8
    assert_near(gradients.gradient, (cube - 1) / 8)


def test_clouds(random, real):
    points = random.normal(size=(500, 3)).astype(real)
    assert_near(cloud.bounds(points), [points.min(0), points.max(0)], 0)
    assert_near(cloud.centroid(points + 1), (points + 1).mean(0, dtype=float))
    assert_near(cloud.covariance(points), np.cov(points.T, bias=True))
    turn = Rotation.from_rotvec([1, 2, 0.5]).as_matrix()
    moved, weights = (points @ turn.T + [1, 2, 3]).astype(real), np.arange(500)
    moved[0] = 99
    motion = cloud.rigid_fit(points, moved, weights)
    assert_near(motion.rotation, turn)
    assert_near(motion.translation, [1, 2, 3])

    flat = points * np.array([1, 1, 0], real)
    planes = cloud.fit_planes(flat[:6], libgeom.KDTree(flat[:6]).query(flat[:2], 8)[1])
    assert_near(abs(planes.normal), [[0, 0, 1]] * 2)
    assert_near(planes.centre, [flat[:6].mean(0)] * 2)
    up = np.zeros_like(flat) + np.array([0, 0, 1], real)
    assert_near(cloud.rigid_fit_planes(flat, flat + up, up).translation, [0, 0, 1])
    with pytest.raises(ValueError, match=r"\(500, 3\), \(499, 3\)"):
        cloud.rigid_fit(points, moved[1:])


def test_the_headers_come_with_it():
    command = [*shlex.split(environ.get("CC", "cc")), "-I", libgeom.get_include(), "-fsyntax-only", "-x", "c", "-"]
    assert subprocess.run(command, input=b"#include <geom/geom.h>\n").returncode == 0
    assert Path(libgeom.get_include(), "geom", "geom.hpp").exists()
