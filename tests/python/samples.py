"""Arguments for any ufunc, and a comparison in units of rounding."""

import re

import libgeom
import numpy as np

UFUNCS = [each for each in vars(libgeom.ufuncs).values() if isinstance(each, np.ufunc)]


def arguments_for(ufunc, real, count, random):
    """Square arrays are near a multiple of I, so that most functions of them exist."""
    arguments = []
    for core, letter in zip(re.findall(r"\((.*?)\)", ufunc.signature), ufunc.types[0].split("->")[0]):
        shape = tuple(int(size) for size in core.split(",") if size)
        array = random.uniform(0.1, 1, (count, *shape))
        if len(shape) == 2 and shape[0] == shape[1]:
            array += 3 * np.eye(shape[0])
        arguments.append(random.integers(0, 24, count, np.intc) if letter == "i" else array.astype(real))
    return arguments


def outputs_of(result):
    return result if isinstance(result, tuple) else (result,)


def assert_near(actual, expected, eps=64):
    assert actual.shape == np.shape(expected)
    np.testing.assert_allclose(actual, expected, 0, eps * np.finfo(actual.dtype).eps * np.abs(expected).max(initial=0))
