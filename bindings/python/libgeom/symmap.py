# Written by `make api`.
"""The functions of `geom_symmap`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, ufuncs

_norm = _call.Function(
    "symmap.norm",
    ufuncs.symmap3_norm,
    ufuncs.symmap2_norm,
    ufuncs.symmap1_norm,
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


_isotropic = _call.Function(
    "symmap.isotropic",
    ufuncs.symmap3_isotropic,
)


def isotropic(
    lambda_: ArrayLike,
    mu: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Isotropic elasticity with Lamé's constants: X → `lambda` tr(X) I + 2 `mu` X. In 2D that is plane strain.

    lambda_ (...), mu (...) -> (..., 3, 3, 3, 3)
    """
    return _isotropic((lambda_, mu), out)


_outer = _call.Function(
    "symmap.outer",
    ufuncs.symmap3_outer,
    ufuncs.symmap2_outer,
    ufuncs.symmap1_outer,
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


_symmetric_product = _call.Function(
    "symmap.symmetric_product",
    ufuncs.symmap3_symmetric_product,
    ufuncs.symmap2_symmetric_product,
    ufuncs.symmap1_symmetric_product,
)


def symmetric_product(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The symmetric product of `a` and `b`: X → (A X B + B X A) / 2. With A = B = C⁻¹ it is minus the derivative
    of C⁻¹; with B = 2 I it is the A X + X A of objective rates.

    a (..., 3, 3), b (..., 3, 3) -> (..., 3, 3, 3, 3)
    a (..., 2, 2), b (..., 2, 2) -> (..., 2, 2, 2, 2)
    a (..., 1, 1), b (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _symmetric_product((a, b), out)


_apply = _call.Function(
    "symmap.apply",
    ufuncs.symmap3_apply,
    ufuncs.symmap2_apply,
    ufuncs.symmap1_apply,
)


def apply(
    map: ArrayLike,
    x: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """C : X, the sum of C_ijkl X_kl over all k and l.

    map (..., 3, 3, 3, 3), x (..., 3, 3) -> (..., 3, 3)
    map (..., 2, 2, 2, 2), x (..., 2, 2) -> (..., 2, 2)
    map (..., 1, 1, 1, 1), x (..., 1, 1) -> (..., 1, 1)
    """
    return _apply((map, x), out)


_transpose = _call.Function(
    "symmap.transpose",
    ufuncs.symmap3_transpose,
    ufuncs.symmap2_transpose,
    ufuncs.symmap1_transpose,
)


def transpose(
    map: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The transpose, C_klij.

    map (..., 3, 3, 3, 3) -> (..., 3, 3, 3, 3)
    map (..., 2, 2, 2, 2) -> (..., 2, 2, 2, 2)
    map (..., 1, 1, 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _transpose((map,), out)


_multiply = _call.Function(
    "symmap.multiply",
    ufuncs.symmap3_multiply,
    ufuncs.symmap2_multiply,
    ufuncs.symmap1_multiply,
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


_transform = _call.Function(
    "symmap.transform",
    ufuncs.symmap3_transform,
    ufuncs.symmap2_transform,
    ufuncs.symmap1_transform,
)


def transform(
    map: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """F_iI F_jJ F_kK F_lL C_IJKL: `map` rotated, or pushed forward, by `f`.

    map (..., 3, 3, 3, 3), f (..., 3, 3) -> (..., 3, 3, 3, 3)
    map (..., 2, 2, 2, 2), f (..., 2, 2) -> (..., 2, 2, 2, 2)
    map (..., 1, 1, 1, 1), f (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _transform((map, f), out)


_inverse = _call.Function(
    "symmap.inverse",
    ufuncs.symmap3_inverse,
    ufuncs.symmap2_inverse,
    ufuncs.symmap1_inverse,
)


def inverse(
    map: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The map that undoes `map`, within 16 cond eps in the Frobenius norm, at any scale. All NaN if `map` is not
    finite or is singular, which means that changing each component by 4 eps of itself could make the
    determinant zero. So scaling rows and columns changes no decision. A component too large to represent is ±∞.

    map (..., 3, 3, 3, 3) -> (..., 3, 3, 3, 3)
    map (..., 2, 2, 2, 2) -> (..., 2, 2, 2, 2)
    map (..., 1, 1, 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _inverse((map,), out)


_is_invertible = _call.Function(
    "symmap.is_invertible",
    ufuncs.symmap3_is_invertible,
    ufuncs.symmap2_is_invertible,
    ufuncs.symmap1_is_invertible,
)


def is_invertible(
    map: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Whether the `inverse` of `map` is finite.

    map (..., 3, 3, 3, 3) -> (...)
    map (..., 2, 2, 2, 2) -> (...)
    map (..., 1, 1, 1, 1) -> (...)
    """
    return _is_invertible((map,), out)


_solve = _call.Function(
    "symmap.solve",
    ufuncs.symmap3_solve,
    ufuncs.symmap2_solve,
    ufuncs.symmap1_solve,
)


def solve(
    map: ArrayLike,
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The X for which C : X = `s`, such as the strain under a stress, within 16 cond eps. All NaN if `map` is
    singular, as for a matrix, or not finite.

    map (..., 3, 3, 3, 3), s (..., 3, 3) -> (..., 3, 3)
    map (..., 2, 2, 2, 2), s (..., 2, 2) -> (..., 2, 2)
    map (..., 1, 1, 1, 1), s (..., 1, 1) -> (..., 1, 1)
    """
    return _solve((map, s), out)


_orthotropic = _call.Function(
    "symmap.orthotropic",
    ufuncs.symmap3_orthotropic,
)


def orthotropic(
    normal: ArrayLike,
    shear: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """An orthotropic stiffness. `normal` holds c11, c22, c33, c12, c13 and c23, and `shear` the moduli of xy, xz
    and yz, which are c66, c55 and c44.

    normal (..., 3, 3), shear (..., 3) -> (..., 3, 3, 3, 3)
    """
    return _orthotropic((normal, shear), out)


_from_moduli = _call.Function(
    "symmap.from_moduli",
    ufuncs.symmap3_from_moduli,
)


def from_moduli(
    young: ArrayLike,
    poisson: ArrayLike,
    shear: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The same from engineering constants: `young` along x, y and z, and `poisson` and `shear` for xy, xz and yz.
    A pull along x shrinks y by ν_xy times its own strain. All but the shears are NaN if the compliance is
    singular, as an incompressible solid's is.

    young (..., 3), poisson (..., 3), shear (..., 3) -> (..., 3, 3, 3, 3)
    """
    return _from_moduli((young, poisson, shear), out)


_transversely_isotropic = _call.Function(
    "symmap.transversely_isotropic",
    ufuncs.symmap3_transversely_isotropic,
)


def transversely_isotropic(
    c11: ArrayLike,
    c12: ArrayLike,
    c13: ArrayLike,
    c33: ArrayLike,
    c44: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The stiffness of a material that is isotropic about z, such as a hexagonal crystal.

    c11 (...), c12 (...), c13 (...), c33 (...), c44 (...) -> (..., 3, 3, 3, 3)
    """
    return _transversely_isotropic((c11, c12, c13, c33, c44), out)


_cubic = _call.Function(
    "symmap.cubic",
    ufuncs.symmap3_cubic,
)


def cubic(
    c11: ArrayLike,
    c12: ArrayLike,
    c44: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The stiffness of a cubic crystal.

    c11 (...), c12 (...), c44 (...) -> (..., 3, 3, 3, 3)
    """
    return _cubic((c11, c12, c44), out)


_youngs_modulus = _call.Function(
    "symmap.youngs_modulus",
    ufuncs.symmap3_youngs_modulus,
)


def youngs_modulus(
    stiffness: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Young's modulus of `stiffness` along `direction`, which may have any length. NaN if that is zero, or
    `stiffness` is singular.

    stiffness (..., 3, 3, 3, 3), direction (..., 3) -> (...)
    """
    return _youngs_modulus((stiffness, direction), out)


_to_tensormap = _call.Function(
    "symmap.to_tensormap",
    ufuncs.symmap3_to_tensormap,
    ufuncs.symmap2_to_tensormap,
    ufuncs.symmap1_to_tensormap,
)


def to_tensormap(
    map: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`map` with all its components written out.

    map (..., 3, 3, 3, 3) -> (..., 3, 3, 3, 3)
    map (..., 2, 2, 2, 2) -> (..., 2, 2, 2, 2)
    map (..., 1, 1, 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _to_tensormap((map,), out)


_stiffness_block = _call.Function(
    "symmap.stiffness_block",
    ufuncs.symmap3_stiffness_block,
    ufuncs.symmap2_stiffness_block,
    ufuncs.symmap1_stiffness_block,
)


def stiffness_block(
    map: ArrayLike,
    row: ArrayLike,
    column: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """As a tensormap's: Bᵀ C B for the two nodes.

    map (..., 3, 3, 3, 3), row (..., 3), column (..., 3) -> (..., 3, 3)
    map (..., 2, 2, 2, 2), row (..., 2), column (..., 2) -> (..., 2, 2)
    map (..., 1, 1, 1, 1), row (..., 1), column (..., 1) -> (..., 1, 1)
    """
    return _stiffness_block((map, row, column), out)


_material_to_spatial = _call.Function(
    "symmap.material_to_spatial",
    ufuncs.symmap3_material_to_spatial,
    ufuncs.symmap2_material_to_spatial,
    ufuncs.symmap1_material_to_spatial,
)


def material_to_spatial(
    tangent: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The spatial tangent c_ijkl = F_iI F_jJ F_kK F_lL C_IJKL / J, from the material `tangent` C = ∂S/∂E. It takes
    the stretching to the Truesdell rate of the Cauchy stress.

    tangent (..., 3, 3, 3, 3), f (..., 3, 3) -> (..., 3, 3, 3, 3)
    tangent (..., 2, 2, 2, 2), f (..., 2, 2) -> (..., 2, 2, 2, 2)
    tangent (..., 1, 1, 1, 1), f (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _material_to_spatial((tangent, f), out)


_spatial_to_material = _call.Function(
    "symmap.spatial_to_material",
    ufuncs.symmap3_spatial_to_material,
    ufuncs.symmap2_spatial_to_material,
    ufuncs.symmap1_spatial_to_material,
)


def spatial_to_material(
    tangent: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Undoes `material_to_spatial`. NaN if `f` is singular.

    tangent (..., 3, 3, 3, 3), f (..., 3, 3) -> (..., 3, 3, 3, 3)
    tangent (..., 2, 2, 2, 2), f (..., 2, 2) -> (..., 2, 2, 2, 2)
    tangent (..., 1, 1, 1, 1), f (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _spatial_to_material((tangent, f), out)


_material_to_first_piola = _call.Function(
    "symmap.material_to_first_piola",
    ufuncs.symmap3_material_to_first_piola,
    ufuncs.symmap2_material_to_first_piola,
    ufuncs.symmap1_material_to_first_piola,
)


def material_to_first_piola(
    tangent: ArrayLike,
    stress: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """∂P/∂F = F_iI F_kK C_IjKl + δ_ik S_jl, from the material `tangent` and the second Piola-Kirchhoff `stress`.

    tangent (..., 3, 3, 3, 3), stress (..., 3, 3), f (..., 3, 3) -> (..., 3, 3, 3, 3)
    tangent (..., 2, 2, 2, 2), stress (..., 2, 2), f (..., 2, 2) -> (..., 2, 2, 2, 2)
    tangent (..., 1, 1, 1, 1), stress (..., 1, 1), f (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _material_to_first_piola((tangent, stress, f), out)


_spatial_to_jaumann = _call.Function(
    "symmap.spatial_to_jaumann",
    ufuncs.symmap3_spatial_to_jaumann,
    ufuncs.symmap2_spatial_to_jaumann,
    ufuncs.symmap1_spatial_to_jaumann,
)


def spatial_to_jaumann(
    tangent: ArrayLike,
    stress: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Abaqus's tangent, which takes the stretching d to the Jaumann rate of the Kirchhoff stress over J: the
    spatial `tangent`, plus σ d + d σ for the Cauchy `stress`.

    tangent (..., 3, 3, 3, 3), stress (..., 3, 3) -> (..., 3, 3, 3, 3)
    tangent (..., 2, 2, 2, 2), stress (..., 2, 2) -> (..., 2, 2, 2, 2)
    tangent (..., 1, 1, 1, 1), stress (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _spatial_to_jaumann((tangent, stress), out)


_jaumann_to_spatial = _call.Function(
    "symmap.jaumann_to_spatial",
    ufuncs.symmap3_jaumann_to_spatial,
    ufuncs.symmap2_jaumann_to_spatial,
    ufuncs.symmap1_jaumann_to_spatial,
)


def jaumann_to_spatial(
    tangent: ArrayLike,
    stress: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Undoes `spatial_to_jaumann`.

    tangent (..., 3, 3, 3, 3), stress (..., 3, 3) -> (..., 3, 3, 3, 3)
    tangent (..., 2, 2, 2, 2), stress (..., 2, 2) -> (..., 2, 2, 2, 2)
    tangent (..., 1, 1, 1, 1), stress (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _jaumann_to_spatial((tangent, stress), out)


_plane_strain = _call.Function(
    "symmap.plane_strain",
    ufuncs.symmap3_plane_strain,
)


def plane_strain(
    map: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The part of `map` in the xy plane: its tangent where the other strains are held at zero.

    map (..., 3, 3, 3, 3) -> (..., 2, 2, 2, 2)
    """
    return _plane_strain((map,), out)


_plane_stress = _call.Function(
    "symmap.plane_stress",
    ufuncs.symmap3_plane_stress,
)


def plane_stress(
    map: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The tangent of `map` in the xy plane where the stresses zz, xz and yz are held at zero, so that those
    strains follow freely. One whose row and column are all zero is left out, as `from_packed_4` leaves two. NaN
    if the others' stiffness is singular.

    map (..., 3, 3, 3, 3) -> (..., 2, 2, 2, 2)
    """
    return _plane_stress((map,), out)
