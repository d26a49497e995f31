"""Times the Python package beside NumPy and scipy, on one thread: python.py [SECONDS_PER_ROW]"""

import os
import sys
import time
from typing import Any, Callable

os.environ.update(GEOM_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

import libgeom
import numpy as np
import scipy
from scipy import linalg, ndimage, spatial

COUNT = 200_000
seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 1
random = np.random.default_rng(1)


def row(name: str, count: int, ours: Callable[[], Any], theirs: Callable[[], Any]) -> None:
    """The best of interleaved turns, each long enough to warm the caches."""
    best, end, rounds = [float("inf")] * 2, time.perf_counter() + seconds, 0
    while rounds < 3 or time.perf_counter() < end:
        rounds += 1
        for k, contender in enumerate((ours, theirs)):
            turn_end = time.perf_counter() + 0.05
            while (start := time.perf_counter()) < turn_end:
                contender()
                best[k] = min(best[k], time.perf_counter() - start)
    print(f"{name:44} {best[0] / count * 1e9:9.1f} {best[1] / count * 1e9:9.1f} {best[1] / best[0]:8.1f}", flush=True)


print(f"\nPython, beside NumPy {np.__version__} and scipy {scipy.__version__}: ns each, the peer's, and the ratio")
for real in (np.float32, np.float64):
    kind = real.__name__
    a = random.normal(size=(COUNT, 3, 3)).astype(real)
    s = a + a.swapaxes(1, 2)
    row(f"eigh, {kind}", COUNT, lambda: libgeom.eigh(s), lambda: np.linalg.eigh(s))
    for name in ("svd", "inv", "det"):
        with np.errstate(invalid="ignore"):
            row(f"{name}, {kind}", COUNT, lambda: getattr(libgeom, name)(a), lambda: getattr(np.linalg, name)(a))
    row(f"expm, {kind}", 20_000, lambda: libgeom.expm(a[:20_000]), lambda: linalg.expm(a[:20_000]))

    volume, where = random.random((128,) * 3).astype(real), random.uniform(0, 127, (3, COUNT)).astype(real)
    for order in (1, 3):
        calls = (
            lambda module=module: module.map_coordinates(volume, where, order=order) for module in (libgeom, ndimage)
        )
        row(f"map_coordinates of order {order}, {kind}", COUNT, *calls)
    turn = spatial.transform.Rotation.from_rotvec([0.1, 0.2, 0.3]).as_matrix()
    where = (turn @ np.indices((58, 59, 59)).reshape(3, -1)[:, :COUNT] + 30).astype(real)
    calls = (lambda module=module: module.map_coordinates(volume, where, order=1) for module in (libgeom, ndimage))
    row(f"order 1 at a rotated grid's nodes, {kind}", COUNT, *calls)
    calls = (lambda module=module: module.affine_transform(volume, turn, order=1) for module in (libgeom, ndimage))
    row(f"affine_transform of order 1, {kind}", volume.size, *calls)

points, queries = random.random((2, COUNT, 3))
calls = (lambda module=module: module.KDTree(points).query(queries, k=16) for module in (libgeom, spatial))
row("KDTree and query(k=16), float64", COUNT, *calls)
row("one eigh, float64", 1, lambda: libgeom.eigh(s[0]), lambda: np.linalg.eigh(s[0]))
