# Written by `make api`.
"""The functions of `geom_affine`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, results, ufuncs

_apply_vector = _call.Function(
    "affine.apply_vector",
    ufuncs.affine3_apply_vector,
    ufuncs.affine2_apply_vector,
    ufuncs.affine1_apply_vector,
)


def apply_vector(
    map_linear: ArrayLike,
    map_translation: ArrayLike,
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The image of the vector `v`, which the translation does not affect.

    map_linear (..., 3, 3), map_translation (..., 3), v (..., 3) -> (..., 3)
    map_linear (..., 2, 2), map_translation (..., 2), v (..., 2) -> (..., 2)
    map_linear (..., 1, 1), map_translation (..., 1), v (..., 1) -> (..., 1)
    """
    return _apply_vector((map_linear, map_translation, v), out)


_apply_point = _call.Function(
    "affine.apply_point",
    ufuncs.affine3_apply_point,
    ufuncs.affine2_apply_point,
    ufuncs.affine1_apply_point,
)


def apply_point(
    map_linear: ArrayLike,
    map_translation: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The image of the point `p`.

    map_linear (..., 3, 3), map_translation (..., 3), p (..., 3) -> (..., 3)
    map_linear (..., 2, 2), map_translation (..., 2), p (..., 2) -> (..., 2)
    map_linear (..., 1, 1), map_translation (..., 1), p (..., 1) -> (..., 1)
    """
    return _apply_point((map_linear, map_translation, p), out)


_compose = _call.Function(
    "affine.compose",
    ufuncs.affine3_compose,
    ufuncs.affine2_compose,
    ufuncs.affine1_compose,
)


def compose(
    outer_linear: ArrayLike,
    outer_translation: ArrayLike,
    inner_linear: ArrayLike,
    inner_translation: ArrayLike,
    *,
    out: Any = None,
) -> results.Affine:
    """The map x → `outer` (`inner` (x)).

    outer_linear (..., 3, 3), outer_translation (..., 3), inner_linear (..., 3, 3), inner_translation (..., 3)
        -> linear (..., 3, 3), translation (..., 3)
    outer_linear (..., 2, 2), outer_translation (..., 2), inner_linear (..., 2, 2), inner_translation (..., 2)
        -> linear (..., 2, 2), translation (..., 2)
    outer_linear (..., 1, 1), outer_translation (..., 1), inner_linear (..., 1, 1), inner_translation (..., 1)
        -> linear (..., 1, 1), translation (..., 1)
    """
    return results.Affine(*_compose((outer_linear, outer_translation, inner_linear, inner_translation), out))


_inverse = _call.Function(
    "affine.inverse",
    ufuncs.affine3_inverse,
    ufuncs.affine2_inverse,
    ufuncs.affine1_inverse,
)


def inverse(
    map_linear: ArrayLike,
    map_translation: ArrayLike,
    *,
    out: Any = None,
) -> results.Affine:
    """The map that undoes `map`, each part within 16 cond eps. All NaN if the linear part is singular.

    map_linear (..., 3, 3), map_translation (..., 3) -> linear (..., 3, 3), translation (..., 3)
    map_linear (..., 2, 2), map_translation (..., 2) -> linear (..., 2, 2), translation (..., 2)
    map_linear (..., 1, 1), map_translation (..., 1) -> linear (..., 1, 1), translation (..., 1)
    """
    return results.Affine(*_inverse((map_linear, map_translation), out))


_is_invertible = _call.Function(
    "affine.is_invertible",
    ufuncs.affine3_is_invertible,
    ufuncs.affine2_is_invertible,
    ufuncs.affine1_is_invertible,
)


def is_invertible(
    map_linear: ArrayLike,
    map_translation: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Whether the `inverse` of `map` is finite.

    map_linear (..., 3, 3), map_translation (..., 3) -> (...)
    map_linear (..., 2, 2), map_translation (..., 2) -> (...)
    map_linear (..., 1, 1), map_translation (..., 1) -> (...)
    """
    return _is_invertible((map_linear, map_translation), out)
