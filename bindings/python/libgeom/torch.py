"""Matrix functions for PyTorch whose gradients stay finite at the identity and at repeated values.

Each takes float32 or float64 tensors of shape (..., n, n), for n up to 3, and has first derivatives in both modes.
All but `polar_rotation` use the symmetric part of their argument.
"""

from __future__ import annotations

from typing import Any

import torch

from . import sym, tensor

__all__ = ["exp", "log", "polar_rotation", "positive_part", "pow", "sqrt"]


class _Elementwise(torch.autograd.Function):
    """Takes a function of arrays, its derivative, and tensors of matrices."""

    @staticmethod
    def forward(function: Any, derivative: Any, *tensors: torch.Tensor) -> torch.Tensor:
        plain = [each.detach().resolve_neg() for each in tensors]
        result = function(*(each if each.is_cuda else each.numpy() for each in plain))
        return torch.as_tensor(result, device=plain[0].device)

    @staticmethod
    def setup_context(context: Any, inputs: tuple[Any, ...], output: torch.Tensor) -> None:
        context.derivative, context.is_derivative = inputs[1], len(inputs) > 3
        context.save_for_backward(inputs[2])
        context.save_for_forward(inputs[2])

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> Any:
        """Each function here is the gradient of a scalar, so its derivative is its own adjoint."""
        return (None,) * (2 + context.is_derivative) + (_change(context, gradient),)

    @staticmethod
    def jvp(context: Any, *directions: Any) -> torch.Tensor:
        return _change(context, directions[-1])

    @staticmethod
    def vmap(info: Any, axes: tuple[Any, ...], function: Any, derivative: Any, *tensors: torch.Tensor) -> Any:
        leading = (each[None] if axis is None else each.movedim(axis, 0) for each, axis in zip(tensors, axes[2:]))
        return _Elementwise.apply(function, derivative, *leading), 0


class _Refusal(torch.autograd.Function):
    """Zero, which can't be differentiated. PyTorch's once_differentiable would often drop that derivative unsaid."""

    generate_vmap_rule = True

    @staticmethod
    def forward(a: torch.Tensor) -> torch.Tensor:
        return a.new_zeros(())

    @staticmethod
    def setup_context(context: Any, inputs: Any, output: Any) -> None:
        pass

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        raise RuntimeError("libgeom.torch has no second derivatives")

    jvp = backward


def _change(context: Any, direction: torch.Tensor) -> torch.Tensor:
    """It is linear in the direction, so it has a derivative by that, though none by the point."""
    (a,), derivative = context.saved_tensors, context.derivative
    change: torch.Tensor = _Elementwise.apply(derivative, derivative, a.detach(), direction) + _Refusal.apply(a)
    return change


def _apply(a: torch.Tensor, function: Any, derivative: Any) -> torch.Tensor:
    if a.dtype not in (torch.float32, torch.float64):
        raise TypeError(f"libgeom.torch takes float32 or float64, not {a.dtype}")
    result: torch.Tensor = _Elementwise.apply(function, derivative, a)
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
