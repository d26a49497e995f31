"""Geometry and tensor math over arrays of small matrices, right on degenerate input.

`eigh`, `svd`, `inv`, `expm`, `map_coordinates`, `KDTree` and their neighbours stand in for NumPy's and scipy's. The
rest is in a module for each type, such as `libgeom.quat`, `libgeom.sym` and `libgeom.tensor`, where:

- Leading axes broadcast, any strides work, and `out` takes an array for each result.
- float32 stays float32 if all the arrays have it. Any other real type becomes float64.
- A symmetric tensor is read from its lower triangle. A quaternion is w x y z.
- An element with no real answer is NaN, with NumPy's warning of an invalid value.
- CUDA arrays of PyTorch and CuPy stay on their device and stream, if `has_cuda()`.
"""

from pathlib import Path

from . import (
    affine,
    box,
    cloud,
    eigen,
    hexahedron,
    point,
    quadratictetrahedron,
    quadratictriangle,
    quadrilateral,
    quat,
    ray,
    segment,
    sym,
    symmap,
    tensor,
    tensormap,
    tetrahedron,
    triangle,
    ufuncs,
    vector,
)
from ._library import VERSION as __version__
from ._library import has_cuda
from .kdtree import KDTree
from .linalg import det, eigh, eigvalsh, expm, inv, logm, polar, solve, sqrtm, svd
from .mesh import Boxes, Mesh
from .ndimage import affine_transform, map_coordinates

__all__ = [
    "Boxes", "KDTree", "Mesh", "__version__", "affine", "affine_transform", "box", "cloud", "det", "eigen", "eigh",
    "eigvalsh", "expm", "get_include", "has_cuda", "hexahedron", "inv", "logm", "map_coordinates", "point", "polar",
    "quadratictetrahedron", "quadratictriangle", "quadrilateral", "quat", "ray", "segment", "solve", "sqrtm", "svd",
    "sym", "symmap", "tensor", "tensormap", "tetrahedron", "triangle", "ufuncs", "vector",
]  # fmt: skip


def get_include() -> str:
    """The folder that holds `geom/point.h` and the other headers, for CuPy's raw kernels and PyTorch's extensions."""
    return str(Path(__file__).parent / "include")
