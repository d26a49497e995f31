"""The Makefile builds Python's extension module, so that it alone knows the sources and their flags."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import numpy
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


class BuildWithMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        module = Path(self.get_ext_fullpath(extension.name)).resolve()
        module.parent.mkdir(parents=True, exist_ok=True)
        settings = {"PYTHON_HEADERS": sysconfig.get_path("include"), "NUMPY_HEADERS": numpy.get_include()}
        jobs = [] if "-j" in os.environ.get("MAKEFLAGS", "") else [f"-j{os.cpu_count() or 1}"]
        command = [shutil.which("gmake") or "make", "-s", *jobs, "python-module"]
        subprocess.run(command, env={**os.environ, **settings, "PYTHON_MODULE": str(module)}, check=True)
        shutil.rmtree(module.parent / "include", ignore_errors=True)
        shutil.copytree("include", module.parent / "include")


header = Path("include/geom/version.h").read_text("utf-8")
setup(
    version=".".join(re.findall(r"#define GEOM_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", header)),
    ext_modules=[Extension("libgeom.ufuncs", [])],
    cmdclass={"build_ext": BuildWithMake},
)
