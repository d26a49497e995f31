# Written by `make api`.
"""The functions of `geom_eigen`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, ufuncs

_function = _call.Function(
    "eigen.function",
    ufuncs.eigen3_function,
    ufuncs.eigen2_function,
    ufuncs.eigen1_function,
)


def function(
    e_values: ArrayLike,
    e_vectors: ArrayLike,
    values: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """V diag(`values`) Vᵀ for the vectors of `e`: your own function of a tensor, given its value at each
    eigenvalue.

    e_values (..., 3), e_vectors (..., 3, 3), values (..., 3) -> (..., 3, 3)
    e_values (..., 2), e_vectors (..., 2, 2), values (..., 2) -> (..., 2, 2)
    e_values (..., 1), e_vectors (..., 1, 1), values (..., 1) -> (..., 1, 1)
    """
    return _function((e_values, e_vectors, values), out)


_function_derivative = _call.Function(
    "eigen.function_derivative",
    ufuncs.eigen3_function_derivative,
    ufuncs.eigen2_function_derivative,
    ufuncs.eigen1_function_derivative,
)


def function_derivative(
    e_values: ArrayLike,
    e_vectors: ArrayLike,
    differences: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative in `direction` of your own function f, at the tensor whose decomposition is `e`. Component
    (i, j) of `differences` is (f(λᵢ) − f(λⱼ)) / (λᵢ − λⱼ), or f′(λᵢ) where the two are equal. The result is as
    accurate as those are, so write them in a form that does not cancel.

    e_values (..., 3), e_vectors (..., 3, 3), differences (..., 3, 3), direction (..., 3, 3) -> (..., 3, 3)
    e_values (..., 2), e_vectors (..., 2, 2), differences (..., 2, 2), direction (..., 2, 2) -> (..., 2, 2)
    e_values (..., 1), e_vectors (..., 1, 1), differences (..., 1, 1), direction (..., 1, 1) -> (..., 1, 1)
    """
    return _function_derivative((e_values, e_vectors, differences, direction), out)


_function_tangent = _call.Function(
    "eigen.function_tangent",
    ufuncs.eigen3_function_tangent,
    ufuncs.eigen2_function_tangent,
    ufuncs.eigen1_function_tangent,
)


def function_tangent(
    e_values: ArrayLike,
    e_vectors: ArrayLike,
    differences: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The map from a direction to the `function_derivative` in it. It equals its transpose exactly.

    e_values (..., 3), e_vectors (..., 3, 3), differences (..., 3, 3) -> (..., 3, 3, 3, 3)
    e_values (..., 2), e_vectors (..., 2, 2), differences (..., 2, 2) -> (..., 2, 2, 2, 2)
    e_values (..., 1), e_vectors (..., 1, 1), differences (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _function_tangent((e_values, e_vectors, differences), out)
