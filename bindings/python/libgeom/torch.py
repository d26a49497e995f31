"""Matrix functions for PyTorch whose gradients stay finite at the identity and at repeated values.

Each takes float32 or float64 tensors of shape (..., n, n), for n up to 3, and has first derivatives in both modes.
All but `polar_rotation` use the symmetric part of their argument.
"""

from __future__ import annotations

from typing import Any, Callable

import torch

from . import sym, tensor

__all__ = ["exp", "log", "polar_rotation", "positive_part", "pow", "sqrt"]


def _call(function: Callable[..., Any], *tensors: torch.Tensor) -> torch.Tensor:
    plain = [each.detach().resolve_neg() for each in tensors]
    return torch.as_tensor(function(*(each if each.is_cuda else each.numpy() for each in plain)))


class _Derivative(torch.autograd.Function):
    """PyTorch's once_differentiable would drop a second derivative unsaid, wherever the direction is a constant."""

    @staticmethod
    def forward(context: Any, a: torch.Tensor, direction: torch.Tensor, derivative: Any) -> torch.Tensor:
        return _call(derivative, a, direction)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> Any:
        raise RuntimeError("libgeom.torch has no second derivatives")


class _SelfAdjoint(torch.autograd.Function):
    """Each function here is the gradient of a scalar, so its derivative is its own adjoint."""

    @staticmethod
    def forward(context: Any, a: torch.Tensor, function: Any, derivative: Any) -> torch.Tensor:
        context.save_for_backward(a)
        context.save_for_forward(a)
        context.derivative = derivative
        return _call(function, a)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> Any:
        return _Derivative.apply(*context.saved_tensors, gradient, context.derivative), None, None

    @staticmethod
    def jvp(context: Any, direction: torch.Tensor, *_: None) -> Any:
        return _Derivative.apply(*context.saved_tensors, direction, context.derivative)


def _apply(a: torch.Tensor, function: Any, derivative: Any) -> torch.Tensor:
    if a.dtype not in (torch.float32, torch.float64):
        raise TypeError(f"libgeom.torch takes float32 or float64, not {a.dtype}")
    result: torch.Tensor = _SelfAdjoint.apply(a, function, derivative)
    return result


def _spectral(a: torch.Tensor, function: Any, derivative: Any) -> torch.Tensor:
    symmetric = tensor.symmetric_part
    return _apply(a, lambda x: function(symmetric(x)), lambda x, change: derivative(symmetric(x), symmetric(change)))


def polar_rotation(a: torch.Tensor) -> torch.Tensor:
    """The rotation nearest to `a`: its polar factor if det `a` > 0, and never a reflection."""
    return _apply(a, tensor.nearest_rotation, tensor.nearest_rotation_derivative)


def sqrt(a: torch.Tensor) -> torch.Tensor:
    """The semidefinite square root."""
    return _spectral(a, sym.sqrt, sym.sqrt_derivative)


def log(a: torch.Tensor) -> torch.Tensor:
    """The matrix logarithm."""
    return _spectral(a, sym.log, sym.log_derivative)


def exp(a: torch.Tensor) -> torch.Tensor:
    """The matrix exponential."""
    return _spectral(a, sym.exp, sym.exp_derivative)


def pow(a: torch.Tensor, exponent: float) -> torch.Tensor:
    """The matrix power, for an `exponent` that is a plain number."""
    if isinstance(exponent, torch.Tensor):
        raise TypeError("exponent is a tensor, but has no gradient here: pass a number")
    power = float(exponent)
    return _spectral(a, lambda s: sym.pow(s, power), lambda s, change: sym.pow_derivative(s, power, change))


def positive_part(a: torch.Tensor) -> torch.Tensor:
    """`a` with its negative eigenvalues set to zero."""
    return _spectral(a, sym.positive_part, sym.positive_part_derivative)
