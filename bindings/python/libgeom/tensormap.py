# Written by `make api`.
"""The functions of `geom_tensormap`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, ufuncs

_norm = _call.Function(
    "tensormap.norm",
    ufuncs.tensormap3_norm,
    ufuncs.tensormap2_norm,
    ufuncs.tensormap1_norm,
)


def norm(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The Euclidean norm, for a tensor the Frobenius norm, within 3 eps. Nothing overflows or underflows on the
    way.

    a (..., 3, 3, 3, 3) -> (...)
    a (..., 2, 2, 2, 2) -> (...)
    a (..., 1, 1, 1, 1) -> (...)
    """
    return _norm((a,), out)


_product = _call.Function(
    "tensormap.product",
    ufuncs.tensormap3_product,
    ufuncs.tensormap2_product,
    ufuncs.tensormap1_product,
)


def product(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """X → A X B. With two identities it is the identity.

    a (..., 3, 3), b (..., 3, 3) -> (..., 3, 3, 3, 3)
    a (..., 2, 2), b (..., 2, 2) -> (..., 2, 2, 2, 2)
    a (..., 1, 1), b (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _product((a, b), out)


_transposed_product = _call.Function(
    "tensormap.transposed_product",
    ufuncs.tensormap3_transposed_product,
    ufuncs.tensormap2_transposed_product,
    ufuncs.tensormap1_transposed_product,
)


def transposed_product(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """X → A Xᵀ B. With A = B = F⁻ᵀ it is minus the derivative of F⁻ᵀ.

    a (..., 3, 3), b (..., 3, 3) -> (..., 3, 3, 3, 3)
    a (..., 2, 2), b (..., 2, 2) -> (..., 2, 2, 2, 2)
    a (..., 1, 1), b (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _transposed_product((a, b), out)


_outer = _call.Function(
    "tensormap.outer",
    ufuncs.tensormap3_outer,
    ufuncs.tensormap2_outer,
    ufuncs.tensormap1_outer,
)


def outer(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The outer product A ⊗ B: X → A (B : X).

    a (..., 3, 3), b (..., 3, 3) -> (..., 3, 3, 3, 3)
    a (..., 2, 2), b (..., 2, 2) -> (..., 2, 2, 2, 2)
    a (..., 1, 1), b (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _outer((a, b), out)


_apply = _call.Function(
    "tensormap.apply",
    ufuncs.tensormap3_apply,
    ufuncs.tensormap2_apply,
    ufuncs.tensormap1_apply,
)


def apply(
    map: ArrayLike,
    x: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """A : X, the sum of A_ijkl X_kl over all k and l.

    map (..., 3, 3, 3, 3), x (..., 3, 3) -> (..., 3, 3)
    map (..., 2, 2, 2, 2), x (..., 2, 2) -> (..., 2, 2)
    map (..., 1, 1, 1, 1), x (..., 1, 1) -> (..., 1, 1)
    """
    return _apply((map, x), out)


_transpose = _call.Function(
    "tensormap.transpose",
    ufuncs.tensormap3_transpose,
    ufuncs.tensormap2_transpose,
    ufuncs.tensormap1_transpose,
)


def transpose(
    map: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The transpose, A_klij.

    map (..., 3, 3, 3, 3) -> (..., 3, 3, 3, 3)
    map (..., 2, 2, 2, 2) -> (..., 2, 2, 2, 2)
    map (..., 1, 1, 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _transpose((map,), out)


_multiply = _call.Function(
    "tensormap.multiply",
    ufuncs.tensormap3_multiply,
    ufuncs.tensormap2_multiply,
    ufuncs.tensormap1_multiply,
)


def multiply(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The product A : B, which is X → A : (B : X).

    a (..., 3, 3, 3, 3), b (..., 3, 3, 3, 3) -> (..., 3, 3, 3, 3)
    a (..., 2, 2, 2, 2), b (..., 2, 2, 2, 2) -> (..., 2, 2, 2, 2)
    a (..., 1, 1, 1, 1), b (..., 1, 1, 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _multiply((a, b), out)


_symmetric_part = _call.Function(
    "tensormap.symmetric_part",
    ufuncs.tensormap3_symmetric_part,
    ufuncs.tensormap2_symmetric_part,
    ufuncs.tensormap1_symmetric_part,
)


def symmetric_part(
    map: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The mean of A_ijkl, A_jikl, A_ijlk and A_jilk: `map` between symmetric tensors.

    map (..., 3, 3, 3, 3) -> (..., 3, 3, 3, 3)
    map (..., 2, 2, 2, 2) -> (..., 2, 2, 2, 2)
    map (..., 1, 1, 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _symmetric_part((map,), out)


_stiffness_block = _call.Function(
    "tensormap.stiffness_block",
    ufuncs.tensormap3_stiffness_block,
    ufuncs.tensormap2_stiffness_block,
    ufuncs.tensormap1_stiffness_block,
)


def stiffness_block(
    map: ArrayLike,
    row: ArrayLike,
    column: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The block of a stiffness matrix that joins two nodes, whose shape functions have the gradients `row` and
    `column`: K_ik = Σ row_j A_ijkl column_l.

    map (..., 3, 3, 3, 3), row (..., 3), column (..., 3) -> (..., 3, 3)
    map (..., 2, 2, 2, 2), row (..., 2), column (..., 2) -> (..., 2, 2)
    map (..., 1, 1, 1, 1), row (..., 1), column (..., 1) -> (..., 1, 1)
    """
    return _stiffness_block((map, row, column), out)


_first_piola_to_material = _call.Function(
    "tensormap.first_piola_to_material",
    ufuncs.tensormap3_first_piola_to_material,
    ufuncs.tensormap2_first_piola_to_material,
    ufuncs.tensormap1_first_piola_to_material,
)


def first_piola_to_material(
    tangent: ArrayLike,
    stress: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Undoes `material_to_first_piola`, with the same second Piola-Kirchhoff `stress`. NaN if `f` is singular.

    tangent (..., 3, 3, 3, 3), stress (..., 3, 3), f (..., 3, 3) -> (..., 3, 3, 3, 3)
    tangent (..., 2, 2, 2, 2), stress (..., 2, 2), f (..., 2, 2) -> (..., 2, 2, 2, 2)
    tangent (..., 1, 1, 1, 1), stress (..., 1, 1), f (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _first_piola_to_material((tangent, stress, f), out)


_plane_strain = _call.Function(
    "tensormap.plane_strain",
    ufuncs.tensormap3_plane_strain,
)


def plane_strain(
    map: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """As a symmap's.

    map (..., 3, 3, 3, 3) -> (..., 2, 2, 2, 2)
    """
    return _plane_strain((map,), out)
