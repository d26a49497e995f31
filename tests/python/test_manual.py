import runpy
from pathlib import Path

import numpy as np


def test_the_sample_gives_what_it_says():
    names = runpy.run_path(str(Path(__file__).parents[2] / "doc/samples/arrays.py"))
    np.testing.assert_allclose(names["rotations"] @ names["stretches"], names["gradients"], 0, 1e-14)
    np.testing.assert_allclose(names["turned"], [0, 1, 0], 0, 1e-15)
    np.testing.assert_allclose(names["samples"], [1.5, 0])
    assert names["indices"].shape == (1000, 16) and names["depth"] == -0.125
