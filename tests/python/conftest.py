"""Prints each test's verdict as the harness wants it."""

import numpy as np
import pytest


def pytest_runtest_logreport(report):
    if report.failed or report.skipped or report.when == "call":
        verdict = "FAIL" if report.failed else "SKIP" if report.skipped else "PASS"
        print(f"\n{verdict} Python: {report.nodeid}")


@pytest.fixture
def random():
    return np.random.default_rng(17)


@pytest.fixture(params=[np.float32, np.float64], ids=["float", "double"])
def real(request):
    return request.param
